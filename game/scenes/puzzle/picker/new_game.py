"""A board's own dialog: its picture and best time, and the choice of deal. For a player's file it follows each edit."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf
from typing import Any

from game.dealing import LAST_NUMBER
from game.layouts.codes import Code
from game.layouts.drawing import Drawing
from game.layouts.drawn import drawing_in
from game.layouts.layout import Layout, LayoutError, plain_text
from game.layouts.library import Entry
from game.layouts.patterns import SIZES, TILES, Pattern, pattern_layout
from game.play import life
from game.play.names import board_name, with_fall
from game.play.next_board import next_band, next_layout
from game.play.purpose import GameRequest
from game.puzzles.table import PUZZLES
from game.scenes import places
from game.scenes.continue_card import progress_card
from game.scenes.ending.sharing import share
from game.scenes.parts.frames import Dialog, heading, is_narrow, is_short
from game.scenes.parts.thumbnails import game_picture, thumbnail
from game.scenes.parts.typing_pad import DIGITS, TypingPad
from game.scenes.presentations.table import card_of
from game.scenes.presentations.tile_sizes import is_comfortable
from game.scenes.puzzle.picker.board_cards import board_about, board_facts, favourite_key, refusal_text
from game.scenes.puzzle.picker.deal_by_number import DealByNumber
from game.scenes.puzzle.picker.deal_options import DealOptions
from game.scenes.puzzle.picker.own_boards import keep_board, remove_layouts, rename_board, save_as_a_file, store_board
from game.scenes.scene import COUNTING_STEPS, Stage
from game.scenes.shelf import Shelf
from game.storage.history import AnyGame
from game.storage.household import Household
from game.storage.slot import Slot
from game.ui.language import _, ngettext, say
from game.ui.widgets.basic import Label, Widget, note
from game.ui.widgets.boxes import Column, Grid, Row
from game.ui.widgets.buttons import Action, Button

_UP_FRONT = 2  # actions that are offered before More is opened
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
        self._profile = household.profile
        self._shelf = shelf
        usual_fall = host.settings.fall if host.settings.gravity else None
        fall = place.fall if place.after_a_game or place.is_sent else usual_fall
        self._options = DealOptions(host, place.goal, fall, self.refresh, self._switch_mode, place.is_next)
        self._unfinished: AnyGame | None = None
        self._game = place.game or (self.shown.game if isinstance(self.shown, Layout) else "")
        self._show(self.shown)
        self._unfolded = ""  # the key of the button whose panel is open
        self._can_keep = False
        self._listed_before = shelf.entries  # which may not yet know of an edit that has just been made
        self._drawing = drawing_in(board.path, shelf.folder) if isinstance(board, Entry) else None

    def _show(self, content: Layout | LayoutError) -> None:
        """Shows a board, for the puzzle that was asked for if that can be played on it."""
        game = self._game
        self.shown = (
            content.played_as(game)
            if game and isinstance(content, Layout) and content.can_be_played_as(game)
            else content
        )
        if self._place.is_next:
            self._options.suggested_band = next_band(game, self._profile.records)
            self._unfinished = life.resume(self._profile, game) if self._profile.is_unfinished(game) else None
        self.refresh()

    def _switch_mode(self, game: str) -> None:
        self._game = game
        self.host.change_settings(modes=self.host.settings.modes | {card_of(game): game})
        suits = partial(is_comfortable, self.host, game)
        self._show(next_layout(game, self._profile.records, suits) if self._place.is_next else self.shown)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if old := self.entry:
            self._shelf.watch(self.host.time)
            same = (entry for entry in self._shelf.entries if entry.index == old.index and entry.path == old.path)
            if self._shelf.entries is not self._listed_before and (entry := next(same, old)) is not old:
                self.entry = entry
                self._show(entry.content)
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
        choices = self._choices(layout, pattern)
        taken = Column(choices, self.header()).measure(host.look, self.inner_width)
        spare = (host.area.height - taken) / host.look.scale
        height = min(200 if is_narrow(host) else 320, max(spare - 330, 110 if pattern else 0))
        return Column(
            Column(
                note(_("Next board")) if self._place.is_next else None,
                heading(say(board_name(layout.name, layout.id))),
                note(about) if about and not is_short(host) else None,
                gap=0,
            ),
            thumbnail(layout.board(), height) if height > 70 else None,
            note(
                board_facts(self._profile.records, layout, self._options.fall_on(layout), self._options.goal),
                0.5 if height > 70 else 0,
                key="facts",
            ),
            choices,
        )

    def _choices(self, layout: Layout, pattern: Pattern | None) -> Widget:
        """Returns a few buttons, or else the one panel that is open."""
        options = self._unfolding("options", self._options.summary(layout), "options")
        more = self._unfolding("more", _("More"), "more")
        if self._unfolded == "options":
            return Column(options, *self._options.widgets(layout))
        actions = self._actions(layout, pattern)
        up_front = _UP_FRONT - self._place.is_next - bool(self._unfinished)
        if self._unfolded == "more":
            return Column(more, Grid([make(True) for make in actions[up_front:]], 120, gap=4))
        more.stacked = is_narrow(self.host)
        usual = [*(make(more.stacked) for make in actions[:up_front]), more]
        return (
            Column(Grid(usual, columns=len(usual), gap=4), options) if up_front else Row(options, more, grow=0, gap=4)
        )

    def _unfolding(self, key: str, text: str, icon_name: str) -> Button:
        def toggle() -> None:
            self._unfolded = "" if self._unfolded else key
            self.refresh()

        return Button(key, text, "up" if self._unfolded else icon_name, toggle, chosen=self._unfolded == key)

    def header(self) -> Widget | None:
        game = None if self._unfolded else self._unfinished
        return progress_card(self.host, Slot(game.name), game, game_picture) if game else None

    def footer(self) -> Widget:
        layout = self.shown
        is_main = not self._unfinished or bool(self._unfolded)
        play = Button("play", _("Play"), "play", self._play, primary=is_main, enabled=isinstance(layout, Layout))
        cancel = Button("cancel", _("Cancel"), "close", self.back)
        if self._unfolded or not (self._place.is_next and isinstance(layout, Layout)):
            return Grid([cancel, play], columns=2)
        buttons = [cancel, self._other_boards(layout)(False), play]
        for button in buttons:
            button.stacked = is_narrow(self.host)
        return Grid(buttons, columns=len(buttons), gap=4)

    def _other_boards(self, layout: Layout) -> _MakeButton:
        return _action("boards", _("Choose a board"), "grid", partial(self.host.go, places.Choices(layout.game)))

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
            text, place = _("Edit"), places.Editor(self._game or self._drawing.game, path=self.entry.path)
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

    def _show_pattern(self, pattern: Pattern, **changes: Any) -> None:
        self._show(pattern_layout(pattern._replace(**changes)))

    def _actions(self, layout: Layout, pattern: Pattern | None) -> list[_MakeButton]:
        """Returns all that can be done with the board, the most wanted first."""
        host = self.host
        request = GameRequest(layout.game, layout=layout, fall=self._options.fall_on(layout))
        code = replace(Code.of_board(layout), fall=request.fall, goal=self._options.goal)
        title = say(with_fall(board_name(layout.name, layout.id), layout.variant(request.fall)))
        turns = _action("turns", _("Take turns"), "turns", partial(host.go, places.TakingTurns(request)))
        sharing = _action("share", _("Share"), "share", partial(share, host, [title], code))
        deal = places.Deal(layout, request.fall, goal=self._options.goal)
        by_number = _action("number", _("Deal by number"), "number", lambda: host.push(DealByNumber(host, deal)))
        keep = _action("keep", _("Keep"), "download", partial(self._keep, layout))
        favourite: _MakeButton = partial(self._favourite, layout)
        editing = self._editing(layout)
        first = [*(self._leafing(pattern) if pattern and not self._place.is_next else ()), *[keep] * self._can_keep]
        first += [*[self._other_boards(layout)] * self._place.after_a_game, *(editing if self._drawing else ())]
        middle = [turns, favourite, sharing]
        last = [by_number, *(() if self._drawing else editing)]
        last += self._pattern_choices(pattern) if pattern else []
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
        place = places.Board(
            layout,
            self._options.fall_on(layout),
            self._place.after_a_game,
            self._options.goal,
            game=layout.game,
            is_sent=True,
        )
        keep_board(self.host, self._shelf, Drawing.of(layout, layout.name), place=place)

    def _pattern_choices(self, pattern: Pattern) -> list[_MakeButton]:
        """Returns the buttons that show another pattern: by its number, the other way up, or in the next size."""
        show = partial(self._show_pattern, pattern)
        ask = partial(self._ask, _("Pattern by number"), lambda number: show(number=number))
        turn = partial(show, upright=not pattern.upright)
        sizes = [size for size in SIZES if TILES[size] % PUZZLES[self._game].tile_multiple == 0]
        size = next((size for size in sizes if TILES[size] > TILES[pattern.size]), sizes[0])
        return [
            _action("pattern-number", _("Pattern by number"), "number", ask),
            _action("shape", _("Make it wide") if pattern.upright else _("Make it upright"), "rotate", turn),
            _action(
                "size",
                ngettext("Use {count} tile", "Use {count} tiles", TILES[size]),
                "layers",
                partial(show, size=size),
            ),
        ]

    def _favourite(self, layout: Layout, is_stacked: bool) -> Button:
        key = favourite_key(layout)
        liked = key in self._profile.records.favourites
        like = partial(self._like, layout, not liked)
        icon_name = "star-filled" if liked else "star"
        return Button("favourite", _("Favourite"), icon_name, like, chosen=liked, switches=True, stacked=is_stacked)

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
            options = self._options
            self.host.go(places.Deal(layout, options.fall_on(layout), None, options.goal, None, options.suggested_band))
