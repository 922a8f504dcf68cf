// A bar at the top of the page that shows while Python holds up a frame.
// Nothing can be drawn during a slow pass, so the bar begins to fade in beforehand, and the frames keep putting it off.
// The browser runs an animation of opacity on a thread of its own.

// It is clear for 300 ms. A `delay` would not do: with one, Chromium's compositor does not carry on alone.
const FADE = { opacity: [0, 0, 1, 1], offset: [0, 0.2, 0.28, 1] };
const TIMING = { duration: 1500, direction: "alternate", iterations: Infinity };
const PUT_OFF_AFTER = 60; // milliseconds; doing it in every frame would cost the browser a little each time
const TABLES = ["puzzle", "world"]; // where it would slow every move, and so is left out

const items = document.getElementById("items");
const pulse = new Animation(new KeyframeEffect(document.getElementById("working"), FADE, TIMING));
let putOffAt = -Infinity;

/** Says that the game has made a pass, and that another will follow at once. */
export function expectPass() {
  if (TABLES.includes(items.dataset.screen)) return expectNoPass();
  if (pulse.playState !== "idle" && performance.now() - putOffAt < PUT_OFF_AFTER) return;
  putOffAt = performance.now();
  pulse.currentTime = 0;
  pulse.play();
}

export function expectNoPass() {
  pulse.cancel();
}
