"""The game itself on real CircuitPython, wherever the stand-ins could be wrong about it."""

from itertools import groupby, pairwise

import pytest
from elftools.elf.elffile import ELFFile

from bench.emulator import MS, PyGamer
from firmware.saves import store
from firmware.screens.fanfares import WIN
from sim.scripted.reader import read_screen
from sim.scripted.timeline import Timeline
from spit.deploy.bundle import game_files
from spit.deploy.spare import blank_files
from tests import words
from tests.emulator.test_audio import SILENCE, pitch_hz, values
from tests.settings_files import MISREAD, UNDERSTOOD
from tools import tour

ERASE_AND_RELOAD = b"""
import microcontroller, supervisor
if supervisor.runtime.run_reason == supervisor.RunReason.STARTUP:
    microcontroller.nvm[0:1024] = b"\\xff" * 1024
    supervisor.reload()
"""


class Game(Timeline):
    """One console, which is also its own timeline."""

    _hold_ms, _after_tap_ms = 120, 180  # a flick is the benchmark's to measure

    def __init__(self, machine):
        super().__init__()
        self.machine, self.press, self.release = machine, machine.press, machine.release

    def read(self):
        return read_screen(self.machine.screen.pixels)

    def _catch_up(self):
        self.machine.run(round(self.now_ms * MS) - self.machine.cpu.now)

    def _describe(self):
        return f"{self.read()} {self.machine.lines[-12:]}"


@pytest.fixture
def switch_on(elf, tmp_path):
    def start(files=(), sound=3):
        for name, content in (game_files() | dict(files)).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content)
        saved = store.Store(b"")
        saved.data[store.SOUND] = sound
        game = Game(PyGamer(elf, tmp_path, nvm=saved.to_bytes()))
        game.wait_for(lambda: any(line.startswith("spit: ") for line in game.machine.lines), 20_000)
        return game

    return start


@pytest.mark.parametrize(
    "spelling", ["a byte-order mark", "UTF-16", "curly quotes, not in UTF-8", "Windows line ends"]
)
def test_settings_toml_is_understood_or_warned_of(switch_on, spelling):
    game = switch_on({"settings.toml": (UNDERSTOOD | MISREAD)[spelling]})
    if spelling in MISREAD:
        tour.wait_for_text(game, game, words.BAD_PINS)
    game.advance(2000)
    warnings = [line for line in game.machine.lines if line.startswith("spit: warning SPIT_LINK")]
    assert len(warnings) == (spelling in MISREAD)
    if spelling in UNDERSTOOD:
        tour.choose(game, game, "settings")
        assert words.PINS_BY_FILE in game.read().text


def test_records_that_are_only_in_the_spare_are_not_saved_over_after_a_reload(switch_on):
    game = switch_on(blank_files() | {"code.py": ERASE_AND_RELOAD + game_files()["code.py"]})
    tour.choose(game, game, "settings")
    game.tap(game, "down", "right", "b")
    tour.wait_for_text(game, game, words.NEEDS_RESET)
    assert not game.machine.nvm.strip(b"\xff")


def test_dma_never_runs_with_sound_off(switch_on):
    game = switch_on(sound=0)
    audio = game.machine.audio
    audio.recording = True
    tour.choose(game, game, "two")
    tour.deal(game, [game])
    assert not audio.running
    assert audio.samples == {"A0": [], "A1": []}


def test_both_ears_get_each_note_in_tune_and_dma_stops_between_sounds(switch_on):
    game = switch_on()
    audio = game.machine.audio
    tour.choose(game, game, "checkup")
    game.advance(3000)
    assert not audio.running
    audio.recording = True
    game.tap(game, "a")
    assert audio.running
    game.advance(2000)
    assert not audio.running
    ears = [
        audio.samples[pin] for pin in ("A0", "A1") if pin == "A0" or game.machine.board.has_stick
    ]
    expected_hz = [440 * 2 ** ((note - 69) / 12) for note in WIN[::3] if note]
    for samples in ears:
        assert values(samples) == values(ears[0])
        # Each note has a sample rate of its own. A gap that comes only once is between notes.
        by_gap = groupby(pairwise(samples), lambda pair: pair[1].time - pair[0].time)
        runs = [[sample for sample, _ in pairs if sample.value != SILENCE] for _, pairs in by_gap]
        heard_hz = [pitch_hz(run) for run in runs if len(run) > 1]
        assert heard_hz == pytest.approx(expected_hz, rel=0.003)


def test_autoreload_is_off_at_the_table_and_on_at_the_menu(switch_on, elf):
    with elf.open("rb") as file:
        symbols = ELFFile(file).get_section_by_name(".symtab").iter_symbols()
        flag = next(each for each in symbols if each.name.split(".")[0] == "autoreload_enabled")
    game = switch_on()

    def reloads():
        return game.machine.cpu.read(flag["st_value"], 1)[0]

    assert reloads()
    tour.choose(game, game, "two")
    tour.deal(game, [game])
    assert not reloads()
    tour.quit_game(game, game)
    game.tap(game, "b")
    tour.wait_for_text(game, game, tour.ON_THE_MENU)
    assert reloads()
