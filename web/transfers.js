// Files and text on their way in and out. A browser allows most of this only while it handles a touch.
import { field as textField } from "./field.js";
import { install } from "./packs.js";

const MOST_FILE_BYTES = (64 << 20) + 1; // just over the game's largest limit, so that it can name the cause

const MOST_LETTERS = 100_001; // likewise

let takeFiles;

const isApple = /iPad|iPhone/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
const isInstalled = navigator.standalone === true || matchMedia("(display-mode: standalone)").matches;

/** Safari deletes what a tab has stored after a week away, and an installed app cannot see it. */
export const isInAppleTab = (isApple || (navigator.standalone === false && navigator.maxTouchPoints > 0)) && !isInstalled;

export const isInMacTab = /Macintosh.* Version\/.* Safari\//.test(navigator.userAgent) && !isApple && !isInstalled;

export function acceptFiles(python, act) {
  let batches = 0;
  takeFiles = async (files) => {
    const batch = `/tmp/chosen-${++batches}`;
    const read = async (file) => [file.name, new Uint8Array(await file.slice(0, MOST_FILE_BYTES).arrayBuffer())];
    const results = await Promise.allSettled([...files].map(read));
    const seen = new Map(); // a phone may call every photo image.jpg, so each namesake gets another folder
    const placed = ([name, bytes]) => [`${seen.set(name, (seen.get(name) ?? 0) + 1).get(name)}/${name}`, bytes];
    const chosen = results.filter((result) => result.value).map((result) => placed(result.value));
    install(python, batch, chosen);
    act("drop", ...chosen.map(([path]) => `${batch}/${path}`));
  };
  ondragover = (event) => event.preventDefault();
  const textOf = (data) => (data.getData("text") || data.getData("text/uri-list")).slice(0, MOST_LETTERS);
  const take = (data) => (data.files.length ? takeFiles(data.files) : act("text", textOf(data)));
  ondrop = (event) => (event.preventDefault(), take(event.dataTransfer));
  document.onpaste = ({ clipboardData, target }) => target === textField || document.querySelector("dialog[open]") || take(clipboardData);
}

export function chooseFiles() {
  document.querySelector("input[type=file]")?.remove();
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
  input.onchange = () => takeFiles(input.files);
  document.body.append(input);
  input.click();
}

/** Answers with one of game/system/handover.py's outcomes. In an installed iOS app a download traps the player. */
export async function giveFile(name, bytes) {
  const files = [new File([bytes], name, { type: name.endsWith(".json") ? "application/json" : "application/octet-stream" })];
  const cannotDownload = navigator.standalone === true || (isApple && isInstalled);
  if ((cannotDownload || isInstalled) && navigator.canShare?.({ files })) {
    try {
      await navigator.share({ files });
      return "shared";
    } catch (error) {
      if (error.name === "AbortError") return "cancelled";
      if (cannotDownload) return error.name === "NotAllowedError" ? "needs a touch" : "refused";
    }
  }
  if (cannotDownload) return "refused";
  const href = URL.createObjectURL(files[0]);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return "downloaded";
}

/** A phone's share sheet offers Copy. A desktop's may not. */
export function sheetMayLackCopy() {
  return Boolean(navigator.share) && !isApple && !/Android/.test(navigator.userAgent) && !matchMedia("(pointer: coarse)").matches;
}

/** Answers with one of game/system/handover.py's outcomes. */
export async function shareText(text, onlyCopy) {
  try {
    if (navigator.share && !onlyCopy) return await navigator.share({ text }).then(() => "shared");
  } catch (error) {
    if (error.name === "AbortError") return "cancelled";
  }
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "refused";
  }
}

/** A link that was copied from iOS's share sheet reads as no text, though it can be pasted into a field. */
export async function pastedText(title) {
  const text = await navigator.clipboard?.readText().catch(() => "");
  return (text || prompt(title))?.slice(0, MOST_LETTERS);
}

/** Text on a canvas cannot be selected. */
export function showText(title, text, close) {
  const dialog = document.getElementById("selectable");
  const [heading, field, button] = dialog.children;
  heading.textContent = title;
  field.value = field.textContent = text;
  button.textContent = close;
  button.onclick = () => dialog.close();
  if (!dialog.open) dialog.showModal();
  field.select();
}

/** Returns whether asking for lasting storage will put a question to the player. */
export async function wouldAskToPersist() {
  if (!navigator.storage?.persist || (await navigator.storage.persisted().catch(() => true))) return undefined;
  return /Firefox/.test(navigator.userAgent);
}

export function persist() {
  navigator.storage.persist().catch(() => {});
}
