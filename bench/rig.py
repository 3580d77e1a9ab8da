"""Emulated consoles with the game on their drives, driven as the simulator's are."""

import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from bench.emulator import MS, Cable, PyGamer, run_together
from bench.emulator.firmware import Board, load_firmware
from bench.figures import Figure
from firmware.game.roster import SCHEME
from firmware.saves import store
from sim.scripted import tour
from sim.scripted.reader import Reading, read_screen
from sim.scripted.timeline import Script, Timeline
from spit.deploy.bundle import game_files
from spit.deploy.compiler import compiled
from tools.screens import family

FAMILIES = ((("Zuri", 8, 4), ("Gran", 11, 2)), (("Max", 1, 1), ("Mei", 3, 3)))
CLOCK_ERRORS = (0.025, -0.025)
FLICK_MS = 50  # the shortest press, or push of the stick, that must never be lost
DEAL_MS = 12_000  # from "ready" to the table, with everything still to compile
AT_THE_END = ""  # as an edit's old text
_NOISE_BYTES_A_SECOND = 200
_START_MS = 12_000


class FirmwareError(RuntimeError):
    """A console has put up its error screen."""


class Edit(NamedTuple):
    """A change to the deployed copy: a planted fault, or a rigged deck."""

    path: str
    old: str
    new: str
    consoles: tuple[int, ...] = (0, 1)


@dataclass(frozen=True)
class Setup:
    elf: Path
    mpy_cross: Path | None = None
    compiled: tuple[int, ...] = ()  # the consoles that it compiles for
    consoles: int = 1
    cpi: float = 2.0
    seeds: tuple[int, int] = (1, 2)
    edits: tuple[Edit, ...] = ()
    scheme: int = 0
    level: int = 3

    @property
    def board(self) -> Board:
        return load_firmware(self.elf).board

    def edited(self, *edits: Edit) -> "Setup":
        return replace(self, edits=(*self.edits, *edits))


def edited_files(edits: Sequence[Edit], console: int) -> dict[str, bytes]:
    files = game_files()
    for path, old, new, consoles in edits:
        text = files[path].decode()
        if old != AT_THE_END and text.count(old) != 1:
            raise ValueError(f"{path} no longer has exactly one {old!r}")
        if console in consoles:
            files[path] = (text + new if old == AT_THE_END else text.replace(old, new)).encode()
    return files


def _deployed(setup: Setup, console: int) -> dict[str, bytes]:
    files = edited_files(setup.edits, console)
    if setup.mpy_cross and console in setup.compiled:
        return compiled(files, setup.mpy_cross)
    return files


def _nvm(setup: Setup, console: int) -> bytes:
    """Sound and lights at their highest, and named players, of whom the first is playing."""
    saved = family(*FAMILIES[console])
    saved.data[store.SOUND] = saved.data[store.LIGHTS] = 3
    player = saved.player()
    player.data[SCHEME] = setup.scheme
    player.choose_level(setup.level)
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
                nvm=_nvm(setup, index),
                clock_error=CLOCK_ERRORS[index] if setup.consoles > 1 else 0,
                noise=_NOISE_BYTES_A_SECOND,
            )
        self.press, self.release = self.machine.press, self.machine.release
        self.pixels = self.machine.screen.pixels
        self.log: list[tuple[float, str]] = []  # milliseconds and text
        self.machine.on_line = self._note

    def read(self) -> Reading:
        return read_screen(self.pixels)

    def flick(self, key: str) -> Script:
        self.press(key)
        yield FLICK_MS
        self.release(key)

    def logged(self, start: str) -> list[tuple[float, str]]:
        return [(ms, line) for ms, line in self.log if line.startswith(start)]

    def _note(self, line: str) -> None:
        self.log.append((self.machine.cpu.now / MS, line))


class Rig(Timeline):
    # Longer than a flick, so that a lost one spoils no figure but its own
    _hold_ms, _after_tap_ms = 120, 180

    def __init__(self, setup: Setup, files: Mapping[str, bytes] | None = None) -> None:
        super().__init__()
        self._setup = setup
        self.consoles = [
            Handheld(setup, index, files or _deployed(setup, index))
            for index in range(setup.consoles)
        ]
        self._machines = [console.machine for console in self.consoles]
        self.cable = Cable(*self._machines) if setup.consoles > 1 else None

    def wait_for_menus(self) -> float:
        """From power-on, to within 2 ms of the last menu. Returns when the first console's came."""
        while not all(console.logged("spit: menu") for console in self.consoles):
            if self.now_ms > _START_MS:
                raise TimeoutError("no menu, " + self._describe())
            self.advance(2)
        return self.consoles[0].logged("spit: menu")[0][0]

    def hurry_to(self, item: str) -> None:
        """As `tour.choose` on the first console, but at once and by the shorter way round."""
        console, place = self.consoles[0], tour.MENU.index(item)
        keys = min(["down"] * place, ["up"] * (len(tour.MENU) - place), key=len)
        self.tap(console, *keys, "a")
        self.wait_for(lambda: (text := console.read().text) and tour.ON_THE_MENU not in text)
        self.advance(200)
        if item == "lesson":
            tour.pass_the_primer(self, console)

    def stopped(self, when: str) -> Figure:
        """After a FirmwareError: a miss that names it, to go with the figures taken until then."""
        errors = [line for console in self.consoles for _, line in console.logged("spit: error")]
        return Figure(f"Stopped {when}: {errors[0]} ", len(errors), most=0)

    def _catch_up(self) -> None:
        to_go = round(self.now_ms * MS) - min(machine.cpu.now for machine in self._machines)
        if self.cable:
            run_together(self._machines, to_go)
        else:
            self._machines[0].run(to_go)
        if any(console.logged("spit: error") for console in self.consoles):
            run_together(self._machines, 500 * MS)  # for the traceback
            raise FirmwareError("the firmware failed, " + self._describe())

    def _describe(self) -> str:
        screens = (f"{console.read()} {console.log[-12:]}" for console in self.consoles)
        return "\n".join((f"seeds {self._setup.seeds}:", *screens))
