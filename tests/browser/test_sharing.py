"""What passes between the page and a desktop, and between the players of one page."""

import json

from game.dealing.deals import deal
from game.dealing.problems import compose
from game.layouts.codes import read_code
from game.layouts.shipped import shipped
from game.scenes import places
from game.system.desktop import clipboard
from tests import pictures
from tools.tour import draw_a_heart, play_at_once
from tools.web.tablet import Tablet

HILL = deal(shipped("hill").board(), 2)
NAME = "<img src=x>名"


def shared_from(tablet, *keys):
    tablet.press(*keys)
    tablet.press(*["answer-1"] * ("Add your name" in tablet.text))
    return tablet.until(lambda: tablet.page.evaluate("strict.copied.at(-1)"))


def test_a_race_goes_to_a_desktop_and_its_answer_comes_back_by_link_paste_and_button(
    host, chromium, drive, monkeypatch
):
    copied = []
    monkeypatch.setattr(clipboard, "copy_text", lambda text: copied.append(text) or True)
    tablet = Tablet(chromium()).open(f"{host.address}?play=hill&number=2")
    tablet.win(HILL.line)
    desktop = drive(name=NAME, page_address=host.address, less_motion=True)
    desktop.app.go(places.Message(shared_from(tablet, "copy")))
    desktop.press("play")
    desktop.clock += 77
    play_at_once(desktop, HILL.line)
    times = [desktop.items[key].label for key in ("run-0", "run-1")]
    desktop.press("copy")
    link = copied[0].split()[-1]

    def see_the_answer():
        tablet.until(lambda: tablet.screen == "invitation")
        assert [tablet.items[key].label for key in ("run-0", "run-1", "runner-0")] == [*times, NAME]
        assert tablet.page.locator("#items img, #speech img").count() == 0 and "#" not in tablet.page.url
        tablet.press("cancel")

    tablet.page.evaluate("(link) => (location.href = link)", link)
    see_the_answer()
    tablet.go_to("about:blank")
    tablet.open(link)
    see_the_answer()
    tablet.page.evaluate(
        """(text) => {
            strict.copied.push(text);
            document.oncopy = (event) => (event.clipboardData.setData("text", text), event.preventDefault());
            document.execCommand("copy");
        }""",
        copied[0],
    )
    tablet.page.keyboard.press("Control+v")
    see_the_answer()
    tablet.press("calendar", "paste")
    see_the_answer()


def test_two_players_keep_their_own_games_through_kills(host, chromium):
    tablet = Tablet(chromium((820, 1180))).open(f"{host.address}?play=hill&number=2")
    tablet.take(*HILL.line[:2])
    tablet.press("menu", "home", "settings", "add-player", "key-A", "key-L", "ok")
    tablet.cdp.send("Input.imeSetComposition", {"text": "おば", "selectionStart": 2, "selectionEnd": 2})
    tablet.cdp.send("Input.insertText", {"text": "おばあ"})
    tablet.press("ok", "back", "player")
    first = next(key for key, item in tablet.items.items() if item.label == "Al")
    other = next(key for key, item in tablet.items.items() if item.label == "おばあ")
    tablet.press(other, "calendar", "daily-world")
    tablet.until(lambda: tablet.screen == "world")
    tablet.page.close()
    tablet = Tablet(tablet.page.context).open(host.address)
    assert "Playing: おばあ" in tablet.text and "continue-solitaire" not in tablet.items
    assert any(key.startswith("continue-daily-world") for key in tablet.items)
    tablet.press("player", first)
    tablet.open(host.address).press("continue-solitaire")
    assert "Tiles: 32" in tablet.text and tablet.python("len(app.profile.saved_slots())") == 1


def test_a_heart_is_drawn_by_touch_played_and_opened_on_a_desktop(host, chromium, drive):
    tablet = Tablet(chromium((820, 1180))).open(host.address)
    tablet.press(
        "solitaire", "answer-0", "menu", "home", "solitaire", "boards", "more", "shelf-own", "draw", "mirror-across"
    )
    tablet.pause()
    draw_a_heart(
        lambda x, y, _z: tablet.items[f"cell-{x}-{y}"].centre,
        lambda start, end: (tablet.slide([start], [end]), tablet.page.wait_for_timeout(100)),
        lambda at: (tablet.tap(at), tablet.page.wait_for_timeout(150)),
    )
    tablet.until(lambda: "It can be cleared" in tablet.text)
    tablet.press("try", "hint")
    tablet.take([int(key.removeprefix("tile-")) for key in tablet.until(lambda: tablet.tiles("hinted"))])
    tablet.press("menu", "editor", "back")
    desktop = drive()
    desktop.app.go(places.Message(text := shared_from(tablet, "more", "share")))
    desktop.press("play")
    assert desktop.scene.play.board.places == read_code(text).places and read_code(text).places[-1][2] == 2
    tablet.open(host.address).press("solitaire", "boards", "more", "shelf-own")
    tablet.until(lambda: "My board" in tablet.text)


