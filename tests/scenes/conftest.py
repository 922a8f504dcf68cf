import pytest

from game.layouts.shipped import shipped
from game.scenes import routes


@pytest.fixture
def table(drive):
    """The game, open on a deal."""

    def start(name="hill", number=2, *arguments, gravity=False, **settings):
        driver = drive(*arguments, **settings)
        routes.play_layout(driver.app, shipped(name), gravity, number)
        driver.wait(0.5)
        return driver

    return start
