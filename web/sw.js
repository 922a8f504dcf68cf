// Keeps one whole release for offline play. A new one waits until a page that is starting asks it to take over.
const FILES = __FILES__;
const FAMILY = `three-sparrows ${registration.scope} `;
const CACHE = `${FAMILY}__VERSION__`;

addEventListener("install", (event) => {
  const requests = Object.entries(FILES).map(([name, integrity]) => {
    // A release's own files never change, so the copy that the page has just fetched will do.
    return new Request(name, { integrity, cache: name.startsWith("release-") ? "default" : "reload" });
  });
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

addEventListener("message", () => skipWaiting());

addEventListener("activate", (event) => {
  const isOld = (name) => name.startsWith(FAMILY) && name !== CACHE;
  const tidied = caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(tidied.then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  const name = event.request.url.split(/[?#]/)[0].replace(registration.scope, "") || "index.html";
  if (Object.hasOwn(FILES, name)) {
    event.respondWith(caches.match(name, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
  }
});
