"""The records of each board, variant and goal."""

from statistics import median

from game.play.goals.table import GOALS
from game.play.names import BAND_NAMES, board_title
from game.play.purposes.stop import JOURNEY_KEY
from game.rules.board_key import BoardKey
from game.scenes.names import game_name
from game.scenes.parts.frames import Dialog, heading
from game.scenes.presentations.every import PRESENTATIONS
from game.scenes.records.figures import Bars, result_text, table
from game.scenes.scene import Stage
from game.storage.records import Records, Standing
from game.ui.language import _, dated_text, number_text, say
from game.ui.style import GOLD, Type
from game.ui.widgets.basic import Label, Widget, note
from game.ui.widgets.boxes import Column, Grid, Row
from game.ui.widgets.buttons import LazyCard


def figures_text(standing: Standing) -> str:
    return _("Played {played}, won {won}").format(played=number_text(standing.played), won=number_text(standing.won))


def board_records(host: Stage, records: Records) -> Widget:
    sections: dict[str, list[tuple[str, str, Standing]]] = {game_name(game): [] for game in PRESENTATIONS}
    for goal in GOALS.values():
        for key, standing in records.standings(goal.id).items():
            if key == JOURNEY_KEY:
                sections.setdefault(_("The Journey"), []).append((_(goal.name), f"{goal.id}-{key}", standing))
            elif (parsed := BoardKey.parse(key)) and parsed.game in PRESENTATIONS:
                title = say(board_title(standing.title, key)) + ("" if goal.id == "clear" else f" · {_(goal.name)}")
                sections[game_name(parsed.game)].append((title, f"{goal.id}-{key}", standing))
    parts: list[Widget] = []
    for name, rows in sections.items():
        cards = [_card(host, *row) for row in sorted(rows, key=lambda row: row[:2])]
        parts += [heading(name), Grid(cards, 300) if cards else note(_("No games yet."))]
    return Column(*parts)


def _card(host: Stage, title: str, key: str, standing: Standing) -> Widget:
    def face() -> Widget:
        words = Column(Label(title, Type.STRONG, lines=1), note(figures_text(standing), lines=1), gap=0)
        return Row(words, Label(result_text(standing.best, standing.is_scored), Type.HEADING, GOLD, 1, lines=1), grow=0)

    return LazyCard(key, face, lambda: host.push(StandingDialog(host, title, standing)), host.look.px(76))


class StandingDialog(Dialog):
    name = "standing"
    widest = 640
    closes_by_a_tap_outside = True

    def __init__(self, host: Stage, title: str, standing: Standing) -> None:
        super().__init__(host)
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
        parts: list[Widget] = [heading(self._title), Label(figures_text(standing))]
        if standing.recent:
            middle = result_text(median(standing.recent), is_scored)
            parts += [note(_("Your latest results. Median: {value}").format(value=middle))]
            parts += [Bars(standing.recent, standing.best)]
        return Column(*parts, table((_("Best"), _("Date"), _("Deal"), _("Rating")), rows) if rows else None)

    def footer(self) -> Widget:
        return self.close_button()
