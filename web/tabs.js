// Only one tab plays at a time, so that two never write over each other's saves.

const LOCK = `three-sparrows ${new URL(".", location.href).pathname}`;
const RELOAD_GRACE = 700; // milliseconds for which the page that this one replaces may still hold the lock

/** Settles once the game is this tab's. `lost` is called if another tab takes it over. */
export async function claimGame(lost) {
  const hold = (options) =>
    new Promise((resolve) => {
      let isHeld = false;
      const forEver = () => new Promise(() => resolve((isHeld = true)));
      navigator.locks.request(LOCK, options, forEver).catch((error) => {
        if (!isHeld) return resolve(error.name === "SecurityError"); // where storage is refused, nothing is shared
        lost();
        cover.say("elsewhere", "take_over", () => {
          history.replaceState("take over", "");
          location.reload();
        });
      });
    });
  if (!navigator.locks) return;
  if (history.state !== "take over") {
    if (await hold({ signal: AbortSignal.timeout(RELOAD_GRACE) })) return;
    await new Promise((resolve) => cover.say("elsewhere", "take_over", resolve));
    cover.say("loading");
  }
  await hold({ steal: true });
}
