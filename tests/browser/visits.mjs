// Plays many visits of web/store.js against a browser whose storage goes wrong, on a clock of its own.
//   node visits.mjs STORE FIRST_SEED LAST_SEED     prints how often each fault struck, or throws
import assert from "node:assert";
import { pathToFileURL } from "node:url";

const { Store } = await import(pathToFileURL(process.argv[2]));
const FAULTS = ["fails", "refuses", "is full", "hangs", "comes late", "is closed", "is wiped"];
const PATHS = ["records.json", "settings.json", "saves/a.json", "saves/b.json", "layouts/c.tmx"];
const struck = {};

let now, timers, random, disk, journal, connections, lane, calls, plan;

const settle = () => new Promise(setImmediate);
const pick = (items) => items[Math.floor(random() * items.length)];
const error = (name) => new DOMException(name, name);
const errorFor = (fault) => error({ refuses: "SecurityError", "is full": "QuotaExceededError" }[fault] ?? "UnknownError");
const isError = (fault) => ["fails", "refuses", "is full"].includes(fault);

globalThis.setTimeout = (work, delay = 0, ...given) => {
  const timer = { at: now + delay, work: () => work(...given) };
  timers.add(timer);
  return timer;
};
globalThis.clearTimeout = (timer) => timers.delete(timer);
Date.now = () => now - (plan.clockIsBack ? 1e9 : 0);
Math.random = () => random();

async function pass(milliseconds, isDone = () => false) {
  const end = now + milliseconds;
  for (await settle(); !isDone(); await settle()) {
    const [next] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
    if (!next) return void (now = end);
    timers.delete(next);
    now = next.at;
    next.work();
  }
}

/** What goes wrong with this call: the one whose turn it is, all of one kind, or any by chance. */
function faultOf(call) {
  const isStruck = calls++ === plan.turn || call.startsWith(plan.always) || random() < plan.chance;
  if (!isStruck) return undefined;
  const fault = call.startsWith(plan.always) ? plan.fault : pick(FAULTS);
  if (fault === "is wiped" && !plan.mayWipe) return undefined;
  struck[`${call} ${fault}`] = (struck[`${call} ${fault}`] ?? 0) + 1;
  if (fault === "is wiped") (disk.clear(), journal.clear());
  if (fault === "is wiped" || fault === "is closed") for (const connection of connections) connection.lose(fault === "is wiped" || random() < 0.5);
  return fault;
}

function journalCall(name, work) {
  const fault = faultOf(`journal ${name}`);
  if (isError(fault)) throw errorFor(fault);
  return work();
}

const methods = {
  getItem: (key) => journalCall("get", () => journal.get(key) ?? null),
  setItem: (key, text) => journalCall("set", () => journal.set(key, text)),
  removeItem: (key) => journalCall("remove", () => journal.delete(key)),
};
globalThis.localStorage = new Proxy(methods, {
  ownKeys: () => journalCall("list", () => [...journal.keys()]),
  getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
});

const delayOf = (fault) => (fault === "hangs" ? Infinity : fault === "comes late" ? pick([3000, 6000, 12_000, 40_000]) : 5);

class Connection {
  close() {
    this.isClosed = true;
  }

  lose(isTold) {
    if (!this.isClosed && isTold) setTimeout(() => this.onclose?.());
    this.isClosed = this.isLost = true;
  }

  /** Transactions end in the order in which they began. */
  transaction(_, mode) {
    const fault = faultOf(`database ${mode}`);
    if (this.isClosed) throw error("InvalidStateError");
    const [steps, request] = [[], {}];
    const answer = (result) => {
      const give = () => ((request.result = result), request.onsuccess?.());
      if (transaction.isCommitted) setTimeout(give, 1); // as Chromium does with a large result
      else give();
    };
    const transaction = {
      commit: () => (transaction.isCommitted = true),
      abort: () => clearTimeout(ending),
      objectStore: () => ({
        put: (copy) => steps.push(() => disk.set(copy.path, structuredClone(copy))),
        delete: (path) => steps.push(() => disk.delete(path)),
        getAll: () => (steps.push(() => answer(structuredClone([...disk.values()]))), request),
        getAllKeys: () => (steps.push(() => answer([...disk.keys()])), request),
      }),
    };
    const delay = Math.max(delayOf(fault), lane - now + 1);
    if (delay < Infinity) lane = now + delay;
    const ending = setTimeout(() => {
      transaction.error = errorFor(fault);
      if (isError(fault) || this.isLost) return transaction.onabort?.();
      for (const step of steps) step();
      transaction.oncomplete?.();
    }, delay);
    return transaction;
  }
}

