"""Power-on: a picture at once, then the game, and a screen that explains any failure."""

from firmware.ui.art import SPLASH, Art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.hardware.device import Device
    from firmware.ui.trouble import Trouble

_OLDEST_VERSION = (10, 2)


class Program:
    """Imports come late here: compiling the game takes seconds, and it may fail."""

    def __init__(self) -> None:
        from firmware.hardware.core import Core

        self._core = core = Core()
        self._device: Device | None = None
        self._art: Art | None = None
        self.task: App | Trouble | None = None
        try:
            self._art = Art(core.display)
            self._art.fill_screen(SPLASH)
            if core.version < _OLDEST_VERSION or core.font is None:
                raise NotImplementedError("needs CircuitPython 10.2 or later, in English")
            self._start(self._art)
        except Exception as error:
            self._fail(error)

    def poll(self) -> int:
        """Do what is due, and return how many milliseconds the caller may sleep."""
        try:
            return self.task.poll() if self.task else 0
        except Exception as error:
            self._fail(error)
            return 0

    def _start(self, art: Art) -> None:
        from firmware.app import App
        from firmware.hardware.device import Device

        self._device = Device(self._core)
        self.task = App(self._device, art)

    def _fail(self, error: Exception) -> None:
        self.task = None  # makes room, in case it was memory that ran out
        if self._device:
            self._device.quieten()
        self._core.report(error)

        from firmware.ui.trouble import Trouble

        self.task = Trouble(self._core, self._art, error)


def main() -> None:
    program = Program()

    from firmware.hardware.core import sleep

    while True:
        sleep(program.poll() / 1000)
