// Only one tab plays at a time, so that two never write over each other's saves.
const RELOAD_GRACE = 1000; // milliseconds for which the page that this one replaces may still hold the lock

/** Settles once the game is this tab's. `lost` is called if another tab takes it over. */
export async function claimGame(name, lost) {
  const takeOver = () => {
    history.replaceState({ ...history.state, takesOver: true }, "");
    location.reload();
  };
  const hold = (options) =>
    new Promise((resolve) => {
      let isHeld = false;
      const forEver = (lock) => (lock ? new Promise(() => resolve((isHeld = true))) : resolve(false));
      navigator.locks.request(name, options, forEver).catch((error) => {
        if (!isHeld) return resolve(error.name !== "AbortError"); // where locks are refused, storage is too
        lost();
        cover.say("elsewhere", "take_over", takeOver);
      });
    });
  if (!navigator.locks) return;
  if (!history.state?.takesOver) {
    const slowness = setTimeout(() => cover.say("slow_storage"), 2 * RELOAD_GRACE);
    const isFree = await hold({ ifAvailable: true });
    clearTimeout(slowness);
    if (isFree) return cover.say("loading");
    // Another page does hold it. This one goes on as soon as that closes, or the player asks.
    const asked = new AbortController();
    const question = setTimeout(() => cover.say("elsewhere", "take_over", () => asked.abort()), RELOAD_GRACE);
    const isGivenUp = await hold({ signal: asked.signal });
    clearTimeout(question);
    cover.say("loading");
    if (isGivenUp) return;
  }
  await hold({ steal: true });
}
