// What iOS and Android enforce and Chromium on a desktop does not. `strict` steers it, and holds what it has seen.
(() => {
  const strict = (window.strict = { faults: [], shared: [], copied: [], locks: 0, persisted: 0, pads: [], audio: [] });
  const options = window.strictOptions ?? {};
  const refusal = (name) => Promise.reject(new DOMException("refused", name));

  // A gesture's permission lasts for the event's own task and a moment more.
  let gestureAt = -Infinity;
  let isTouchedSinceBack = true;
  const isAllowed = () => performance.now() - gestureAt < (strict.permission ?? 1000);
  for (const name of ["pointerup", "touchend", "keydown", "click"]) {
    addEventListener(name, (event) => {
      if (!event.isTrusted || event.key === "Escape") return;
      gestureAt = performance.now();
      isTouchedSinceBack = true;
    }, true);
  }

  Object.defineProperty(navigator, "clipboard", {
    value: { readText: async () => (isAllowed() ? strict.copied.at(-1) : refusal("NotAllowedError")), writeText: async (text) => (isAllowed() && !strict.refusesClipboard ? strict.copied.push(text) : refusal("NotAllowedError")) },
  });

  // Sound starts, and comes back from an interruption, only in a gesture.
  const RealAudio = AudioContext;
  window.AudioContext = class extends RealAudio {
    constructor(...given) {
      super(...given);
      strict.audio.push(this);
    }
    get state() {
      return this.isInterrupted ? "interrupted" : super.state;
    }
    interrupt() {
      this.isInterrupted = true;
      return super.suspend();
    }
    resume() {
      if (this.isInterrupted && !isAllowed()) return refusal("NotAllowedError");
      this.isInterrupted = false;
      return super.resume();
    }
  };

  // An entry that is added after a Back, with no touch between, makes Android skip them all.
  const pushState = history.pushState.bind(history);
  history.pushState = (...given) => {
    strict.skipsHistory ||= !isTouchedSinceBack;
    pushState(...given);
  };
  strict.pressedBack = () => (isTouchedSinceBack = false);

  Object.defineProperty(navigator, "wakeLock", {
    value: {
      async request() {
        if (!isAllowed() && !strict.hadLock) return refusal("NotAllowedError");
        strict.locks++;
        strict.hadLock = true;
        return Object.assign(new EventTarget(), { release: async () => void strict.locks-- });
      },
    },
  });

  navigator.storage.persisted = async () => false;
  navigator.storage.persist = async () => Boolean(++strict.persisted);
  navigator.getGamepads = () => strict.pads;

  // Scribble takes a quick tap unless the page has claimed the touch.
  for (const name of ["touchstart", "touchmove"]) {
    addEventListener(name, (event) => event.target.closest("#table") && event.cancelable && !event.defaultPrevented && strict.faults.push(name));
  }

  if (options.agent) Object.defineProperty(navigator, "userAgent", { value: options.agent });
  if ("touchPoints" in options) Object.defineProperty(navigator, "maxTouchPoints", { value: options.touchPoints });
  if ("standalone" in options) Object.defineProperty(navigator, "standalone", { value: options.standalone });
  if (options.standalone) {
    HTMLAnchorElement.prototype.click = () => strict.faults.push("a download in an installed app");
    navigator.canShare = ({ files }) => files.length > 0;
    navigator.share = async ({ files, text }) => {
      if (!isAllowed()) return refusal("NotAllowedError");
      if (strict.cancelsSharing) return refusal("AbortError");
      strict.shared.push(text ?? (await files[0].text()));
    };
  }

  // The database: late by so many milliseconds, and with connections that can be lost.
  const connections = [];
  const open = IDBFactory.prototype.open;
  IDBFactory.prototype.open = function (...given) {
    const late = {};
    setTimeout(() => {
      const real = open.apply(this, given);
      for (const name of ["upgradeneeded", "success", "error"]) {
        real.addEventListener(name, (event) => {
          if (name === "success") connections.push(real.result);
          Object.assign(late, name === "error" ? { error: real.error } : { result: real.result });
          late[`on${name}`]?.(event);
        });
      }
    }, options.databaseLag ?? 0);
    return late;
  };
  strict.loseDatabase = () => connections.splice(0).forEach((connection) => connection.close());
})();
