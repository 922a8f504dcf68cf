"""Seeded random input on every screen: `python -m tools.monkey [EVENTS [SEED]]`.

After each event the game on the table must be legal and equal its own save, and no
saved game may have lost its moves unless a question came first. For speed, the long run
draws one frame in ten; set SDL_VIDEODRIVER=dummy too.
"""

import sys
import tempfile
from collections import Counter
from datetime import timedelta
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame

from game.app.loop import App
from game.common.folders import LEVELS
from game.play import life
from game.puzzles.table import PUZZLES
from game.scenes import places
from game.scenes.puzzle.table.puzzle_scene import PuzzleScene
from game.scenes.world.table.table_scene import TableScene
from game.storage.puzzle_save import PuzzleGame
from game.system.desktop.devices import DesktopDevices
from tools.driver import ARROWS, Driver

_DRAW = App._draw
_ASKING = ("question", "dealing", "restore")
_SIZES = ((480, 360), (360, 480)) * 4 + ((600, 960), (800, 600), (1100, 400))
_KEYS = (
    *ARROWS,
    *ARROWS,
    *(pygame.K_RETURN,) * 5,
    *map(ord, "zyhsmpftrcn+- 7"),
    *(
        pygame.K_ESCAPE,
        pygame.K_TAB,
        pygame.K_BACKSPACE,
        pygame.K_END,
        pygame.K_PAGEUP,
        pygame.K_F11,
        pygame.K_1,
        pygame.K_2,
        pygame.K_3,
        pygame.K_4,
    ),
)


