"""What only a page's player needs to be told, each thing once and never in the middle of a game."""

from game.app.loop import App
from game.scenes.parts.frames import Question, tell
from game.system.browser import bridge
from game.system.devices import devices
from game.ui.language import _


class Tips:
    def __init__(self, app: App) -> None:
        self._app = app
        self._has_something_to_keep = self._would_be_asked = False

    def at_start(self) -> None:
        store = bridge.page.store
        if store.unread == "refused":
            self._app.notify(
                _("This browser lets the game store nothing. You can play, but nothing will be saved."), "warning"
            )
        elif store.unread:
            text = _(
                "The browser has not handed over all your saved games. They are left as they are, and what you win "
                "now will be added to them at a later start."
            )
            tell(self._app, _("Your games"), text)

    def ready_offline(self) -> None:
        devices().is_ready_offline = True
        self._app.scene.refresh()
        if self._is_news("offline"):
            self._app.notify(_("Ready to play offline."))

    def follow(self) -> None:
        """Gives any tip that is due. It is called after each pass."""
        app = self._app
        if not self._has_something_to_keep and not app.profile.records.is_empty:
            self._has_something_to_keep = True
            bridge.when_answered(bridge.page.wouldAskToPersist(), self._persist_or_wait)
        if not self._has_something_to_keep or len(app.scenes) > 1:
            return
        if bridge.page.isInAppleTab and self._is_news("install"):
            text = _(
                "Safari deletes a tab's games after a week without a visit. To keep them: press Back up in the "
                "game's Settings; choose Share, then Add to Home Screen; open the game from there while online; "
                "and press Restore."
            )
            tell(app, _("Keep your games safe"), text)
        elif bridge.page.isInMacTab and self._is_news("install"):
            text = _(
                "Safari deletes a tab's games after a week without a visit. To keep them: press Back up in the "
                "game's Settings; in Safari's File menu choose Add to Dock; open the game from there; and press "
                "Restore."
            )
            tell(app, _("Keep your games safe"), text)
        elif self._would_be_asked and self._is_news("persist"):
            text = _("A browser that runs short of room may delete your games. It will now ask whether to keep them.")
            answers = (_("Cancel"), "close", None), (_("OK"), "check", bridge.page.persist)
            app.push(Question(app, _("Keep your games safe"), text, *answers))

    def _persist_or_wait(self, would_ask: bool | None) -> None:
        """Asks the browser to keep the data, unless it would ask the player.

        `would_ask` is None if nothing is needed.
        """
        self._would_be_asked = bool(would_ask)
        if would_ask is False:
            bridge.page.persist()

    def _is_news(self, topic: str) -> bool:
        told = self._app.settings.advice_given
        if topic not in told:
            self._app.profile.change_settings(advice_given=(*told, topic))
        return topic not in told
