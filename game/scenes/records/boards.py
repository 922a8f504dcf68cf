"""The records of each board, variant and goal."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from statistics import median

from pygame import Surface

from game.layouts.codes import Code
from game.layouts.finding import layout_keyed
from game.layouts.layout import Layout
from game.play.goals.table import GOALS
from game.play.names import BAND_NAMES, board_title
from game.play.purposes.race import best_run_code
from game.play.purposes.stop import JOURNEY_KEY
from game.rules.board_key import BoardKey
from game.scenes import places
from game.scenes.names import game_name
from game.scenes.parts.avatars import name_of_player
from game.scenes.parts.frames import Dialog, heading
from game.scenes.parts.thumbnails import thumbnail
from game.scenes.presentations.every import PRESENTATIONS
from game.scenes.records.figures import Bars, nothing_yet, result_text, table
from game.scenes.scene import Stage
from game.storage.household import Household
from game.storage.records import Standing
from game.ui.images.atlas import icon
from game.ui.language import _, dated_text, labelled, number_text, say
from game.ui.style import GOLD, Look, Type
from game.ui.widgets.basic import Label, Picture, Widget, note
from game.ui.widgets.boxes import Column, Grid, Row
from game.ui.widgets.buttons import Button, LazyCard


def figures_text(standing: Standing) -> str:
    return _("Played {played}, won {won}").format(played=number_text(standing.played), won=number_text(standing.won))


def board_records(host: Stage, household: Household, own: Sequence[Layout]) -> Widget:
    sections: dict[str, list[tuple[str, str, Standing]]] = {game_name(game): [] for game in PRESENTATIONS}
    for goal in GOALS.values():
        for key, standing in household.profile.records.standings(goal.id).items():
            if key == JOURNEY_KEY:
                sections.setdefault(_("The Journey"), []).append((_(goal.name), f"{goal.id}-{key}", standing))
            elif (parsed := BoardKey.parse(key)) and parsed.game in PRESENTATIONS:
                title = say(board_title(standing.title, key)) + ("" if goal.id == "clear" else f" · {_(goal.name)}")
                sections[game_name(parsed.game)].append((title, f"{goal.id}-{key}", standing))
    parts: list[Widget] = []
    for name, rows in sections.items():
        cards = [_card(host, household, own, *row) for row in sorted(rows, key=lambda row: row[:2])]
        parts += [heading(name), Grid(cards, 340, even=False)] if cards else []
    return Column(*parts) if parts else nothing_yet()


def _card(host: Stage, household: Household, own: Sequence[Layout], title: str, key: str, standing: Standing) -> Widget:
    def face() -> Widget:
        best = standing.best is not None and Label(result_text(standing.best, standing.is_scored), Type.HEADING, GOLD)
        words = Column(Label(title, Type.STRONG), best or None, note(figures_text(standing)), gap=0)
        return Row(_shape(layout, 120 if host.look.is_tablet else 80), words, gap=12)

    def races() -> dict[str, Code]:
        """By player: each one's best."""
        goal, _dash, board_key = key.partition("-")
        parsed = BoardKey.parse(board_key)
        found = {}
        for player in household.players():
            theirs = household.records_of(player.id).standings(goal).get(board_key)
            name = _("Your best") if player.id == household.playing else name_of_player(player)
            if (
                (board := layout())
                and parsed
                and theirs
                and (code := best_run_code(board, parsed.fall, goal, theirs, name))
            ):
                found[player.id] = code
        return found

    layout = cache(partial(layout_keyed, key.partition("-")[2], standing.title, own))
    return LazyCard(key, face, lambda: host.push(StandingDialog(host, title, standing, layout(), races())))


def _shape(layout: Callable[[], Layout | None], height: float) -> Picture:
    """The board is read only once it comes into view."""

    def paint(look: Look, width: int, height: int) -> Surface:
        found = layout()
        return thumbnail(found.board(), 0).paint(look, width, height) if found else icon("map", height // 2, GOLD)

    return Picture(paint, height, 1.2 * height)


class StandingDialog(Dialog):
    name = "standing"
    widest = 640
    closes_by_a_tap_outside = True

    def __init__(
        self, host: Stage, title: str, standing: Standing, layout: Layout | None, races: Mapping[str, Code]
    ) -> None:
        super().__init__(host)
        self._races = races
        self._layout = layout
        self._title = title
        self._standing = standing

    def content(self) -> Widget:
        standing = self._standing
        is_scored = self._standing.is_scored
        rows = [
            (result_text(it.value, is_scored), dated_text(it.day), str(it.number), _(BAND_NAMES.get(it.band, "–")))
            for it in standing.top
        ]
        if standing.best is not None and all(abs(it.value - standing.best) > 0.01 for it in standing.top):
            rows = [(result_text(standing.best, is_scored), "–", "–", "–"), *rows[:9]]  # from before dates were kept
        words = Column(heading(self._title), Label(figures_text(standing)), gap=0)
        parts: list[Widget] = [Row(thumbnail(self._layout.board(), 90, 110) if self._layout else None, words, gap=12)]
        parts.append(Grid([self._race_button(player, code) for player, code in self._races.items()], 240))
        if standing.recent:
            middle = result_text(median(standing.recent), is_scored)
            parts += [note(_("Your latest results. Median: {value}").format(value=middle))]
            parts += [Bars(standing.recent, standing.best)]
        return Column(*parts, table((_("Best"), _("Date"), _("Deal"), _("Rating")), rows) if rows else None)

    def _race_button(self, player: str, code: Code) -> Button:
        run = code.runs[0]
        text = labelled(_("Race"), f"{run.name}, {result_text(run.tenths / 10, self._standing.is_scored)}")
        return Button(f"race-{player}", text, "flag", partial(self.host.go, places.Race(code)))

    def footer(self) -> Widget:
        return self.close_button()
