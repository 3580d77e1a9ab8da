"""A whole handheld that runs the firmware on a virtual clock. Several can share one runtime."""

import os
import sys

from firmware.main import Program
from firmware.ticks import later
from spit.web.standins import displayio
from spit.web.standins.display import Display
from spit.web.standins.keys import Event, Keys
from spit.web.standins.module import Module
from spit.web.standins.sound import Sound
from spit.web.standins.wire import Wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from firmware.hosted.host import AppHost

KEYS = ("b", "a", "start", "select", "right", "down", "up", "left")  # by keypad's number
STICK_CENTRE = 32768
_PINS = "BUTTON_CLOCK BUTTON_OUT BUTTON_LATCH SPEAKER A1 SPEAKER_ENABLE NEOPIXEL TX RX D2 D3"
_RELEASE = "10.2.1"
_NVM_BYTES = 1024
_LIGHTS = 5
_FULL_BATTERY = 41700  # 4.2 V, as its pin reads it


class AnalogPin:
    def __init__(self, value: int) -> None:
        self.value = value


class Console:
    """Set `nvm`, `time` and `host` if need be, call `start`, and then `run_a_millisecond`."""

    program: Program
    host: "AppHost | None" = None  # with none, it is a board

    def __init__(
        self, board: str, urandom: "Callable[[int], bytes]", log: "Callable[[str], None]"
    ) -> None:
        self._board = board
        self._urandom = urandom
        self._log = log
        self._keys = Keys(lambda: self.time)
        self.time = 0  # `supervisor.ticks_ms`
        self.stick_x, self.stick_y = AnalogPin(STICK_CENTRE), AnalogPin(STICK_CENTRE)
        self.display = Display()
        self.sound = Sound()
        self.wire = Wire()
        self.lights = bytearray(3 * _LIGHTS)  # green, red and blue for each
        self.nvm = bytearray(_NVM_BYTES)

    def start(self) -> None:
        """Switch on, or restart. Only firmware/hardware is imported anew for each console."""
        self._sleep_ms = 0
        for name in list(sys.modules):
            if name.startswith("firmware.hardware."):
                del sys.modules[name]
        sys.modules["displayio"] = displayio  # it stays, as screens import it when they open
        lent = self._modules()
        displaced = {name: sys.modules[name] for name in lent if name in sys.modules}
        sys.modules.update(lent)
        try:
            core: Any = __import__("firmware.hardware.core", None, None, ["*"])
            core.print = self._log
            self.program = Program(host=self.host)
            if self.host:
                self.host.attach(self.program.task.stage)
        except Exception as error:
            self._log_error(error)
            raise
        finally:
            for name in lent:
                del sys.modules[name]
            sys.modules.update(displaced)

    def run_a_millisecond(self) -> None:
        self.time = later(self.time, 1)
        self._sleep_ms -= 1
        if self._sleep_ms <= 0:
            try:
                if self.host:
                    self.host.poll()
                self._sleep_ms = self.program.poll()
            except Exception as error:
                self._log_error(error)
                raise

    def set_key(self, name: str, pressed: bool) -> None:
        self._keys.change(KEYS.index(name), pressed)

    def _log_error(self, error: Exception) -> None:
        """The page has no error screen. It catches the exception, and shows the traceback."""
        self._log(f"spit: error {type(error).__name__}: {error}")

    def _show_lights(self, pin: object, data: bytearray) -> None:
        self.lights[:] = data

    def _modules(self) -> "dict[str, Any]":
        board = Module(
            board_id=self._board,
            DISPLAY=self.display,
            JOYSTICK_X=self.stick_x,
            JOYSTICK_Y=self.stick_y,
            A6=AnalogPin(_FULL_BATTERY),
            **{name: name for name in _PINS.split()},
        )
        output = Module(value=False, switch_to_output=lambda value: None)
        return self.sound.modules() | {
            "analogio": Module(AnalogIn=lambda pin: pin),
            "board": board,
            "busio": Module(UART=lambda tx, rx, **settings: self.wire),
            "digitalio": Module(DigitalInOut=lambda pin: output),
            "keypad": Module(ShiftRegisterKeys=lambda **wiring: self._keys, Event=Event),
            "microcontroller": Module(nvm=self.nvm),
            "neopixel_write": Module(neopixel_write=self._show_lights),
            "os": Module(
                getenv=lambda name, default: default,
                listdir=os.listdir,
                uname=lambda: Module(release=_RELEASE),
                urandom=self._urandom,
            ),
            "supervisor": Module(
                ticks_ms=lambda: self.time,
                runtime=Module(usb_connected=False, run_reason="STARTUP"),
                RunReason=Module(STARTUP="STARTUP"),
            ),
            "usb_cdc": Module(data=None),
        }
