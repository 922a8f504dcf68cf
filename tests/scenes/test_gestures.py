import pygame
import pytest
from pygame import FINGERDOWN, FINGERMOTION, FINGERUP, Vector2


@pytest.fixture
def driver(table):
    return table("shell")


def top_tile(driver):
    return Vector2(driver.scene.display.rect_of(143).center)


def pinch(driver, centre, start, end):
    for kind, reach in ((FINGERDOWN, start), (FINGERMOTION, (start + end) / 2), (FINGERMOTION, end), (FINGERUP, end)):
        for finger, side in ((1, -1), (2, 1)):
            driver.finger(kind, centre + Vector2(side * reach, 0), finger)
        driver.tick()


def test_a_tap_acts_once_although_sdl_adds_a_mouse_event(driver):
    driver.take(driver.scene.play.position.legal_moves[0])
    driver.take(driver.scene.play.position.legal_moves[0])
    driver.press("undo")
    assert driver.scene.play.session.index == 1


def test_a_slightly_sliding_tap_is_a_tap(driver):
    driver.drag(top_tile(driver), top_tile(driver) + Vector2(9, 9))
    assert driver.tiles("selected") == {143}


def test_a_pinch_zooms_about_the_fingers_and_selects_nothing(driver):
    view, centre = driver.scene.display.view, top_tile(driver)
    width = view.art.width
    pinch(driver, centre, 50, 120)
    assert view.art.width == pytest.approx(2.4 * width, rel=0.05)
    assert top_tile(driver).distance_to(centre) < width / 2
    assert not driver.tiles("selected")
    pinch(driver, centre, 200, 20)
    assert view.art.width == width


def test_a_drag_pans_and_never_selects(driver):
    driver.press("zoom")
    start = top_tile(driver)
    driver.drag(start, start + Vector2(80, 40))
    assert top_tile(driver).distance_to(start + Vector2(80, 40)) < 2
    assert not driver.tiles("selected")
    driver.tap(top_tile(driver))
    assert driver.tiles("selected") == {143}


def test_the_wheel_and_keys_zoom(driver):
    view = driver.scene.display.view
    driver.post(pygame.MOUSEWHEEL, x=0, y=2)
    driver.tick()
    assert view.is_zoomed
    driver.key(pygame.K_MINUS)
    assert not view.is_zoomed
    driver.key(pygame.K_PLUS)
    assert view.is_zoomed


@pytest.mark.parametrize("rest", [0.02, 2])
def test_a_resting_second_finger_does_no_harm(driver, rest):
    driver.finger(FINGERDOWN, (200, 60), 9)
    driver.tick()
    driver.tick(rest)
    driver.tap(top_tile(driver))
    driver.finger(FINGERMOTION, (203, 62), 9)
    driver.finger(FINGERUP, (203, 62), 9)
    driver.tick()
    assert driver.tiles("selected") == {143}
    assert not driver.scene.display.view.is_zoomed


@pytest.mark.parametrize("change", ["resize", "f11", "alt-enter"])
def test_a_gesture_ends_when_the_window_changes(driver, change):
    start = top_tile(driver)
    driver.finger(FINGERDOWN, start)
    driver.tick()
    if change == "resize":
        driver.resize((800, 700))
    else:
        key, mod = (pygame.K_F11, 0) if change == "f11" else (pygame.K_RETURN, pygame.KMOD_LALT)
        driver.key(key, mod=mod)
        assert driver.app.fullscreen and driver.app.profile.settings.fullscreen
    driver.finger(FINGERUP, start)
    driver.tick()
    assert not driver.tiles("selected")
    driver.tap(top_tile(driver))
    assert driver.tiles("selected") == {143}


def test_a_list_scrolls_by_drag_with_momentum_and_a_touch_only_stops_it(drive):
    driver = drive((600, 600), guides_offered=("solitaire",))
    driver.press("solitaire", "boards")
    picker = driver.scene
    driver.drag((300, 500), (300, 400))
    dragged = picker.form.scroll.offset
    driver.wait(0.15)
    assert 100 <= dragged < picker.form.scroll.offset
    driver.tap((300, 300))
    stopped = picker.form.scroll.offset
    driver.wait(0.5)
    assert (driver.scene, picker.form.scroll.offset) == (picker, stopped)
