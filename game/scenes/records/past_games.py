"""The last games, and a cleared day: each to share, review or play again."""

from collections.abc import Mapping
from functools import partial

from game.play import life
from game.play.dailies import cleared_daily, daily_result
from game.play.games.table import row_of
from game.play.purpose import GameRequest
from game.play.purposes.daily import Daily
from game.play.result import GameResult
from game.scenes import places
from game.scenes.ending.sharing import share_result
from game.scenes.games import screens_of
from game.scenes.home.day_results import result_marks
from game.scenes.parts.frames import Dialog, heading, tools_above
from game.scenes.records.figures import nothing_yet
from game.scenes.scene import Stage
from game.scenes.titles import slot_name
from game.storage.history import AnyGame, game_of
from game.storage.records import Records
from game.storage.standing import PastGame
from game.ui.language import _, dated_text, say, say_all
from game.ui.style import GOLD, Type
from game.ui.widgets.basic import Icon, Label, Widget, note
from game.ui.widgets.boxes import Column, Grid, Row
from game.ui.widgets.buttons import Button, LazyCard


def past_games(host: Stage, records: Records, own_names: Mapping[str, str]) -> Widget:
    """`own_names` has the present name of each of the player's boards, by its shape."""

    def renamed(past: PastGame) -> AnyGame | None:
        if game := game_of(past):
            game.rename(own_names)
        return game

    def card(at: int, past: PastGame) -> Widget:
        def face() -> Widget:
            game = renamed(past)
            title, about = _texts(past, game, most_parts=2)
            image = screens_of(game.name).picture(host.look, row_of(game).afresh(game), 64) if game else None
            words = Column(Label(title, Type.LABEL, lines=2, cuts=True), note(about, lines=3, cuts=True), gap=0)
            lost = Icon("close", 24, host.look.theme.muted, words=_("Not won"))
            return Row(image, words, Icon("trophy", 24, GOLD) if past.won else lost, grow=-2)

        return LazyCard(f"past-{at}", face, lambda: host.push(PastGameDialog(host, past, renamed(past))), height)

    height = LazyCard.height_of(note("", lines=5), host.look)
    cards = [card(at, past) for at, past in enumerate(reversed(records.history))]
    return Grid(cards, 380, even=False) if cards else nothing_yet()


def _texts(past: PastGame, game: AnyGame | None, most_parts: int | None = None) -> tuple[str, str]:
    if game is None:
        return _("This game cannot be read."), dated_text(past.day)
    result = life.result_of(game, past.day)
    helped = _("With help") if result.won and result.helps else None
    again = _("Played before") if result.won and result.was_played_before and most_parts else None
    title = say_all([*filter(None, life.title_of(result))][:most_parts])
    return title, say_all((dated_text(past.day), *result.summary, helped, None if again and again in title else again))


def _buttons(dialog: Dialog, game: AnyGame, shared: GameResult | None) -> Widget:
    host = dialog.host
    tool = partial(Button, stacked=True)
    can_review = screens_of(game.name).can_review(game)
    code = life.share(shared, game, _("Last time"))[1] if shared and shared.won else None
    tools = [
        tool("copy", _("Share"), "share", partial(share_result, host, shared, game)) if shared else None,
        tool("review", _("Review"), "review", partial(host.go, places.Past(game)), enabled=can_review),
        tool("race", _("Race"), "flag", partial(host.go, places.Race(code))) if code and code.runs else None,
        tool("again", _("Play again"), "restart", partial(host.go, places.Again(game))),
    ]
    return tools_above(list(filter(None, tools)), dialog.close_button())


class PastGameDialog(Dialog):
    name = "past-game"
    closes_by_a_tap_outside = True

    def __init__(self, host: Stage, past: PastGame, game: AnyGame | None) -> None:
        super().__init__(host)
        self._past = past
        self._game = game

    def content(self) -> Widget:
        title, about = _texts(self._past, self._game)
        details = row_of(self._game).details(self._game) if self._game else ()
        return Column(heading(title), Label(about), note(say_all(details), key="details") if details else None)

    def footer(self) -> Widget:
        game = self._game
        return _buttons(self, game, life.result_of(game, self._past.day)) if game else self.close_button()


class DailyDialog(Dialog):
    """Shows a cleared day. If its moves are no longer kept, Review shows one way to clear its deal."""

    name = "daily-result"
    closes_by_a_tap_outside = True

    def __init__(self, host: Stage, records: Records, request: GameRequest, replay: AnyGame | None) -> None:
        """`replay` is a later game of the same deal that is under way."""
        super().__init__(host)
        daily = request.purpose
        assert isinstance(daily, Daily)
        self._slot = daily.slot(request.game)
        self._kept = records.daily_results.get(daily.series(request.game), {}).get(daily.day)
        self._game = cleared_daily(records, daily.series(request.game), daily.day)
        self._result = daily_result(records, self._game, daily.day)
        self._replay = replay

    def content(self) -> Widget:
        result = self._result
        go_on = self._replay and partial(self.host.go, places.Saved(self._replay.slot))
        return Column(
            Label(_("Cleared!"), Type.TITLE, align=0.5, key="title"),
            Label(say(result.measure_words), Type.BANNER, GOLD, 0.5, key="result") if result else None,
            note(say_all((slot_name(self._slot), *(result_marks(self._kept) if self._kept else ()))), 0.5),
            Button("continue", _("Continue"), "play", go_on) if go_on else None,
            gap=2,
        )

    def footer(self) -> Widget:
        return _buttons(self, self._game, self._result)
