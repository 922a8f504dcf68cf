"""Scripts that are shaped, or run from the right. A test of width alone would pass with neither working."""

from pathlib import Path

import pygame
import pytest

from game.common.folders import ASSETS
from game.ui.language import _, number_text, use_language
from game.ui.style import IVORY, RIGHT_TO_LEFT
from game.ui.text import SHAPED_FONTS, TALL_SCRIPTS, Face, cluster_ends, font_file_for, rendered, wrapped
from game.ui.text_order import from_left_to_right
from tools.translations import updated

UNICODE_S_CASES = Path("/usr/share/unicode/BidiCharacterTest.txt")
# The game writes no tab, embedding, override or directed isolate, and knows the brackets that a keyboard has.
NEVER_WRITTEN = set("\t\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\u2329\u232a\u3008\u3009")
MOST_BRACKETS = 63  # deeper than this, the standard gives up pairing them


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()
    yield
    use_language("en")


def on_screen(text, is_right_to_left):
    runs = from_left_to_right(text, is_right_to_left)
    return "".join(run.text[::-1] if run.is_right_to_left else run.text for run in runs)


@pytest.mark.skipif(not UNICODE_S_CASES.exists(), reason="needs Debian's unicode-data")
@pytest.mark.parametrize("every", [23, pytest.param(1, marks=pytest.mark.thorough)])
def test_order_agrees_with_unicode_s_own_cases(every):
    rows = [line.split(";") for line in UNICODE_S_CASES.read_text(encoding="utf-8").splitlines() if line[:1].isalnum()]
    wrong = []
    tried = 0
    for codes, _direction, level, levels, order in rows[:200] + rows[200::every]:
        text = "".join(chr(int(code, 16)) for code in codes.split())
        if not NEVER_WRITTEN & set(text) and "x" not in levels and text.count("(") <= MOST_BRACKETS:
            tried += 1
            if on_screen(text, level == "1") != "".join(text[int(at)] for at in order.split()):
                wrong.append(codes)
    assert not wrong and tried > 90_000 / every


@pytest.mark.parametrize("is_right_to_left", [False, True])
def test_a_time_stays_whole_beside_a_hebrew_word(is_right_to_left):
    assert on_screen("זמן 1:05", is_right_to_left) == "1:05 ןמז"


def test_a_name_cannot_disturb_the_sentence_round_it():
    sentence = _("{label}: {value}")
    assert on_screen(sentence.format(label="דנה", value="3 wins"), False) == "הנד: 3 wins"
    use_language("he")
    assert on_screen(sentence.format(label="Ann!", value="3"), True) == "3 :Ann!"


def ink(text, language):
    image = rendered(text, Face(64, "regular", language), IVORY)
    return pygame.mask.from_surface(image.subsurface(image.get_bounding_rect()))


def pieces(text, language):
    return len(ink(text, language).connected_components())


def test_arabic_letters_join_unless_a_non_joiner_parts_them():
    assert (pieces("محمد", "ar"), pieces("\u200c".join("محمد"), "ar")) == (1, 4)


@pytest.mark.parametrize(("language", "consonant", "vowel"), [("hi", "क", "ि"), ("bn", "ক", "ে"), ("ta", "க", "ெ")])
def test_a_vowel_that_is_typed_after_its_consonant_is_drawn_before_it(language, consonant, vowel):
    alone, syllable = ink(consonant, language), ink(consonant + vowel, language)
    spare_width, spare_height = (
        whole - part for whole, part in zip(syllable.get_size(), alone.get_size(), strict=True)
    )
    places = [(x, y) for x in range(spare_width + 1) for y in range(spare_height + 1)]
    x, _y = max(places, key=lambda place: syllable.overlap_area(alone, place))
    assert x >= spare_width - 1 > 8


@pytest.mark.parametrize(("language", "conjunct"), [("hi", "क्ष"), ("bn", "ক্ষ"), ("te", "క్ష")])
def test_two_consonants_become_one_narrow_sign(language, conjunct):
    assert ink(conjunct, language).get_size()[0] < 0.75 * ink(conjunct[::2], language).get_size()[0]


def test_a_thai_tone_mark_is_lifted_clear_of_the_vowel_under_it():
    assert pieces("ที่", "th") == 3 and ink("ที่", "th").get_size()[1] > ink("ท่", "th").get_size()[1] + 6


@pytest.mark.parametrize(("language", "word"), [("hi", "क्षत्रियों"), ("th", "เที่ยวน้ำ"), ("te", "స్త్రీలకు")])
def test_a_word_too_long_for_its_line_breaks_only_between_clusters(language, word):
    for width in range(10, 60, 5):
        lines = wrapped(word, Face(24, "regular", language), width).lines
        assert {len("".join(lines[: at + 1])) for at in range(len(lines))} <= set(cluster_ends(word))


def test_thai_breaks_between_words():
    use_language("th")
    english = max((it.id for it in updated("th") if not it.pluralizable), key=len)
    block = wrapped(_(english), Face(16, "regular", "th"), 120)
    assert len(block.lines) > 5 and not block.clipped


@pytest.mark.parametrize("language", TALL_SCRIPTS)
def test_no_mark_is_cut_off_by_the_top_or_the_bottom_of_its_line(language):
    face = Face(40, "bold", language)
    file = f"{TALL_SCRIPTS[language]}-bold.ttf"
    font = pygame.font.Font(ASSETS / "fonts" / file, face.size)
    font.set_script(SHAPED_FONTS[f"{TALL_SCRIPTS[language]}.ttf"])
    font.set_direction(pygame.DIRECTION_RTL if language in RIGHT_TO_LEFT else pygame.DIRECTION_LTR)
    words = {word for it in updated(language) if it.id for word in "".join(it.string).split()}
    cut = []
    for word in sorted(word for word in words if all(font_file_for(it, "bold", language) == file for it in word)):
        image = font.render(word, True, IVORY)
        above = font.get_ascent() - image.get_bounding_rect(128).top
        below = image.get_bounding_rect(128).bottom - font.get_ascent()
        cut += [word] * (above > face.baseline or below > face.line_height - face.baseline)
    assert not cut


@pytest.mark.parametrize(
    ("language", "written"), [("en", "1,234,567"), ("de", "1.234.567"), ("hi", "12,34,567"), ("sv", "1\xa0234\xa0567")]
)
def test_digits_are_grouped_as_the_language_groups_them(language, written):
    use_language(language)
    assert number_text(1234567) == written
