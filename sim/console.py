"""One handheld: the real firmware, running over stand-in hardware on a virtual clock."""

import importlib
import io
import random
import traceback
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PIL import Image

from sim import ROOT
from sim.boards import BOARDS
from sim.hardware.modules import forget, standing_in
from sim.hardware.panel import to_image
from sim.hardware.parts import KEYS, NVM_BYTES, STICK_CENTRE, Parts
from sim.hardware.standins import make_modules
from sim.replay.game import Recorder, Replay
from sim.scripted.reader import Reading, read_screen

if TYPE_CHECKING:
    from firmware.game.deck import Dealer
    from firmware.game.session import Session
    from firmware.hosted.host import AppHost
    from firmware.loop import Observer

_POLL_US = 150  # about what the device spends on waking up
_DIRECTIONS = ("left", "right", "up", "down")
_STICK_MAX = 65535
_ERROR_SCREEN = "firmware.hardware.error_screen"


class Console:
    def __init__(self, board: str, rng: random.Random) -> None:
        if board not in BOARDS:
            raise ValueError(f"no board is called {board!r}: use one of {', '.join(BOARDS)}")
        self.parts = Parts(board, rng)
        self.log: list[str] = []
        self.held: set[str] = set()
        self.failure = ""  # the traceback that stopped the firmware
        self.on_line: Callable[[str], None] = lambda line: None
        self.on_game: Callable[[Replay], None] = lambda replay: None
        self.time_us = 0.0  # the simulation's, which a busy console is ahead of
        self.wake_us = 0.0
        self._program: Any = None  # None until it is switched on; the error screen after a failure
        self.dealer: Dealer | None = None  # in place of the firmware's own
        self.host: AppHost | None = None  # with none, it is a simulated board
        self._for_host: deque[Callable[[], None]] = deque()
        self.on_switch_on: Callable[[], None] = lambda: None
        self.on_step: Observer = lambda session, commands: None
        self._recorder = Recorder(lambda replay: self.on_game(replay))
        self._modules: dict[str, Any] = {}  # its stand-ins, once it is switched on

    def press(self, key: str) -> None:
        self._hold(key, True)

    def release(self, key: str) -> None:
        self._hold(key, False)

    def move_stick(self, x: int, y: int) -> None:
        """Raw readings, from 0 at the top left to 65535."""
        if not (0 <= x <= _STICK_MAX and 0 <= y <= _STICK_MAX):
            raise ValueError(f"the stick reads from 0 to {_STICK_MAX}, not {x}, {y}")
        self.parts.stick = (x, y)

    def tell_host(self, act: "Callable[[AppHost, int], None]") -> None:
        """Have its host do something as it next wakes, given `ticks_ms` as it is now.

        So a click waits for frozen time as a button does, and a fault shows on the error screen.
        """
        if host := self.running_host:
            time = self.parts.clock.ticks_ms_at(self.time_us)
            self._for_host.append(lambda: act(host, time))

    def read(self) -> Reading:
        return read_screen(self.parts.panel.pixels)

    def image(self) -> Image.Image:
        return to_image(self.parts.panel.pixels)

    def restart(self) -> None:
        self.end_recording()
        self._program = None
        self.wake_us = self.time_us

    def end_recording(self) -> None:
        """Hand any unfinished game to `on_game`."""
        self._recorder.finish()

    @property
    def saved(self) -> bytes:
        """The stored bytes. Set them before the console starts, or restart it afterwards."""
        return bytes(self.parts.nvm)

    @saved.setter
    def saved(self, data: bytes) -> None:
        if len(data) > NVM_BYTES:
            raise ValueError(f"a console stores up to {NVM_BYTES} bytes, not {len(data)}")
        self.parts.nvm[:] = bytes(data).ljust(NVM_BYTES, b"\xff")

    @property
    def loop(self) -> Any:
        """The firmware's Loop, for looking inside. It is not part of the public interface."""
        return self._program.task

    @property
    def running_host(self) -> "AppHost | None":
        """Its host, unless the firmware has yet to start or has failed."""
        return self.host if self._program and not self.failure else None

    @property
    def brightness(self) -> float:
        return float(self._modules["board"].DISPLAY.brightness) if self._modules else 1.0

    def run(self) -> None:
        """Wake up, do what is due, and set `wake_us`."""
        clock = self.parts.clock
        clock.now_us = max(clock.now_us, self.wake_us)
        try:
            if self._program is None:
                self._switch_on()
            if self.host and not self.failure:
                while self._for_host:
                    self._for_host.popleft()()
                self.host.poll()
            sleep_ms = self._program.poll()
        except Exception as error:
            if not self._show_error(error):
                self.wake_us = float("inf")
                return
            sleep_ms = 0
        self.wake_us = clock.now_us + _POLL_US + 1000 * sleep_ms / (1 + clock.error)
        if self.parts.reload_wanted:
            self.restart()

    def _switch_on(self) -> None:
        parts = self.parts
        parts.reload_wanted = False
        parts.contacts.clear()
        self._for_host.clear()
        parts.tone, parts.lights = None, [(0, 0, 0)] * len(parts.lights)
        parts.runtime.autoreload = True
        self.failure = ""
        self.on_switch_on()
        self._modules = make_modules(parts)
        boot = compile((ROOT / "boot.py").read_bytes(), "boot.py", "exec")
        # Each console gets its own copy of firmware.hardware, bound to its own stand-ins.
        forget("firmware.hardware")
        with standing_in(self._modules):
            exec(boot, {})
            vars(importlib.import_module("firmware.hardware.core"))["print"] = self._print
            importlib.import_module("firmware.hardware.device")
            wire = importlib.import_module("firmware.hardware.wire")
            vars(wire)["open"] = lambda path, mode: io.BytesIO(parts.settings_toml)
        main = importlib.import_module("firmware.main")
        self._renew_host()
        self._program = main.Program(self._deal, self._observe, self.host)
        if self.host:
            self.host.attach(self._program.task.stage)

    def _renew_host(self) -> None:
        """Once the firmware has been reloaded, the old host would not know the new screens."""
        if old := self.host:
            kind = importlib.import_module("firmware.hosted.host").AppHost
            if not isinstance(old, kind):
                self.host = new = kind()
                new.how, new.key_names = old.how, old.key_names

    def _show_error(self, error: Exception) -> bool:
        """As code.py does, but it drops no module: the other console and the user share them."""
        try:
            importlib.import_module("terminalio")  # Blinka's needs the real `os` to find its font
            forget(_ERROR_SCREEN)
            with standing_in(self._modules):
                module = importlib.import_module(_ERROR_SCREEN)
            vars(module)["print"] = self._print
            self._program = module.ErrorScreen(error)
        except Exception:  # so broken that it cannot even show its error screen
            if not self.failure:
                self._print(f"spit: error {type(error).__name__}: {error}")
            self._print(traceback.format_exc())
            return False
        return True

    def _deal(self, *arguments: Any) -> Any:
        return (self.dealer or importlib.import_module("firmware.game.deck").deal)(*arguments)

    def _observe(self, session: "Session", commands: list[int]) -> None:
        self._recorder.observe(session)
        self.on_step(session, commands)

    def _hold(self, key: str, down: bool) -> None:
        if key not in KEYS:
            raise ValueError(f"no key is called {key!r}: use one of {', '.join(KEYS)}")
        if down == (key in self.held):
            return
        self.held ^= {key}
        if key in _DIRECTIONS and BOARDS[self.parts.board].STICK_PINS:
            self.move_stick(self._axis("left", "right"), self._axis("up", "down"))
        else:
            self.parts.contacts.append((self.time_us, KEYS.index(key), down))

    def _axis(self, low: str, high: str) -> int:
        if (low in self.held) == (high in self.held):
            return STICK_CENTRE
        return 0 if low in self.held else _STICK_MAX

    def _print(self, text: str) -> None:
        if text.startswith("Traceback") or "\nTraceback" in text:
            self.failure = text
        for line in text.splitlines():
            self.log.append(line)
            self.on_line(line)
