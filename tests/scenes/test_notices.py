"""A notice covers nothing."""

import pytest

from tools.tour import tour


@pytest.mark.sampled(2)
@pytest.mark.parametrize("size", [(390, 844), (1180, 820)], ids=str)
@pytest.mark.usefixtures("undrawn")
def test_a_notice_covers_no_text_or_button_on_any_screen(drive, size):
    driver, covered = drive(size), []
    for name in tour(driver):
        driver.app.notify("It is on the clipboard. Paste it into a message.")
        items = driver.items
        for key in items.keys() & {"notice", "message"}:
            others = (it for it in items.values() if it.id != key and it.role != "tile")
            covered += [f"{name}: {key} on {it.id}" for it in others if it.rect.colliderect(items[key].rect)]
    assert not covered
