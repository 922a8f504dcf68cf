"""The page in each engine."""

import pytest

from tests.browser.engines import until

FIND = """return [...document.querySelectorAll(arguments[0])].map((it) => {
    const box = it.getBoundingClientRect();
    return [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
})"""


@pytest.mark.parametrize("engine", ["webkit", "firefox"])
@pytest.mark.first_visit
def test_a_game_is_won_offline_after_one_visit(host, engine, request):
    ask = request.getfixturevalue(engine)

    def text():
        return ask("execute/sync", script="return document.querySelector('main').textContent", args=[])

    def find(selector):
        return ask("execute/sync", script=FIND, args=[selector])

    def click(*points):
        steps = [
            step
            for x, y in points
            for step in (
                {"type": "pointerMove", "x": x, "y": y},
                {"type": "pointerDown", "button": 0},
                {"type": "pointerUp", "button": 0},
            )
        ]
        ask(
            "actions",
            actions=[{"type": "pointer", "id": "mouse", "actions": [*steps, {"type": "pause", "duration": 400}]}],
        )

    host.habits = ("hides index.html", "rewrites")
    ask("url", url=host.address)
    until(lambda: "Ready to play offline" in text())
    host.stop()
    ask("url", url=f"{host.address}?play=hill&number=2")
    until(lambda: find("[data-id=hint]"))
    click(*find("[data-id=shuffle]"))  # so that the Web Worker too must do its part, for the second hint at least
    for _ in range(18):
        click(*find("[data-id=hint]"))
        click(*until(lambda: find("[data-state~=hinted]")))
    until(lambda: find("[data-screen=win]"))
    assert any(band in text() for band in ("Gentle", "Tricky", "Fiendish"))
