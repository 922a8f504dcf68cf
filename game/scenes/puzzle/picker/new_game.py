"""A board's own dialog: its picture and best time, and the choice of deal. For a player's file it follows each edit."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf
from typing import Any

from game.common.phrases import N_
from game.dealing import LAST_NUMBER
from game.layouts.codes import Code
from game.layouts.drawing import Drawing
from game.layouts.drawn import drawing_in
from game.layouts.layout import Layout, LayoutError, plain_text
from game.layouts.library import Entry
from game.layouts.patterns import SIZES, TILES, Pattern, pattern_layout
from game.play.games.puzzles import offers_no_guess
from game.play.goals.table import GOALS
from game.play.names import BAND_NAMES, FALL_NAMES, board_name, is_long, turned_fall, with_fall
from game.play.purpose import GameRequest
from game.puzzles.table import PUZZLES
from game.rules.falls import Fall
from game.scenes import places
from game.scenes.ending.sharing import share
from game.scenes.parts.frames import Dialog, heading, is_narrow, is_short
from game.scenes.parts.thumbnails import thumbnail
from game.scenes.parts.typing_pad import DIGITS, TypingPad
from game.scenes.puzzle.picker.board_cards import board_about, board_facts, favourite_key, refusal_text
from game.scenes.puzzle.picker.deal_by_number import DealByNumber
from game.scenes.puzzle.picker.own_boards import keep_board, remove_layouts, rename_board, save_as_a_file, store_board
from game.scenes.scene import COUNTING_STEPS, Stage
from game.scenes.shelf import Shelf
from game.storage.household import Household
from game.ui.language import _, bracketed, labelled, say, say_all
from game.ui.widgets.basic import Label, Widget, note
from game.ui.widgets.boxes import Column, Grid
from game.ui.widgets.buttons import Action, Button, choice, switch

_BANDS = {
    "any": N_("Whatever the shuffle brings. Every deal can be won."),
    "gentle": N_("Forgiving: most ways of playing it win."),
    "tricky": N_("A careless pair may lose it. Look before you move."),
    "fiendish": N_("Most ways of playing it lose. Plan ahead."),
}


_UP_FRONT = 3  # actions that are offered before Options is opened
_MakeButton = Callable[[bool], Button]  # takes whether its icon lies over its word


def _action(key: str, text: str, icon_name: str, action: Action, enabled: bool = True) -> _MakeButton:
    return lambda is_stacked: Button(key, text, icon_name, action, enabled=enabled, stacked=is_stacked)


class NewGameDialog(Dialog):
    name = "new-game"
    widest = 640
    closes_by_a_tap_outside = True

    def __init__(self, host: Stage, household: Household, shelf: Shelf, place: places.Board) -> None:
        """After a game it starts from that game's variant, and leads to the other boards too."""
        super().__init__(host)
        board = place.board
        self._place = place
        self.entry = board if isinstance(board, Entry) else None
        self.shown = board.content if isinstance(board, Entry) else board
        self._household = household
        self._profile = household.profile
        self._shelf = shelf
        self._gravity = place.fall is not None if place.after_a_game or place.is_sent else host.settings.gravity
        self._goal = place.goal
        self._way = place.fall or host.settings.fall
        self._shows_options = self._can_keep = False
        self._listed_before = shelf.entries  # which may not yet know of an edit that has just been made
        self._drawing = drawing_in(board.path, shelf.folder) if isinstance(board, Entry) else None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if old := self.entry:
            self._shelf.watch(self.host.time)
            same = (entry for entry in self._shelf.entries if entry.index == old.index and entry.path == old.path)
            if self._shelf.entries is not self._listed_before and (entry := next(same, old)) is not old:
                self.entry = entry
                self.shown = entry.content
                self.refresh()
        elif self._is_a_stranger and isinstance(layout := self.shown, Layout):
            if not self._shelf.is_settled:
                self._shelf.watch(self.host.time)
            elif self._can_keep != (can_keep := not self._shelf.holds(layout)):
                self._can_keep = can_keep
                self.refresh()

    @property
    def _is_a_stranger(self) -> bool:
        """Returns whether the board came in a code or a save, and so may be in no file."""
        return not self.entry and isinstance(self.shown, Layout) and not self.shown.id

    @property
    def still_for(self) -> float:
        return COUNTING_STEPS if self._is_a_stranger else inf

    def content(self) -> Widget:
        host = self.host
        layout = self.shown
        if isinstance(layout, LayoutError):
            return self._refused(layout)
        about = board_about(layout)
        pattern = Pattern.named(layout.id)
        options = Button("options", self._options_text(layout), "options", self._unfold, chosen=self._shows_options)
        actions = self._actions(layout, pattern)
        usual = [make(is_narrow(host)) for make in actions[:_UP_FRONT]]
        unfolded = [
            self._pattern_shapes(pattern) if pattern else None,
            *self._deal_choices(layout),
            Grid([make(True) for make in actions[_UP_FRONT:]], 120, gap=4),
        ]
        choices = Column(Grid(usual, columns=len(usual), gap=4), options, *(unfolded if self._shows_options else ()))
        spare = (host.area.height - choices.measure(host.look, self.inner_width)) / host.look.scale
        height = min(200 if is_narrow(host) else 320, max(spare - 310, 110 if pattern else 0))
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

    def _unfold(self) -> None:
        self._shows_options = not self._shows_options
        self.refresh()

    def _options_text(self, layout: Layout) -> str:
        band = self.host.settings.difficulty_of(layout.game)
        fall = self._fall(layout)
        in_use = (
            _(GOALS[self._goal].name),
            _("Any deal") if band == "any" else _(BAND_NAMES[band]),
            _("No guessing") if self.host.settings.no_guess and offers_no_guess(layout.game, self._goal) else "",
            fall and bracketed(_("Gravity"), self._as_seen(layout, fall)[0]),
        )
        return labelled(_("Options"), say_all(in_use))

    def _as_seen(self, layout: Layout, fall: Fall) -> tuple[str, str]:
        """Returns the name and the icon of a fall. An upright window turns a long board, and its fall with it."""
        if not (self.host.area.height > self.host.area.width and is_long(layout.board())):
            return _(FALL_NAMES[fall]), f"fall-{fall}"
        seen = turned_fall(fall)
        return _(FALL_NAMES[seen]), f"fall-{fall}-turned" if seen == fall else f"fall-{seen}"

    def _refused(self, fault: LayoutError) -> Widget:
        assert self.entry
        return Column(
            heading(self._drawing.name if self._drawing else plain_text(self.entry.path.name, 80)),
            Label(refusal_text(fault), key="reason"),
            thumbnail(fault.sketch, 150 if is_short(self.host) else 240, at_fault=fault.culprits)
            if fault.sketch
            else None,
            note(_("Mend the file and save it: this picture follows.")) if fault.sketch and not self._drawing else None,
            Grid([make(False) for make in (*self._editing(None), *self._removing())]),
        )

    def _editing(self, layout: Layout | None) -> list[_MakeButton]:
        """Returns Edit for a board that was drawn here, and Edit a copy for any other."""
        if self.entry and self._drawing:
            text, place = _("Edit"), places.Editor(self._drawing.game, path=self.entry.path)
        elif layout:
            text, place = _("Edit a copy"), places.Editor(layout.game, copy_of=layout)
        else:
            return []
        return [_action("edit", text, "pencil", partial(self.host.go, place))]

    def _removing(self) -> list[_MakeButton]:
        entry = self.entry
        if entry is None or not entry.path.is_relative_to(self._shelf.folder):
            return []
        return [_action("remove", _("Remove"), "trash", partial(remove_layouts, self.host, self._shelf, entry.path))]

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
        if offers_no_guess(layout.game, self._goal):
            about = _("Sure pairs alone clear the board, so care always wins.")
            choices.append(switch("no-guess", _("No guessing"), "shield", settings.no_guess, self._set_no_guess, about))
        if layout.falls:
            choices.append(switch("gravity", _("Gravity"), "gravity", self._gravity, self._set_gravity))
        if chosen := self._fall(layout):
            way = partial(Button, stacked=True)
            ways = [
                way(
                    f"fall-{fall}",
                    *self._as_seen(layout, fall),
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

    def _show_pattern(self, pattern: Pattern, **changes: Any) -> None:
        self.shown = pattern_layout(pattern._replace(**changes))
        self.refresh()

    def _actions(self, layout: Layout, pattern: Pattern | None) -> list[_MakeButton]:
        """Returns all that can be done with the board, the most wanted first."""
        host = self.host
        request = GameRequest(layout.game, layout=layout, fall=self._fall(layout))
        code = replace(Code.of_board(layout), fall=request.fall, goal=self._goal)
        title = say(with_fall(board_name(layout.name, layout.id), layout.variant(request.fall)))
        turns = _action("turns", _("Take turns"), "turns", partial(host.go, places.TakingTurns(request)))
        sharing = _action("share", _("Share"), "share", partial(share, host, [title], code))
        deal = places.Deal(layout, request.fall, goal=self._goal)
        by_number = _action("number", _("Deal by number"), "number", lambda: host.push(DealByNumber(host, deal)))
        boards = _action("boards", _("Other boards"), "grid", partial(host.go, places.Choices(layout.game)))
        keep = _action("keep", _("Keep"), "download", partial(self._keep, layout))
        favourite: _MakeButton = partial(self._favourite, layout)
        editing = self._editing(layout)
        first = [*(self._leafing(pattern) if pattern else ()), *[keep] * self._can_keep]
        first += [*[boards] * self._place.after_a_game, *(editing if self._drawing else ())]
        middle: list[_MakeButton] = (
            [favourite, turns, sharing] if self._household.is_shared else [favourite, sharing, turns]
        )
        last = [by_number, *(() if self._drawing else editing)]
        if pattern:
            ask = partial(self._ask, _("Pattern by number"), lambda number: self._show_pattern(pattern, number=number))
            last.append(_action("pattern-number", _("Pattern by number"), "number", ask))
        if self.entry:
            rename = partial(rename_board, host, self._shelf, layout, self.entry.path)
            middle = [_action("rename", _("Rename"), "text-size", rename), sharing, favourite, turns]
            last.append(_action("save-file", _("Save as a file"), "download", partial(save_as_a_file, host, layout)))
        if not PUZZLES[layout.game].can_take_turns:
            middle.remove(turns)
        return [*first, *middle, *last, *self._removing()]

    def _leafing(self, pattern: Pattern) -> list[_MakeButton]:
        def step(key: str, text: str, icon_name: str, number: int) -> _MakeButton:
            show = partial(self._show_pattern, pattern, number=number)
            return _action(key, text, icon_name, show, enabled=1 <= number <= LAST_NUMBER)

        return [
            step("previous", _("Previous"), "back", pattern.number - 1),
            step("next", _("Next"), "forward", pattern.number + 1),
        ]

    def _keep(self, layout: Layout) -> None:
        place = places.Board(layout, self._fall(layout), self._place.after_a_game, self._goal, is_sent=True)
        keep_board(self.host, self._shelf, Drawing.of(layout, layout.name), place=place)

    def _pattern_shapes(self, pattern: Pattern) -> Widget:
        show = partial(self._show_pattern, pattern)
        shapes = {"wide": _("Wide"), "upright": _("Upright")}
        shape = choice(
            "shape", shapes, "upright" if pattern.upright else "wide", lambda to: show(upright=to == "upright")
        )
        sizes = choice("size", {size: str(TILES[size]) for size in SIZES}, pattern.size, lambda to: show(size=to), 72)
        return Grid([shape, sizes], 260)

    def _favourite(self, layout: Layout, is_stacked: bool) -> Button:
        key = favourite_key(layout)
        liked = key in self._profile.records.favourites
        like = partial(self._like, layout, not liked)
        icon_name = "star-filled" if liked else "star"
        return Button("favourite", _("Favourite"), icon_name, like, chosen=liked, switches=True, stacked=is_stacked)

    def _fall(self, layout: Layout) -> Fall | None:
        return self._way if self._gravity and self._way in layout.falls else None

    def _set_gravity(self, on: bool) -> None:
        self._gravity = on
        self.host.change_settings(gravity=on)

    def _set_no_guess(self, on: bool) -> None:
        self.host.change_settings(no_guess=on)

    def _set_way(self, fall: Fall) -> None:
        self._way = fall
        self.host.change_settings(fall=fall)

    def _like(self, layout: Layout, liked: bool) -> None:
        """Marks a favourite. A board that is in no file is stored too, or it could never be found again."""
        if liked and self._can_keep:
            if not store_board(self.host, self._shelf, Drawing.of(layout, layout.name)):
                return
            self._can_keep = False
        self._profile.record(lambda records: records.set_favourite(favourite_key(layout), liked))
        self.refresh()

    def _ask(self, title: str, use: Callable[[int], None]) -> None:
        self.host.push(TypingPad(self.host, title, DIGITS, lambda text: use(int(text))))

    def _play(self) -> None:
        if isinstance(layout := self.shown, Layout):
            self.host.go(places.Deal(layout, self._fall(layout), goal=self._goal))
