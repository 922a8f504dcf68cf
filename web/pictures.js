// A player's picture, decoded by the browser.
const KNOWN_TO_ALL = /^(\xff\xd8\xff|\x89PNG|RIFF....WEBP)/s;

/** Answers with its size and a file of its pixels, or with one of game/system/picture_limits.py's faults. */
export async function decodePicture(python, path, mostAtAll, mostKept) {
  const bytes = python.FS.readFile(path);
  python.FS.unlink(path);
  const isDrawing = /\.svg$/i.test(path);
  const isWithoutEnd = bytes[0] === 0xff && !(bytes.at(-2) === 0xff && bytes.at(-1) === 0xd9); // as Samsung's panoramas are
  const blob = new Blob(isWithoutEnd ? [bytes, Uint8Array.of(0xff, 0xd9)] : [bytes], { type: isDrawing ? "image/svg+xml" : "" });
  const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror })); // it has read only the size so far
    const pixels = image.naturalWidth * image.naturalHeight;
    if (pixels > mostAtAll) return "too large";
    const scale = Math.min(1, Math.sqrt(mostKept / pixels));
    const [width, height] = [image.naturalWidth, image.naturalHeight].map((length) => Math.max(1, Math.floor(length * scale)));
    const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", { willReadFrequently: true });
    // A bitmap is refused for any flaw. An image is drawn as far as it goes.
    const source = isDrawing || isWithoutEnd ? image : await createImageBitmap(blob);
    context.imageSmoothingQuality = "high";
    context.drawImage(source, 0, 0, width, height);
    source.close?.();
    const { data } = context.getImageData(0, 0, width, height);
    if (isWithoutEnd && endsInFiller(data, width, height)) return "damaged";
    python.FS.writeFile(`${path}.pixels`, new Uint8Array(data.buffer));
    return [width, height, `${path}.pixels`];
  } catch (error) {
    if (error instanceof RangeError) return "no memory";
    return KNOWN_TO_ALL.test(String.fromCharCode(...bytes.subarray(0, 12))) ? "damaged" : "unknown kind";
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** A decoder leaves what a cut-off JPEG lacks clear, or fills it with mid-grey. Turned upright, that may lie along any edge. */
function endsInFiller(data, width, height) {
  const isFiller = (x, y) => {
    const [red, green, blue, alpha] = data.subarray(4 * (y * width + x));
    return alpha < 128 || [red, green, blue].every((value) => Math.abs(value - 128) < 2);
  };
  const isRow = (y) => [...Array(width).keys()].every((x) => isFiller(x, y));
  const isColumn = (x) => [...Array(height).keys()].every((y) => isFiller(x, y));
  return !data[4 * (width * (height >> 1) + (width >> 1)) + 3] || isRow(0) !== isRow(height - 1) || isColumn(0) !== isColumn(width - 1);
}
