import ctypes
import errno
import os
import threading

import pygame
import pytest

from game.common.phrases import Phrase
from game.layouts import library
from game.layouts.catalogue import catalogue
from game.layouts.layout import LayoutError
from game.layouts.shipped import shipped
from game.scenes import places, routes
from game.scenes.parts.typing_pad import plain_letters
from game.solver.search import solve
from game.system.desktop import sdl as sdl_calls
from game.ui.language import LANGUAGES, say
from tests.layouts.samples import HILL, kmahjongg, mah
from tools.driver import play_layout

SHORT_HILL = HILL[:-2]


@pytest.fixture
def driver(drive):
    driver = drive(guides_offered=("solitaire",))
    driver.app.shelf.folder.mkdir()
    return driver


def look_again(driver):
    driver.settle()  # a look that began before the change
    driver.wait(0.5)
    driver.wait(0.0005 * len(driver.app.shelf.entries))
    driver.settle()
    while not driver.app.shelf.complete or driver.app.shelf.library.is_in_mid_scan:
        driver.settle()
    driver.tick()


def cards(driver):
    return [key for key in driver.buttons if ":" in key]


def test_a_dropped_folder_is_copied_and_refusals_are_listed(driver, tmp_path):
    (tmp_path / "mine").mkdir()
    for name, text in {"a.LAYOUT": kmahjongg(), "b.txt": mah(HILL, SHORT_HILL), "bad.mah": mah(HILL[1:])}.items():
        (tmp_path / "mine" / name).write_text(text, encoding="utf-8")
    for _ in range(2):
        driver.post(pygame.DROPFILE, file=str(tmp_path / "mine"))
        driver.settle()
    assert driver.app.notices.toast.text == "Layouts added: 3. Refused: 1."
    assert len(cards(driver)) == 4
    assert sorted(path.name for path in driver.app.shelf.folder.rglob("*.*")) == ["a.LAYOUT", "b.txt"]


def test_a_drop_never_overwrites_and_a_name_is_never_a_path(driver, tmp_path):
    for slots in (HILL, SHORT_HILL):
        (tmp_path / "x.mah").write_text(mah(slots).replace("Colline é", "../../evil"))
        driver.post(pygame.DROPFILE, file=str(tmp_path / "x.mah"))
        driver.settle()
    driver.press("play")
    driver.app.household.store.flush()
    assert sorted(path.name for path in driver.app.shelf.folder.iterdir()) == ["x (2).mah", "x.mah"]
    assert not list(tmp_path.rglob("*evil*"))


def test_the_preview_follows_the_file_and_marks_a_fault(driver):
    path = driver.app.shelf.folder / "draft.mah"
    path.write_text(mah(), encoding="utf-8")
    driver.press("solitaire", "boards")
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
    driver.press("solitaire", "boards")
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
    driver.press("solitaire", "boards")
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
    driver.press("solitaire", "boards")
    look_again(driver)
    assert len(cards(driver)) == 1500
    driver.type("ile 123")
    driver.key(pygame.K_RETURN)
    assert len(cards(driver)) == 11
    driver.press(cards(driver)[0], "more", "favourite", "cancel", "search", "shelf-favourites")
    assert len(cards(driver)) == 1


def test_a_slow_drop_shows_progress_can_be_cancelled_and_never_takes_the_screen_later(driver, tmp_path, monkeypatch):
    (tmp_path / "many").mkdir()
    for number in range(20):
        (tmp_path / "many" / f"{number}.mah").write_text(mah(), encoding="utf-8")
    allowed, read_file = threading.Semaphore(5), library.read_file
    monkeypatch.setattr(library, "read_file", lambda path: allowed.acquire(timeout=30) and read_file(path))
    monkeypatch.setattr("game.system.desktop.machine.DesktopMachine.chore_seconds", 0)
    driver.post(pygame.DROPFILE, file=str(tmp_path / "many"))
    while "Read so far: 5" not in driver.text:
        driver.tick()
    driver.press("cancel")
    play_layout(driver.app, shipped("hill"), 1)
    allowed.release(99)
    driver.settle()
    assert driver.screen == "puzzle"
    assert len(list(driver.app.shelf.folder.rglob("*.mah"))) in (4, 5)


@pytest.mark.parametrize("work", ["dealing", "backing-up"])
def test_a_file_dropped_during_other_work_waits_for_it(driver, no_desktop, tmp_path, monkeypatch, work):
    (tmp_path / "good.mah").write_text(mah(), encoding="utf-8")
    with monkeypatch.context() as slow:
        slow.setattr("game.system.desktop.threads.Worker.deliver_answers", lambda _worker: None)
        if work == "dealing":
            play_layout(driver.app, shipped("giant"), 1)
        else:
            driver.app.go(places.Menu.BACKING_UP)
        driver.post(pygame.DROPFILE, file=str(tmp_path / "good.mah"))
        driver.tick()
        assert driver.screen == work
    driver.settle()
    assert "Colline é" in driver.text
    assert driver.app.profile.has_save("shisen") == (work == "dealing")
    assert any(no_desktop.iterdir()) == (work == "backing-up")


