"""What the page says before Python has started. The build translates it, and writes it into `index.html`."""

from game.common.phrases import N_

PAGE_TEXT = {
    "loading": N_("Loading…"),
    "failed": N_("The game could not be loaded. Check your connection, and try again."),
    "too_old": N_("This browser is too old for the game. It needs Safari 16.4, Chrome 112, Firefox 114 or later."),
    "broken": N_("Too many things went wrong, so the game must close. Your games are saved."),
    "not_started": N_("The game could not be started. Memory may be short: close other tabs or apps, and try again."),
    "slow_storage": N_("Waiting for the browser, which is slow to hand over your saved games…"),
    "retry": N_("Retry"),
    "elsewhere": N_("The game is open in another tab or window."),
    "take_over": N_("Play here"),
}
