"""Power-on: a picture at once, and then the game. code.py shows any failure."""

from firmware.draw.art import Art
from firmware.draw.index import PLAYER_COLOURS, SPLASH, TITLE_CARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.game.deck import Dealer
    from firmware.hardware.device import Device
    from firmware.loop import Loop, Observer
    from firmware.screen import Host

_OLDEST_VERSION = (10, 2)
_CARD_WIDTH, _CARDS_Y = 32, 56


def _deal_card(art: Art, card: int) -> None:
    art.show(TITLE_CARD, card, _CARD_WIDTH * card, _CARDS_Y)


class Program:
    """Imports come late here: compiling the game takes seconds, and it may fail."""

    def __init__(
        self,
        dealer: "Dealer | None" = None,
        observer: "Observer | None" = None,
        host: "Host | None" = None,
    ) -> None:
        from firmware.hardware.core import Core

        self._core = core = Core()
        self._device: Device | None = None
        try:
            art = Art(core.display)
            art.show(SPLASH, 0, 0, 0)
            if core.version < _OLDEST_VERSION:
                raise NotImplementedError("needs CircuitPython 10.2 or later")
            self.task = self._start(art, dealer, observer, host)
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

    def _start(
        self, art: Art, dealer: "Dealer | None", observer: "Observer | None", host: "Host | None"
    ) -> "Loop":
        """Import all that stays in memory. A card is dealt across the title as each part is in."""
        from firmware.game.session import Session

        _deal_card(art, 0)
        from firmware.fingerprint import of_the_rules
        from firmware.opponents.friend import Friend

        _deal_card(art, 1)
        from firmware.opponents.seats import Seats
        from firmware.saves.store import JST, NEWS, SIZE, Store

        _deal_card(art, 2)
        from firmware.hardware.device import Device

        _deal_card(art, 3)
        from firmware import screen
        from firmware.loop import Loop
        from firmware.sound.cues import TITLE_TUNE
        from firmware.stage import Stage

        _deal_card(art, 4)
        self._device = device = Device(self._core)
        store = Store(device.load(SIZE))
        if not store.is_whole and device.needs_reset(is_blank=not store.data[NEWS]):
            store.is_locked, store.data[NEWS] = True, 0  # or a save would replace what is there
        device.wire.open(store.data[JST])
        if store.is_newer:
            device.log("warning the records are from a newer Spit!, so nothing will be saved")
        if device.wire.is_misread:
            device.log(
                'warning SPIT_LINK in settings.toml is not understood: write SPIT_LINK = "jst"'
            )
        session = Session(dealer)
        seats = Seats(session, device, Friend(session, device, of_the_rules()))
        stage = Stage(host or screen.Host(), device, art, store, seats)
        stage.parts.cues.play(TITLE_TUNE, PLAYER_COLOURS[0])
        return Loop(stage, observer)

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
