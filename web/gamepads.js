// Gamepads by the standard mapping. A browser sends no events for their buttons, so they are polled while one is there.
const POLLING = 20; // milliseconds
const AXIS_STEPS = 8; // a stick that trembles less than a step wakes nothing

const FIRST_STICK = 2; // axes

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
    for (const { index, id, mapping, buttons, axes } of pads) {
      if (!known.has(index)) act("pad", index, id);
      const before = known.get(index) ?? { buttons: [], axes: [] };
      // With no standard mapping any further axis may be a trigger, which rests at -1. Even these two may, so a stick
      // counts only once it has been seen at its centre.
      const isStick = axes.map((value, at) => mapping === "standard" || (at < FIRST_STICK && (before.isStick?.[at] || Math.abs(value) < 0.2)));
      const now = {
        isStick,
        buttons: buttons.map((button) => button.pressed),
        axes: axes.map((value, at) => (isStick[at] ? Math.round(value * AXIS_STEPS) / AXIS_STEPS : 0)),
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
