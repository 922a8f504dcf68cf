import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from pygame import Rect

from game.app.launch import Launch, open_app
from game.system.desktop.file_manager import open_folder
from game.system.desktop.window import fitted_place
from game.ui.language import system_language
from game.ui.style import scale_for
from tools import run

ROOT = Path(__file__).parents[2]
LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LC_TIME", "LANG")


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 2])
@pytest.mark.parametrize("size", [None, (1900, 1000)])
def test_the_window_and_its_title_bar_fit_the_work_area_at_every_scale(scale, size):
    area = Rect(0, 0, 1920 / scale, 1080 / scale - 48)
    place = fitted_place(size, None, [area], 1)
    assert area.contains(place) and place.top >= 32


def test_a_remembered_place_is_kept_unless_its_display_has_gone():
    main, second = Rect(0, 0, 1920, 1040), Rect(1920, 0, 1280, 1024)
    assert fitted_place((800, 600), (2000, 200), [main, second], 1) == Rect(2000, 200, 800, 600)
    assert main.contains(fitted_place((800, 600), (2000, 200), [main], 1))


def test_where_the_window_was_left_is_remembered(tmp_path, monkeypatch):
    monkeypatch.setattr("game.system.desktop.window._SETTLING", 0)
    app = open_app(Launch(tmp_path))
    app.window.native.size, app.window.native.position = (500, 400), (120, 90)
    for kind in (pygame.WINDOWMOVED, pygame.WINDOWMAXIMIZED):
        app.window.note(pygame.Event(kind))
    app.close()
    app.window.native.destroy()
    again = open_app(Launch(tmp_path))
    assert (again.settings.window_position, again.settings.maximised) == ((120, 90), True)
    assert again.window.windowed_size == (500, 400)
    again.close()
    again.window.native.destroy()


def test_the_desktops_scale_and_the_size_setting_count_as_far_as_there_is_room():
    assert [scale_for((2560, 1440), 2, preferred) for preferred in (0.8, 1, 1.5)] == [1.6, 2, 3]
    assert scale_for((720, 540), 2) == 1.5


def run_game(*command, seconds=60, **environment):
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "DISPLAY", "WAYLAND"))}
    return subprocess.run(command, env=kept | environment, capture_output=True, text=True, timeout=seconds, cwd=ROOT)


def run_on_a_screen(screen, program):
    """Left to itself, Xvfb resets whenever its last client leaves, and drops any that is just connecting."""
    return run_game("xvfb-run", "-a", "-s", f"-noreset -screen 0 {screen}", sys.executable, "-c", program)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so(tmp_path):
    ended = run_game(sys.executable, "main.py", "--data-dir", tmp_path, XDG_RUNTIME_DIR=str(tmp_path))
    assert (ended.returncode, ended.stderr) == (2, "three-sparrows: no window can be opened (there is no display)\n")


@pytest.mark.skipif(not Path("/usr/bin/xvfb-run").exists(), reason="needs Xvfb")
def test_x11_at_192_dpi_doubles_everything():
    program = "from game.system.desktop.window import Window; print(Window(None, False, False).scale)"
    assert run_on_a_screen("1920x1080x24 -dpi 192", program).stdout == "2.0\n"


SLOW_SOUND = """
import sys, time
from game.ui.sound import Speaker
speaker = Speaker()
speaker.configure(True, True, 1, 0, 0)
speaker.open()
time.sleep(0.3)  # it could never wake, were the interpreter's lock held
with open(sys.argv[1], "rb"):
    while not speaker.say("ron"):
        time.sleep(0.01)
    print("played", flush=True)
    __import__("os")._exit(0)
"""


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_a_sound_device_that_is_slow_to_open_stops_no_other_thread(tmp_path):
    os.mkfifo(pipe := tmp_path / "device")
    ended = run_game(sys.executable, "-c", SLOW_SOUND, pipe, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(pipe))
    assert ended.stdout == "played\n"


def test_a_bundles_own_variables_do_not_reach_the_file_manager(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    for name, value in (("_PYI_ARCHIVE_FILE", "x"), ("LD_LIBRARY_PATH", "/bundle"), ("LD_LIBRARY_PATH_ORIG", "/own")):
        monkeypatch.setenv(name, value)
    environment = {}
    monkeypatch.setattr("subprocess.Popen", lambda _command, env=os.environ, **_: environment.update(env))
    assert open_folder(tmp_path)
    assert (environment["LD_LIBRARY_PATH"], "_PYI_ARCHIVE_FILE" in environment) == ("/own", False)


@pytest.fixture
def locale(monkeypatch):
    def choose(**variables):
        for name in LOCALE_VARIABLES:
            monkeypatch.setenv(name, variables.get(name, ""))

    return choose


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "de"}, "de"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "eu:fr_CA:de"}, "fr"),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "it_IT", "LC_ALL": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "C.UTF-8"}, "en"),
    ],
)
def test_the_language_follows_gettexts_order(locale, variables, language):
    locale(**variables)
    assert system_language() == language


@pytest.mark.parametrize(("where", "first", "column"), [("en_US", "Sun", 5), ("ja_JP", "Sun", 5), ("de_DE", "Mon", 4)])
def test_the_week_starts_as_it_does_where_the_player_lives(drive, locale, where, first, column):
    locale(LANG=f"{where}.UTF-8")
    driver = drive()
    driver.press("calendar")
    names = [item for item in driver.items.values() if item.label in ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")]
    assert (names[0].label, names[column].rect.x) == (first, driver.items["2027-01-01"].rect.x)


MAXIMISE = """
import subprocess, time, pygame
from game.system.desktop.sdl import is_maximised
from game.system.desktop.window import Window
manager = subprocess.Popen(["openbox"])
def wmctrl(*arguments):
    return subprocess.run(["wmctrl", *arguments], capture_output=True, text=True).stdout
# Openbox announces itself before it listens, and never shows a window opened in between: so wait until it obeys.
while len(wmctrl("-d").splitlines()) != 2:
    wmctrl("-n", "2")
    time.sleep(0.05)
window = Window((600, 400), True, False)
def settle(width):
    for _ in range(70):
        while True:
            for event in pygame.event.get():
                window.note(event)
            time.sleep(0.01)
            if window.native.size[0] == width:
                break
def maximise():
    while not (listed := wmctrl("-l")):
        settle(600)  # until the manager has taken the window on
    wmctrl("-i", "-r", listed.split()[0], "-b", "add,maximized_vert,maximized_horz")
f11 = lambda: window.set_fullscreen(not window.fullscreen)
for step, width in ((lambda: None, 600), (maximise, 1280), (f11, 1280), (f11, 1280)):
    step()
    settle(width)
print(is_maximised(window.native), window.changed_placement()[::2])
manager.kill()
"""


@pytest.mark.skipif(
    not all(map(shutil.which, ("xvfb-run", "openbox", "wmctrl"))), reason="needs Xvfb, openbox and wmctrl"
)
def test_a_maximised_window_comes_back_from_fullscreen_as_it_was():
    ended = run_on_a_screen("1280x800x24", MAXIMISE)
    assert ended.stdout.splitlines()[-1] == "True ((600, 400), True)"


def test_where_speech_has_no_wheel_the_game_installs_without_it(monkeypatch, tmp_path, capsys):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "pip").touch()
    monkeypatch.setattr(run, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(subprocess, "call", lambda command, **_: int("speech" in command[-1]))
    assert run.main("play") == 0 and "without speech" in capsys.readouterr().err
    assert "prismatoid" not in (ROOT / "requirements.txt").read_text()
