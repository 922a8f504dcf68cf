// The screen's description, laid over the canvas as elements that a screen reader can find, press and follow.
import { act } from "./events.js";

const items = document.getElementById("items");
const speech = document.getElementById("speech");
const ROLES = { button: "button", switch: "switch", tile: "button", text: "note" };
const MOST_SPOKEN = 6;

// What scrolls in the game lies in an element that scrolls with it, since that is how a screen reader reaches for it.
const list = Object.assign(document.createElement("div"), { id: "list" });
const roll = list.appendChild(document.createElement("div"));
let elements = new Map();
let pixel = 1; // of the canvas, as the page measures it
let scrolledTo = 0;
let isShowing = false;
let isByKeys = false;
let followed;

for (const name of ["keydown", "click", "pointerup"]) addEventListener(name, () => (isByKeys = name === "keydown"), true);
list.onscroll = () => Math.abs(list.scrollTop - scrolledTo) > 1 && act("scroll", list.scrollTop / pixel);
items.addEventListener("focusin", ({ target }) => !isShowing && target.dataset.id && act("reach", target.dataset.id));

function set(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

function place(element, rect) {
  const [left, top, width, height] = rect.map((length) => `${length * pixel}px`);
  set(element, "style", `left:${left};top:${top};width:${width};height:${height}`);
}

function update(element, { role, id, label, spoken, state }) {
  const isOn = state.includes("on") || state.includes("selected");
  set(element, "role", ROLES[role]);
  set(element, "data-id", id);
  set(element, "data-role", role);
  set(element, "data-state", state.join(" "));
  set(element, "tabindex", -1);
  set(element, "aria-label", role === "text" ? undefined : spoken);
  set(element, "aria-checked", role === "switch" ? isOn : undefined);
  set(element, "aria-pressed", role !== "switch" && isOn ? true : undefined);
  set(element, "aria-disabled", state.includes("disabled") || (role === "tile" && !state.includes("free")) || undefined);
  if (element.textContent !== label) element.textContent = label;
}

/** An element that is already in its place is left there, or a screen reader would lose its own. */
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstChild;
  for (const child of wanted) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

export function showDescription(json) {
  const { screen, size, scroll, items: described } = JSON.parse(json);
  const [kept, fixed, scrolling] = [new Map(), [], []];
  const hadFocus = document.activeElement === document.body || items.contains(document.activeElement);
  pixel = items.clientWidth / size[0];
  isShowing = true;
  for (const item of described) {
    const element = elements.get(item.id) ?? document.createElement("div");
    const [x, y, ...lengths] = item.rect;
    update(element, item);
    place(element, item.scrolls ? [x - scroll.rect[0], y - scroll.rect[1] + scroll.offset, ...lengths] : item.rect);
    kept.set(item.id, element);
    fixed.push(item.scrolls ? list : element);
    if (item.scrolls) scrolling.push(element);
  }
  elements = kept;
  arrange(items, fixed);
  arrange(roll, scrolling);
  if (scroll) {
    place(list, scroll.rect);
    place(roll, [0, 0, scroll.rect[2], scroll.height]);
    list.scrollTop = scroll.offset * pixel;
    scrolledTo = list.scrollTop;
  }
  set(items, "data-screen", screen);
  if (hadFocus) followFocus(described.find(({ state }) => state.includes("focused")));
  isShowing = false;
}

/** A screen reader that is moved by touch keeps its own place, until the game's focus goes somewhere. */
function followFocus(item) {
  const element = elements.get(item?.id);
  const hasMoved = element !== followed && (element || isByKeys);
  if (hasMoved || !items.contains(document.activeElement)) (element ?? items).focus({ preventScroll: true });
  followed = element;
}

/** Changes only some labels, on a screen in which nothing else has changed, as when the clock ticks. */
export function showLabel(id, label) {
  const element = elements.get(id);
  if (element) element.textContent = label;
}

/** Tells a screen reader, if there is one. */
export function announce(text) {
  speech.append(Object.assign(document.createElement("div"), { textContent: text }));
  if (speech.childElementCount > MOST_SPOKEN) speech.firstChild.remove();
}

/** Speaks aloud, for a player who has no screen reader. */
export function speak(text, interrupts, language) {
  if (!globalThis.speechSynthesis?.getVoices().length) return announce(text);
  if (interrupts) speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: language.replace("_", "-") }));
}
globalThis.speechSynthesis?.getVoices(); // the first call starts to load them

export function useLanguage(language, isRightToLeft) {
  document.documentElement.dir = isRightToLeft ? "rtl" : "ltr";
  document.documentElement.lang = language.replace("_", "-");
  try {
    localStorage.setItem("three-sparrows language", language);
  } catch {
    // The cover will speak the browser's language.
  }
}
