"""The mat and the tiles on it, for the table and for the replay."""

from collections.abc import Callable
from itertools import combinations

from pygame import Rect, Surface, Vector2

from game.rules.world.hand import Hand
from game.rules.world.hands import is_set
from game.rules.world.tiles import GLOBE, country_of
from game.scenes.scene import Stage
from game.scenes.world.cards import ink_of, name_of
from game.scenes.world.table.areas import TableAreas
from game.scenes.world.table.tile_positions import PlacedTile, lay
from game.ui.access.description import Item, states
from game.ui.board.glides import Glides, Spot
from game.ui.board.tile_art import DEPTH, Tone
from game.ui.images.cloth import cloth
from game.ui.images.shapes import rounded
from game.ui.language import _
from game.ui.style import GOLD, RADIUS, mix


class Tabletop:
    def __init__(self, host: Stage, table: TableAreas) -> None:
        self.table = table
        self.glides = Glides()
        self.tiles: list[PlacedTile] = []
        self.is_gliding = False
        self._host = host

    @property
    def held(self) -> list[PlacedTile]:
        """Returns the player's concealed tiles, in order."""
        return [placed for placed in self.tiles if placed.is_held_by(0)]

    def lay(
        self, hand: Hand, table: TableAreas, both_open: bool, tone_of: Callable[[PlacedTile], Tone], lifted: int | None
    ) -> None:
        look = self._host.look
        glides = table == self.table and self.tiles and not look.less_motion
        self.table = table
        self.tiles = lay(hand, table, look, both_open)
        raised = self.held[lifted] if lifted is not None and lifted < len(self.held) else None

        def spot(placed: PlacedTile) -> Spot:
            if placed.tile is None:
                return Spot(placed.rect, None, Tone.FACE_DOWN)
            rect = placed.rect.move(0, -look.px(10)) if placed is raised else placed.rect
            return Spot(rect, ink_of(placed.tile, look), tone_of(placed), placed.part == "trace")

        wall = Rect(0, 0, look.px(20), look.px(27)).move_to(center=table.centre.center)
        self.glides.move_to({it.key: spot(it) for it in self.tiles}, wall if glides else None, self._host.time)
        self.is_gliding = True

    def come_to_rest(self) -> bool:
        """Returns whether the tiles have only now landed, which needs one more frame."""
        was_gliding = self.is_gliding
        self.is_gliding = was_gliding and self.glides.is_moving(self._host.time)
        return was_gliding and not self.is_gliding

    def at(self, point: Vector2 | None) -> PlacedTile | None:
        """A tile in the hand can be tapped by its label too."""
        if point is None:
            return None
        reach = self.table.tags
        labelled = (it for it in self.held if it.rect.inflate(0, reach).move(0, -reach // 2).collidepoint(point))
        return next(labelled, None) or next((it for it in self.tiles if it.rect.collidepoint(point)), None)

    def draw(self, surface: Surface, time: float) -> None:
        """Draws everything but the tiles in the air."""
        look = self._host.look
        mat = self.table.mat
        surface.blit(cloth(look.theme, surface.get_size()), (0, 0))
        inlay = mix(look.theme.table, GOLD, 0.45)
        rounded(surface, mat, mix(look.theme.rim, look.theme.panel, 0.5), look.px(2 * RADIUS), max(2, look.px(3)))
        rounded(surface, mat.inflate(-look.px(6), -look.px(6)), inlay, look.px(2 * RADIUS - 3), 1)
        self._draw_groups(surface)
        self.glides.draw(surface, look, time, flying=False)

    def _draw_groups(self, surface: Surface) -> None:
        """Draws a golden plate under each of the player's sets, and a pale one under each near-set."""
        look = self._host.look
        countries: dict[int, list[int]] = {}
        for placed in self.held:
            countries.setdefault(country_of(placed.tile or 0), []).append(placed.tile or 0)
        for placed in self.held:
            kin = countries[country_of(placed.tile or 0)]
            if len(kin) > 1 and placed.tile != GLOBE:
                rim, depth = max(2, placed.rect.width // 14), round(placed.rect.width * DEPTH)
                plate = placed.rect.inflate(depth + 2 * rim, depth + 2 * rim).move(depth // 2, depth // 2)
                is_whole = any(map(is_set, combinations(kin, 3)))
                rounded(surface, plate, GOLD if is_whole else look.theme.muted, 2 * rim)

    def describe_table(self, names: tuple[str, str]) -> list[Item]:
        """Describes every face in sight but those in the player's hand."""
        places = {
            "river": _("discarded by {name}"),
            "trace": _("discarded by {name}, and called"),
            "open": _("in an open set of {name}"),
            "held": _("held by {name}"),
        }
        yours = {"river": _("your discard"), "trace": _("your discard, called"), "open": _("in your open set")}
        return [
            Item(
                "tile",
                "-".join(map(str, it.key)),
                f"{name_of(it.tile)}, {(places if it.seat else yours)[it.part].format(name=names[it.seat])}",
                it.rect,
                states(partner=self.glides.spots[it.key].tone is Tone.KIN),
            )
            for it in self.tiles
            if it.tile is not None and not it.is_held_by(0)
        ]