def test_a_bad_file_is_refused_alone_with_its_reason(driver, tmp_path, monkeypatch):
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    driver.drop(tmp_path / "loop")
    assert os.strerror(errno.ELOOP) in driver.items["reason"].label

    def fill_the_disk(path, data):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "good.mah").write_text(mah(), encoding="utf-8")
    monkeypatch.setattr("pathlib.Path.write_bytes", fill_the_disk)
    driver.drop(tmp_path / "good.mah")
    assert "No space left" in driver.items["reason"].label
    assert list(driver.app.shelf.folder.iterdir()) == []


def test_a_dropped_name_that_is_not_utf_8_loses_no_other_event(driver, tmp_path):
    class Drop(ctypes.Structure):
        _fields_ = (
            ("type", ctypes.c_uint32),
            ("time", ctypes.c_uint32),
            ("file", ctypes.c_void_p),
            ("rest", ctypes.c_char * 64),
        )

    sdl = sdl_calls.library("SDL2", pygame.base)
    sdl.SDL_strdup.restype = ctypes.c_void_p
    (tmp_path / "good.mah").write_text(mah(), encoding="utf-8")
    for name in (b"/caf\xe9.lay", bytes(tmp_path / "good.mah")):
        assert sdl.SDL_PushEvent(ctypes.byref(Drop(pygame.DROPFILE, 0, sdl.SDL_strdup(name)))) == 1
    driver.settle()
    assert "its name is not valid text" in driver.text and "Colline é" in driver.text


def test_dropping_5000_other_files_looks_at_each_only_a_few_times(driver, tmp_path, monkeypatch):
    paths, comparisons, equal = [tmp_path / f"{number}.txt" for number in range(5000)], [], type(tmp_path).__eq__
    for path in paths:
        path.touch()
    monkeypatch.setattr("pathlib.PurePath.__eq__", lambda a, b: comparisons.append(1) or equal(a, b))
    routes.take_files(driver.app, paths)
    driver.settle()
    assert len(driver.app.shelf.entries) == 5000
    assert len(comparisons) < 30 * 5000 and len(cards(driver)) == 200


@pytest.mark.parametrize(("size", "first", "later"), [((1024, 768), "Shell", "Owl"), ((412, 915), "Owl", "Shell")])
def test_the_picker_leads_with_what_suits_the_window_and_ends_with_older_drawings(drive, size, first, later):
    driver = drive(size, guides_offered=("solitaire", "shisen"))
    driver.press("solitaire", "boards")
    assert "Hill, 36 tiles" in driver.items["Hill"].label
    assert driver.buttons.index(first) < driver.buttons.index(later) < driver.buttons.index("Rabbit")
    driver.press("back", "shisen", "boards")
    driver.centre_of("Twin Hills")
    assert "Stacked" in driver.items["Twin Hills"].label


def test_a_pattern_is_named_by_number_and_kept_as_a_favourite(driver):
    driver.press("solitaire", "boards", "more", "patterns", "more", "shape", "size", "size")
    driver.press("pattern-number", "key-7", "ok", "favourite")
    driver.reopen()
    driver.press("solitaire", "boards", "more", "shelf-favourites", "pattern-upright-small-7", "play")
    assert "Pattern 7" in driver.text and "Tiles: 64" in driver.text


def test_each_puzzle_remembers_its_own_difficulty(drive):
    driver = drive(guides_offered=("solitaire", "shisen"))
    driver.press(
        "solitaire",
        "boards",
        "Hill",
        "options",
        "band-tricky",
        "cancel",
        "back",
        "shisen",
        "boards",
        "Small",
        "options",
    )
    assert driver.items["band-any"].state == ("on",)
    driver.reopen()
    driver.press("solitaire", "boards", "Hill", "options")
    assert "careless" in driver.items["band"].label
    driver.press("play")
    driver.settle()
    driver.press("menu")
    assert driver.items["about"].label.endswith("Tricky")


def test_a_players_own_name_for_a_layout_is_never_translated(drive, tmp_path):
    driver = drive(language="de", guides_offered=("solitaire",))
    (tmp_path / "night.mah").write_text(mah().replace("Colline é", "Night"), encoding="utf-8")
    driver.drop(tmp_path / "night.mah")
    seen = [driver.text]
    driver.press(*cards(driver))
    seen.append(driver.text)
    driver.press("play")
    driver.settle()
    driver.take(driver.scene.play.position.legal_moves[0])
    seen.append(driver.text)
    driver.reopen()
    seen.append(driver.text)
    assert all("Night" in text and "Nacht" not in text for text in seen), seen


@pytest.mark.parametrize("language", [language for language in LANGUAGES if language[:2] not in ("ja", "zh", "ko")])
def test_every_board_s_name_can_be_typed_on_the_drawn_keys(drive, language):
    driver = drive(guides_offered=("solitaire",), language=language)
    driver.press("solitaire", "boards", "more", "search")
    keys = {plain_letters(key.removeprefix("key-")) for key in driver.buttons}
    needed = set(plain_letters(" ".join(say(Phrase(listing.name)) for listing in catalogue().values())))
    assert {letter for letter in needed if letter.isalpha()} <= keys


def test_search_reads_descriptions_and_the_cyrillic_keys_give_way_to_latin(drive):
    driver = drive(guides_offered=("solitaire",), language="ru")
    driver.press("solitaire", "boards", "more", "search", "other-keys", *(f"key-{letter}" for letter in "TURTLE"), "ok")
    assert (say(Phrase("Shell")) in driver.text, say(Phrase("Hill")) in driver.text) == (True, False)