globalThis.indexedDB = {
  open() {
    const [fault, opening] = [faultOf("database open"), {}];
    if (fault === "refuses") throw errorFor(fault);
    setTimeout(() => {
      if (isError(fault)) return ((opening.error = errorFor(fault)), opening.onerror());
      connections.push((opening.result = new Connection()));
      opening.onsuccess();
    }, delayOf(fault));
    return opening;
  },
};

// A file is a list of deeds, and taking in an aside folder joins the lists, as the game merges records.
const deedsIn = (bytes) => (bytes ? new TextDecoder().decode(bytes).split(" ") : []);

async function visit(faults, confirmed, name) {
  [timers, connections, lane, calls, plan] = [new Set(), [], 0, 0, faults];
  const store = new Store("game", { isOurs: () => true, changed() {}, wiped() {} });
  let loaded;
  store.load().then((files) => (loaded = files));
  await pass(20_000, () => loaded);
  assert(loaded, "the game never started");
  const files = new Map(PATHS.map((path) => [path, new Set(deedsIn(loaded.get(path)))]));
  const write = (path) => store.put(path, new TextEncoder().encode([...files.get(path)].join(" ")), path.endsWith(".json"));
  const asides = [...loaded.keys()].filter((path) => path.startsWith("aside/"));
  for (const aside of asides) {
    const path = aside.split("/").slice(2).join("/");
    for (const deed of deedsIn(loaded.get(aside))) files.get(path).add(deed);
    write(path);
  }
  for (const aside of asides) store.put(aside);

  const missing = [...confirmed].filter(([deed, path]) => !files.get(path).has(deed));
  if (!store.unread) assert.deepEqual(missing, [], "it was saved, and is gone");
  if (!faults.chance && faults.turn === undefined && !faults.always) assert(!store.unread, "sound storage was not read");

  // What no running game has in memory cannot be written again, so a wipe then is one while the game was closed.
  plan.mayWipe = !store.unread;
  const done = new Map();
  for (let move = Math.floor(random() * 8); move > 0; move--) {
    const path = pick(PATHS);
    files.get(path).add(`${name}.${move}`);
    done.set(`${name}.${move}`, path);
    write(path);
    await pass(pick([0, 3, 400, 2500, 11_000]));
  }

  // Storage may mend; and the tab is then left in peace, or killed while storage is still bad.
  plan.mayWipe = false;
  const wasWiped = Object.keys(struck).some((fault) => fault.endsWith("wiped") && struck[fault] !== wipesBefore[fault]);
  if (wasWiped || random() < 0.5) {
    plan = {};
    await pass(60_000);
    assert.equal(store.trouble, undefined, "storage works, and the player is told that it does not");
  } else {
    await pass(2100);
  }
  if (!store.trouble) for (const [deed, path] of done) confirmed.set(deed, path);
}

let wipesBefore;
const [first, last] = process.argv.slice(3).map(Number);
for (let seed = first; seed <= last; seed++) {
  let state = seed * 2654435761;
  random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  [now, disk, journal] = [1.8e12, new Map(), new Map()];
  const confirmed = new Map();
  try {
    for (let number = 0; number < 12; number++) {
      const always = pick(["journal", "journal set", "journal remove", "database", "database open", "database readwrite"]);
      const faults = pick([{}, { turn: (seed + number) % 24 }, { chance: pick([0.1, 0.5]) }, { always, fault: pick(FAULTS.slice(0, -1)) }]);
      wipesBefore = { ...struck };
      await visit({ ...faults, clockIsBack: random() < 0.2 }, confirmed, number);
    }
    await visit({}, confirmed, "last");
  } catch (failure) {
    console.error(`seed ${seed}`);
    throw failure;
  }
}
console.log(JSON.stringify(struck));
