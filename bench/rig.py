"""Emulated consoles with the game on their drives, driven as the simulator's are."""

import re
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from bench.emulator import MS, Cable, PyGamer, run_together
from bench.emulator.firmware import Board, load_firmware
from firmware.game.roster import SCHEME
from firmware.saves import store
from sim.scripted.reader import Reading, read_screen
from sim.scripted.timeline import Timeline
from spit.deploy.bundle import game_files
from spit.deploy.compiler import compiled
from tools.screens import family

Files = dict[str, bytes]  # by path on the drive

FAMILIES = ((("Zuri", 8, 4), ("Gran", 11, 2)), (("Max", 1, 1), ("Mei", 3, 3)))
CLOCK_ERRORS = (0.025, -0.025)
_USUAL_CPI = 2.0
_NOISE_BYTES_A_SECOND = 200
_START_MS = 40_000
_TRACEBACK_MS = 500  # from the error's line in the log
_RIGGING = Path(__file__).with_name("rigging.py")
_IMPORT_RIGGING = '__import__("rigging")'
_IMPORT_OF_THE_GAME = re.compile(rb"^( *)[^#\n]*\bfirmware\.main\b", re.MULTILINE)


class FirmwareError(RuntimeError):
    """A console has put up its error screen."""


@dataclass(frozen=True)
class Setup:
    elf: Path
    mpy_cross: Path | None = None
    compiled: tuple[int, ...] = ()  # the consoles that it compiles for
    consoles: int = 1
    cpi: float = _USUAL_CPI
    seeds: tuple[int, int] = (1, 2)
    scheme: int = 0
    level: int = 3
    prelude: tuple[str, ...] = ()  # statements that code.py runs just before it imports the game
    change_files: Callable[[Files, int], None] | None = None  # given each console's, and its number
    clock_error: float = 0  # of a console that is alone
    late_contacts_ms: tuple[float, float] = (0, 0)  # how long after a press each console feels it

    @property
    def board(self) -> Board:
        return load_firmware(self.elf).board

    @property
    def linked(self) -> "Setup":
        return replace(self, consoles=2)

    def after(self, *statements: str) -> "Setup":
        return replace(self, prelude=(*self.prelude, *statements))

    def rigged(self, call: str) -> "Setup":
        """With this call to a function of rigging.py."""
        # With no name in code.py, it is dropped with the game when the error screen needs room.
        return self.after(f"{_IMPORT_RIGGING}.{call}")


def deployed(setup: Setup, console: int) -> Files:
    files = game_files()
    if any(_IMPORT_RIGGING in statement for statement in setup.prelude):
        files[_RIGGING.name] = _RIGGING.read_bytes()
    if setup.prelude:
        found = _IMPORT_OF_THE_GAME.search(files["code.py"])
        if not found:
            raise ValueError("code.py no longer imports firmware.main, so nothing can go before it")
        lines = b"".join(found[1] + statement.encode() + b"\n" for statement in setup.prelude)
        files["code.py"] = found.string[: found.start()] + lines + found.string[found.start() :]
    if setup.change_files:
        setup.change_files(files, console)
    if setup.mpy_cross and console in setup.compiled:
        return compiled(files, setup.mpy_cross)
    return files


def saved_data(console: int, scheme: int = 0, level: int = Setup.level) -> bytes:
    """Sound and lights at their highest, and named players, of whom the first is playing."""
    saved = family(*FAMILIES[console])
    saved.data[store.SOUND] = saved.data[store.LIGHTS] = 3
    player = saved.player()
    player.data[SCHEME] = scheme
    player.choose_level(level)
    return saved.to_bytes()


class Handheld:
    def __init__(self, setup: Setup, index: int, files: Mapping[str, bytes]) -> None:
        with tempfile.TemporaryDirectory() as drive:
            for name, content in files.items():
                Path(drive, name).parent.mkdir(parents=True, exist_ok=True)
                Path(drive, name).write_bytes(content)
            self.machine = PyGamer(
                setup.elf,
                Path(drive),
                cpi=setup.cpi,
                seed=setup.seeds[index],
                nvm=saved_data(index, setup.scheme, setup.level),
                clock_error=CLOCK_ERRORS[index] if setup.consoles > 1 else setup.clock_error,
                noise=_NOISE_BYTES_A_SECOND,
                watch_allocations=False,
            )
        self.release = self.machine.release
        self.pixels = self.machine.screen.pixels
        self.log: list[tuple[float, str]] = []  # milliseconds and text
        self.has_failed = False
        self.machine.on_line = self._note
        self._late_ms = setup.late_contacts_ms[index]

    def press(self, key: str) -> None:
        cpu = self.machine.cpu
        cpu.at(cpu.now + round(self._late_ms * MS), partial(self.machine.press, key))

    def read(self) -> Reading:
        return read_screen(self.pixels)

    def logged(self, start: str) -> list[tuple[float, str]]:
        return [(ms, line) for ms, line in self.log if line.startswith(start)]

    def _note(self, line: str) -> None:
        self.log.append((self.machine.cpu.now / MS, line))
        self.has_failed |= line.startswith("spit: error")


class Rig(Timeline):
    def __init__(self, setup: Setup, files: Mapping[str, bytes] | None = None) -> None:
        super().__init__()
        self._setup = setup
        self._after_tap_ms = round(70 * setup.cpi)  # for a list to be drawn again
        self._hold_ms = round(30 * setup.cpi)
        self.consoles = [
            Handheld(setup, index, files or deployed(setup, index))
            for index in range(setup.consoles)
        ]
        self._machines = [console.machine for console in self.consoles]
        self.cable = Cable(*self._machines) if setup.consoles > 1 else None

    def wait_for_menus(self) -> None:
        self.wait_for(lambda: all(each.logged("spit: menu") for each in self.consoles), _START_MS)

    def _run_consoles(self) -> None:
        to_go = round(self.now_ms * MS) - min(machine.cpu.now for machine in self._machines)
        if self.cable:
            run_together(self._machines, to_go)
        else:
            self._machines[0].run(to_go)

    def _catch_up(self) -> None:
        self._run_consoles()
        for number, console in enumerate(self.consoles):
            if console.has_failed:
                console.machine.run(_TRACEBACK_MS * MS)
                failed_ms = console.logged("spit: error")[0][0]
                said = (line for ms, line in console.log if ms >= failed_ms and line)
                raise FirmwareError("\n".join((f"Console {number} said:", *said)))

    def _describe(self) -> str:
        screens = (f"{console.read()} {console.log[-12:]}" for console in self.consoles)
        return "\n".join((f"seeds {self._setup.seeds}:", *screens))
