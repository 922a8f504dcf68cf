// From the cover to the first frame. The game itself is all Python: see game/page.py.
import { showDescription, speak } from "./aria.js";
import { canvasFacts, showRows } from "./canvas.js";
import { chooseFiles, copyText, download, holdBack, listen, setFullscreen, takeEvents } from "./events.js";
import { keepForOffline, takeUpdate } from "./offline.js";
import { fetchPack, install, startPython } from "./packs.js";
import { Searcher } from "./searcher.js";
import { Store } from "./store.js";
import { claimGame } from "./tabs.js";

const FIRST = ["runtime", "code", "screen"];
const DOWNLOADING = 0.85; // of the bar; the rest is starting Python
const RETRY_PAUSE = 5000;

async function start() {
  let isOurs = true;
  await claimGame(() => (isOurs = false));
  await takeUpdate();
  const store = new Store(() => isOurs);
  const total = FIRST.reduce((sum, name) => sum + release.packs[name], 0);
  let loaded = 0;
  const count = (bytes) => cover.progress((DOWNLOADING * (loaded += bytes)) / total);
  const [runtime, code, screen] = FIRST.map((name) => fetchPack(name, count));
  const [python, saved] = await Promise.all([runtime.then(startPython), store.load(), code, screen]);
  cover.progress(0.95);
  install(python, "/app", await code);
  install(python, "/app", await screen);
  install(python, "/data", saved);

  const searcher = new Searcher(await runtime, await code);
  python.registerJsModule("page", {
    ...{ canvasFacts, showRows, showDescription, speak, takeEvents, holdBack, setFullscreen },
    ...{ chooseFiles, copyText, download, store, searcher },
    rememberLanguage: (language) => store.rememberLanguage(language),
  });
  const game = python.pyimport("game.page");
  const later = new Set(Object.keys(release.packs).filter((name) => !FIRST.includes(name)));
  const fetchLater = async (name) => {
    install(python, "/app", await fetchPack(name));
    later.delete(name);
  };
  await Promise.all(game.packs_needed().split(" ").filter((name) => later.has(name)).map(fetchLater));

  const tick = game.start(location.search);
  history.replaceState(null, "", location.pathname); // or a reload would follow the link again
  const pass = () => {
    if (isOurs && !tick()) {
      isOurs = false;
      cover.say("broken", "retry");
    }
  };
  listen(python, pass);
  requestAnimationFrame(function frame() {
    pass();
    if (isOurs) requestAnimationFrame(frame);
  });
  if (isOurs) cover.lift();
  performance.mark("first frame");
  globalThis.python = python; // for the console, and the benchmarks

  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  searcher.start();
  while (later.size) {
    await Promise.allSettled([...later].map(fetchLater));
    game.assets_arrived();
    if (later.size) await new Promise((resolve) => setTimeout(resolve, RETRY_PAUSE));
  }
  await keepForOffline();
}

start().catch((error) => {
  console.error(error);
  cover.fail();
});
