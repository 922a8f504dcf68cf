import base64
import json
import re
import subprocess
import sys
import zlib
from pathlib import Path
from random import Random

import pytest
import zstandard

from game.common.folders import LEVELS
from game.dealing.deals import deal
from game.layouts.layout import Layout, LayoutError
from game.layouts.reading import read_bytes, read_file
from game.layouts.shipped import shipped, shipped_layouts
from tests.layouts.samples import FOREIGN, HILL, gnome, kmahjongg, kyodai, mah
from tests.positions import as_json

TILED = sorted((Path(__file__).parents[1] / "fixtures" / "tiled").iterdir())
TMX = (LEVELS / "hill.tmx").read_text()
SPELLINGS = {
    "plain": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "spaces": lambda text: ("\n" + text.replace("\n", "  \n\n")).encode(),
}


def read(text):
    return list(read_bytes(text.encode(), "file"))


def packed_map(data, compression, side):
    layer = f'<data encoding="base64" compression="{compression}">{base64.b64encode(data).decode()}</data>'
    return f'<map tilewidth="24" tileheight="32"><layer width="{side}" height="{side}">{layer}</layer></map>'


@pytest.mark.parametrize("path", TILED, ids=lambda path: path.name)
def test_every_form_that_tiled_saves_gives_the_same_slots(path):
    assert list(read_file(path)) == [shipped("hill")]


def test_a_map_without_properties_is_solitaire_and_named_after_its_file():
    members = '<properties><property name="name" value="no"/></properties>'
    odd = f'<properties><property name="x" type="class">{members}</property></properties>'
    assert read(re.sub("<properties>.*</properties>", odd, TMX, flags=re.S)) == [Layout("solitaire", HILL, "file")]


def test_an_accent_stored_apart_joins_its_letter():
    bare = re.sub("<properties>.*</properties>", "", TMX, flags=re.S)
    assert [layout.name for layout in read_bytes(bare.encode(), "Cha\u0302teau")] == ["Château"]


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("form", FOREIGN)
def test_other_games_files_however_they_were_saved(form, spelling):
    (layout,) = read_bytes(SPELLINGS[spelling](FOREIGN[form]), "file")
    assert (layout.slots, layout.name, layout.game) == (HILL, "Colline é", "solitaire")


def test_runs_rows_columns_blocks_and_layers():
    (runs,) = read('{"mah": "1.0", "boards": [{"map": [[0, [[2, [4, [8, 2]]], [4, 4]]]]}]}')
    assert runs.slots == ((0, 0, 0), (4, 0, 0), (6, 0, 0), (0, 2, 0))
    shapes = '<block left="0" right="1" top="0" bottom="1"/>'
    shapes += '<layer z="1"><row y=".5" left="0" right="1"/><column z="0" x="2.5" top="0" bottom="1"/></layer>'
    (blocks,) = read(f"<mahjongg><map name='x'>{shapes}</map></mahjongg>")
    assert blocks.slots == ((0, 0, 0), (2, 0, 0), (5, 0, 0), (0, 2, 0), (2, 2, 0), (5, 2, 0), (0, 1, 1), (2, 1, 1))


def test_the_order_of_a_files_slots_never_matters():
    assert read(mah(Random(1).sample(HILL, len(HILL))))[0].slots == HILL


def test_one_bad_layout_does_not_hide_the_others():
    assert [type(found) for found in read(mah(HILL, HILL[1:], HILL))] == [Layout, LayoutError, Layout]


REFUSALS = {
    "odd number of tiles (35)": mah(HILL[1:]),
    "no tiles": mah([]),
    "overlap on level 1, at (4, 4) and (5, 5)": gnome([(4, 4, 0), (5, 5, 0)]),
    "no deal can clear it: sooner": mah([(0, 0, 0), (0, 0, 1)]),
    "no deal can clear it: level 1": '{"tilewidth": 1, "tileheight": 1, "properties": {"game": "Shisen-Sho"},'
    '"layers": [{"width": 3, "height": 1, "data": [1, 1, 1]}, {"width": 1, "height": 1, "data": [1]}]}',
    "isometric": TMX.replace("orthogonal", "isometric"),
    "hexagonal": TMX.replace("orthogonal", "hexagonal"),
    "must be solitaire or shisen": TMX.replace('"solitaire"', '"chess"'),
    "cut off or damaged (": TMX[:900],
    "of 36 rows": kmahjongg()[:-40],
    "not 3,400": kyodai()[:-9],
    "unknown format": "Dear diary",
    "empty": " \n",
    "1,000 tiles": '{"boards": [{"map": [[0, [[0, [[0, 999999999999]]]]]]}]}',
    "more than 1,000": '<mahjongg><map><block left="0" right="99999999" top="0" bottom="99999999"/></map></mahjongg>',
    "20 levels": mah([(x, 0, z) for z in range(21) for x in (0, 2)]),
    "200 half tiles": mah([(0, 0, 0), (199, 0, 0)]),
    "5 MB": mah() + " " * (5 << 20),
    "entities": '<!DOCTYPE m [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><map>&b;</map>',
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_refusals_name_the_cause(cause):
    (fault,) = read(REFUSALS[cause])
    assert isinstance(fault, LayoutError)
    assert cause in str(fault)


def test_the_largest_layouts_allowed_open():
    assert isinstance(read(mah([(0, 0, 0), (198, 198, 0)]))[0], Layout)
    assert isinstance(read(mah([(2 * x, 2 * y, z) for x in range(10) for y in range(5) for z in range(20)]))[0], Layout)


@pytest.mark.skipif(sys.platform != "linux", reason="the memory cap is set with RLIMIT_AS")
def test_bombs_are_refused_under_a_memory_cap(tmp_path):
    zeros = bytes(400 << 20)
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    bombs = [
        packed_map(zlib.compress(zeros, 1), "zlib", 10240),
        packed_map(zstandard.compress(zeros), "zstd", 10240),
        packed_map(zlib.compress(bytes(16)), "zlib", 999_999_999),
        f'<!DOCTYPE m [<!ENTITY e0 "x">{entities}]><map>&e12;</map>',
        "<a>" * 1_500_000,
        "<mahjongg>" + "<map>" * 250_000 + "</map>" * 250_000 + "</mahjongg>",
        '{"layers": ' + "[" * 2_000_000,
        json.dumps({"boards": [{"map": [[0, [[0, [[0, 1000]]]]]]}] * 100_000}),
        "kmahjongg-layout-v1.1\nh1\n" + "1\n" * 2_000_000,
    ]
    for number, bomb in enumerate(bombs):
        (tmp_path / str(number)).write_text(bomb)
    capped = "import resource, sys; resource.setrlimit(resource.RLIMIT_AS, (300 << 20,) * 2)"
    capped += "; from game.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", capped, "layout", *tmp_path.iterdir()]
    result = subprocess.run(command, cwd=LEVELS.parent, capture_output=True, text=True, timeout=120)
    refusals = result.stderr.splitlines()
    assert (result.returncode, result.stdout, len(refusals)) == (2, "", len(bombs)), refusals[-10:]


