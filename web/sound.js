// SDL's audio context, which rests in silence, and which iOS stops after a lock or a call until it is touched again.
const SILENCE = 5000; // milliseconds; longer than any sound

let module, timer, isKeptAwake;

export function followSound(python) {
  module = python._module;
}

/** Wakes the sound. It is called at each touch, since only then may it start, and before each sound. */
export function wakeSound() {
  const context = module?.SDL2?.audioContext;
  if (!context) return;
  if (context.state !== "running") context.resume().catch(() => {});
  clearTimeout(timer);
  if (!isKeptAwake) timer = setTimeout(() => context.suspend().catch(() => {}), SILENCE);
}

export function keepSoundAwake(wanted) {
  isKeptAwake = wanted;
  wakeSound();
}

/** Desktop browsers have the function too, with nothing behind it. */
export const canVibrate = () => Boolean(navigator.vibrate && navigator.maxTouchPoints);
