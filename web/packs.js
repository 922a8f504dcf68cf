// The downloads that tools/web/packs.py makes, and Python started from them.

/** A map from paths to bytes. gzip's own checksum catches a download that was cut off or damaged. */
export async function fetchPack(name, count = () => {}) {
  const address = new URL(`${name}.pack`, import.meta.url);
  const read = async (cache) => {
    const response = await fetch(address, { cache });
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    const counter = new TransformStream({ transform: (chunk, out) => (count(chunk.length), out.enqueue(chunk)) });
    const plain = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(plain).arrayBuffer());
  };
  const bytes = await read("default").catch(() => read("reload"));
  let at = bytes.indexOf(10) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return new Map(index.map(([path, size]) => [path, bytes.subarray(at, (at += size))]));
}

export function install(python, root, files) {
  for (const [path, bytes] of files) {
    python.FS.mkdirTree(`${root}/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`${root}/${path}`, bytes, { canOwn: true });
  }
  python.runPython("import importlib; importlib.invalidate_caches()"); // it remembers a folder that was missing
}

/** Pyodide fetches its own parts by address. For a moment they are answered from the pack instead. */
export async function startPython(runtime) {
  const script = URL.createObjectURL(new Blob([runtime.get("pyodide.asm.js")], { type: "text/javascript" }));
  await Promise.all([import("./pyodide.js"), import(script)]);
  URL.revokeObjectURL(script);
  const realFetch = globalThis.fetch;
  globalThis.fetch = async (address, options) => {
    const bytes = runtime.get(String(address).split("/").pop());
    return bytes ? new Response(bytes, { headers: { "Content-Type": "application/wasm" } }) : realFetch(address, options);
  };
  try {
    return await loadPyodide({ indexURL: new URL(".", import.meta.url).href, env: { PYTHONPATH: "/app" } });
  } finally {
    globalThis.fetch = realFetch;
  }
}
