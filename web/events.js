// What the player does, queued for Python.
import { renewWakeLock } from "./awake.js";
import { followBack, touched } from "./back.js";
import { followField, isFieldsKey } from "./field.js";
import { followGamepads } from "./gamepads.js";
import { wakeSound } from "./sound.js";

const table = document.getElementById("table");
const canvas = document.getElementById("canvas");
const BROWSER_KEYS = /^(F[35-9]|F1[02]|BrowserBack)$/;
const TWIN_CLICK = 600; // milliseconds after a pointer has lifted, in which a click is that same press
const NOTCH = 100; // pixels
const ZOOM_OF_A_NOTCH = 1.15; // as game/ui/board/view.py has it
const PREFERENCES = { less_motion: "(prefers-reduced-motion: reduce)", high_contrast: "(prefers-contrast: more)" };

let queue = [];
let loop;

export function takeEvents() {
  const events = queue.length ? JSON.stringify(queue) : undefined;
  queue = [];
  return events;
}

/** Queues an event for the next frame. */
export function send(...event) {
  queue.push(event);
  loop?.wake();
}

/** Has an event handled at once, because Safari grants the clipboard, files and sound only while it handles the event. */
export function act(...event) {
  queue.push(event);
  loop?.pass();
}

function actWithLeave(...event) {
  touched();
  act(...event);
  wakeSound();
  renewWakeLock();
}

export function listen(gameLoop) {
  loop = gameLoop;
  listenToPointers();
  listenToKeys();
  followField(act);
  followGamepads(act);
  followBack(() => act("back"), loop.wake, (fragment) => act("text", fragment));
  onblur = () => act("blur");
  onfocus = () => act("focus");
  let isHidden = false;
  const hide = () => {
    act("hide"); // first, since it saves the game
    if (!isHidden) act("portray");
    isHidden = true;
  };
  const show = () => ((isHidden = false), act("show"));
  onpagehide = hide;
  document.onvisibilitychange = onpageshow = () => ((document.hidden ? hide : show)(), renewWakeLock());
  canvas.addEventListener("contextrestored", () => send("expose"));
  for (const query of Object.values(PREFERENCES)) matchMedia(query).onchange = () => send("preferences");
  if (document.hidden) send("hide");
}

/** The screen reader's elements lie over the canvas, and whatever touches them comes here too. */
function listenToPointers() {
  let liftedAt = -Infinity;
  const place = (event) => [event.clientX / canvas.clientWidth, event.clientY / canvas.clientHeight];
  const pointer = (event) => [event.pointerType === "mouse" ? null : event.pointerId, ...place(event)];
  table.onpointerdown = (event) => {
    if (event.button === 2) send("right click", ...place(event));
    if (event.button !== 0) return;
    if (event.isTrusted) table.setPointerCapture(event.pointerId);
    send("down", ...pointer(event));
  };
  table.onpointermove = (event) => send("move", ...pointer(event));
  table.onpointerup = (event) => {
    if (event.button !== 0) return;
    actWithLeave("up", ...pointer(event));
    liftedAt = event.timeStamp;
  };
  table.onpointercancel = () => send("cancel");
  table.onpointerleave = (event) => event.pointerType === "mouse" && send("leave");
  table.onclick = ({ target, timeStamp }) => {
    const isTwin = timeStamp - liftedAt < TWIN_CLICK;
    liftedAt = -Infinity;
    if (target.dataset.id && !isTwin) actWithLeave("activate", target.dataset.id);
  };
  // Left to the browser, a Pencil's quick taps go to Scribble, and the mouse moves the focus.
  for (const name of ["touchstart", "touchmove", "touchend", "mousedown", "contextmenu", "wheel"]) {
    table.addEventListener(name, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
  table.addEventListener("touchend", wakeSound);
  table.addEventListener("wheel", (event) => send("wheel", notchesOf(event)));
  let scale = 1; // of a pinch on Safari's trackpad, which sends no wheel
  table.addEventListener("gesturestart", (event) => (event.preventDefault(), (scale = 1)));
  table.addEventListener("gesturechange", (event) => {
    if (!navigator.maxTouchPoints) send("wheel", Math.log(event.scale / scale) / Math.log(ZOOM_OF_A_NOTCH));
    scale = event.scale;
  });
}

/** A pinch on a trackpad comes as small turns of the wheel with Ctrl held, each -100 times the logarithm of its zoom. */
function notchesOf({ deltaY, deltaMode, ctrlKey }) {
  const isPinch = ctrlKey && !deltaMode && Math.abs(deltaY) < NOTCH;
  return -deltaY / (deltaMode ? 3 : NOTCH) / (isPinch ? Math.log(ZOOM_OF_A_NOTCH) : 1);
}

function listenToKeys() {
  onkeydown = onkeyup = (event) => {
    const isCommand = event.ctrlKey || event.metaKey;
    // A layout with no Latin letters goes by a key's place, as game/ui/input/keys.py does.
    const letter = /^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "");
    const isBrowsers = BROWSER_KEYS.test(event.key) || (isCommand && !/^[yz]$/i.test(letter)) || isFieldsKey(event);
    if (isBrowsers || document.querySelector("#cover:not([hidden]), dialog[open]")) return;
    if (!event.altKey) event.preventDefault();
    const isGesture = event.type === "keydown" && event.key !== "Escape";
    (isGesture ? actWithLeave : act)(event.type, event.key, event.code, event.shiftKey, isCommand, event.altKey, event.repeat);
  };
}

/** Returns the settings that the system has a preference for. */
export function preferences() {
  return JSON.stringify(Object.fromEntries(Object.entries(PREFERENCES).map(([name, query]) => [name, matchMedia(query).matches])));
}

export function setFullscreen(wanted) {
  if (document.fullscreenEnabled) (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}
