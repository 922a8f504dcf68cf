"""The last games, and a cleared day: each to review or play again."""

from collections.abc import Callable
from functools import partial

from game.play.goals.table import goal_named
from game.scenes import places
from game.scenes.ending.sharing import copy_line, copy_result
from game.scenes.parts.frames import Dialog, heading, tools_above
from game.scenes.names import opponent_name, slot_name
from game.scenes.puzzle.words import deal_text
from game.scenes.records.figures import result_text
from game.scenes.scene import Stage
from game.scenes.world.words import scores_text
from game.storage.history import game_of
from game.storage.puzzle_save import PuzzleGame
from game.storage.records import Records
from game.storage.slot import Slot
from game.storage.standing import DailyResult, PastGame
from game.storage.world_save import WorldGame
from game.ui.language import _, clock_text, day_text, ngettext, number_text
from game.ui.style import GOLD, Type
from game.ui.widgets.basic import Icon, Label, Widget, note
from game.ui.widgets.boxes import Column, Grid, Row
from game.ui.widgets.buttons import Button, LazyCard


def past_games(host: Stage, records: Records) -> Widget:
    def card(at: int, past: PastGame) -> Widget:
        def face() -> Widget:
            title, about = _texts(past, game_of(past))
            words = Column(Label(title, Type.LABEL, lines=1), note(about, lines=1), gap=0)
            return Row(Icon("trophy", 24, GOLD) if past.won else Icon("close", 24, host.look.theme.muted), words)

        return LazyCard(f"past-{at}", face, lambda: host.push(PastGameDialog(host, past)), host.look.px(68))

    cards = [card(at, past) for at, past in enumerate(reversed(records.history))]
    return Grid(cards, 340) if cards else note(_("No games yet."))


def _texts(past: PastGame, game: PuzzleGame | WorldGame | None) -> tuple[str, str]:
    about = day_text(past.day)
    if isinstance(game, PuzzleGame):
        left = ngettext("{count} tile left", "{count} tiles left", game.session.position.count)
        return deal_text(
            game, None
        ), f"{about} · {_('Cleared!') if past.won else left} · {clock_text(game.session.clock.banked)}"
    if game:
        return f"{_('World Mahjong')} · {opponent_name(game.level)}", f"{about} · {scores_text(game)}"
    return _("This game cannot be read."), about


def _buttons(dialog: Dialog, review: Callable[[], None] | None, again: Callable[[], None], *more: Button) -> Widget:
    tool = partial(Button, stacked=True)
    tools = [
        *more,
        tool("review", _("Review"), "review", review or dialog.back, enabled=review is not None),
        tool("again", _("Play again"), "restart", again),
    ]
    return tools_above(tools, dialog.close_button())


class PastGameDialog(Dialog):
    name = "past-game"
    closes_by_a_tap_outside = True

    def __init__(self, host: Stage, past: PastGame) -> None:
        super().__init__(host)
        self._past, self._game = past, game_of(past)

    def content(self) -> Widget:
        title, about = _texts(self._past, self._game)
        return Column(heading(title), Label(about))

    def footer(self) -> Widget:
        if not (game := self._game):
            return self.close_button()
        can_review = isinstance(game, WorldGame) or goal_named(game.goal).clears_the_board
        review = partial(self.host.go, places.Past(game)) if can_review else None
        return _buttons(self, review, partial(self.host.go, places.Again(game)))


class DailyDialog(Dialog):
    """For a day whose moves are no longer kept, `game` is one way to clear its deal."""

    name = "daily-result"
    closes_by_a_tap_outside = True

    def __init__(self, host: Stage, slot: Slot, result: DailyResult | None, game: PuzzleGame | WorldGame) -> None:
        super().__init__(host)
        self._slot, self._result, self._game = slot, result, game

    def content(self) -> Widget:
        result, is_match = self._result, self._slot.is_match
        value = ("+" if is_match else "") + result_text(result.value, is_match) if result else ""
        return Column(
            Label(_("You win the match!") if is_match else _("Cleared!"), Type.TITLE, align=0.5, key="title"),
            Label(value, Type.BANNER, GOLD, 0.5, key="result") if value else None,
            note(slot_name(self._slot) + (f" · {_('With help')}" if result and result.helped else ""), 0.5),
            gap=2,
        )

    def footer(self) -> Widget:
        host, game = self.host, self._game
        review = partial(host.go, places.Past(game)) if game.has_moves else None
        copy = Button("copy", _("Copy result"), "copy", self._copy, stacked=True, enabled=self._result is not None)
        return _buttons(self, review, partial(host.go, places.Again(game)), copy)

    def _copy(self) -> None:
        assert self._result
        if isinstance(self._game, PuzzleGame):
            copy_result(self.host, self._game, None, self._result.value, not self._result.helped)
        else:
            margin = _("Won by {count}").format(count=number_text(int(self._result.value)))
            copy_line(self.host, slot_name(self._slot), margin)
