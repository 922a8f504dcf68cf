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
new ResizeObserver(measure).observe(canvas);
new ResizeObserver(measure).observe(document.getElementById("safe"), { box: "border-box" });
addEventListener("resize", measure);
document.addEventListener("fullscreenchange", measure);

export const canvasFacts = () => facts;

/** `pixels` is a Python buffer of whole rows, as R, G, B and A. */
export function showRows(pixels, width, height, top) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const buffer = pixels.getBuffer("u8clamped");
  try {
    context.putImageData(new ImageData(buffer.data, width), 0, top);
  } finally {
    buffer.release();
  }
}
