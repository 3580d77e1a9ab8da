"""Power-on: a picture at once, and then the game. code.py shows any failure."""

from firmware.draw.art import Art
from firmware.draw.index import SPLASH, TITLE_CARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Dealer, Device, Loop, Observer

_OLDEST_VERSION = (10, 2)
_PARTS = ("hardware.device", "game.session", "opponents.seats", "input.pad", "stage")
_CARD_WIDTH, _CARDS_Y = 32, 56


class Program:
    """Imports come late here: compiling the game takes seconds, and it may fail."""

    def __init__(self, dealer: "Dealer | None" = None, observer: "Observer | None" = None) -> None:
        from firmware.hardware.core import Core

        self._core = core = Core()
        self._device: Device | None = None
        try:
            art = Art(core.display)
            art.show(SPLASH, 0, 0, 0)
            if core.version < _OLDEST_VERSION:
                raise NotImplementedError("needs CircuitPython 10.2 or later")
            self.task = self._start(art, dealer, observer)
        except Exception:
            self._stop()
            raise

    def poll(self) -> int:
        """Do what is due, and return how many milliseconds the caller may sleep."""
        try:
            return self.task.poll()
        except Exception:
            self._stop()
            raise

    def _start(self, art: Art, dealer: "Dealer | None", observer: "Observer | None") -> "Loop":
        # A card is dealt across the title for each part that has loaded.
        for card, part in enumerate(_PARTS):
            __import__("firmware." + part)
            art.show(TITLE_CARD, card, _CARD_WIDTH * card, _CARDS_Y)

        from firmware.assembly import assemble
        from firmware.hardware.device import Device

        self._device = Device(self._core)
        return assemble(self._device, art, dealer, observer)

    def _stop(self) -> None:
        """Leave the hardware ready for the error screen. This must need no memory."""
        if self._device:
            self._device.quieten()
        self._core.allow_reload(True)
        self._core.buttons.close()


def main() -> None:
    program = Program()

    from firmware.hardware.core import sleep

    while True:
        sleep(program.poll() / 1000)
