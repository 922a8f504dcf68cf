import pygame
import pytest

from game.layouts.layout import LayoutError
from game.solver.search import solve
from tests.layouts.samples import HILL, kmahjongg, mah

SHORT_HILL = HILL[:-2]


@pytest.fixture
def driver(drive):
    driver = drive(guides_offered=("solitaire",))
    driver.app.shelf.folder.mkdir()
    return driver


def look_again(driver):
    driver.wait(0.5)
    driver.settle()
    while not driver.app.shelf.complete:
        driver.settle()


def cards(driver):
    return [key for key in driver.buttons if ":" in key]


def test_a_dropped_folder_is_copied_and_refusals_are_listed(driver, tmp_path):
    (tmp_path / "mine").mkdir()
    for name, text in {"a.LAYOUT": kmahjongg(), "b.txt": mah(HILL, SHORT_HILL), "bad.mah": mah(HILL[1:])}.items():
        (tmp_path / "mine" / name).write_text(text, encoding="utf-8")
    for _ in range(2):
        driver.post(pygame.DROPFILE, file=str(tmp_path / "mine"))
        driver.settle()
    assert driver.app.toast.text == "Layouts added: 3. Refused: 1."
    assert len(cards(driver)) == 4
    assert sorted(path.name for path in driver.app.shelf.folder.rglob("*.*")) == ["a.LAYOUT", "b.txt"]


def test_a_drop_never_overwrites_and_a_name_is_never_a_path(driver, tmp_path):
    for slots in (HILL, SHORT_HILL):
        (tmp_path / "x.mah").write_text(mah(slots).replace("Colline é", "../../evil"))
        driver.post(pygame.DROPFILE, file=str(tmp_path / "x.mah"))
        driver.settle()
    driver.press("play")
    driver.app.profile.flush()
    assert sorted(path.name for path in driver.app.shelf.folder.iterdir()) == ["x (2).mah", "x.mah"]
    assert not list(tmp_path.parent.rglob("*evil*"))


def test_the_preview_follows_the_file_and_marks_a_fault(driver):
    path = driver.app.shelf.folder / "draft.mah"
    path.write_text(mah(), encoding="utf-8")
    driver.press("solitaire")
    look_again(driver)
    driver.press(*cards(driver))
    path.write_text(mah([*HILL, (3, 0, 0)]), encoding="utf-8")
    look_again(driver)
    assert isinstance(driver.scene.shown, LayoutError)
    assert len(driver.scene.shown.culprits) == 2
    path.write_text(mah(SHORT_HILL), encoding="utf-8")
    look_again(driver)
    assert driver.scene.shown.slots == SHORT_HILL


def test_a_save_outlives_its_layout_and_an_edit_inherits_no_best_time(driver):
    path = driver.app.shelf.folder / "draft.mah"
    path.write_text(mah(SHORT_HILL), encoding="utf-8")
    driver.press("solitaire")
    look_again(driver)
    driver.press(*cards(driver), "play")
    path.unlink()
    driver.reopen()
    driver.press("continue-solitaire")
    driver.wait(0.5)
    play = driver.scene.play
    driver.take(*solve(play.position))
    path.write_text(mah(HILL[:-4]), encoding="utf-8")
    driver.app.return_to(None)
    driver.press("solitaire")
    look_again(driver)
    boards = driver.app.profile.records.boards
    assert boards[play.board.key].best
    assert driver.app.shelf.entries[0].content.key not in boards


def test_1500_layouts_cost_nothing_at_launch_and_can_be_searched_and_starred(driver):
    for number in range(1500):
        (driver.app.shelf.folder / f"{number}.mah").write_text(
            mah([(0, 0, 0), (2 + number % 99, number // 99, 0)]).replace("Colline é", f"Île {number}"), encoding="utf-8"
        )
    driver.reopen()
    driver.settle()
    assert driver.app.shelf.entries == []
    driver.press("solitaire")
    look_again(driver)
    assert len(cards(driver)) == 1500
    driver.type("ile 123")
    driver.key(pygame.K_RETURN)
    assert len(cards(driver)) == 11
    driver.press(cards(driver)[0], "favourite", "cancel", "search", "shelf-favourites")
    assert len(cards(driver)) == 1
