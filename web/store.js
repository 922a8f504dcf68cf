// The data folder, kept in IndexedDB. That writes when it pleases, so each small file also goes at once into
// localStorage, until IndexedDB has it. Of two copies the one with the higher serial counts; a deleted file is null.

const NAME = `three-sparrows ${new URL(".", location.href).pathname}`;
const MOST_JOURNALLED = 1 << 20;
const OPENING_PATIENCE = 5000;

const finished = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

export class Store {
  constructor(isOurs) {
    this.isOurs = isOurs;
    this.serial = 0;
    this.trouble = undefined; // "full" or "refused", once a file could be kept nowhere
    this.unkept = new Map();
  }

  /** A map from paths to bytes. */
  async load() {
    const copies = await this.readDatabase().catch(() => []);
    let hasJournal = true;
    try {
      for (const key of Object.keys(localStorage).filter((key) => key.startsWith(`${NAME} `))) {
        const [serial, text] = JSON.parse(localStorage.getItem(key));
        copies.push({ path: key.slice(NAME.length + 1), serial, bytes: text === null ? null : new TextEncoder().encode(text) });
      }
    } catch {
      hasJournal = false;
    }
    if (!this.database && !hasJournal) this.trouble = "refused";
    copies.sort((a, b) => a.serial - b.serial);
    this.serial = copies.at(-1)?.serial ?? 0;
    return new Map([...new Map(copies.map((copy) => [copy.path, copy.bytes]))].filter(([, bytes]) => bytes));
  }

  async readDatabase() {
    const database = await new Promise((resolve, reject) => {
      const opening = indexedDB.open(NAME, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => reject(opening.error);
      setTimeout(reject, OPENING_PATIENCE);
    });
    const transaction = database.transaction("files");
    const all = transaction.objectStore("files").getAll();
    await finished(transaction);
    this.database = database; // only now: what could not be read must not be written over
    return all.result;
  }

  /** With no bytes, the file is deleted. Files that could not be kept earlier are tried again first. */
  put(path, bytes, isText) {
    if (!this.isOurs()) return;
    this.serial = Math.max(this.serial + 1, Date.now());
    const copies = [...this.unkept.set(path, { path, serial: this.serial, bytes: bytes ?? null, isText }).values()];
    this.unkept.clear();
    for (const copy of copies) this.keep(copy);
    this.persistence ??= navigator.storage?.persist?.().catch(() => {}) ?? false;
  }

  async keep(copy) {
    const key = `${NAME} ${copy.path}`;
    let entry, failure;
    try {
      if (copy.isText && (copy.bytes?.length ?? 0) < MOST_JOURNALLED) {
        const text = JSON.stringify([copy.serial, copy.bytes && new TextDecoder().decode(copy.bytes)]);
        localStorage.setItem(key, text);
        entry = text;
      }
    } catch (error) {
      failure = error;
    }
    try {
      const transaction = this.database.transaction("files", "readwrite", { durability: "strict" });
      transaction.objectStore("files").put(copy);
      transaction.commit?.();
      await finished(transaction);
      if (entry && localStorage.getItem(key) === entry) localStorage.removeItem(key);
    } catch (error) {
      if (entry) return;
      this.trouble = [error, failure].some((it) => it?.name === "QuotaExceededError") ? "full" : "refused";
      if (!(this.unkept.get(copy.path)?.serial > copy.serial)) this.unkept.set(copy.path, copy);
    }
  }

  rememberLanguage(language) {
    document.documentElement.lang = language.replace("_", "-");
    try {
      localStorage.setItem("three-sparrows language", language);
    } catch {
      // The cover will speak the browser's language.
    }
  }
}
