// WebAssembly's memory never shrinks, and old tablets kill a large tab. So a page that has grown much loads itself
// again, at a moment when nothing can be lost or missed. The picture of Home hides that.
import { act } from "./events.js";

const MOST_GROWTH = 48e6; // bytes
const UNTOUCHED = 20_000; // milliseconds

let isWorthIt = () => false;

/** Asks the game, each time that the player has left a grown page alone, whether it may be loaded again. */
export function watchMemory(python, store) {
  const size = () => python._module.HEAPU8.length;
  const atFirst = size();
  const isAllKept = () => navigator.serviceWorker?.controller && !store.unread && !store.unsent.size && !store.trouble;
  isWorthIt = () => size() - atFirst > MOST_GROWTH && isAllKept() && !document.fullscreenElement;
  let timer;
  const wait = () => {
    clearInterval(timer);
    timer = setInterval(() => isWorthIt() && act("renew"), UNTOUCHED);
  };
  for (const kind of ["pointerdown", "pointermove", "keydown", "click", "focusin"]) addEventListener(kind, wait, true);
  wait();
}

export function renew() {
  if (isWorthIt()) location.reload();
}
