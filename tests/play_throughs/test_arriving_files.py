"""Files as players bring them: mixed, in folders, in mails, and from other systems."""

import io
import zipfile
from email.message import EmailMessage
from pathlib import Path

import pygame
import pytest
from PIL import Image, ImageCms

from game.layouts.codes import Code, read_code
from game.layouts.envelope import CodeError
from game.layouts.shipped import shipped
from game.system.desktop.pictures import decoded
from tests import pictures
from tests.layouts.samples import kmahjongg, mah
from tools.driver import play_layout

JPEG = pictures.good()["plain.jpg"]
VIDEO = b"\0\0\0\x14ftypqt  " + bytes(99)
CODE, OTHER = (Code("solitaire", "hill", number=number).text for number in (5, 6))


def written(folder, files):
    folder.mkdir(exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return [folder / name for name in files]


@pytest.mark.parametrize("as_a_folder", [False, True])
def test_photos_among_a_video_and_sidecars_become_a_set(drive, tmp_path, as_a_folder):
    files = {"IMG_1.JPG": JPEG, "IMG_1.AAE": "<plist/>", "IMG_2.JPG": JPEG, "IMG_3.MOV": VIDEO}
    paths, driver = written(tmp_path / "photos", files), drive()
    driver.drop(*([tmp_path / "photos"] if as_a_folder else paths))
    assert ("IMG_3.MOV is not a picture" in driver.text) != as_a_folder and "AAE" not in driver.text
    assert len(driver.app.work_in_hand.frames) == 2 and not driver.app.shelf.entries


def test_no_file_or_code_discards_a_set_that_is_being_framed(drive, tmp_path, no_desktop):
    driver = drive()
    driver.press("settings", "back-up")
    driver.settle()
    driver.drop(*written(tmp_path, {"a.jpg": JPEG, "b.jpg": JPEG}))
    framing = driver.scene
    for files in ({"v.mov": VIDEO}, {"m.mah": mah()}, {"n.txt": CODE}, {"c.jpg": JPEG, "v.mov": VIDEO}):
        driver.drop(*written(tmp_path, files))
    driver.drop(*no_desktop.iterdir())
    assert "Finish or cancel" in driver.text
    assert driver.app.work_in_hand is framing and len(framing.frames) == 3


def test_refused_files_take_no_place_in_a_set(drive, tmp_path):
    driver = drive()
    driver.drop(*written(tmp_path, {"bad.jpg": JPEG[:300]} | {f"{at}.jpg": JPEG for at in range(34)}))
    assert len(driver.app.work_in_hand.frames) == 34 and "at most" not in driver.text


def test_a_finished_set_is_edited_for_everyone_who_uses_it_and_is_small(drive, tmp_path):
    driver = drive()
    noise = pictures.saved(Image.effect_noise((60, 80), 60).resize((600, 800)).convert("RGB"), "JPEG")
    driver.drop(*written(tmp_path, {f"{at}.jpg": noise for at in range(3)}))
    driver.press("next", "next", "done")
    household = driver.app.household
    other = household.profile_of(household.add("Ben"))
    other.change_settings(tile_set=driver.app.settings.tile_set)
    driver.press("settings", "edit-tiles", "remove", "rename")
    driver.type("Rex")
    driver.press("ok", "next", "done")
    ((name, stored),) = household.pictures.sets.items()
    assert (stored.names, other.settings.tile_set, driver.app.settings.tile_set) == (("Rex", ""), name, name)
    assert household.pictures.path_of(name).stat().st_size < 2 * 50_000


def test_a_photo_table_stays_under_a_zoomed_board(drive, tmp_path):
    driver = drive((640, 480), less_motion=True)
    driver.drop(*written(tmp_path, {"table.jpg": JPEG}))
    driver.press("use-table")
    play_layout(driver.app, shipped("hill"), 1)
    driver.press("zoom")
    driver.wait(2)
    driver.drag((200, 200), (260, 300))
    driver.wait(1)
    colour = driver.window.surface.get_at((2, 470))
    assert driver.scene.display.view.is_zoomed and colour.r > 3 * colour.g


def test_the_pictures_that_phones_really_save_open_in_their_true_colours(shared):
    folder = shared / "data" / "pictures"
    for name in ("odd-exif.jpg", "panorama.jpg"):
        assert isinstance(decoded(folder / name, 500_000), pygame.Surface), name
    wide_gamut, grey = (decoded(folder / name, 500_000) for name in ("display-p3.jpg", "grey-clear.png"))
    assert wide_gamut.get_at((5, 5))[:3] == pytest.approx((220, 40, 40), abs=8)
    assert {grey.get_at((x, grey.height // 2)).a for x in (1, grey.width - 2)} == {0, 255}


def test_a_heic_opens_upright():
    image = decoded(Path(__file__).parents[1] / "fixtures" / "turned.heic", 500_000)
    assert image.get_at((100, 200))[:3] + image.get_at((500, 200))[:3] == pytest.approx(
        pictures.RED + pictures.BLUE, abs=8
    )


def test_a_wide_panorama_a_bad_profile_and_too_little_memory(tmp_path, monkeypatch):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("LAB")).tobytes()
    wide = pictures.png((16382, 3628), 1, 0, bytes(2049 * 3628))
    paths = written(
        tmp_path, {"wide.png": wide, "lab.jpg": pictures.saved(pictures.halves(), "JPEG", icc_profile=profile)}
    )
    assert [decoded(path, 60_000).width for path in paths] == [520, 300]
    monkeypatch.setattr(Image.Image, "crop", lambda *_: bytes(1 << 60))
    assert decoded(paths[0], 60_000) == "no memory"


def test_a_mail_in_base64_is_read(drive, tmp_path):
    mail = EmailMessage()
    mail.set_content(f"Grüße! {CODE}", cte="base64")
    driver = drive()
    driver.drop(*written(tmp_path, {"mail.eml": mail.as_bytes()}))
    assert driver.screen == "invitation" and "Deal 5" in driver.text


def test_a_reply_opens_its_own_code_and_a_recased_code_is_called_altered():
    for reply in (f"> {OTHER}\nMine: {CODE}", f"{CODE}\n\n> {OTHER}", f"> {CODE}"):
        assert read_code(reply).number == 5
    for recased in (CODE.upper(), CODE.lower()):
        with pytest.raises(CodeError, match="altered"):
            read_code(recased)


@pytest.mark.parametrize(("language", "encoding", "name"), [("ru", "cp866", "Черепаха"), ("ja", "cp932", "表の亀")])
def test_a_zip_from_windows_is_read_in_the_code_page_of_the_players_language(drive, tmp_path, language, encoding, name):
    stand_in = "x" * len(name.encode(encoding))
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr(f"{stand_in}.layout", kmahjongg().replace("# name: Colline é", ""))
    driver = drive(language=language)
    driver.drop(*written(tmp_path, {"pack.zip": packed.getvalue().replace(stand_in.encode(), name.encode(encoding))}))
    assert [entry.content.name for entry in driver.app.shelf.entries] == [name]
