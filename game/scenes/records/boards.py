"""The records of each board, variant and goal."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from statistics import median
from typing import NamedTuple

from pygame import Surface

from game.common.phrases import Words
from game.layouts.catalogue import catalogue
from game.layouts.finding import layout_keyed
from game.layouts.layout import Layout
from game.play.goals.table import GOALS
from game.play.names import BAND_NAMES, OPPONENT_NAMES, with_fall, with_gravity
from game.play.purposes.race import best_run_code
from game.play.purposes.table import records_title
from game.play.purposes.turns import GUEST, tally
from game.rules.board_key import BoardKey
from game.scenes import places
from game.scenes.names import game_name
from game.scenes.parts.avatars import name_of_player
from game.scenes.parts.frames import Dialog, heading
from game.scenes.parts.thumbnails import thumbnail
from game.scenes.presentations.table import PRESENTATIONS
from game.scenes.records.figures import Bars, nothing_yet, result_text, table
from game.scenes.scene import Stage
from game.storage.household import Household
from game.storage.slot import TURNS
from game.storage.standing import Standing
from game.ui.images.atlas import icon
from game.ui.language import _, apart, dated_text, labelled, number_text, say, say_all
from game.ui.style import GOLD, Look, Type
from game.ui.widgets.basic import Label, Picture, Widget, note
from game.ui.widgets.boxes import Column, Grid, Panel, Row
from game.ui.widgets.buttons import Button, LazyCard

_MOST_MEASURED = 40  # cards in a section. More get one height, so that only those in view are ever built


def figures_text(standing: Standing) -> str:
    return _("Played {played}, won {won}").format(played=number_text(standing.played), won=number_text(standing.won))


class _Line(NamedTuple):
    name: str  # of its board, or what its purpose calls it
    goal: str
    key: str
    standing: Standing


def board_records(host: Stage, household: Household, own: Sequence[Layout]) -> Widget:
    """Every standing is shown: under its game if it is a board's, and else under the heading that its purpose gives."""
    names = {BoardKey.shape_in(layout.key): layout.name for layout in own}
    names |= {BoardKey.shape_in(it.key): _(it.name) for it in catalogue().values()}
    sections: dict[str, list[_Line]] = {game_name(game): [] for game in PRESENTATIONS}
    for goal in GOALS:
        for key, standing in household.profile.records.standings(goal).items():
            if (parsed := BoardKey.parse(key)) and parsed.game in PRESENTATIONS:
                section = game_name(parsed.game)
                name = names.get(parsed.shape) or standing.title
            else:
                section, name = map(say, records_title(key) or (_("More"), standing.title))
            sections.setdefault(section, []).append(_Line(name, goal, key, standing))
    parts: list[Widget] = []
    for section, lines in sections.items():
        in_order = sorted(
            lines, key=lambda line: (line.name.zfill(20) if line.name[-1:].isdigit() else line.name, *line[1:3])
        )
        height = _tallest_card(host) if len(lines) > _MOST_MEASURED else 0
        cards = [_card(host, household, own, line, height) for line in in_order]
        cards += _tallies(household) if any(line.key == TURNS for line in lines) else []
        parts += [heading(section), Grid(cards, 340, even=False)] if cards else []
    return Column(*parts) if parts else nothing_yet()


def _tallest_card(host: Stage) -> int:
    words = Column(Label("", Type.STRONG, lines=2), Label("", Type.HEADING), note(""), gap=0)
    return LazyCard.height_of(Row(_shape(lambda: None, "", host), words), host.look)


def _tallies(household: Household) -> list[Widget]:
    names = {player.id: name_of_player(player) for player in household.others()}
    names |= {GUEST: _("Guest")} | {level: _(name) for level, name in OPPONENT_NAMES.items()}
    wins = {against: tally(household, against) for against in names}
    lines = [
        Label(f"{_('You')} {mine} – {theirs} {apart(names[against])}", Type.STRONG, key=f"tally-{against}")
        for against, (mine, theirs) in wins.items()
        if mine or theirs
    ]
    return [Panel(Column(*lines, gap=2, settle=0.5))] if lines else []


def _card(host: Stage, household: Household, own: Sequence[Layout], line: _Line, height: int) -> Widget:
    name, goal, board_key, standing = line
    parsed = BoardKey.parse(board_key)

    def title() -> str:
        board: Words = name
        if parsed and parsed.fall:
            found = layout()
            board = with_fall(name, found.variant(parsed.fall)) if found else with_gravity(name, parsed.fall)
        return say_all((board, None if goal == "clear" and name else _(GOALS[goal].name)))

    def face() -> Widget:
        best = standing.best is not None and Label(result_text(standing.best, standing.is_scored), Type.HEADING, GOLD)
        words = Column(
            Label(title(), Type.STRONG, lines=2 if height else 0, cuts=bool(height)),
            best or None,
            note(figures_text(standing)),
            gap=0,
        )
        return Row(_shape(layout, GOALS[goal].icon, host), words, gap=12)

    def races() -> dict[str, places.Race]:
        """Returns a race against each player's best run, by the player's name."""
        found = {}
        for player in household.players():
            theirs = household.records_of(player.id).standings(goal).get(board_key)
            runner = _("Your best") if player.id == household.playing else name_of_player(player)
            if (
                (board := layout())
                and parsed
                and theirs
                and (code := best_run_code(board, parsed.fall, goal, theirs, runner))
            ):
                found[player.id] = places.Race(code, "" if player.id == household.playing else player.id)
        return found

    def open_() -> None:
        host.push(StandingDialog(host, title(), standing, layout(), races()))

    layout = cache(partial(layout_keyed, board_key, standing.title, own))
    return LazyCard(f"{goal}-{board_key}", face, open_, height)


def _shape(layout: Callable[[], Layout | None], icon_name: str, host: Stage) -> Picture:
    """The board is read only once it comes into view."""

    def paint(look: Look, width: int, height: int) -> Surface:
        found = layout()
        return thumbnail(found.board(), 0).paint(look, width, height) if found else icon(icon_name, height // 2, GOLD)

    height = 120 if host.look.is_tablet else 80
    return Picture(paint, height, 1.2 * height)


class StandingDialog(Dialog):
    name = "standing"
    widest = 640
    closes_by_a_tap_outside = True

    def __init__(
        self, host: Stage, title: str, standing: Standing, layout: Layout | None, races: Mapping[str, places.Race]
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
        parts.append(Grid([self._race_button(player, race) for player, race in self._races.items()], 240))
        if standing.recent:
            middle = result_text(median(standing.recent), is_scored)
            parts += [note(_("Your latest results. Median: {value}").format(value=middle))]
            parts += [Bars(standing.recent, standing.best)]
        return Column(*parts, table((_("Best"), _("Date"), _("Deal"), _("Rating")), rows) if rows else None)

    def _race_button(self, player: str, race: places.Race) -> Button:
        run = race.code.runs[0]
        text = labelled(_("Race"), f"{apart(run.name)}, {result_text(run.tenths / 10, self._standing.is_scored)}")
        return Button(f"race-{player}", text, "flag", partial(self.host.go, race))

    def footer(self) -> Widget:
        return self.close_button()
