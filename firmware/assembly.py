"""Puts the parts of the game together. It is forgotten once it has."""

import sys

from firmware.game.session import Session
from firmware.loop import Loop
from firmware.opponents.seats import Seats
from firmware.saves.store import JST, SIZE, Store
from firmware.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Any, Art, Dealer, Device, Observer


class Silence:
    """Takes the place of the cues, which the first menu has no time to load."""

    ticks = 0

    def play(self, steps: "tuple[int, ...]") -> None: ...

    def stop(self) -> None: ...


def assemble(
    device: "Device", art: "Art", dealer: "Dealer | None", observer: "Observer | None"
) -> Loop:
    store, session = Store(device.load(SIZE)), Session(dealer)
    device.wire.open(store.data[JST])
    if store.is_newer:
        device.log("warning the records are from a newer Spit!, so nothing will be saved")
    if device.wire.is_misread:
        device.log('warning SPIT_LINK in settings.toml is not understood: write SPIT_LINK = "jst"')
    seats = Seats(session, device, store)
    silence: Any = Silence()
    stage = Stage(device, art, store, session, seats, silence)
    if sys.implementation.name == "circuitpython":
        # A console makes each of these only once, and the code that does it takes 1.5 KB.
        hardware = device, device.buttons, device.display, device.speaker, device.wire
        for part in hardware + (art, store, stage, stage.pad):
            setattr(type(part), "__init__", None)  # noqa: B010 (deleting it frees nothing)
    return Loop(device.now, session, seats, stage, observer)
