// Copies of small files in localStorage, which has them at once. Every method may throw.
const MOST_BYTES = 1 << 20;

export class Journal {
  constructor(name) {
    this.prefix = `${name} `;
  }

  read() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
    return keys.map((key) => copyFrom(key.slice(this.prefix.length), localStorage.getItem(key)));
  }

  canHold({ bytes, isText }) {
    return !bytes || (isText && bytes.length < MOST_BYTES);
  }

  write({ path, serial, bytes }) {
    localStorage.setItem(this.prefix + path, JSON.stringify([serial, bytes && new TextDecoder().decode(bytes)]));
  }

  remove(path) {
    localStorage.removeItem(this.prefix + path);
  }
}

/** An entry that makes no sense is kept as a damaged file, beside the one that it was meant for. */
function copyFrom(path, entry) {
  const encoded = (text) => (text === null ? null : new TextEncoder().encode(text));
  try {
    const [serial, text] = JSON.parse(entry);
    if (Number.isFinite(serial) && text !== undefined) return { path, serial, bytes: encoded(text), isText: true };
  } catch {}
  return { path: `${path}.damaged-entry`, serial: 0, bytes: encoded(entry), isText: true };
}
