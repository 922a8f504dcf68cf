"""Games played and won, best times, and the yaku collected."""

from collections.abc import Sequence

from game.rules.board_key import BoardKey
from game.rules.world.scoring import POINTS
from game.scenes.frames import Page, heading
from game.scenes.names import LEVEL_NAMES, board_title, game_name
from game.scenes.scene import Stage
from game.scenes.views.table import VIEWS
from game.scenes.world.yaku import YAKU
from game.storage.records import Records, Standing
from game.ui.boxes import Column, Grid, Panel, Row
from game.ui.language import _, clock_text, number_text
from game.ui.style import GOLD, IVORY, Type
from game.ui.widgets import Icon, Label, Widget, note


class RecordsScene(Page):
    name = "records"

    def __init__(self, host: Stage, records: Records) -> None:
        super().__init__(host)
        self._records = records

    def title(self) -> str:
        return _("Records")

    def content(self) -> Widget:
        return Column(*map(self._puzzle, VIEWS), self._world(), self._yaku(), gap=12)

    def _puzzle(self, game: str) -> Widget:
        boards = self._records.boards
        keys = [key for key in boards if (parsed := BoardKey.parse(key)) and parsed.game == game]
        rows = sorted((board_title(boards[key].title, key), *_figures(boards[key]), _best(boards[key])) for key in keys)
        table = _table((_("Board"), _("Played"), _("Won"), _("Best time")), rows) if rows else note(_("No games yet."))
        return Panel(Column(heading(game_name(game)), table))

    def _world(self) -> Widget:
        records = self._records
        rows = [(_(name), *_figures(records.world.get(level, Standing()))) for level, name in LEVEL_NAMES.items()]
        best = note(_("Points in your best hand: {count}").format(count=records.best_hand))
        return Panel(Column(heading(_("World Mahjong")), _table((_("CPU level"), _("Played"), _("Won")), rows), best))

    def _yaku(self) -> Widget:
        counts, muted = self._records.yaku, self.host.look.theme.muted

        def entry(name: str) -> Widget:
            count = counts.get(name, 0)
            star = Icon("star-filled", 18, GOLD) if count else Icon("star", 18, muted)
            return Row(
                star, Label(_(YAKU[name].name) + (f" × {count}" if count else ""), colour=IVORY if count else muted)
            )

        title = _("Yaku collected: {count} of {total}").format(count=len(counts.keys() & POINTS), total=len(POINTS))
        return Panel(Column(heading(title), Grid(map(entry, POINTS), 220, even=False)))


def _figures(standing: Standing) -> tuple[str, str]:
    return number_text(standing.played), number_text(standing.won)


def _best(standing: Standing) -> str:
    return "–" if standing.best is None else clock_text(standing.best)


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> Widget:
    def line(cells: Sequence[str], style: Type) -> Widget:
        name, *figures = (
            Label(cell, style, IVORY if style is Type.BODY else None, bool(at)) for at, cell in enumerate(cells)
        )
        return Grid([name, Grid(figures, columns=len(figures))], columns=2)

    return Column(line(header, Type.SMALL), *(line(row, Type.BODY) for row in rows), gap=4)
