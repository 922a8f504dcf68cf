// Keeps the screen on while the game asks. A browser drops the lock when the page is hidden, and Safari wants a touch.
let isWanted = false;
let lock;

export function keepAwake(wanted) {
  isWanted = wanted;
  renewWakeLock();
}

export function renewWakeLock() {
  if (!isWanted) {
    lock?.then((held) => held?.release()).catch(() => {});
    lock = undefined;
  } else if (!lock && !document.hidden) {
    const forget = () => void (lock === asked && (lock = undefined));
    const asked = navigator.wakeLock?.request("screen").then((held) => (held.addEventListener?.("release", forget), held), forget);
    lock = asked;
  }
}
