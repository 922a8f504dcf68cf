"""Every screen in every language: at the four sizes that are designed for, and where there is least room."""

from dataclasses import replace
from itertools import combinations, pairwise, product
from math import inf

import pytest
from pygame import Rect

from game.layouts.shipped import shipped
from game.rules.world.waits import Wait
from game.scenes.world.table import prompts
from game.scenes.world.table.words import waits_text
from game.solver.world.cpu import decide
from game.ui.language import LANGUAGES, use_language
from game.ui.text import font_file_for, width_of
from game.ui.widgets.basic import Label
from game.ui.widgets.boxes import Grid, Resized, Scroll
from game.ui.widgets.buttons import Pressable
from tests.households import QUIET, play
from tools.driver import play_world
from tools.tour import tour

DESIGNED_FOR = [(390, 844), (1920, 1080), (1180, 820), (820, 1180)]
LEAST = [(480, 360), (360, 480)]
MOST_BUTTONS = {"home": 10, "puzzle": 7, "new-game": 6}
BESIDES = ("continue-", "next-stop", "player", "fullscreen", "quit", "big_and_simple")  # on Home


def with_looks(widget, look):
    """Yields each widget with the look in which it is drawn."""
    look = widget.look if isinstance(widget, Resized) else look
    yield widget, look
    for child in widget.children:
        yield from with_looks(child, look)


def faults_of_design(app):
    form = app.scene.form
    least = (16 if min(app.area.size) > 600 else 14) * app.look.scale
    for block in (block for widget, look in with_looks(form.root, app.look) for block in widget.blocks(look)):
        if block.shrunk or block.face.size < least:
            yield f"shrunk: {' '.join(block.lines)}"
    name = app.scene.name
    counted = [key for key in form.buttons if name != "home" or not key.startswith(BESIDES)]
    if name == "puzzle":
        counted = [tool.key for tool in app.scene.around.tools]
    is_unfolded = any(button.chosen for key, button in form.buttons.items() if key in ("options", "more"))
    if len(counted) > MOST_BUTTONS.get(name, inf) * (1 + is_unfolded):
        yield f"too many buttons: {counted}"
    if name == "home" and form.scroll.overflow:
        yield "it scrolls"


def in_each(app, languages):
    """Each is built, but not drawn."""
    look = app.look
    for language in (*languages, look.language):
        app.look = replace(look, language=language)
        use_language(language)
        app.scene.refresh()
        app.scene.prepare()
        yield language


def faults_on_tour(driver, languages, *checks):
    faults = {
        f"{language} {fault}": name
        for name in tour(driver)
        for language in in_each(driver.app, languages)
        for check in checks
        for fault in check(driver.app)
    }
    return sorted(f"{name}: {fault}" for fault, name in faults.items())


@pytest.mark.usefixtures("undrawn")
def test_a_phone_fits_the_languages_with_the_longest_and_the_tallest_words(drive):
    assert not faults_on_tour(drive((390, 844)), ("de", "ru", "ta", "ar"), faults_on_screen, faults_of_design)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("size", "text"), [*product(DESIGNED_FOR, ("usual", "larger")), *product(LEAST, ["larger"])], ids=str
)
@pytest.mark.usefixtures("undrawn")
def test_every_language_fits_every_screen(drive, size, text):
    checks = [faults_on_screen] if text == "larger" else [faults_on_screen, faults_of_design]
    faults = faults_on_tour(drive(size, larger_text=text == "larger"), LANGUAGES, *checks)
    assert not faults, "\n".join(faults)


def lines_in(widget, look):
    """The ink of each line of text that has no button's edge round it."""
    if isinstance(widget, Label):
        (block,) = widget.blocks(look)
        pitch = block.face.line_height
        top = widget.rect.y if widget.at_top else widget.rect.centery - block.height // 2
        for at, line in enumerate(block.lines):
            width = width_of(line, block.face)
            ink = Rect(widget.rect.x + (widget.rect.w - width) * widget.align, top + at * pitch, width, pitch)
            yield line, look.mirrored(ink, widget.rect)
    elif not isinstance(widget, Pressable):
        for child in widget.children:
            yield from lines_in(child, look)


