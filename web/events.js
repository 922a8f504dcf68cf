// What the player does, queued for Python; and the few things that a browser allows only in answer to the player.
import { install } from "./packs.js";

const canvas = document.getElementById("canvas");
const MOST_FILE_BYTES = (64 << 20) + 1; // just over the game's largest limit, so that it can name the cause
const BROWSER_KEYS = /^(F([3-9]|1[0-2])|BrowserBack)$/;
let queue = [];
let takeFiles;
let holdsBack = false;
let isLeavingBack = false;

export function takeEvents() {
  const events = queue.length ? JSON.stringify(queue) : undefined;
  queue = [];
  return events;
}

/** `pass` runs the game at once. Safari grants the clipboard, files and sound only while it handles the event. */
export function listen(python, pass) {
  const send = (...event) => queue.push(event);
  const act = (...event) => (send(...event), pass());
  const place = (event) => [event.clientX / canvas.clientWidth, event.clientY / canvas.clientHeight];
  const pointer = (event) => [event.pointerType === "mouse" ? null : event.pointerId, ...place(event)];

  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    if (event.pointerType === "mouse") canvas.setPointerCapture(event.pointerId);
    send("down", ...pointer(event));
  };
  canvas.onpointermove = (event) => send("move", ...pointer(event));
  canvas.onpointerup = (event) => event.button === 0 && act("up", ...pointer(event));
  canvas.onpointercancel = () => send("cancel");
  canvas.onpointerleave = (event) => event.pointerType === "mouse" && send("leave");
  canvas.oncontextmenu = canvas.ontouchend = (event) => event.cancelable && event.preventDefault();
  const wheel = (event) => {
    event.preventDefault();
    send("wheel", -event.deltaY / (event.deltaMode ? 3 : 100));
  };
  canvas.addEventListener("wheel", wheel, { passive: false });
  document.getElementById("items").onclick = ({ target }) => act("activate", target.dataset.id);

  onkeydown = onkeyup = (event) => {
    const isCommand = event.ctrlKey || event.metaKey;
    const isBrowsers = BROWSER_KEYS.test(event.key) || (isCommand && !/^Key[WYZ]$/.test(event.code));
    if (isBrowsers || !document.getElementById("cover").hidden) return;
    if (!event.altKey) event.preventDefault();
    act(event.type, event.key, event.code, event.shiftKey, isCommand, event.altKey, event.repeat);
  };
  onblur = () => act("blur");
  onfocus = () => act("focus");
  onpagehide = () => act("hide");
  document.onvisibilitychange = onpageshow = () => act(document.hidden ? "hide" : "show");
  onpopstate = () => {
    holdsBack = false;
    if (!isLeavingBack) act("back");
    isLeavingBack = false;
  };

  let batches = 0;
  takeFiles = async (files) => {
    const folder = `/tmp/chosen-${++batches}`;
    const read = async (file) => [file.name, new Uint8Array(await file.slice(0, MOST_FILE_BYTES).arrayBuffer())];
    const results = await Promise.allSettled([...files].map(read));
    const chosen = results.filter((result) => result.value).map((result) => result.value);
    install(python, folder, chosen);
    for (const [name] of chosen) send("drop", `${folder}/${name}`);
  };
  ondragover = (event) => event.preventDefault();
  ondrop = (event) => (event.preventDefault(), takeFiles(event.dataTransfer.files));
  document.getElementById("items").focus();
  if (document.hidden) send("hide");
}

/** Away from Home, an extra entry in the history turns the system's Back into the game's. */
export function holdBack(wanted) {
  if (isLeavingBack || wanted === holdsBack) return;
  holdsBack = wanted;
  isLeavingBack = !wanted;
  if (wanted) history.pushState(null, "");
  else history.back();
}

export function setFullscreen(wanted) {
  (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}

export function chooseFiles() {
  document.querySelector("input[type=file]")?.remove();
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
  input.onchange = () => takeFiles(input.files);
  document.body.append(input);
  input.click();
}

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function copyText(text) {
  navigator.clipboard?.writeText(text).catch(() => queue.push(["not copied", text]));
  return Boolean(navigator.clipboard);
}
