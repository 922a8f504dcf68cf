// Copies of all files in IndexedDB. Any call may fail or never answer; the next one then opens a new connection.
const PATIENCE = 10_000; // milliseconds

export class Database {
  /** `closed` is called when the browser takes the connection away, as it does when it clears its storage. */
  constructor(name, closed) {
    this.name = name;
    this.closed = closed;
    this.connection = undefined;
  }

  read() {
    return this.transact("readonly", (files) => files.getAll());
  }

  /** Writes all of the copies or none, and answers with the paths that the database then holds. */
  write(copies, removedPaths) {
    return this.transact("readwrite", (files) => {
      for (const copy of copies) files.put(copy);
      for (const path of removedPaths) files.delete(path);
      return files.getAllKeys();
    });
  }

  async transact(mode, work) {
    let timer, transaction;
    const connection = (this.connection ??= this.open());
    const tooLate = new Promise((_, reject) => (timer = setTimeout(reject, PATIENCE, new Error("no answer"))));
    try {
      const database = await Promise.race([connection, tooLate]);
      transaction = database.transaction("files", mode, { durability: "strict" });
      const finished = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const request = work(transaction.objectStore("files"));
      // A large result can come after the transaction has ended, so both are waited for.
      const answered = new Promise((resolve) => (request.onsuccess = resolve));
      // Safari freezes a page that is left, and its open write would keep the next page waiting.
      if (mode === "readwrite") transaction.commit?.();
      await Promise.race([Promise.all([finished, answered]), tooLate]);
      return request.result;
    } catch (error) {
      this.forget(connection);
      if (transaction) abandon(transaction);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  open() {
    const connection = new Promise((resolve, reject) => {
      const opening = indexedDB.open(this.name, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
      opening.onerror = () => reject(opening.error);
      opening.onsuccess = () => {
        opening.result.onclose = opening.result.onversionchange = () => {
          this.forget(connection);
          this.closed();
        };
        resolve(opening.result);
      };
    });
    return connection;
  }

  forget(connection) {
    if (this.connection === connection) this.connection = undefined;
    connection.then((database) => database.close()).catch(() => {});
  }
}

function abandon(transaction) {
  transaction.onabort = null;
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}
