// Keeps whole releases for offline play, each in a cache of its own. A page that starts gets the last one to arrive,
// whichever worker answers, so nothing depends on when a browser lets a new worker take over.
const FOLDER = "__FOLDER__";
const FILES = __FILES__; // each with its digest, unless a host may rewrite it
const OPTIONAL = "__OPTIONAL__"; // kept only once it has been asked for
const PAGE = __PAGE__; // not fetched, since hosts redirect and rewrite HTML
const FAMILY = `three-sparrows ${registration.scope} `;
const CACHE = `${FAMILY}__VERSION__`;

/** Returns the complete releases, the newest first. The page goes in last, and has their order. */
async function releases() {
  const found = [];
  for (const name of (await caches.keys()).filter((name) => name.startsWith(FAMILY))) {
    const page = await caches.match("index.html", { cacheName: name });
    if (page) found.push({ name, order: Number(page.headers.get("Release-Order")) });
  }
  return found.sort((a, b) => b.order - a.order);
}

/** The body alone is kept: a redirect or a header of the host's could make the copy useless. */
async function download(name, integrity) {
  // A release's own files never change, so the copy that the page has just fetched will do.
  const response = await fetch(name, { integrity, cache: name.startsWith(FOLDER) ? "default" : "reload" });
  const type = response.headers.get("Content-Type") ?? "";
  if (!response.ok || type.includes("html")) throw new Error(`${name} is missing`);
  if (!name.endsWith(".pack")) return new Response(await response.blob(), { headers: { "Content-Type": type } });
  // Unpacked once, so that no start need do it. The type lets the engine be compiled as it is read.
  const unpacked = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  return new Response(await unpacked.blob(), { headers: { "Pack-Is-Plain": "yes", "Content-Type": "application/wasm" } });
}

async function keep() {
  const cache = await caches.open(CACHE);
  for (const [name, integrity] of Object.entries(FILES)) {
    if (name !== OPTIONAL && !(await cache.match(name))) await cache.put(name, await download(name, integrity));
  }
  const order = ((await releases())[0]?.order ?? 0) + 1;
  await cache.put("index.html", new Response(PAGE, { headers: { "Content-Type": "text/html", "Release-Order": order } }));
}

/** Deletes the older releases, which the one page that plays no longer needs. It says whether the game can start offline. */
async function tidy(folder) {
  if (!(await releases()).length) await keep(); // the browser has cleared its storage
  const kept = await releases();
  const hasFolder = await Promise.all(kept.map(({ name }) => caches.match(`${folder}/start.js`, { cacheName: name })));
  const at = hasFolder.findIndex(Boolean);
  if (at >= 0) await Promise.all(kept.slice(at + 1).map(({ name }) => caches.delete(name)));
  return kept.length > 0;
}

async function answer(request, name) {
  const where = name.startsWith("release-") ? {} : { cacheName: (await releases())[0]?.name ?? CACHE };
  if (name === OPTIONAL && !(await caches.match(name))) await (await caches.open(CACHE)).put(name, await download(name, FILES[name]));
  return (await caches.match(name, where)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keep()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  const [reply] = event.ports;
  if (reply) event.waitUntil(tidy(event.data).catch(() => false).then((isReady) => reply.postMessage(isReady)));
  else skipWaiting(); // asked by the page of version 1.1, whose worker would go on serving that page
});

addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0].replace(registration.scope, "");
  const name = ["", "index"].includes(path) ? "index.html" : path;
  if (name === "index.html" || name.startsWith("release-") || Object.hasOwn(FILES, name)) {
    event.respondWith(answer(event.request, name).catch(() => fetch(event.request)));
  }
});
