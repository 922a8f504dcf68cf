// A real text field, unseen over the game's own, so that dead keys, input methods and the device's keyboard all work.
const canvas = document.getElementById("canvas");
export const field = document.getElementById("field");
const GAMES_KEYS = /^(Enter|Escape|Tab|Arrow\w+|Page\w+|F\d+)$/;

export function followField(act) {
  field.oninput = () => act("field", field.value);
  field.onclick = () => field.setSelectionRange(field.value.length, field.value.length);
}

/** Returns whether the field deals with this key, so that the game must not. */
export function isFieldsKey(event) {
  return event.target === field && (event.isComposing || event.keyCode === 229 || !GAMES_KEYS.test(event.key));
}

export function showField(title, text, ...rect) {
  const pixel = canvas.clientWidth / canvas.width;
  const [left, top, width, height] = rect.map((length) => `${length * pixel}px`);
  const isNew = field.hidden || field.ariaLabel !== title;
  Object.assign(field.style, { left, top, width, height });
  Object.assign(field, { hidden: false, ariaLabel: title });
  if (field.value !== text) field.value = text;
  if (isNew) field.focus({ preventScroll: true });
}

export function hideField() {
  const hadFocus = document.activeElement === field;
  Object.assign(field, { hidden: true, value: "" });
  if (hadFocus) document.getElementById("items").focus({ preventScroll: true });
}