def test_every_sort_of_picture_is_decoded_or_refused_as_on_a_desktop(host, chromium):
    tablet = Tablet(chromium()).open(host.address)

    def choose(name, data):
        with tablet.page.expect_file_chooser() as chooser:
            tablet.press("add-pictures")
        chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})
        tablet.until(lambda: tablet.screen in ("picture-use", "question"))

    tablet.press("settings")
    for name, data in pictures.good().items():
        choose(name, data)
        tablet.press("use-table")
        tablet.until(lambda: tablet.screen == "settings")
        tablet.python("from game.ui.images.cloth import cloth; table = cloth(app.look.theme, (600, 400))")
        left, right = json.loads(tablet.python("str([list(table.get_at((x, 300))) for x in (100, 500)])"))
        assert left[0] > 2 * left[2] and right[2] > 2 * right[0], name
    for name, (data, cause) in pictures.bad().items():
        choose(name, data)
        assert cause in tablet.text, name
        tablet.press("answer-0")
    assert tablet.open(host.address).python("app.look.theme.photo.exists()")


def test_photos_of_one_name_and_those_that_phones_really_save_all_arrive(host, chromium, shared):
    tablet = Tablet(chromium()).open(host.address)
    tablet.press("settings")
    with tablet.page.expect_file_chooser() as chooser:
        tablet.press("add-pictures")
    files = [path.read_bytes() for path in sorted((shared / "data" / "pictures").iterdir())]
    chooser.value.set_files([{"name": "image.jpg", "mimeType": "image/jpeg", "buffer": data} for data in files])
    tablet.until(lambda: tablet.screen in ("framing", "question"))
    assert "Photo 1 (1/4)" in tablet.text


def test_a_name_is_typed_in_a_real_field_with_dead_keys_and_corrections(host, chromium):
    tablet = Tablet(chromium()).open(host.address)
    tablet.press("settings", "own-name")
    tablet.page.keyboard.type("Jox")
    tablet.page.keyboard.press("Backspace")
    tablet.press("key-S")
    tablet.cdp.send("Input.imeSetComposition", {"text": "´", "selectionStart": 1, "selectionEnd": 1})
    for text in ("é", "𓀀", " 怡"):
        tablet.cdp.send("Input.insertText", {"text": text})
    tablet.until(lambda: tablet.items["field"].label == "José 怡|")
    tablet.page.keyboard.press("Enter")
    tablet.until(lambda: "Your name: José 怡" in tablet.text)
    assert tablet.page.is_hidden("#field")


def test_dvoraks_undo_a_trackpads_pinch_and_a_gamepad_at_rest(host, chromium):
    tablet = Tablet(chromium((1024, 768))).open(f"{host.address}?play=shell&number=1")
    tablet.take(deal(shipped("shell").board(), 1).line[0])
    tablet.page.evaluate("dispatchEvent(new KeyboardEvent('keydown', { key: 'z', code: 'Slash', ctrlKey: true }))")
    tablet.until(lambda: "Tiles: 144" in tablet.text)
    for _step in range(10):
        pinch = "new WheelEvent('wheel', { deltaY: -10 * Math.log(2), ctrlKey: true })"
        tablet.page.evaluate(f"document.getElementById('table').dispatchEvent({pinch})")
    tablet.until(lambda: abs(tablet.python("app.scene.display.view.camera.zoom") - 2) < 0.02)
    tablet.open(host.address).press("settings")
    tablet.page.evaluate("""() => {
        navigator.getGamepads = () => [{ index: 0, id: "odd", mapping: "", buttons: [], axes: [0, -1, -1, -1] }];
        dispatchEvent(new Event("gamepadconnected"));
    }""")
    tablet.page.wait_for_timeout(700)
    assert tablet.python("app.scene.form.scroll.offset == 0 and app.scene.form.focused is None")


def test_a_desktop_browser_offers_copy_beside_share_and_an_empty_paste_gets_a_field(host, chromium):
    tablet = Tablet(chromium()).open(f"{host.address}?play=hill&number=2")
    tablet.page.evaluate("""() => {
        navigator.share = () => Promise.reject(new DOMException("", "AbortError"));
        window.matchMedia = () => ({ matches: false });
    }""")
    tablet.win_at_once(HILL.line)
    tablet.press("copy", "answer-1")
    link = shared_from(tablet, "answer-0")
    tablet.page.evaluate("navigator.clipboard.readText = async () => ''")
    tablet.page.on("dialog", lambda dialog: dialog.accept(link))
    tablet.press("home", "calendar", "paste")
    tablet.until(lambda: tablet.screen == "invitation")


def test_problems_are_the_same_as_on_a_desktop(host, chromium):
    tablet = Tablet(chromium()).open(host.address)
    tablet.press("problems")
    tablet.until(lambda: tablet.screen == "question")
    for level in (1, 6, 10):
        for number in (1, 2):
            here = compose(level, number)
            there = tablet.python(f"from game.dealing.problems import compose; repr(compose({level}, {number}))")
            assert there == repr(here)
