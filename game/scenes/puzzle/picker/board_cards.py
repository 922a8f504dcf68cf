"""The picker's cards. A card reads its board only once it comes into view."""

from functools import lru_cache, partial

import pygame
from pygame import Surface

from game.layouts.catalogue import Listing
from game.layouts.layout import Layout, LayoutError, plain_text
from game.layouts.library import Entry
from game.layouts.patterns import Pattern, pattern_layout
from game.layouts.shipped import shipped
from game.play.goals.table import goal_named
from game.play.names import board_name
from game.play.next_board import cleared_keys
from game.rules.falls import Fall
from game.scenes import places
from game.scenes.parts.frames import is_short
from game.scenes.parts.thumbnails import thumbnail
from game.scenes.presentations.table import PRESENTATIONS
from game.scenes.scene import Stage
from game.storage.records import Records
from game.ui.images.atlas import icon
from game.ui.images.shapes import badge
from game.ui.language import _, labelled, ngettext, say
from game.ui.style import GOLD, INK, Look, Type
from game.ui.text import Face
from game.ui.widgets.basic import Icon, Label, Picture, Widget, note
from game.ui.widgets.boxes import Column, Overlay, Row
from game.ui.widgets.buttons import LazyCard


def favourite_key(layout: Layout) -> str:
    """A pattern is kept by its id, from which it can be drawn again."""
    return layout.id if Pattern.named(layout.id) else layout.key


def board_about(layout: Layout) -> str:
    if layout.id:
        return _(layout.description)
    return " ".join(filter(None, (layout.description, layout.author and _("by {author}").format(author=layout.author))))


def board_facts(records: Records, layout: Layout, fall: Fall | None = None, goal: str = "clear") -> str:
    return _facts(records, layout.game, layout.variant(fall).key, len(layout.slots), layout.levels, goal)


def _facts(records: Records, game: str, key: str, tiles: int, levels: int, goal: str) -> str:
    standing = records.standings(goal).get(key)
    best = standing.best if standing else None
    facts = [
        ngettext("{count} tile", "{count} tiles", tiles),
        _("Stacked") if levels > 1 and not PRESENTATIONS[game].has_patterns else "",
        "" if best is None else _("Best {time}").format(time=say(goal_named(goal).measure_words(best))),
    ]
    return " · ".join(filter(None, facts))


def refusal_text(fault: LayoutError) -> str:
    reason = say(fault.phrase)
    return labelled(fault.layout_name, reason) if fault.layout_name else reason[:1].upper() + reason[1:]


class BoardCards:
    def __init__(self, host: Stage, records: Records, game: str) -> None:
        self._host = host
        self._game = game
        self._records = records
        self._picture_height = 70 if is_short(host) else 140 if host.area.height > host.area.width else 124
        self._picture_height += 30 * (is_short(host) and host.look.larger_text)  # a refusal's reason takes its place
        self.cleared = cleared_keys(records)
        sample = self._face(Picture(_tick, self._picture_height), "", "", "", "", cuts=True)
        self.height = LazyCard.height_of(sample, host.look)

    def shipped(self, listing: Listing) -> Widget:
        def face() -> Widget:
            image = Picture(lambda *room: thumbnail(shipped(listing.id).board(), 0).paint(*room), self._picture_height)
            facts = _facts(self._records, listing.game, listing.key, listing.tiles, listing.levels, "clear")
            return self._face(image, listing.key, _(listing.name), _(listing.description), facts, cuts=False)

        return LazyCard(listing.name, face, lambda: self._open(shipped(listing.id)))

    def pattern(self, pattern: Pattern) -> Widget:
        layout = partial(pattern_layout, pattern)
        return LazyCard(pattern.id, lambda: self._layout_face(layout()), lambda: self._open(layout()), self.height)

    def own(self, entry: Entry) -> Widget:
        def face() -> Widget:
            found = entry.content
            return self._layout_face(found) if isinstance(found, Layout) else self._refused_face(entry, found)

        return LazyCard(f"{entry.path}:{entry.index}", face, lambda: self._open(entry), self.height)

    def _open(self, board: Layout | Entry) -> None:
        self._host.go(places.Board(board, game=self._game))

    def _layout_face(self, layout: Layout) -> Widget:
        layout = layout.played_as(self._game)
        image = thumbnail(layout.board(), self._picture_height)
        name = say(board_name(layout.name, layout.id))
        facts = board_facts(self._records, layout)
        return self._face(image, layout.key, name, board_about(layout), facts, True, favourite_key(layout))

    def _refused_face(self, entry: Entry, fault: LayoutError) -> Widget:
        title = entry.unfinished.name if entry.unfinished else plain_text(entry.path.name, 80)
        height = self._picture_height // (4 if is_short(self._host) else 2)
        image = thumbnail(fault.sketch, height, at_fault=fault.culprits) if fault.sketch else None
        name = Row(Icon("warning", 18, GOLD), Label(title, Type.STRONG, lines=1, cuts=True))
        look = self._host.look
        room = self.height - LazyCard.height_of(Column(image, name, Widget(), gap=2), look)
        lines = (room + look.px(6)) // Face.of(look, Type.SMALL).line_height  # a little into the padding
        return Column(image, name, note(refusal_text(fault), lines=lines, cuts=True), gap=2)

    def _face(
        self, image: Widget, key: str, name: str, about: str, facts: str, cuts: bool, liked_as: str = ""
    ) -> Widget:
        """A player's boards may be thousands, so their cards have one height, and `cuts` their words to it."""
        is_liked = (liked_as or key) in self._records.favourites
        star = Icon("star-filled", 18, GOLD, words=_("Favourite")) if is_liked else None
        tick = Picture(_tick, 30, 30, words=_("Cleared!")) if key in self.cleared else None
        lines = 2 if cuts else 0
        return Column(
            Overlay(image, tick),
            Row(star, Label(name, Type.STRONG, lines=1, cuts=cuts)),
            Label(facts, Type.SMALL, GOLD, lines=lines, at_top=True, cuts=cuts),
            None if is_short(self._host) and not cuts else note(about, lines=lines, cuts=cuts),
            gap=1,
        )


@lru_cache(maxsize=1)
def _tick(_look: Look, size: int, _height: int) -> Surface:
    image = Surface((size, size), pygame.SRCALPHA)
    badge(image, image.get_rect().center, size // 2 - 2, icon("check", size * 3 // 4, INK), GOLD, INK, 2)
    return image
