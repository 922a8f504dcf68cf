"""Difficulty and mode: the choices that New game has for a deal."""

from collections.abc import Callable
from functools import partial

from game.common.phrases import N_
from game.layouts.layout import Layout
from game.play.games.puzzles import offers_no_guess
from game.play.goals.table import GOALS
from game.play.names import BAND_NAMES, FALL_NAMES, is_long, turned_fall
from game.rules.falls import Fall
from game.scenes.presentations.table import PRESENTATIONS, modes_of
from game.scenes.scene import Stage
from game.solver.rating import Band
from game.ui.language import _, bracketed, labelled, say_all
from game.ui.widgets.basic import Widget, note
from game.ui.widgets.boxes import Grid
from game.ui.widgets.buttons import Button, choice, switch

_BANDS = {
    "any": N_("Whatever the shuffle brings. Every deal can be won."),
    "gentle": N_("Forgiving: most ways of playing it win."),
    "tricky": N_("A careless pair may lose it. Look before you move."),
    "fiendish": N_("Most ways of playing it lose. Plan ahead."),
}


class DealOptions:
    def __init__(
        self,
        host: Stage,
        goal: str,
        fall: Fall | None,
        changed: Callable[[], None],
        switch_mode: Callable[[str], None],
        may_change_board: bool,
    ) -> None:
        """Unless it `may_change_board`, it offers only the modes that can be played on the one that is shown."""
        self.goal = goal
        self.suggested_band: Band | None = None
        self._switch_mode = switch_mode
        self._may_change_board = may_change_board
        self._host = host
        self._fall = fall
        self._changed = changed
        self._is_choosing_a_fall = False

    def fall_on(self, layout: Layout) -> Fall | None:
        return self._fall if self._fall in layout.falls else None

    def summary(self, layout: Layout) -> str:
        """Returns the choices in use, as one line. It leaves out a goal that goes without saying."""
        settings = self._host.settings
        band = settings.difficulty_of(layout.game)
        band = self.suggested_band or band if band == "any" else band
        fall = self.fall_on(layout)
        in_use = (
            _(PRESENTATIONS[layout.game].mode_name),
            _("Any deal") if band == "any" else _(BAND_NAMES[band]),
            "" if self.goal == "clear" else _(GOALS[self.goal].name),
            _("No guessing") if settings.no_guess and offers_no_guess(layout.game, self.goal) else "",
            fall and bracketed(_("Gravity"), self._as_seen(layout, fall)[0]),
        )
        return labelled(_("Difficulty and mode"), say_all(in_use))

    def widgets(self, layout: Layout) -> list[Widget]:
        if self._is_choosing_a_fall:
            return [note(_("After a pair goes, tiles slide this way."), 0.5), self._falls(layout)]
        settings = self._host.settings
        found = [*self._modes(layout), *self._bands(layout), *self._goals(layout)]
        if offers_no_guess(layout.game, self.goal):
            about = _("Sure pairs alone clear the board, so care always wins.")
            found.append(switch("no-guess", _("No guessing"), "shield", settings.no_guess, self._set_no_guess, about))
        if layout.falls:
            fall = self.fall_on(layout)
            name, icon_name = self._as_seen(layout, fall) if fall else (_("None"), "gravity")
            found.append(Button("gravity", labelled(_("Gravity"), name), icon_name, self._show_falls))
        return found

    def _modes(self, layout: Layout) -> list[Widget]:
        modes = (game for game in modes_of(layout.game) if self._may_change_board or layout.can_be_played_as(game))
        names = {game: _(PRESENTATIONS[game].mode_name) for game in modes}
        return [choice("mode", names, layout.game, self._switch_mode)] if len(names) > 1 else []

    def _bands(self, layout: Layout) -> list[Widget]:
        settings = self._host.settings
        band = settings.difficulty_of(layout.game)
        names = {key: _(name) for key, name in BAND_NAMES.items() if key != "any" or not settings.big_and_simple}
        about = _(_BANDS[band])
        if self.suggested_band and "any" in names:
            names["any"] = _("Automatic")
            about = _("Deals start Gentle, and follow your results.") if band == "any" else about

        def choose(band: str) -> None:
            self._host.change_settings(difficulties=settings.difficulties | {layout.game: band})

        return [choice("band", names, band, choose, 92), note(about, 0.5, key="band")]

    def _goals(self, layout: Layout) -> list[Widget]:
        def choose(goal: str) -> None:
            self.goal = goal
            self._changed()

        buttons = [
            Button(
                f"goal-{it.id}", _(it.name), it.icon, partial(choose, it.id), chosen=it.id == self.goal, stacked=True
            )
            for it in GOALS.values()
            if it.is_offered(layout.game)
        ]
        about = note(_(GOALS[self.goal].about), 0.5, key="goal")
        return [Grid(buttons, columns=len(buttons), gap=4), about] if len(buttons) > 1 else []

    def _falls(self, layout: Layout) -> Widget:
        def button(fall: Fall | None) -> Button:
            name, icon_name = self._as_seen(layout, fall) if fall else (_("None"), "close")
            is_chosen = fall == self.fall_on(layout)
            choose = partial(self._set_fall, fall)
            return Button(f"fall-{fall or 'none'}", name, icon_name, choose, chosen=is_chosen, stacked=True)

        return Grid(map(button, (None, *layout.falls)), 72, gap=4)

    def _as_seen(self, layout: Layout, fall: Fall) -> tuple[str, str]:
        """Returns the name and the icon of a fall. An upright window turns a long board, and its fall with it."""
        area = self._host.area
        if not (area.height > area.width and is_long(layout.board())):
            return _(FALL_NAMES[fall]), f"fall-{fall}"
        seen = turned_fall(fall)
        return _(FALL_NAMES[seen]), f"fall-{fall}-turned" if seen == fall else f"fall-{seen}"

    def _show_falls(self) -> None:
        self._is_choosing_a_fall = True
        self._changed()

    def _set_fall(self, fall: Fall | None) -> None:
        self._fall = fall
        self._is_choosing_a_fall = False
        self._host.change_settings(gravity=fall is not None, fall=fall or self._host.settings.fall)

    def _set_no_guess(self, on: bool) -> None:
        self._host.change_settings(no_guess=on)
