// A player's picture, decoded by the browser.

/** Answers with its size and a file of its pixels, or with one of game/system/picture_limits.py's faults. */
export async function decodePicture(python, path, mostAtAll, mostKept) {
  const blob = new Blob([python.FS.readFile(path)]);
  python.FS.unlink(path);
  const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror })); // it has read only the size so far
    const pixels = image.naturalWidth * image.naturalHeight;
    if (pixels > mostAtAll) return "too large";
    const scale = Math.min(1, Math.sqrt(mostKept / pixels));
    const [width, height] = [image.naturalWidth, image.naturalHeight].map((length) => Math.max(1, Math.floor(length * scale)));
    const bitmap = await createImageBitmap(blob);
    const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", { willReadFrequently: true });
    context.imageSmoothingQuality = "high";
    context.drawImage(bitmap, 0, 0, width, height);
    bitmap.close();
    python.FS.writeFile(`${path}.pixels`, new Uint8Array(context.getImageData(0, 0, width, height).data.buffer));
    return [width, height, `${path}.pixels`];
  } catch {
    return "damaged";
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
