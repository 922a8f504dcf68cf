// Gamepads by the standard mapping. A browser sends no events for their buttons, so they are polled while one is there.
const POLLING = 20; // milliseconds
const AXIS_STEPS = 8; // a stick that trembles less than a step wakes nothing

export function followGamepads(act) {
  const known = new Map();
  let timer;

  function poll() {
    clearTimeout(timer);
    const pads = [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad && pad.connected !== false);
    for (const index of known.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      known.delete(index);
      act("pad gone", index);
    }
    for (const { index, id, buttons, axes } of pads) {
      if (!known.has(index)) act("pad", index, id);
      const before = known.get(index) ?? { buttons: [], axes: [] };
      const now = {
        buttons: buttons.map((button) => button.pressed),
        axes: axes.map((value) => Math.round(value * AXIS_STEPS) / AXIS_STEPS),
      };
      known.set(index, now);
      now.buttons.forEach((isDown, at) => isDown !== Boolean(before.buttons[at]) && act("pad button", index, at, isDown));
      now.axes.forEach((value, at) => value !== (before.axes[at] ?? 0) && act("pad axis", index, at, value));
    }
    if (pads.length && !document.hidden) timer = setTimeout(poll, POLLING);
  }

  for (const name of ["gamepadconnected", "gamepaddisconnected", "visibilitychange"]) addEventListener(name, poll);
  poll();
}
