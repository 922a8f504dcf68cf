// The data folder, kept in the browser. docs/formats.md says which copy wins, and why none that is unread is lost.
//
// A copy is { path, serial, bytes, isText }, and a deleted file's bytes are null.
import { Database } from "./database.js";
import { Journal } from "./journal.js";

const ASIDE = "aside/";
const READING_PAUSES = [100, 300, 1000, 2000]; // milliseconds between tries
const READING_PATIENCE = 15_000;
const FIRST_PAUSE = 200;
const LONGEST_PAUSE = 5000;
const LOOKING = 30_000; // a connection that is lost in silence reports no wipe either
const LATE = 2000; // a file that is nowhere for so long is reported

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Store {
  /** `changed` is called when `trouble` has changed, and `wiped` when the browser has cleared its storage. */
  constructor(name, { isOurs, changed, wiped }) {
    Object.assign(this, { isOurs, changed, wiped });
    this.journal = new Journal(name);
    this.database = new Database(name, () => this.check());
    this.trouble = undefined; // "full" or "refused", while some file is kept nowhere
    this.unread = undefined; // "late" or "refused", if the earlier games could not all be read
    this.folder = ""; // where this visit writes
    this.serial = 0;
    this.copies = new Map(); // by path: all that the browser should hold, in the order in which it was put
    this.unsent = new Set(); // the copies that the database is not known to hold
    this.journalled = new WeakSet();
    this.takenIn = new Set(); // paths from earlier visits' aside folders, to be removed
    this.retryPause = FIRST_PAUSE;
  }

  /** Returns a map from paths to bytes. */
  async load() {
    const { journal, database, isRefused } = await this.readBoth();
    const newest = new Map();
    for (const copy of [...(journal ?? []), ...(database ?? [])].sort((a, b) => a.serial - b.serial)) {
      newest.set(copy.path, copy);
      this.serial = copy.serial;
    }
    if (journal && database) {
      this.copies = newest;
      this.unsent = new Set(journal.map(({ path }) => newest.get(path)));
      for (const { path, bytes } of [...newest.values()]) if (!bytes && path.startsWith(ASIDE)) this.put(path);
    } else {
      this.unread = isRefused ? "refused" : "late";
      this.folder = `${ASIDE}${this.nextSerial()}-${Math.random().toString(36).slice(2)}/`;
      this.hasRead = { journal: Boolean(journal), database: Boolean(database) };
    }
    const files = [...newest.values()].filter(({ bytes }) => bytes);
    if (this.unread) for (const { path, bytes, isText } of files) if (!path.startsWith(ASIDE)) this.put(path, bytes, isText);
    if (this.unsent.size) this.keep();
    return new Map(files.map(({ path, bytes }) => [path, bytes]));
  }

  async readBoth() {
    const found = {};
    const refusals = new Set();
    const read = async (name) => {
      for (const wait of [0, ...READING_PAUSES]) {
        if (wait) await pause(wait);
        try {
          return (found[name] = await this[name].read());
        } catch (error) {
          if (error?.name === "SecurityError") refusals.add(name);
          if (refusals.size === 2) return;
        }
      }
    };
    await Promise.race([Promise.all([read("journal"), read("database")]), pause(READING_PATIENCE)]);
    return { ...found, isRefused: refusals.size === 2 };
  }

  nextSerial() {
    return (this.serial = Math.max(this.serial + 1, Date.now()));
  }

  /** With no bytes, the file is deleted. */
  put(name, bytes, isText) {
    if (!this.isOurs()) return;
    if (!bytes && name.startsWith(ASIDE)) {
      this.unsent.delete(this.copies.get(name));
      this.copies.delete(name);
      this.takenIn.add(name);
    } else {
      this.hold(this.copyOf(this.folder + name, bytes, isText));
    }
    this.keep();
  }

  /** Stores all of these [name, bytes, isText] or none, and answers with which. The journal cannot promise that. */
  async putTogether(files) {
    const copies = files.map(([name, bytes, isText]) => this.copyOf(this.folder + name, bytes, isText));
    if (!this.isOurs()) return false;
    try {
      await this.database.write(copies, []);
    } catch {
      // A write that gave no answer may still arrive, so what the files hold now is put again after it.
      for (const { path } of copies) {
        const { bytes, isText } = this.copies.get(path) ?? {};
        this.hold(this.copyOf(path, bytes, isText));
      }
      this.keep();
      return false;
    }
    for (const copy of copies) {
      if (this.copies.get(copy.path)?.serial > copy.serial) {
        this.hold(this.copyOf(copy.path, copy.bytes, copy.isText)); // it was put meanwhile, and the game will drop that
      } else {
        this.hold(copy);
        this.unsent.delete(copy);
        this.strike(copy.path);
      }
    }
    this.keep();
    return true;
  }

  copyOf(path, bytes, isText) {
    return { path, serial: this.nextSerial(), bytes: bytes ?? null, isText };
  }

  hold(copy) {
    this.unsent.delete(this.copies.get(copy.path));
    this.copies.delete(copy.path);
    this.copies.set(copy.path, copy);
    this.unsent.add(copy);
  }

  /** Looks whether the browser still has everything, and writes again what it has not. */
  check() {
    this.journalled = new WeakSet();
    this.keep();
  }

  get unkept() {
    return [...this.unsent].filter((copy) => !this.journalled.has(copy));
  }

  keep() {
    if (!this.isOurs()) return;
    this.writeJournal();
    if (this.unkept.length) this.lateness ??= setTimeout(() => this.report(), LATE);
    else this.report();
    this.isWanted = true;
    this.sending ??= this.send();
  }

  /** A deletion waits for all that came before it: a won game's save goes only once the win is kept. */
  writeJournal() {
    let isBehind = false;
    for (const copy of this.unkept) {
      try {
        if (this.journal.canHold(copy) && (copy.bytes || !isBehind)) {
          this.journal.write(copy);
          this.journalled.add(copy);
        }
      } catch (error) {
        this.note(error);
      }
      isBehind ||= !this.journalled.has(copy);
    }
    if (!isBehind) this.removeTakenIn();
  }

  /** Removes copies only from a place that was read. The other may hold a later copy, which some later visit will take in. */
  removeTakenIn() {
    if (this.hasRead?.journal !== false) this.takenIn.forEach((path) => this.strike(path));
  }

  strike(path) {
    try {
      this.journal.remove(path);
    } catch {
      // It stays, and loses to its equal or better in the database.
    }
  }

  async send() {
    await undefined; // whatever else this pass puts goes into the same transaction
    while (this.isWanted && this.isOurs()) {
      this.isWanted = false;
      const copies = [...this.unsent];
      const takenIn = [...this.takenIn];
      try {
        const held = await this.database.write(copies, this.hasRead?.database === false ? [] : takenIn);
        if (this.isOurs()) this.sent(copies, takenIn, new Set(held));
      } catch (error) {
        this.note(error);
        clearTimeout(this.retry);
        this.retry = setTimeout(() => this.check(), this.retryPause);
        this.retryPause = Math.min(LONGEST_PAUSE, 2 * this.retryPause);
        break;
      }
    }
    this.sending = undefined;
  }

  sent(copies, takenIn, held) {
    this.retryPause = FIRST_PAUSE;
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.check(), LOOKING);
    for (const copy of copies) if (this.unsent.delete(copy)) this.strike(copy.path);
    const lost = [...this.copies.values()].filter((copy) => !held.has(copy.path) && !this.unsent.has(copy));
    if (lost.length) {
      this.unsent = new Set([...lost, ...this.unsent]);
      this.wiped();
      return this.check();
    }
    if (this.unkept.length) return;
    this.removeTakenIn();
    for (const path of takenIn) this.takenIn.delete(path);
    this.report();
  }

  note(error) {
    this.isFull ||= error?.name === "QuotaExceededError";
  }

  report() {
    clearTimeout(this.lateness);
    this.lateness = undefined;
    const trouble = this.unkept.length ? (this.isFull ? "full" : "refused") : undefined;
    this.isFull &&= Boolean(trouble);
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.changed();
  }
}
