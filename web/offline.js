// The page's dealings with its service worker. Without one, as on a plain http address, it simply plays online.
const RETRY_PAUSE = 60_000; // milliseconds

/** Settles, with true, once the game can start with no network. It also fetches any new release, for the next start. */
export async function keepForOffline() {
  if (!navigator.serviceWorker) return false;
  for (;;) {
    try {
      if (await isKept(await registered())) return true;
    } catch (error) {
      if (error.name === "SecurityError") return false;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_PAUSE));
  }
}

async function registered() {
  const known = await navigator.serviceWorker.getRegistration();
  if (!known?.active || known.scope !== new URL(".", location.href).href) return navigator.serviceWorker.register("sw.js");
  known.update().catch(() => {}); // offline, perhaps
  return known;
}

/** The newest worker is asked, since only it can fetch the files again. It is not hurried into taking over: a worker
 * that is made to hand over under an open page drops what it was asked, and can stall the next visit. */
function isKept({ active, waiting, installing }) {
  const worker = waiting ?? active ?? installing;
  const isSuccessor = Boolean(active && waiting);
  return new Promise((resolve) => {
    const ask = () => {
      if (worker.state === "redundant") resolve(false);
      if (worker.state !== "activated" && !isSuccessor) return;
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(data);
      worker.postMessage(release.folder, [port2]);
    };
    worker.addEventListener("statechange", ask);
    ask();
  });
}
