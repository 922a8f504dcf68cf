"""The code page in which Windows names the files of a zip. It depends on the language of whoever made the zip."""

_OEM_CODE_PAGES = {
    "ja": "cp932",
    "zh": "cp936",
    "ko": "cp949",
    "zh_TW": "cp950",
    "he": "cp862",
    "el": "cp737",
    "th": "cp874",
    **dict.fromkeys(("ar", "fa", "ur"), "cp720"),
    **dict.fromkeys(("ru", "uk", "bg"), "cp866"),
    **dict.fromkeys(("pl", "cs", "sk", "hu", "ro"), "cp852"),
    "tr": "cp857",
    "vi": "cp1258",
    **dict.fromkeys(("de", "es", "fr", "it", "nl", "pt", "id", "ms", "sv", "da", "nb", "fi", "ca"), "cp850"),
}
_code_page = "cp437"


def use_language(language: str) -> None:
    """Takes a language or a locale, such as `ru` or `ru_RU`."""
    global _code_page
    _code_page = _OEM_CODE_PAGES.get(language) or _OEM_CODE_PAGES.get(language.partition("_")[0], "cp437")


def code_page() -> str:
    return _code_page