class Monkey:
    def __init__(self, folder: Path, seed: int) -> None:
        self.driver = Driver(folder, _SIZES[0])
        self.random = Random(seed)
        self.visits: Counter[str] = Counter()
        self._checked: object = None
        self._histories: dict[tuple[str, str], str] = {}  # the id of the unfinished puzzle, by player and slot
        self._deeds = {
            self._press: 16,
            self._play: 30,
            self._tap: 6,
            self._double_tap: 5,
            self._slide: 2,
            self._key: 18,
            self._stray_finger: 8,
            self._mouse: 4,
            self._drag: 2,
            self._wait: 3,
            self._hurry: 1.5,
            self._type: 1,
            self._focus: 1,
            self._resize: 0.3,
            self._open_a_puzzle: 0.3,
            self._reopen: 0.2,
            self._drop: 0.05,
            self._jump_the_date: 0.1,
        }

    def run(self, events: int, share_drawn: float = 1.0) -> None:
        """New deals take their numbers from the seed too, and no file manager is started."""
        with (
            patch.object(DesktopDevices, "open_folder"),
            patch.object(DesktopDevices, "has_file_dialog", False),
            patch.object(DesktopDevices, "download_folders", lambda _: [self.driver.folder]),
            patch.object(
                App, "_draw", lambda app, time: _DRAW(app, time) if self.random.random() < share_drawn else None
            ),
            patch("random.SystemRandom.getrandbits", lambda _, bits: self.random.getrandbits(bits)),
        ):
            for deed in self.random.choices(list(self._deeds), list(self._deeds.values()), k=events):
                self.driver.clock += self.random.choice((0, 0.1, 0.4))
                asked = self.driver.screen in _ASKING
                deed()
                self._check_nothing_was_dropped(asked)
                self.driver.app.scene.prepare()
                self.visits[type(self.driver.scene).__name__] += 1
                self._check()

    def _check(self) -> None:
        """Loading replays every move under the rules, so a save that equals the game proves it legal too."""
        profile = self.driver.app.profile
        scene = self.driver.scene
        if isinstance(scene, PuzzleScene) and not scene.play.is_over and scene.play.purpose.is_counted:
            session = scene.play.session
            selected = scene.play.selected
            assert selected is None or selected in session.position.free_tiles
            assert scene.picking.cursor is None or session.position.has(scene.picking.cursor)
            if self._is_new(scene, session.index, *session.moves, session.position.faces, scene.play.game.assisted):
                saved = profile.load(scene.play.game.slot)
                assert isinstance(saved, PuzzleGame), f"{scene.play.game.slot} is not saved"
                assert saved.assisted == scene.play.game.assisted
                assert (saved.session.positions, saved.session.index) == (session.positions, session.index)
        elif isinstance(scene, TableScene) and not scene.play.guided and not scene.play.match.is_over:
            game = scene.play.game
            if self._is_new(scene, len(game.actions), game.was_coached):
                assert life.resume(profile, game.slot) == game

    def _check_nothing_was_dropped(self, was_asked: bool) -> None:
        """A game with moves keeps them until it has ended, or the player has answered a question about it."""
        scene = self.driver.scene
        if was_asked:
            self._histories.clear()
        if isinstance(scene, PuzzleScene) and scene.play.purpose.is_counted:
            game = scene.play.game
            place = (self.driver.app.household.playing, game.slot)
            before = self._histories.pop(place, None)
            has_ended = before is None or self.driver.app.profile.records.has_happened(before, "finish")
            assert has_ended or (before == game.id and game.has_moves), f"moves were dropped unasked in {game.slot}"
            # Opening a dead stop again starts a fresh try.
            is_a_dead_stop = game.slot.startswith("stop-") and scene.play.position.is_stuck
            if game.has_moves and not scene.play.is_over and not is_a_dead_stop:
                self._histories[place] = game.id

    def _is_new(self, *state: object) -> bool:
        new = state != self._checked
        self._checked = state
        return new

    def _open_a_puzzle(self) -> None:
        """Some puzzles lie several right taps away, which chance alone would seldom find."""
        if self.driver.screen == "home":
            self.driver.app.go(places.NextBoard(self.random.choice(list(PUZZLES))))

    def _point(self) -> tuple[int, int]:
        width, height = self.driver.app.area.size
        return self.random.randrange(width), self.random.randrange(height)

    def _press(self) -> None:
        if keys := self.driver.buttons:
            in_game = isinstance(self.driver.scene, PuzzleScene | TableScene)
            if not in_game or self.random.random() < 0.3:
                self.driver.press(self.random.choice(keys))

    def _play(self) -> None:
        """Sensible moves, or the monkey would never see the end of a game."""
        driver = self.driver
        scene = self.driver.scene
        if isinstance(scene, PuzzleScene) and (moves := scene.play.position.legal_moves):
            partners = () if scene.play.selected is None else scene.play.position.partners(scene.play.selected)
            driver.pick(self.random.choice(partners or self.random.choice(moves)))
        elif isinstance(scene, TableScene) and scene.play.is_listening:
            driver.choose(self.random.choice(scene.play.choices[:1] + scene.play.choices))
        elif isinstance(scene, TableScene):
            driver.tap(driver.app.area.center)
        else:
            self._press()

    def _hurry(self) -> None:
        """Some hundred actions of a match at once, or the monkey would leave long before its results."""
        if isinstance(scene := self.driver.scene, TableScene):
            for _ in range(self.random.choice((60, 2000))):
                if actions := scene.play.match.legal_actions:
                    scene.play.act(self.random.choice(actions))
                if scene.play.match.hand.ending and self.random.random() < 0.05:
                    break
            self.driver.wait(0.1)
            for _second in range(20):  # the result never comes if it has been put aside
                if self.driver.scene is scene and scene.play.match.hand.ending:
                    self.driver.wait(1)

    def _tap(self) -> None:
        self.driver.tap(self._point())

    def _double_tap(self) -> None:
        items = list(self.driver.items.values())
        self.driver.double_tap(self.random.choice(items).rect.center, self.random.choice((0.07, 0.2)))

    def _slide(self) -> None:
        x, y = self._point()
        self.driver.tap((x, y), (x + self.random.randint(-30, 30), y + self.random.randint(-30, 30)))

    def _key(self) -> None:
        code = self.random.choice(_KEYS)
        if code not in (pygame.K_ESCAPE, pygame.K_F11) or self.random.random() < 0.2:
            self.driver.key(code, mod=self.random.choice((0, 0, 0, 0, pygame.KMOD_CTRL, pygame.KMOD_SHIFT)))

    def _stray_finger(self) -> None:
        kind = self.random.choice((pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP, pygame.FINGERUP))
        self.driver.finger(kind, self._point(), self.random.randint(1, 3))
        self.driver.tick()

    def _mouse(self) -> None:
        self.driver.hover(self._point())
        if self.random.random() < 0.2:
            self.driver.post(pygame.MOUSEWHEEL, x=0, y=self.random.randint(-4, 2))

    def _drag(self) -> None:
        self.driver.drag(self._point(), self._point(), 2)

    def _wait(self) -> None:
        self.driver.wait(0.25)

    def _type(self) -> None:
        self.driver.type(self.random.choice(("a", "7", "é", "雀", "😀", "ש", "\u200b")))

    def _focus(self) -> None:
        self.driver.post(self.random.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED)))
        self.driver.tick()
        self.driver.post(pygame.WINDOWFOCUSGAINED)  # for the next pass

    def _resize(self) -> None:
        self.driver.resize(self.random.choice(_SIZES))

    def _reopen(self) -> None:
        profile = self.driver.app.profile
        before = {slot: profile.load(slot) for slot in profile.saved_slots()}
        world = profile.load("world")
        records = profile.records
        self.driver.reopen()
        profile = self.driver.app.profile
        assert (profile.load("world"), profile.records) == (world, records)
        for slot, game in before.items():
            stored = profile.load(slot)
            assert game and stored
            if isinstance(game, PuzzleGame):
                assert isinstance(stored, PuzzleGame) and stored.session.past == game.session.past
            else:
                assert stored == game
        assert not self.driver.app.notices.toast

    def _drop(self) -> None:
        self.driver.post(pygame.DROPFILE, file=str(LEVELS / self.random.choice(("ring.tmx", "tiles.png", "templates"))))
        self.driver.settle()

    def _jump_the_date(self) -> None:
        self.driver.date += timedelta(self.random.choice((1, -1, 400, -400)))


def main(events: int = 1_000_000, seed: int = 1) -> None:
    visits: Counter[str] = Counter()
    for start in range(0, events, 10_000):
        with tempfile.TemporaryDirectory() as folder:
            monkey = Monkey(Path(folder), seed + start)
            monkey.run(min(10_000, events - start), share_drawn=0.1)
            monkey.driver.close()
        visits += monkey.visits
        print(f"{visits.total():,} events", flush=True)
    print(dict(visits.most_common()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