def touching_texts(root, usual):
    for grid, look in with_looks(root, usual):
        for left, right in pairwise(grid.children if isinstance(grid, Grid) else ()):
            for (a, first), (b, second) in product(lines_in(left, look), lines_in(right, look)):
                if first.inflate(2 * look.px(11), -first.height // 2).colliderect(second) and first.width:
                    yield f"touching: {a} | {b}"


def faults_on_screen(app):
    form = app.scene.form
    yield from touching_texts(form.root, app.look)
    scrolling = {id(widget) for widget in form.scroll.walk()} if form.scroll else set()
    for widget, look in with_looks(form.root, app.look):
        for block in widget.blocks(look):
            text = " ".join(block.lines)
            is_a_long_name = text.startswith(("Margar", "Grandfa")) and getattr(
                widget, "cuts", False
            )  # which may be cut by design
            if (block.clipped and not is_a_long_name) or (text and block.height > widget.rect.height):
                yield f"clipped: {text}"
            if missing := [letter for letter in text if not font_file_for(letter, block.face.font, look.language)]:
                yield f"no glyph for {missing}: {text}"
        rect = widget.rect
        if isinstance(widget, Grid) and any(it.rect.bottom > rect.bottom + 2 for it in widget.children):
            yield f"spills out of its place: {[it.key for it in widget.children]}"
        fixed = id(widget) not in scrolling or isinstance(widget, Scroll)
        if rect.left < 0 or rect.right > app.area.right or (fixed and not app.area.contains(rect)):
            yield f"off the screen: {type(widget).__name__} {rect}"
    if form.scroll and form.scroll.overflow and form.scroll.rect.height < 100:
        yield "no room to scroll"
    for key, button in form.buttons.items():
        if min(button.rect.size) < 44 * min(app.look.scale, app.look.usual_scale):
            yield f"too small: {key} {button.rect.size}"
    for a, b in combinations(form.buttons, 2):
        both_scroll = id(form.buttons[a]) in scrolling and id(form.buttons[b]) in scrolling
        rects = (form.buttons[key].rect if both_scroll else form.visible_rect(key) for key in (a, b))
        if next(rects).colliderect(next(rects)):
            yield f"overlap: {a} and {b}"


@pytest.mark.parametrize(("language", "size"), [("de", (360, 480)), ("ja", (480, 360))], ids=str)
@pytest.mark.usefixtures("undrawn")
def test_the_smallest_window_fits_larger_text(drive, language, size):
    assert not faults_on_tour(drive(size, language=language, larger_text=True), (), faults_on_screen)


def test_a_records_date_keeps_clear_of_its_deal_number_on_the_narrowest_phone(drive):
    driver = drive((320, 568), language="de", **QUIET)
    play(driver, 987654321)
    driver.press("home", "records", f"clear-{shipped('hill').board().key}")
    assert "987654321" in driver.text and not list(faults_on_screen(driver.app))


def test_a_4k_screen_is_used_and_fits(drive):
    driver = drive((3840, 2160))
    driver.press("solitaire", "answer-0")
    driver.settle()
    assert not list(faults_on_screen(driver.app))
    assert driver.app.look.scale > 2.5
    assert driver.scene.display.view.art.width > 220


@pytest.mark.parametrize(
    ("size", "count", "scores"),
    [((390, 844), 3, 3), ((390, 844), 5, 5), ((1180, 820), 6, 6), ((480, 360), 6, 0)],  # no hand has over six
    ids=str,
)
def test_the_score_of_a_winning_tile_is_never_cut_short(drive, monkeypatch, size, count, scores):
    waits = [Wait(tile, 2, 13) for tile in range(count)]
    monkeypatch.setattr(prompts, "waits_of", lambda *_: waits)
    driver = drive(size)
    play_world(driver.app, 4)
    while not driver.scene.play.view.mine.in_riichi and driver.await_choice():
        driver.choose(decide("normal", driver.scene.play.view))
    driver.wait(0.3)
    (shown,) = (widget for widget in driver.scene.form.root.walk() if widget.words() == waits_text(waits))
    lines = [block.lines for child in shown.children for block in child.blocks(driver.app.look)]
    assert sorted(lines) == [("+1,300",)] * scores + [("2/3",)] * count
    assert not any(a.rect.colliderect(b.rect) for a, b in combinations(shown.children, 2))
    assert all(shown.rect.contains(child.rect) for child in shown.children)
    assert not list(faults_on_screen(driver.app))
