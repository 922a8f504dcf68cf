// The screen's description, laid over the canvas as elements that screen readers can find and touches pass through.

const items = document.getElementById("items");
const speech = document.getElementById("speech");
const ROLES = { button: "button", switch: "switch", tile: "button", text: "note" };
const MOST_SPOKEN = 6;
let elements = new Map();

function set(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

export function showDescription(json) {
  const { screen, size, items: described } = JSON.parse(json);
  const kept = new Map();
  for (const { role, id, label, rect, state } of described) {
    const element = elements.get(id) ?? document.createElement("div");
    const [left, top, width, height] = rect.map((length, at) => `${(100 * length) / size[at % 2]}%`);
    const isOn = state.includes("on") || state.includes("selected");
    set(element, "style", `left:${left};top:${top};width:${width};height:${height}`);
    set(element, "role", ROLES[role]);
    set(element, "data-id", id);
    set(element, "data-role", role);
    set(element, "data-state", state.join(" "));
    set(element, "tabindex", role === "text" ? undefined : -1);
    set(element, "aria-label", role === "text" ? undefined : label);
    set(element, "aria-checked", role === "switch" ? isOn : undefined);
    set(element, "aria-pressed", role !== "switch" && isOn ? true : undefined);
    set(element, "aria-disabled", state.includes("disabled") || (role === "tile" && !state.includes("free")) || undefined);
    if (element.textContent !== label) element.textContent = label;
    kept.set(id, element);
  }
  for (const [id, element] of elements) if (!kept.has(id)) element.remove();
  // An element that is already in its place is left there, or a screen reader would lose its own.
  let next = items.firstChild;
  for (const element of kept.values()) {
    if (element === next) next = next.nextSibling;
    else items.insertBefore(element, next);
  }
  elements = kept;
  set(items, "data-screen", screen);
}

export function speak(text) {
  speech.append(Object.assign(document.createElement("div"), { textContent: text }));
  if (speech.childElementCount > MOST_SPOKEN) speech.firstChild.remove();
}
