// From the cover to the first frame. The game itself is all Python: see game/page/.
import * as aria from "./aria.js";
import { keepAwake } from "./awake.js";
import { holdBack } from "./back.js";
import { beginArea, canvasFacts, followCanvas, showRows } from "./canvas.js";
import { act, listen, preferences, send, setFullscreen, takeEvents } from "./events.js";
import { hideField, showField } from "./field.js";
import * as transfers from "./transfers.js";
import { LaterPacks } from "./later_packs.js";
import { Loop } from "./loop.js";
import { keepForOffline } from "./offline.js";
import { compilePython, DownloadError, fetchPack, install, startPython } from "./packs.js";
import { decodePicture } from "./pictures.js";
import { keepPortrait } from "./portrait.js";
import { renew, watchMemory } from "./renewal.js";
import { Searcher } from "./worker_client.js";
import { canVibrate, followSound, keepSoundAwake, wakeSound } from "./sound.js";
import { Store } from "./store.js";
import { claimGame } from "./tabs.js";

const NAME = `three-sparrows ${new URL(".", location.href).pathname}`;
const FIRST = ["engine", "runtime", "code", "screen"];
const DOWNLOADING = 0.85; // of the bar; the rest is starting Python
const SLOW_STORAGE = 2000; // milliseconds

const isReturning = Boolean(navigator.serviceWorker?.controller);
let isOurs = true;
let loop;

const tellIfOffline = async () => (await keepForOffline()) && send("offline");
const store = new Store(NAME, { isOurs: () => isOurs, changed: () => loop?.wake(), wiped: tellIfOffline });

/** Python gives its question a number, and the answer comes back among the events. */
const answeredLater = (work) => (...given) => (question) => void work(...given).then((value) => send("answer", question, value));

async function loadSaved() {
  await claimGame(NAME, () => {
    isOurs = false;
    if (loop) loop.isStopped = true;
    keepAwake(false);
  });
  const slowness = setTimeout(() => isOurs && cover.say("slow_storage"), SLOW_STORAGE);
  const saved = await store.load();
  clearTimeout(slowness);
  if (isOurs) cover.say("loading");
  return saved;
}

async function start() {
  const total = FIRST.reduce((sum, name) => sum + release.packs[name], 0);
  let loaded = 0;
  const count = (bytes) => cover.progress((DOWNLOADING * (loaded += bytes)) / total);
  const compiled = compilePython(count);
  const [runtime, code, screen] = FIRST.slice(1).map((name) => fetchPack(name, count));
  const [python, saved] = await Promise.all([startPython(runtime, compiled, isReturning), loadSaved(), compiled, code, screen]);
  cover.progress(0.95);
  install(python, "/app", await code);
  install(python, "/app", await screen);
  install(python, "/data", [...saved].map(([path, bytes]) => [path, bytes.slice()]));
  const searcher = new Searcher(await compiled, () => loop.wake());
  const later = new LaterPacks(python, Object.keys(release.packs).filter((name) => ![...FIRST, "snapshot"].includes(name)));
  python.registerJsModule("page", {
    ...aria,
    ...transfers,
    ...{ beginArea, canvasFacts, hideField, holdBack, keepAwake, preferences, setFullscreen, showField, takeEvents, searcher, store },
    ...{ canVibrate, keepPortrait, keepSoundAwake, renew, wakeSound, wantAsset: later.wantAsset },
    showRows: (...facts) => showRows(python._module.HEAPU8, ...facts),
    shareText: answeredLater(transfers.shareText),
    pastedText: answeredLater(transfers.pastedText),
    decodePicture: answeredLater((...given) => decodePicture(python, ...given)),
    giveFile: answeredLater(transfers.giveFile),
    wouldAskToPersist: answeredLater(transfers.wouldAskToPersist),
    putTogether: answeredLater((files) => store.putTogether(files)),
  });
  python.pyimport("gc").disable(); // until the first frame: loading makes no garbage
  const game = python.pyimport("game.page.entry");
  await later.load(game.packs_needed().split(" "));
  if (!isOurs) return;

  followSound(python);
  loop = new Loop(game.start(location.search, location.hash), () => cover.say("broken", "retry"));
  const tappedEarly = cover.lift();
  followCanvas(loop.wake);
  transfers.acceptFiles(python, act);
  listen(loop);
  loop.wake();
  if (tappedEarly) send("activate", tappedEarly);
  addEventListener("visibilitychange", () => store.check());
  performance.mark("first frame");
  globalThis.python = python; // for the console, and the benchmarks

  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  watchMemory(python, store);
  searcher.prepare();
  addEventListener("pointerdown", () => searcher.prepare(), true);
  await later.loadUnasked();
  await tellIfOffline();
}

start().catch((error) => {
  console.error(error);
  cover.fail(error instanceof DownloadError ? "failed" : "not_started");
});
