// What the player does, queued for Python.
import { renewWakeLock } from "./awake.js";
import { followBack, touched } from "./back.js";
import { followGamepads } from "./gamepads.js";
import { wakeSound } from "./sound.js";

const table = document.getElementById("table");
const canvas = document.getElementById("canvas");
const BROWSER_KEYS = /^(F[35-9]|F1[02]|BrowserBack)$/;
const TWIN_CLICK = 600; // milliseconds after a pointer has lifted, in which a click is that same press
const PREFERENCES = { less_motion: "(prefers-reduced-motion: reduce)", high_contrast: "(prefers-contrast: more)" };

let queue = [];
let loop;

export function takeEvents() {
  const events = queue.length ? JSON.stringify(queue) : undefined;
  queue = [];
  return events;
}

/** For the next frame. */
export function send(...event) {
  queue.push(event);
  loop?.wake();
}

/** At once: Safari grants the clipboard, files and sound only while it handles the event. */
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
  followGamepads(act);
  followBack(() => act("back"), loop.wake, (fragment) => act("text", fragment));
  onblur = () => act("blur");
  onfocus = () => act("focus");
  onpagehide = () => act("hide");
  document.onvisibilitychange = onpageshow = () => (act(document.hidden ? "hide" : "show"), renewWakeLock());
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
  table.addEventListener("wheel", (event) => send("wheel", -event.deltaY / (event.deltaMode ? 3 : 100)));
}

function listenToKeys() {
  onkeydown = onkeyup = (event) => {
    const isCommand = event.ctrlKey || event.metaKey;
    const isBrowsers = BROWSER_KEYS.test(event.key) || (isCommand && !/^Key[WYZ]$/.test(event.code));
    if (isBrowsers || document.querySelector("#cover:not([hidden]), dialog[open]")) return;
    if (!event.altKey) event.preventDefault();
    const isGesture = event.type === "keydown" && event.key !== "Escape";
    (isGesture ? actWithLeave : act)(event.type, event.key, event.code, event.shiftKey, isCommand, event.altKey, event.repeat);
  };
}

/** The settings that the system has a wish about. */
export function preferences() {
  return JSON.stringify(Object.fromEntries(Object.entries(PREFERENCES).map(([name, query]) => [name, matchMedia(query).matches])));
}

export function setFullscreen(wanted) {
  if (document.fullscreenEnabled) (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}
