"""Steps that the tests of players, backups and Restore share. Each goes through the screens."""

import errno
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.play.purpose import GameRequest
from game.scenes import places
from tools.driver import play_layout
from tools.tour import play_at_once

QUIET = {"less_motion": True, "guides_offered": ("solitaire", "shisen", "goal-turns", "goal-fork", "goal-gold")}


def play(driver, number, pairs=18):
    """Plays so many pairs of a deal of Hill. Eighteen win it."""
    play_layout(driver.app, shipped("hill"), number)
    play_at_once(driver, deal(shipped("hill").board(), number).line[:pairs])


def take_turns(driver, against, pairs=18):
    hill = shipped("hill")
    driver.app.go(places.TakingTurns(GameRequest(hill.game, number=2, layout=hill)))
    driver.press(f"against-{against}")
    play_at_once(driver, deal(hill.board(), 2).line[:pairs])


def add_player(driver, name, own_name="Ann"):
    driver.app.return_to(None)
    driver.press("settings", "add-player")
    for typed in ([] if driver.app.settings.name else [own_name]) + [name]:
        driver.type(typed)
        driver.press("ok")
    return driver.app.household.named(name).id


def become(driver, player):
    driver.app.return_to(None)
    driver.press("player", f"player-{player}")


def rename(driver, player, name):
    driver.app.return_to(None)
    driver.press("settings", f"player-{player}", "rename", "clear")
    driver.type(name)
    driver.press("ok")


def remove(driver, player):
    driver.app.return_to(None)
    driver.press("settings", f"player-{player}", "remove", "confirm-removal")


def back_up(driver, downloads):
    """Returns the file. What the game says of it is still on the screen."""
    before = set(downloads.iterdir())
    driver.app.return_to(None)
    driver.app.go(places.Menu.BACKING_UP)
    driver.settle()
    return next(iter(set(downloads.iterdir()) - before), None)


def restore(driver, path, *keys):
    """The keys answer its questions, and make its choices."""
    driver.drop(path)
    driver.press(*keys, "restore")
    driver.settle()


def wins(driver):
    household = driver.app.household
    return {player.name: household.records_of(player.id).wins for player in household.players()}


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.suffix not in (".lock", ".bak"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@contextmanager
def full_disk(folder):
    opened = Path.open

    def open_(path, mode="r", *arguments, **options):
        if "w" in mode and path.is_relative_to(folder):
            raise OSError(errno.ENOSPC, "No space left on device")
        return opened(path, mode, *arguments, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", open_)
        yield
