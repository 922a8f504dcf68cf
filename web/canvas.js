// The canvas: how large it is, and putting Python's pixels on it.

const canvas = document.getElementById("canvas");
const context = canvas.getContext("2d", { alpha: false });
const MOST_PIXELS = 5_700_000; // the largest iPad's; beyond that a frame costs more than the sharpness is worth
const MOST_PATCHED = 0.5; // of the canvas
const patch = document.getElementById("patch").attachShadow({ mode: "closed" }).appendChild(document.createElement("canvas"));

let patched; // the area that the patch covers
let facts;

function measure() {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((length) => Math.max(length, 1));
  const scale = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
  const padding = getComputedStyle(document.getElementById("safe"));
  const insets = ["Left", "Top", "Right", "Bottom"].map((side) => parseFloat(padding[`padding${side}`]) || 0);
  const pixels = (lengths) => lengths.map((length) => Math.round(length * scale));
  const isFullscreen = Boolean(document.fullscreenElement);
  facts = JSON.stringify({ size: pixels([width, height]), scale, insets: pixels(insets), fullscreen: isFullscreen });
}

patch.hidden = true;
measure();

export function followCanvas(changed) {
  const follow = () => (measure(), changed());
  new ResizeObserver(follow).observe(canvas);
  new ResizeObserver(follow).observe(document.getElementById("safe"), { box: "border-box" });
  addEventListener("resize", follow);
  document.addEventListener("fullscreenchange", follow);
}

export const canvasFacts = () => facts;

/** Chooses the canvas for the rows that follow. A browser copies a whole canvas, so a small area gets its own. */
export function beginArea(left, top, width, height, wholeWidth, wholeHeight) {
  const area = [left, top, width, height];
  if (canvas.width !== wholeWidth || canvas.height !== wholeHeight) Object.assign(canvas, { width: wholeWidth, height: wholeHeight });
  if (String(area) === String(patched)) return;
  if (patched && (width < wholeWidth || height < wholeHeight)) context.drawImage(patch, patched[0], patched[1]);
  patched = width * height < MOST_PATCHED * wholeWidth * wholeHeight ? area : undefined;
  patch.hidden = !patched;
  if (!patched) return;
  const [x, y, across, down] = area.map((length, at) => `${(100 * length) / (at % 2 ? wholeHeight : wholeWidth)}%`);
  Object.assign(patch, { width, height, style: `position:fixed;left:${x};top:${y};width:${across};height:${down}` });
}

/** Draws rows of pixels, which lie in Python's memory as R, G, B and A. */
export function showRows(memory, address, left, top, width, height) {
  const rows = new ImageData(new Uint8ClampedArray(memory.buffer, address, 4 * width * height), width);
  if (patched) patch.getContext("2d", { alpha: false }).putImageData(rows, 0, top - patched[1]);
  else context.putImageData(rows, left, top);
}