def mutated(data, random):
    data = bytearray(data)
    for _ in range(random.choice((1, 1, 2, 5))):
        at, length = random.randrange(len(data) + 1), random.randint(1, 30)
        token = random.choice(
            (b"-1", b"999999999999", b"1e999", b"nan", b'"', b"null", b"[]", b"\0", b"\xff", b"\xc2\xb2", b"0")
        )
        edits = (random.randbytes(1), b"", token, data[at : at + length] * 2)
        data[at : at + random.choice((0, 1, 1, length))] = random.choice(edits)
    return bytes(data[: random.randrange(len(data) + 1)] if random.random() < 0.1 else data)


@pytest.mark.parametrize("name", [*FOREIGN, *(path.name for path in TILED if "infinite" not in path.name)])
def test_mutated_files_give_a_layout_or_a_refusal(name):
    data, random = FOREIGN[name].encode() if name in FOREIGN else (TILED[0].parent / name).read_bytes(), Random(name)
    for _ in range(400):
        results = list(read_bytes(mutated(data, random), "file"))
        assert results
        assert all(isinstance(found, Layout) or "\n" not in str(found) for found in results)


def test_the_shipped_boards_are_as_specified(shared):
    layouts = shipped_layouts()
    named = [(layout.name, len(layout.slots), layout.levels) for layout in layouts[:4]]
    assert named == [("Hill", 36, 3), ("Terraces", 72, 3), ("Butterfly", 108, 3), ("Shell", 144, 5)]
    assert sorted(map(list, layouts[3].slots)) == sorted(
        json.loads((shared / "data" / "shell.json").read_text())["slots"]
    )
    shisen = [layout for layout in layouts if layout.game == "shisen" and not layout.falls]
    assert (sum(layout.levels == 1 for layout in shisen), sum(layout.levels > 1 for layout in shisen)) == (9, 4)
    assert all(layout.description for layout in layouts)


def test_the_templates_open():
    assert [next(read_file(path)).game for path in sorted(LEVELS.glob("templates/*.tmx"))] == ["shisen", "solitaire"]


def test_every_layout_of_debians_games_opens_and_deals(referee):
    files = [
        *Path("/usr/share/kmahjongg/layouts").glob("*.layout"),
        *Path("/usr/share/gnome-mahjongg/maps").glob("*.map"),
    ]
    if not files:
        pytest.skip("Debian's kmahjongg and gnome-mahjongg are not installed")
    for layout in (found for path in files for found in read_file(path)):
        for number in (1, 2, 3):
            dealt = deal(layout.board(), number)
            assert referee.clears(as_json(dealt.position), dealt.line), layout.name


@pytest.mark.parametrize(
    "text",
    [
        '<map tilewidth="24" tileheight="32"><group><objectgroup><object gid="1"/></objectgroup></group></map>',
        '{"tilewidth": 24, "tileheight": 32, "layers": [{"type": "objectgroup", "objects": [{"gid": 1}]}]}',
    ],
)
def test_a_map_of_objects_alone_says_that_they_are_ignored(text):
    (fault,) = read_bytes(text.encode(), "map")
    assert "objects are ignored" in str(fault)


def test_xmahjonggs_lines_are_row_column_and_level():
    (layout,) = read_bytes(b"# row col lev\r\n\r\n4\t6\t1  # first\r\n4 10 1\r\n", "pair")
    assert (layout.name, layout.slots) == ("pair", ((0, 0, 0), (4, 0, 0)))
    assert "line 3 " in str(next(read_bytes(b"\n4 6 1\n4 10", "cut")))
