import pygame
import pytest

from game.common.folders import ASSETS
from game.rules.world.scoring import POINTS
from game.ui.language import LANGUAGES, TRANSLATIONS, system_language
from game.ui.text import Face, font_file_for, rendered, width_of, wrapped
from tools.translations import TRANSLATED, compiled, faults, updated

FACE = Face(16, "regular", "en")


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_string_is_translated_compiled_and_has_its_glyphs(language):
    catalogue = updated(language)
    assert faults(catalogue) == []
    assert compiled(catalogue) == (TRANSLATIONS / f"{language}.mo").read_bytes()
    letters = set("".join("".join(message.string) for message in catalogue if message.id) + "".join(LANGUAGES.values()))
    assert [
        letter
        for letter in letters - set("\n\u200b\u200c\u200d\u200e\u200f")
        if not font_file_for(letter, "regular", language)
    ] == []


def test_the_game_starts_in_the_first_system_language_that_it_has(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for wanted, expected in (
        (["eu", "pt"], "pt"),
        (["eu"], "en"),
        ([], "en"),
        (["nn"], "nb"),
        (["no_NO"], "nb"),
        (["tl"], "fil"),
        (["iw"], "he"),
        (["zh_HK"], "zh_TW"),
        (["zh_CN"], "zh"),
    ):
        monkeypatch.setattr(
            "pygame.system.get_pref_locales", lambda wanted=wanted: [{"language": code} for code in wanted]
        )
        assert system_language() == expected


@pytest.mark.parametrize("name", ["Черепаха", "Χελώνα", "거북이", "سلحفاة", "צב", "เต่า", "कछुआ", "Rùa", "乌龟と亀"])
def test_layout_names_in_other_scripts_have_glyphs(name):
    assert all(font_file_for(letter, "bold", "en") for letter in name)
    assert rendered(name, FACE, (255, 255, 255)).get_bounding_rect().width > 10


@pytest.mark.parametrize(("first", "second"), [("ל", "י"), ("ا", "د")])
def test_a_right_to_left_word_begins_on_the_right(first, second):
    def tallest_ink(text):
        image = rendered(text, FACE, (255, 255, 255))
        ink = pygame.mask.from_surface(image)
        top = min(rect.top for rect in ink.get_bounding_rects())
        return next(x for x in range(image.width) if ink.get_at((x, top))) / image.width

    assert tallest_ink(first + second * 3) > 0.6 and tallest_ink(second * 3 + first) < 0.4


def test_wrapping_loses_nothing_and_starts_no_line_with_a_closing_mark():
    for text in (
        "A long row opens only from its ends.",
        "同じ牌を二つ選び、線でつなぎます。（角は二回まで）",
        "x" * 60,
    ):
        for width in range(70, 200, 7):
            lines = wrapped(text, FACE, width).lines
            assert "".join(lines).replace(" ", "") == text.replace(" ", "")
            assert all(width_of(line, FACE) <= width and line[0] not in "、。）" for line in lines)


def test_every_call_and_yaku_has_a_voice():
    assert {path.stem for path in (ASSETS / "voice").glob("*.ogg")} == {*POINTS, "ron", "pon", "chi", "draw", "yakuman"}


def test_a_hyphen_parts_a_name_only_where_no_line_can_hold_it():
    assert wrapped("Today's Shisen-Sho", FACE, width_of("Today's Shisen-S", FACE)).lines == ("Today's", "Shisen-Sho")
    assert wrapped("Shisen-Sho", FACE, width_of("Shisen-S", FACE)).lines == ("Shisen-", "Sho")
