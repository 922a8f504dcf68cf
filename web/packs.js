// The downloads that tools/web/packs.py makes, and Python started from them.
export class DownloadError extends Error {}

/** gzip's own checksum catches a download that was cut off or damaged. */
async function download(name, count = () => {}) {
  const address = new URL(`${name}.pack`, import.meta.url);
  const read = async (cache) => {
    const kept = cache === "default" && (await globalThis.caches?.match(address)); // quicker than through the worker
    const response = kept || (await fetch(address, { cache }));
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    if (response.headers.has("Pack-Is-Plain")) return response; // the service worker's copy
    const counter = new TransformStream({ transform: (chunk, out) => (count(chunk.length), out.enqueue(chunk)) });
    const plain = new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")));
    return new Response(await plain.blob(), { headers: { "Content-Type": "application/wasm" } });
  };
  return read("default").catch(() => read("reload")).catch(failedToDownload);
}

const failedToDownload = (cause) => Promise.reject(new DownloadError("", { cause }));

/** Returns a map from paths to bytes. */
export async function fetchPack(name, count) {
  const bytes = new Uint8Array(await (await download(name, count)).arrayBuffer());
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
  return WebAssembly.compileStreaming(await download("engine", count));
}

/**
 * Pyodide fetches its own parts by address, and only warns if its WebAssembly cannot start. So for a moment its
 * requests are answered from the pack, and the starting is done here. On a return visit it does not start afresh, but
 * from a snapshot of its memory that the service worker has kept.
 */
export async function startPython(runtimePack, compiled, isReturning) {
  const snapshot = isReturning && fetchPack("snapshot").then((pack) => pack.get("memory"), () => undefined);
  const [runtime] = await Promise.all([runtimePack, import("./pyodide.js").catch(failedToDownload)]);
  const script = URL.createObjectURL(new Blob([runtime.get("pyodide.asm.js")], { type: "text/javascript" }));
  await import(script);
  URL.revokeObjectURL(script);
  const [realFetch, realInstantiate] = [globalThis.fetch, WebAssembly.instantiateStreaming];
  globalThis.fetch = async (address, options) => {
    const name = String(address).split("/").pop();
    if (name === "pyodide.asm.wasm") return new Response();
    return runtime.has(name) ? new Response(runtime.get(name)) : realFetch(address, options);
  };
  const load = (options) =>
    new Promise((resolve, reject) => {
      globalThis.onunhandledrejection = ({ reason }) => reject(reason);
      WebAssembly.instantiateStreaming = async (_, imports) => {
        try {
          const module = await compiled;
          return { module, instance: await WebAssembly.instantiate(module, imports) };
        } catch (error) {
          reject(error);
          throw error;
        }
      };
      loadPyodide({ indexURL: new URL(".", import.meta.url).href, env: { PYTHONPATH: "/app" }, ...options }).then(resolve, reject);
    });
  try {
    const memory = await snapshot;
    const python = await (memory ? load({ _loadSnapshot: memory }).catch((error) => (console.warn(error), load())) : load());
    if (memory) structuredClone(memory.buffer, { transfer: [memory.buffer] }); // Pyodide would hold on to it
    return python;
  } finally {
    globalThis.onunhandledrejection = null;
    globalThis.fetch = realFetch;
    WebAssembly.instantiateStreaming = realInstantiate;
    runtime.clear();
  }
}
