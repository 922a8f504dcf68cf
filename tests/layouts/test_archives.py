import io
import tracemalloc
import zipfile

import pytest

from game.layouts.layout import Layout
from game.layouts.reading import read_bytes, read_file
from tests.layouts.samples import HILL, kmahjongg, mah

DESKTOP = "[KMahjonggLayout]\nName=Night\nName[de]=Nacht\nAuthor=Ann\nDescription=A dark one\nFileName=x.layout\n"


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return data.getvalue()


def read(data):
    return [found.name if isinstance(found, Layout) else str(found) for found in read_bytes(data, "pack")]


def test_an_archive_opens_and_other_files_in_it_are_passed_over():
    entries = {
        "pack/x.layout": kmahjongg(),
        "pack/x.desktop": DESKTOP,
        "pack/odd.mah": mah(HILL[1:]),
        "pack/no suffix": mah(),
        "pack/readme.txt": "Enjoy",
        "pack/index.html": "<p>Enjoy",
        "pack/inner.zip": zipped({"y.mah": mah()}),
        "__MACOSX/pack/._x.layout": "\0\5",
    }
    assert read(zipped(entries)) == ["Night", "an odd number of tiles (35)", "Colline é"]
    assert read(zipped({"readme.txt": "Enjoy"})) == ["the archive holds no layouts"]


def test_a_collection_of_5000_opens():
    entries = {f"{n}.{ending}": mah([(0, 0, 0), (2, 0, 0)]) for n in range(5000) for ending in ("mah", "jpg")}
    assert read(zipped(entries)) == ["Colline é"] * 5000


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped({"a.lay": bytes(80 << 20)}), "more than 5 MB"),
        (lambda: zipped({f"{n}.lay": bytes(5 << 20) for n in range(41)}), "more than 200 MB"),
        (lambda: zipped(dict.fromkeys(map(str, range(20_001)), "")), "more than 20,000 entries"),
        (lambda: zipped({"a.lay": bytes(1 << 20)}, zipfile.ZIP_BZIP2), "unusual way"),
        (lambda: zipped({"a.mah": mah()})[:-30], "cut off"),
        (lambda: zipped({"a.lay": bytes(80 << 20)}).replace((80 << 20).to_bytes(4, "little"), b"\0\1\0\0"), "damaged"),
    ],
)
def test_an_archive_beyond_the_limits_is_refused_within_a_memory_cap(make, cause):
    data = make()
    tracemalloc.start()
    try:
        (refusal,) = read(data)
        assert cause in refusal
        assert tracemalloc.get_traced_memory()[1] < 20 << 20
    finally:
        tracemalloc.stop()


def test_a_dropped_archive_is_kept_whole_so_no_entrys_name_is_ever_a_path(drive, tmp_path):
    driver = drive()
    (tmp_path / "pack.zip").write_bytes(zipped({"../../evil.mah": mah(), "/tmp/evil.mah": mah(HILL[:-2])}))
    driver.drop(tmp_path / "pack.zip")
    assert "Layouts added: 2. Refused: 0." in driver.text
    assert [path.name for path in driver.app.shelf.folder.iterdir()] == ["pack.zip"]
    assert not list(tmp_path.rglob("evil*"))


def test_kmahjonggs_companion_gives_the_name_author_and_description(drive, tmp_path):
    (tmp_path / "x.layout").write_text(kmahjongg(), encoding="utf-8")
    (tmp_path / "x.desktop").write_text(DESKTOP.replace("\n", "\r\n"))
    driver = drive(language="de", guides_offered=("solitaire",))
    driver.drop(tmp_path / "x.layout")
    (layout,) = read_file(driver.app.shelf.folder / "x.layout")
    assert (layout.name, layout.author, layout.description) == ("Night", "Ann", "A dark one")
    for keys in ([], ["play"], ["menu", "home"], ["solitaire", "boards", "shelf-own"]):
        driver.press(*keys)
        assert "Night" in driver.text and "Nacht" not in driver.text


def test_mahs_boards_as_a_bare_list_and_too_many_of_them():
    board = '{"name": "Two", "map": [[0, [[0, [[0, 2]]]]]]}'
    assert read(f"[{board}, {board}]".encode()) == ["Two", "Two"]
    assert read(f'{{"boards": [{",".join([board] * 5001)}]}}'.encode()) == ["more than 5,000 layouts in one file"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp437"], ids=["Info-ZIP", "Windows"])
def test_a_name_with_no_utf_8_flag_is_read_as_it_was_meant(encoding):
    name = "Brücke.mah".encode(encoding)
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("x" * len(name), '{"mah": "1.0", "boards": [{"map": [[0, [[0, [[0, 2]]]]]]}]}')
    (layout,) = read_bytes(packed.getvalue().replace(b"x" * len(name), name), "pack")
    assert layout.name == "Brücke"
