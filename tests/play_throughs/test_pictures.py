import math
from itertools import combinations

import pytest
from PIL import Image

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.system.desktop.pictures import decoded
from game.ui.board.tile_art import art_for
from game.ui.board.tile_faces import TileFace
from game.ui.images.cloth import cloth
from tests import pictures
from tools.driver import play_layout


def bring(driver, folder, files):
    for name, data in files.items():
        (folder / name).write_bytes(data)
    driver.drop(*(folder / name for name in files))


@pytest.mark.parametrize("name", pictures.good())
def test_any_photo_is_the_table_upright_and_keeps_no_metadata(drive, tmp_path, name):
    driver = drive((640, 480))
    bring(driver, tmp_path, {name: pictures.good()[name]})
    driver.press("use-table")
    table = cloth(driver.app.look.theme, (640, 480))
    left, right = table.get_at((200, 400)), table.get_at((440, 400))
    assert left.r > 3 * left.b and right.b > 3 * right.r
    (kept,) = (driver.folder / "pictures").iterdir()
    assert b"SECRET" not in kept.read_bytes()


def test_sixteen_bits_of_grey_keep_their_shade_and_only_a_light_photo_is_calmed(drive, tmp_path):
    (path := tmp_path / "grey.png").write_bytes(pictures.png((4, 4), 16, 0, (b"\0" + b"\x40\x40" * 4) * 4))
    assert decoded(path, 100).get_at((1, 1))[:3] == (64, 64, 64)
    driver = drive((640, 480))
    for shade, shown in ((60, 60), (255, 116)):
        bring(driver, tmp_path, {"flat.png": pictures.saved(Image.new("L", (90, 60), shade), "PNG")})
        driver.press("use-table")
        assert cloth(driver.app.look.theme, (640, 480)).get_at((9, 9)).g == pytest.approx(shown, abs=4)


@pytest.mark.parametrize("name", pictures.bad())
def test_a_bad_one_is_refused_with_its_cause(drive, tmp_path, name):
    driver, (data, cause) = drive((640, 480)), pictures.bad()[name]
    bring(driver, tmp_path, {name: data})
    assert name in driver.text and cause in driver.text
    assert not (driver.folder / "pictures").exists()


def test_six_alike_photos_make_tiles_that_differ_are_named_and_survive_a_backup(drive, tmp_path, no_desktop):
    driver = drive()
    bring(driver, tmp_path, {f"{at}.jpg": pictures.good()["plain.jpg"] for at in range(6)})
    driver.press("rename")
    driver.type("Rex")
    driver.press("ok", "closer", *["next"] * 5, "done")
    bring(driver, tmp_path, {"table.jpg": pictures.good()["plain.jpg"]})
    driver.press("use-table", "settings", "back-up")
    driver.settle()
    other = drive(folder=tmp_path / "other")
    other.drop(*no_desktop.iterdir())
    other.press("restore")
    other.settle()
    assert other.app.look.theme.photo.is_relative_to(other.folder)
    play_layout(other.app, shipped("small"), 1)
    names = [item.label.split(",")[0] for item in other.items.values() if item.role == "tile"]
    assert [names.count(name) for name in ("Rex", "Photo 2", "Photo 6", "Photo 7")] == [4, 4, 4, 0]
    assert other.scene.play.position == deal(shipped("small").board(), 1).position
    rims = [art_for(other.app.look, 42).tile(TileFace("1m", photo=at)).get_at((3, 28))[:3] for at in range(6)]
    assert min(math.dist(a, b) for a, b in combinations(rims, 2)) > 100


def test_a_sheet_gives_each_face_its_own_cell(drive, tmp_path):
    sheet = Image.new("RGB", (9 * 40, 5 * 52))
    for column in range(9):
        for row in range(5):
            sheet.paste((25 * column, 50 * row, 0), (40 * column, 52 * row, 40 * column + 40, 52 * row + 52))
    driver = drive()
    bring(driver, tmp_path, {"sheet.png": pictures.saved(sheet, "PNG")})
    driver.press("use-sheet")
    assert "1 of Dots" in driver.text and not driver.app.household.pictures.sets
    driver.press("use")
    cells = {
        "3p": (2, 0),
        "9s": (8, 1),
        "1m": (0, 2),
        "4e": (0, 3),
        "4z": (4, 3),
        "1z": (6, 3),
        "4f": (0, 4),
        "5z": (5, 4),
    }
    for face, (column, row) in cells.items():
        colour = art_for(driver.app.look, 60).tile(TileFace(face)).get_at((30, 40))
        assert colour[:2] == pytest.approx((25 * column, 50 * row), abs=4), face
    driver.press("settings", "remove-tiles", "answer-1")
    assert driver.app.look.own_tiles is None and not list((driver.folder / "pictures").iterdir())
