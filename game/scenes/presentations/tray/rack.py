"""The tray on screen. A tile flies to its place beside its kin, and a full set meets and goes."""

from itertools import count

from pygame import Rect, Surface, Vector2, transform

from game.puzzles.tray.board import tray_board, waiting
from game.rules.bits import members
from game.rules.puzzle import Position
from game.rules.tiles import kind_of
from game.scenes.presentations.sideboard import ShownBoard, Sideboard
from game.scenes.presentations.tray.arrangement import RIM, thickness
from game.ui.board.effects import Departure
from game.ui.board.tile_art import ASPECT, DEPTH, TileArt, art_for
from game.ui.images.atlas import icon
from game.ui.images.shapes import rounded
from game.ui.language import _, labelled, ngettext
from game.ui.style import BLACK, GOLD, SLOW, Look, eased, mix

_FLIGHT = 0.2  # seconds
_GAP = 0.16  # tile widths between two places


class Rack(Sideboard):
    takes_tiles = True
    _art: TileArt

    def __init__(self, board: ShownBoard, look: Look) -> None:
        super().__init__(board, look)
        self._position: Position | None = None
        self._room = 0
        self._places: list[Rect] = []
        self._tiles: list[int] = []  # in the order of their places, with any set that is about to go
        self._going: dict[tuple[int, ...], float] = {}  # each full set, and when its last tile lands
        self._flights: dict[int, tuple[Rect, float]] = {}  # where each moving tile set off from, and when
        self._departures: list[Departure] = []
        self._taken_at: dict[int, int] = {}  # so that Undo brings back the right Flower, in the old order
        self._turns = count()
        self._space = (Rect(0, 0, 1, 1), False)
        self._widest = 0

    def frame(self, look: Look, room: Rect, board_room: Rect, tile_width: int) -> None:
        is_column = board_room.width < room.width
        size = (
            (room.width - board_room.width, room.height) if is_column else (room.width, room.height - board_room.height)
        )
        self._space = look.mirrored(Rect((0, 0), size).move_to(bottomright=room.bottomright), room), is_column
        self._look = look
        self._widest = max(tile_width, look.px(56))
        self._lay_places()

    def _lay_places(self) -> None:
        space, is_column = self._space
        length, across = space.size[::-1] if is_column else space.size
        pitch = (ASPECT if is_column else 1) + _GAP
        width = min(self._widest, across / thickness(1, is_column), length / (self._room * pitch + RIM))
        art = self._art = art_for(self._look, int(width))
        step = Vector2(not is_column, is_column) * round(art.width * pitch)
        first = Rect(0, 0, art.width, art.height).move_to(center=space.center - step * (self._room - 1) / 2)
        first.move_ip(-art.depth // 2, -art.depth // 2)
        self._places = [first.move(step * at) for at in range(self._room)]
        rim = round(art.width * (RIM - 0.06))
        self.rect = first.unionall(self._places or [first]).inflate(rim, rim).move(art.depth // 2, art.depth // 2)

    def show(self, position: Position, time: float) -> None:
        before, self._position = self._position, position
        if before == position:
            return
        if not before:
            self._room = tray_board(position).room
            self._lay_places()
        taken = members(before.left ^ position.left) if before and before.count == position.count + 1 else []
        if len(taken) == 1:
            self._taken_at[taken[0]] = next(self._turns)
        if len(taken) == 1 and not self._look.less_motion:
            self._receive(position, taken[0], time)
        else:
            self._tiles = self._waiting_in(position)
            self._going, self._flights = {}, {}

    def _waiting_in(self, position: Position) -> list[int]:
        gone = sorted(members(position.board.full ^ position.left), key=lambda tile: self._taken_at.get(tile, -1))
        kinds = [
            [tile for tile in gone if kind_of(position.faces[tile]) == kind][-number:]
            for kind, number in waiting(position).items()
        ]
        return [tile for kin in sorted(kinds, key=lambda kin: gone.index(kin[0])) for tile in kin]

    def _receive(self, position: Position, tile: int, time: float) -> None:
        while self._going and len(self._tiles) >= self._room:  # a quick player needs their places
            self._send_off(next(iter(self._going)), time)
        going = {it for full_set in self._going for it in full_set}
        kin = [it for it in self._tiles if it not in going and position.matches(it, tile)]
        at = self._tiles.index(kin[-1]) + 1 if kin else len(self._tiles)
        self._rearrange([*self._tiles[:at], tile, *self._tiles[at:]], time)
        self._flights[tile] = self._board.rect_at_first(tile), time
        if len(kin) + 1 == tray_board(position).set_size:
            self._going[(*kin, tile)] = time + _FLIGHT

    def _send_off(self, full_set: tuple[int, ...], time: float) -> None:
        del self._going[full_set]
        pictures = [(self._image_of(tile), self._places[self._tiles.index(tile)]) for tile in full_set]
        self._departures.append(Departure(time, pictures, []))
        self._rearrange([tile for tile in self._tiles if tile not in full_set], time, delay=SLOW)

    def _rearrange(self, tiles: list[int], time: float, delay: float = 0.0) -> None:
        moving = (tile for at, tile in enumerate(tiles) if tile in self._tiles and self._tiles.index(tile) != at)
        for tile in moving:
            rect = self._rect_of(tile, time)
            self._flights[tile] = rect, time + (delay if rect.colliderect(self.rect) else 0)
        self._tiles = tiles

    def update(self, time: float) -> None:
        for full_set in [it for it, lands in self._going.items() if time >= lands]:
            self._send_off(full_set, time)
        self._flights = {tile: it for tile, it in self._flights.items() if time < it[1] + _FLIGHT}
        self._departures = [it for it in self._departures if time < it.ends]

    @property
    def is_moving(self) -> bool:
        return bool(self._flights or self._going or self._departures)

    def _rect_of(self, tile: int, time: float) -> Rect:
        end = self._places[self._tiles.index(tile)]
        start, began = self._flights.get(tile, (end, time))
        share = eased((time - began) / _FLIGHT)
        return Rect(Vector2(start.topleft).lerp(end.topleft, share), Vector2(start.size).lerp(end.size, share))

    def _image_of(self, tile: int) -> Surface:
        assert self._position
        return self._art.tile(self._board.ink_of(self._position, tile))

    def _spare_room(self) -> int:
        return tray_board(self._position).spare_room(self._position) if self._position else 0

    def draw(self, surface: Surface, time: float) -> None:
        theme, art = self._look.theme, self._art
        radius = art.width // 6
        rounded(surface, self.rect, mix(theme.panel, GOLD, 0.5), radius + 2)
        rounded(surface, self.rect.inflate(-4, -4), theme.raised, radius)
        for place in self._places:
            hollow = place.move(art.depth // 2, art.depth // 2)
            rounded(surface, hollow, mix(theme.panel, BLACK, 0.3), art.width // 9)
            if place is self._places[-1] and self._spare_room() == 1:
                rounded(surface, hollow, GOLD, art.width // 9, max(2, art.width // 24))
                sign = icon("warning", art.width // 2, GOLD)
                surface.blit(sign, sign.get_rect(center=hollow.center))
        for departure in self._departures:
            departure.draw(surface, time)
        for tile in sorted(self._tiles, key=lambda tile: tile in self._flights):
            rect, image = self._rect_of(tile, time), self._image_of(tile)
            size = Vector2(rect.size) + Vector2(rect.width * DEPTH)
            surface.blit(image if rect.width == art.width else transform.smoothscale(image, size), rect)

    def words(self) -> str:
        position = self._position
        if not position:
            return ""
        names = ", ".join(self._board.face_name(position.faces[tile]) for tile in self._waiting_in(position))
        room = ngettext("{count} place left", "{count} places left", self._spare_room())
        return f"{labelled(_('In the tray'), names or _('None'))}. {room}"
