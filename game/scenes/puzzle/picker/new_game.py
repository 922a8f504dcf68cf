"""A board's own dialog: its picture and best time, and the choice of deal. For a player's file it follows each edit."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.dealing import LAST_NUMBER
from game.layouts.layout import Layout, LayoutError, plain_text
from game.layouts.library import Entry
from game.layouts.patterns import SIZES, TILES, Pattern, pattern_layout
from game.phrases import N_
from game.play.goals.table import GOALS
from game.play.names import BAND_NAMES, FALL_NAMES, board_name
from game.rules.falls import Fall
from game.scenes import places
from game.scenes.parts.frames import Dialog, heading, is_short
from game.scenes.parts.thumbnails import thumbnail
from game.scenes.parts.typing_pad import DIGITS, TypingPad
from game.scenes.puzzle.picker.board_cards import board_about, board_facts, favourite_key, refusal_text
from game.scenes.puzzle.picker.removing import remove_layouts
from game.scenes.scene import Stage
from game.scenes.shelf import Shelf
from game.storage.profile import Profile
from game.ui.language import _, say
from game.ui.widgets.basic import Label, Widget, note
from game.ui.widgets.boxes import Column, Grid
from game.ui.widgets.buttons import Button, choice, switch

_BANDS = {
    "any": N_("Whatever the shuffle brings. Every deal can be won."),
    "gentle": N_("Forgiving: most ways of playing it win."),
    "tricky": N_("A careless pair may lose it. Look before you move."),
    "fiendish": N_("Most ways of playing it lose. Plan ahead."),
}


class NewGameDialog(Dialog):
    name = "new-game"
    widest = 640
    closes_by_a_tap_outside = True

    def __init__(
        self,
        host: Stage,
        profile: Profile,
        shelf: Shelf,
        board: Layout | Entry,
        fall: Fall | None,
        after_a_game: bool,
        goal: str,
    ) -> None:
        """After a game it starts from that game's variant, and leads to the other boards too."""
        super().__init__(host)
        self.entry = board if isinstance(board, Entry) else None
        self.shown = board.content if isinstance(board, Entry) else board
        self._profile = profile
        self._shelf = shelf
        self._after_a_game = after_a_game
        self._gravity = fall is not None if after_a_game else host.settings.gravity
        self._goal = goal
        self._way = fall or host.settings.fall

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if old := self.entry:
            self._shelf.watch(self.host.time)
            same = (entry for entry in self._shelf.entries if entry.index == old.index and entry.path == old.path)
            if (entry := next(same, old)) is not old:
                self.entry = entry
                self.shown = entry.content
                self.refresh()

    def content(self) -> Widget:
        host = self.host
        layout = self.shown
        if isinstance(layout, LayoutError):
            return self._refused(layout)
        about = board_about(layout)
        pattern = Pattern.named(layout.id)
        choices = Column(
            self._pattern_choices(pattern) if pattern else None, *self._deal_choices(layout), self._extras(layout)
        )
        spare = (host.area.height - choices.measure(host.look, self.inner_width)) / host.look.scale
        height = min(260, max(spare - 290, 110 if pattern else 0))
        return Column(
            Column(
                heading(say(board_name(layout.name, layout.id))),
                note(about) if about and not is_short(host) else None,
                gap=0,
            ),
            thumbnail(layout.board(), height) if height > 70 else None,
            note(
                board_facts(self._profile.records, layout, self._fall(layout), self._goal),
                0.5 if height > 70 else 0,
                key="facts",
            ),
            choices,
        )

    def footer(self) -> Widget:
        play = Button("play", _("Play"), "play", self._play, primary=True, enabled=isinstance(self.shown, Layout))
        return Grid([Button("cancel", _("Cancel"), "close", self.back), play], columns=2)

    def _refused(self, fault: LayoutError) -> Widget:
        assert self.entry
        return Column(
            heading(plain_text(self.entry.path.name, 80)),
            Label(refusal_text(fault), key="reason"),
            thumbnail(fault.sketch, 150 if is_short(self.host) else 240, at_fault=fault.culprits)
            if fault.sketch
            else None,
            note(_("Mend the file and save it: this picture follows.")) if fault.sketch else None,
            self._remove_button(),
        )

    def _remove_button(self) -> Button | None:
        entry = self.entry
        if entry is None or not entry.path.is_relative_to(self._shelf.folder):
            return None
        remove = partial(remove_layouts, self.host, self._shelf, entry.path)
        return Button("remove", _("Remove"), "close", remove, stacked=True, quiet=True)

    def _deal_choices(self, layout: Layout) -> list[Widget]:
        settings = self.host.settings
        band = settings.difficulty_of(layout.game)
        bands = {band: _(name) for band, name in BAND_NAMES.items()}

        def choose_band(band: str) -> None:
            self.host.change_settings(difficulties=settings.difficulties | {layout.game: band})

        choices: list[Widget] = [choice("band", bands, band, choose_band, 92), note(_(_BANDS[band]), 0.5, key="band")]
        choices.append(self._goals(layout))
        if self._goal != "clear":
            choices.append(note(_(GOALS[self._goal].about), 0.5, key="goal"))
        if layout.falls:
            choices.append(switch("gravity", _("Gravity"), "gravity", self._gravity, self._set_gravity))
        if chosen := self._fall(layout):
            way = partial(Button, stacked=True)
            ways = [
                way(
                    f"fall-{fall}",
                    _(FALL_NAMES[fall]),
                    f"fall-{fall}",
                    partial(self._set_way, fall),
                    chosen=fall == chosen,
                )
                for fall in layout.falls
            ]
            choices.append(Grid(ways, 72, gap=4))
        return choices

    def _goals(self, layout: Layout) -> Widget:
        def choose(goal: str) -> None:
            self._goal = goal
            self.refresh()

        tool = partial(Button, stacked=True)
        offered = [goal for goal in GOALS.values() if goal.is_offered(layout.game)]
        buttons = [
            tool(f"goal-{it.id}", _(it.name), it.icon, partial(choose, it.id), chosen=it.id == self._goal)
            for it in offered
        ]
        return Grid(buttons, columns=len(buttons), gap=4)

    def _pattern_choices(self, pattern: Pattern) -> Widget:
        def show(**changes: Any) -> None:
            self.shown = pattern_layout(pattern._replace(**changes))
            self.refresh()

        tool = partial(Button, stacked=True)
        shapes = {"wide": _("Wide"), "upright": _("Upright")}
        by_number = partial(self._ask, _("Pattern by number"), lambda number: show(number=number))
        steps = [
            tool(
                "previous", _("Previous"), "back", partial(show, number=pattern.number - 1), enabled=pattern.number > 1
            ),
            tool("pattern-number", _("Pattern by number"), "number", by_number),
            tool(
                "next",
                _("Next"),
                "forward",
                partial(show, number=pattern.number + 1),
                enabled=pattern.number < LAST_NUMBER,
            ),
        ]
        shape = choice(
            "shape", shapes, "upright" if pattern.upright else "wide", lambda to: show(upright=to == "upright")
        )
        sizes = choice("size", {size: str(TILES[size]) for size in SIZES}, pattern.size, lambda to: show(size=to), 72)
        return Column(Grid(steps, columns=3, gap=4), Grid([shape, sizes], 260))

    def _extras(self, layout: Layout) -> Widget:
        key = favourite_key(layout)
        liked = key in self._profile.records.favourites
        tool = partial(Button, stacked=True, quiet=True)
        like = partial(self._like, key, not liked)
        extras = [
            tool("number", _("Deal by number"), "number", partial(self._ask, _("Deal by number"), self._play)),
            tool("favourite", _("Favourite"), "star-filled" if liked else "star", like, chosen=liked, switches=True),
        ]
        if remove := self._remove_button():
            extras.append(remove)
        if self._after_a_game:
            extras.append(tool("boards", _("Other boards"), "grid", partial(self.host.go, places.Choices(layout.game))))
        return Grid(extras, columns=len(extras), gap=4)

    def _fall(self, layout: Layout) -> Fall | None:
        return self._way if self._gravity and self._way in layout.falls else None

    def _set_gravity(self, on: bool) -> None:
        self._gravity = on
        self.host.change_settings(gravity=on)

    def _set_way(self, fall: Fall) -> None:
        self._way = fall
        self.host.change_settings(fall=fall)

    def _like(self, key: str, liked: bool) -> None:
        self._profile.record(lambda records: records.set_favourite(key, liked))
        self.refresh()

    def _ask(self, title: str, use: Callable[[int], None]) -> None:
        self.host.push(TypingPad(self.host, title, DIGITS, lambda text: use(int(text))))

    def _play(self, number: int | None = None) -> None:
        if isinstance(layout := self.shown, Layout):
            self.host.go(places.Deal(layout, self._fall(layout), number, self._goal))
