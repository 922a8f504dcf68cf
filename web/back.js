// Turns the system's Back into the game's, with an entry in the history for each Back that the game has a use for.
//
// Android skips all of a page's entries if one was added after a Back and before the next touch. So they are all
// added beforehand, and those left over are dropped when the game comes Home.
let depth = history.state?.depth ?? 0;
let mayAdd = true;
let isDropping = false;

/** `goBack` is called for each Back of the player's, and `settled` after any other move through the history.
 * `followLink` gets the fragment of a link that is followed while the game is open. */
export function followBack(goBack, settled, followLink) {
  history.replaceState({ depth }, "", location.pathname); // or a reload would follow the link again
  addEventListener("popstate", () => {
    if (location.hash) {
      // A link to this very page has added an entry of its own.
      const fragment = location.hash;
      history.replaceState({ depth: ++depth }, "", location.pathname);
      return followLink(fragment);
    }
    const isPlayers = !isDropping && (history.state?.depth ?? 0) < depth;
    depth = history.state?.depth ?? 0;
    isDropping = false;
    mayAdd &&= !isPlayers;
    (isPlayers ? goBack : settled)();
  });
}

export function touched() {
  mayAdd = true;
}

export function holdBack(wanted) {
  if (isDropping) return;
  while (mayAdd && depth < wanted) history.pushState({ depth: ++depth }, "");
  if (!wanted && depth) {
    isDropping = true;
    history.go(-depth);
  }
}
