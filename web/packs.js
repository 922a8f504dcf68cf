// The downloads that tools/web/packs.py makes, and Python started from them.
export class DownloadError extends Error {}

/** A map from paths to bytes. gzip's own checksum catches a download that was cut off or damaged. */
export async function fetchPack(name, count = () => {}) {
  const address = new URL(`${name}.pack`, import.meta.url);
  const read = async (cache) => {
    const response = await fetch(address, { cache });
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    if (response.headers.has("Pack-Is-Plain")) return response.arrayBuffer(); // the service worker's copy
    const counter = new TransformStream({ transform: (chunk, out) => (count(chunk.length), out.enqueue(chunk)) });
    return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  };
  const fail = (cause) => Promise.reject(new DownloadError(name, { cause }));
  const bytes = new Uint8Array(await read("default").catch(() => read("reload")).catch(fail));
  let at = bytes.indexOf(10) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return new Map(index.map(([path, size]) => [path, bytes.subarray(at, (at += size))]));
}

export function install(python, root, files) {
  const folders = new Set([...files].map(([path]) => `${root}/${path}`.replace(/\/[^/]*$/, "")));
  for (const folder of folders) python.FS.mkdirTree(folder);
  for (const [path, bytes] of files) python.FS.writeFile(`${root}/${path}`, bytes, { canOwn: true });
  python.pyimport("sys").path_importer_cache.clear(); // it remembers a folder that was missing
}

export async function compilePython(count) {
  return WebAssembly.compile((await fetchPack("engine", count)).get("pyodide.asm.wasm"));
}

/**
 * Pyodide fetches its own parts by address, and only warns if its WebAssembly cannot start. So for a moment its
 * requests are answered from the pack, and the starting is done here.
 */
export async function startPython(runtimePack, compiled) {
  const [runtime] = await Promise.all([runtimePack, import("./pyodide.js").catch((cause) => Promise.reject(new DownloadError("", { cause })))]);
  const script = URL.createObjectURL(new Blob([runtime.get("pyodide.asm.js")], { type: "text/javascript" }));
  await import(script);
  URL.revokeObjectURL(script);
  const [realFetch, realInstantiate] = [globalThis.fetch, WebAssembly.instantiateStreaming];
  globalThis.fetch = async (address, options) => {
    const name = String(address).split("/").pop();
    if (name === "pyodide.asm.wasm") return new Response();
    return runtime.has(name) ? new Response(runtime.get(name)) : realFetch(address, options);
  };
  try {
    return await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = async (_, imports) => {
        try {
          const module = await compiled;
          return { module, instance: await WebAssembly.instantiate(module, imports) };
        } catch (error) {
          reject(error);
          throw error;
        }
      };
      loadPyodide({ indexURL: new URL(".", import.meta.url).href, env: { PYTHONPATH: "/app" } }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = realFetch;
    WebAssembly.instantiateStreaming = realInstantiate;
    runtime.clear();
  }
}
