"""The picker's cards, all of one height. A card reads its board only once it comes into view."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.layouts.catalogue import Listing, catalogue
from game.layouts.layout import Layout, LayoutError, plain_text
from game.layouts.library import Entry
from game.layouts.patterns import Pattern, pattern_layout
from game.layouts.shipped import shipped
from game.play.goals.table import goal_named
from game.play.names import BAND_NAMES, board_name
from game.rules.falls import Fall
from game.scenes import places
from game.scenes.parts.frames import is_short
from game.scenes.parts.thumbnails import thumbnail
from game.scenes.presentations.every import PRESENTATIONS
from game.scenes.scene import Stage
from game.storage.records import Records
from game.ui.images.atlas import icon
from game.ui.language import _, ngettext, say
from game.ui.style import GOLD, Look, Type
from game.ui.widgets.basic import Icon, Label, Picture, Widget, note
from game.ui.widgets.boxes import Column, Row
from game.ui.widgets.buttons import LazyCard


def favourite_key(layout: Layout) -> str:
    """A pattern is kept by its id, from which it can be drawn again."""
    return layout.id if Pattern.named(layout.id) else layout.key


def board_about(layout: Layout) -> str:
    if layout.id:
        return _(layout.description)
    return " ".join(filter(None, (layout.description, layout.author and _("by {author}").format(author=layout.author))))


def board_facts(records: Records, layout: Layout, fall: Fall | None = None, goal: str = "clear") -> str:
    standing = records.standings(goal).get(layout.variant(fall).key)
    listing = catalogue().get(layout.id)
    is_stacked = PRESENTATIONS[layout.game].plans(layout.board())[0].shows_levels
    best = standing.best if standing else None
    facts = [
        ngettext("{count} tile", "{count} tiles", len(layout.slots)),
        _("Stacked") if is_stacked else "",
        _(BAND_NAMES[listing.band]) if listing and not fall else "",
        "" if best is None else _("Best {time}").format(time=say(goal_named(goal).measure_words(best))),
    ]
    return " · ".join(filter(None, facts))


def refusal_text(fault: LayoutError) -> str:
    reason = say(fault.phrase)
    return f"{fault.layout_name}: {reason}" if fault.layout_name else reason[:1].upper() + reason[1:]


class BoardCards:
    def __init__(self, host: Stage, records: Records) -> None:
        self._host = host
        self._records = records
        self._picture_height = 70 if is_short(host) else 140 if host.area.height > host.area.width else 124
        self._height = LazyCard.height_of(
            self._face(Picture(_warning, self._picture_height), "", "", "", ""), host.look
        )

    def shipped(self, listing: Listing) -> Widget:
        return self._built_in(listing.name, partial(shipped, listing.id))

    def pattern(self, pattern: Pattern) -> Widget:
        return self._built_in(pattern.id, partial(pattern_layout, pattern))

    def own(self, entry: Entry) -> Widget:
        def face() -> Widget:
            found = entry.content
            return self._layout_face(found) if isinstance(found, Layout) else self._refused_face(entry, found)

        return LazyCard(f"{entry.path}:{entry.index}", face, lambda: self._host.go(places.Board(entry)), self._height)

    def _built_in(self, key: str, layout: Callable[[], Layout]) -> Widget:
        return LazyCard(
            key, lambda: self._layout_face(layout()), lambda: self._host.go(places.Board(layout())), self._height
        )

    def _layout_face(self, layout: Layout) -> Widget:
        star = "star-filled" if favourite_key(layout) in self._records.favourites else ""
        image = thumbnail(layout.board(), self._picture_height)
        name = say(board_name(layout.name, layout.id))
        return self._face(image, star, name, board_about(layout), board_facts(self._records, layout))

    def _refused_face(self, entry: Entry, fault: LayoutError) -> Widget:
        height = self._picture_height
        image = thumbnail(fault.sketch, height, at_fault=fault.culprits) if fault.sketch else Picture(_warning, height)
        name = Row(Icon("warning", 18, GOLD), Label(plain_text(entry.path.name, 80), Type.STRONG, lines=1))
        return Column(image, name, note(refusal_text(fault), lines=3), gap=2)

    @staticmethod
    def _face(image: Widget, icon_name: str, name: str, about: str, facts: str) -> Widget:
        title = Row(
            Icon(icon_name, 18, GOLD, words=_("Favourite")) if icon_name else None, Label(name, Type.STRONG, lines=1)
        )
        return Column(image, title, Column(Label(facts, Type.SMALL, GOLD, lines=1), note(about, lines=2), gap=0), gap=2)


def _warning(look: Look, _width: int, height: int) -> Surface:
    return icon("warning", height // 2, look.theme.muted)
