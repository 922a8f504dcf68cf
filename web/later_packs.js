// The packs that come after the first frame: some unasked, and the rest when the game first misses a file of theirs.
import { send } from "./events.js";
import { fetchPack, install } from "./packs.js";

const RETRY_PAUSE = 5000; // milliseconds

export class LaterPacks {
  #python;
  #missing;
  #askedFor = new Set();

  constructor(python, names) {
    this.#python = python;
    this.#missing = new Set(names);
  }

  /** Loads those of the packs that are not here yet. It fails if one cannot be had. */
  load(names) {
    return Promise.all(names.filter((name) => this.#missing.has(name)).map((name) => this.#loadOne(name)));
  }

  /** Loads all that the game does not ask for by itself. */
  loadUnasked() {
    const onDemand = new Set(Object.values(release.onDemand));
    return this.#keepTrying([...this.#missing].filter((name) => !onDemand.has(name)));
  }

  wantAsset = (path) => {
    const name = release.onDemand[path] ?? release.onDemand[path.replace(/\/[^/]*$/, "")];
    if (!name || this.#askedFor.has(name)) return;
    this.#askedFor.add(name);
    this.#keepTrying([name]);
  };

  async #loadOne(name) {
    install(this.#python, "/app", await fetchPack(name));
    this.#missing.delete(name);
  }

  async #keepTrying(names) {
    const waiting = () => names.filter((name) => this.#missing.has(name));
    while (waiting().length) {
      const before = waiting().length;
      await Promise.allSettled(waiting().map((name) => this.#loadOne(name)));
      if (waiting().length < before) send("assets");
      if (waiting().length) await new Promise((resolve) => setTimeout(resolve, RETRY_PAUSE));
    }
  }
}
