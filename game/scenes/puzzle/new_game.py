"""A board's own dialog: its picture and best time, and the choice of deal. For a player's file it follows each edit."""

from functools import partial

from game.layouts.layout import Layout, LayoutError, plain_text
from game.layouts.library import Entry
from game.scenes import routes
from game.scenes.frames import Dialog, confirm_replacing, heading, is_short
from game.scenes.names import BAND_NAMES
from game.scenes.puzzle.starting import any_number, start_deal
from game.scenes.puzzle.thumbnails import Thumbnails
from game.scenes.scene import Host
from game.scenes.typing_pad import DIGITS, TypingPad
from game.solver.rating import pick_number
from game.solver.worker import Job, Urgency
from game.ui.boxes import Column, Grid
from game.ui.buttons import Button, choice, switch
from game.ui.language import _, clock_text, say
from game.ui.widgets import Label, Picture, Widget, note


def board_facts(host: Host, layout: Layout, gravity: bool = False) -> str:
    standing = host.profile.records.boards.get(layout.board(True).key if gravity else layout.key)
    facts = [_("Tiles: {count}").format(count=len(layout.slots))]
    if standing and standing.best is not None:
        facts.append(_("Best time: {time}").format(time=clock_text(standing.best)))
    return " · ".join(facts)


def refusal_text(fault: LayoutError) -> str:
    reason = say(fault.phrase)
    return f"{fault.layout_name}: {reason}" if fault.layout_name else reason[:1].upper() + reason[1:]


class NewGameDialog(Dialog):
    widest = 640
    closes_by_a_tap_outside = True

    def __init__(self, host: Host, board: Layout | Entry, gravity: bool | None = None) -> None:
        """`gravity` is given when this follows a game; the dialog then also leads to the other boards."""
        super().__init__(host)
        self.entry = board if isinstance(board, Entry) else None
        self.shown = board.content if isinstance(board, Entry) else board
        self.gravity = host.profile.settings.gravity if gravity is None else gravity
        self._after_a_game = gravity is not None
        self._thumbnails = Thumbnails()
        self._search: Job | None = None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if old := self.entry:
            self.host.shelf.watch(self.host.time)
            same = (entry for entry in self.host.shelf.entries if entry.index == old.index and entry.path == old.path)
            if (entry := next(same, old)) is not old:
                self.entry, self.shown = entry, entry.content
                self.refresh()

    def close(self) -> None:
        if self._search:
            self._search.cancel()

    def content(self) -> Widget:
        host, layout = self.host, self.shown
        height = min(260, host.area.height / host.look.scale - 450)
        if isinstance(layout, LayoutError):
            assert self.entry
            sketch = (
                Picture(partial(self._thumbnails.of, layout.sketch, layout.culprits), max(height, 150))
                if layout.sketch
                else None
            )
            title = heading(plain_text(self.entry.path.name, 80))
            return Column(
                title, Label(refusal_text(layout)), sketch, note(_("Mend the file and save it: this picture follows."))
            )
        settings, liked = host.profile.settings, layout.key in host.profile.records.favourites
        bands = {band: _(name) for band, name in BAND_NAMES.items()}
        by = _("by {author}").format(author=layout.author) if self.entry and layout.author else ""
        about = " ".join(filter(None, (_(layout.description), by)))
        extras = [
            Button("number", _("Deal by number"), "number", self._ask_number),
            Button(
                "favourite",
                _("Favourite"),
                "star-filled" if liked else "star",
                partial(self._like, layout, not liked),
                chosen=liked,
            ),
            Button("boards", _("Other boards"), "grid", partial(routes.choose_game, host, layout.game))
            if self._after_a_game
            else None,
        ]
        return Column(
            Column(heading(_(layout.name)), note(about) if about and not is_short(host) else None, gap=0),
            Picture(partial(self._thumbnails.of, layout.board(), ()), height) if height > 70 else None,
            note(board_facts(host, layout, self._with_gravity(layout)), 0 if height <= 70 else 0.5),
            None if is_short(host) else note(_("Difficulty")),
            choice("band", bands, settings.difficulty, lambda band: host.change_settings(difficulty=band)),
            switch("gravity", _("Gravity"), "gravity", self.gravity, self._set_gravity)
            if layout.is_rectangle
            else None,
            Grid(extras, 150),
        )

    def footer(self) -> Widget:
        text = _("Thinking…") if self._search else _("Play")
        play = Button(
            "play", text, "play", self._play, primary=True, enabled=isinstance(self.shown, Layout) and not self._search
        )
        return Grid([Button("cancel", _("Cancel"), "close", self.back), play], columns=2)

    def _with_gravity(self, layout: Layout) -> bool:
        return self.gravity and layout.is_rectangle

    def _set_gravity(self, on: bool) -> None:
        self.gravity = on
        self.host.change_settings(gravity=on)

    def _like(self, layout: Layout, liked: bool) -> None:
        self.host.profile.record(lambda records: records.set_favourite(layout.key, liked))
        self.refresh()

    def _ask_number(self) -> None:
        self.host.push(TypingPad(self.host, _("Deal by number"), DIGITS, lambda text: self._play(int(text))))

    def _play(self, number: int | None = None) -> None:
        if isinstance(layout := self.shown, Layout):
            confirm_replacing(self.host, layout.game, partial(self._deal, layout, number))

    def _deal(self, layout: Layout, number: int | None) -> None:
        host, gravity, band = self.host, self._with_gravity(layout), self.host.profile.settings.difficulty
        if number or band == "any":
            start_deal(host, layout, gravity, number)
            return

        def picked(found: tuple[int, bool]) -> None:
            start_deal(host, layout, gravity, found[0])
            if not found[1]:
                host.notify(_("This board has few such deals. Here is the nearest that was found."), "dice")

        self.close()
        self._search = host.worker.submit(
            partial(pick_number, layout.board(gravity), band, any_number()), picked, Urgency.AWAITED
        )
        self.refresh()
