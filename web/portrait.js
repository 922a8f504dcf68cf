// Stores the picture of Home that the cover shows on the next visit. The cover's own script, in index.html, reads it.
export function keepPortrait(pixels, width, buttons) {
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.length), width);
  const canvas = Object.assign(document.createElement("canvas"), { width, height: image.height });
  canvas.getContext("2d", { alpha: false, willReadFrequently: true }).putImageData(image, 0, 0);
  const portrait = { size: [innerWidth, innerHeight], buttons: JSON.parse(buttons), picture: canvas.toDataURL("image/jpeg", 0.8) };
  canvas.width = 0;
  try {
    localStorage.setItem(cover.portraitKey, JSON.stringify(portrait));
  } catch {
    // The next visit shows the plain cover.
  }
}
