// The page's dealings with its service worker. Without one, as on a plain http address, it simply plays online.

const TAKING_OVER = 3000; // milliseconds at most

/** A new release that arrived during an earlier visit replaces this one now, before any game has begun. */
export async function takeUpdate() {
  const waiting = (await navigator.serviceWorker?.getRegistration().catch(() => {}))?.waiting;
  if (!waiting) return;
  await new Promise((resolve) => {
    waiting.onstatechange = () => waiting.state === "activated" && location.reload();
    waiting.postMessage("take over");
    setTimeout(resolve, TAKING_OVER);
  });
  waiting.onstatechange = null;
}

export async function keepForOffline() {
  try {
    await (await navigator.serviceWorker.register("sw.js")).update();
  } catch {
    // Offline now, or not allowed here.
  }
}
