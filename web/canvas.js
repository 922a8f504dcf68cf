// The canvas: how large it is, and putting Python's pixels on it.

const canvas = document.getElementById("canvas");
const context = canvas.getContext("2d", { alpha: false });
const MOST_PIXELS = 5_700_000; // the largest iPad's; beyond that a frame costs more than the sharpness is worth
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

measure();

export function followCanvas(changed) {
  const follow = () => (measure(), changed());
  new ResizeObserver(follow).observe(canvas);
  new ResizeObserver(follow).observe(document.getElementById("safe"), { box: "border-box" });
  addEventListener("resize", follow);
  document.addEventListener("fullscreenchange", follow);
}

export const canvasFacts = () => facts;

/** A part of the picture, which lies in Python's memory as rows of R, G, B and A. */
export function showPixels(memory, address, left, top, width, height, wholeWidth, wholeHeight) {
  if (canvas.width !== wholeWidth || canvas.height !== wholeHeight) Object.assign(canvas, { width: wholeWidth, height: wholeHeight });
  context.putImageData(new ImageData(new Uint8ClampedArray(memory.buffer, address, 4 * width * height), width), left, top);
}
