import json
import textwrap
from datetime import date
from pathlib import Path
from random import Random
from statistics import median
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.layouts.codes import Code, Run, read_code
from game.layouts.envelope import CodeError, opened, sealed
from game.layouts.finding import layout_in
from game.layouts.layout import plain_text
from game.layouts.shipped import shipped, shipped_layouts
from game.play.purposes.race import request_for
from game.rules.falls import FALLS

DAY = date(2027, 1, 15)
RACE = Code(
    "solitaire", "shell", number=987654321, day=DAY, runs=(Run("Zoë <b>", 3600, tuple(range(50, 3650, 50)), True),)
)
PINNED = {
    "race": RACE,
    "own board": Code("shisen", places=shipped("ring").slots, title="指輪", number=7),
    "answer": Code(
        "shisen", "small", number=1, fall="left", goal="combo", runs=(Run("A", 90), Run("", 5, (), False, True))
    ),
    "match": Code("world", number=1 << 51, opponent="hard", renchan_once=True, is_short=True, runs=(Run("", -12000),)),
    "stop": Code("solitaire", goal="gold", stop=3, runs=(Run("B", 40),)),
    "problem": Code("shisen", number=5, goal="fork", level=2, runs=(Run("C", 400),)),
    "no guess": Code("solitaire", "hill", number=77, no_guess=True),
}
names = st.text(max_size=16).map(lambda name: plain_text(name, 16))
runs = st.builds(
    Run,
    names,
    st.integers(-(10**9), 10**9),
    st.lists(st.integers(0, 10**7)).map(sorted).map(tuple),
    st.booleans(),
    st.booleans(),
)
places = st.sets(st.tuples(st.integers(0, 199), st.integers(0, 199), st.integers(0, 19)))
codes = st.builds(
    Code,
    game=st.sampled_from(["solitaire", "shisen", "world", "toy"]),
    board=st.text("abc-1"),
    places=places.map(lambda found: tuple(sorted(found, key=lambda place: place[::-1]))),
    title=names,
    number=st.integers(0, 1 << 52),
    fall=st.sampled_from([None, *FALLS]),
    goal=st.sampled_from(["clear", "combo", "later"]),
    day=st.none() | st.dates(date(2000, 1, 1), date(3000, 1, 1)),
    stop=st.integers(0, 144),
    level=st.integers(0, 10),
    is_short=st.booleans(),
    runs=st.lists(runs, max_size=2).map(tuple),
)


@given(codes)
def test_a_code_comes_back_as_it_went(code):
    assert read_code(code.text) == code


def test_codes_are_frozen():
    pinned = json.loads((Path(__file__).parents[1] / "fixtures" / "codes.json").read_text())
    assert {name: code.text for name, code in PINNED.items()} == pinned
    assert {name: read_code(text) for name, text in pinned.items()} == PINNED


@pytest.mark.parametrize(
    "wrap",
    [
        "Look at this!\n{}\nLove, Gran 3Sp9".format,
        "https://example.org/3Sp1/#{}.".format,
        lambda text: "\r\n> > ".join(textwrap.wrap(text, 30)),
        lambda text: "=\r\n".join(textwrap.wrap(text, 2)),
        lambda text: quote("see " + "\u200b\n".join(textwrap.wrap(text, 50))),
    ],
)
def test_it_is_found_among_other_words_and_across_broken_lines(wrap):
    assert read_code(wrap(RACE.text)) == RACE


def test_each_fault_is_named():
    text = RACE.text

    def fault(message):
        with pytest.raises(CodeError) as caught:
            read_code(message)
        return str(caught.value)

    assert all(
        "cut off" in fault(text[:end] + after) for end in range(8, len(text) - 2) for after in ("", "\nLove from Gran")
    )
    for at in range(4, len(text) - 2):
        assert "altered" in fault(text[:at] + "AB"[text[at] == "A"] + text[at + 1 :]), at
    assert "newer" in fault(sealed(opened(text)[1], 3))
    assert "too long" in fault(sealed("1" * 50_000)) == fault(text + " " * 100_000)
    assert "no Three Sparrows code" in fault("hello")


def test_a_race_and_the_median_large_board_are_short():
    slow = Run("あ" * 16, 40_000, tuple(range(500, 36_500, 500)), True, True)
    assert len(Code("solitaire", "shell", number=999_999_999, day=DAY, runs=(slow,)).text) <= 300
    own = [Code(it.game, places=it.slots, title=it.name) for it in shipped_layouts() if len(it.slots) == 144]
    assert median(len(code.text) for code in own) <= 300
    assert all(layout_in(read_code(code.text)).slots == code.places for code in own[:5])


def test_whatever_is_inside_a_whole_code_gives_a_game_or_a_message(thorough):
    random, outcomes = Random(1), set()
    for _ in range(100_000 if thorough else 1500):
        version, whole = opened(random.choice([*PINNED.values()]).text)
        bits = list(whole)
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(bits))
            bits[at : at + random.choice([1, 1, 1, 4])] = random.choices("01", k=random.choice([1, 1, 1, 0, 4]))
        try:
            outcomes.add(type(request_for(read_code(sealed("".join(bits), version)), DAY).purpose).__name__)
        except CodeError as error:
            outcomes.add(str(error))
    assert len(outcomes) >= 5
