"""What a page's player did on a visit that could not read the browser's storage."""

import pytest

from game.page.aside import take_in
from tests.households import QUIET, add_player, play, wins


@pytest.fixture
def aside(drive, tmp_path):
    """One win, and two pairs of another game."""
    driver = drive(folder=tmp_path / "data" / "aside" / "1", theme="night", **QUIET)
    play(driver, 1)
    play(driver, 2, 2)
    driver.app.close()
    return driver.folder.parent


def test_someone_who_plays_alone_gets_it_unasked(drive, aside):
    driver = drive(**QUIET)
    play(driver, 3)
    assert take_in(driver.app.household, aside, driver.date) is None
    profile = driver.app.profile
    assert (wins(driver), profile.load("solitaire").number, profile.settings.theme) == ({"": 2}, 2, "night")
    assert not aside.exists()


def test_a_household_is_asked_whose_it_is_and_it_waits_until_that_is_answered(drive, aside):
    driver = drive(**QUIET)
    ben = add_player(driver, "Ben")
    for keys in (["cancel"], [f"who-{ben}", "restore"]):
        assert wins(driver) == {"Ann": 0, "Ben": 0}
        driver.app.go(take_in(driver.app.household, aside, driver.date))
        driver.settle()
        driver.press(*keys)
        driver.settle()
    assert (wins(driver), aside.exists()) == ({"Ann": 0, "Ben": 1}, False)
