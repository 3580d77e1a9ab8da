"""Puts the parts of the game together. It is forgotten once it has."""

from firmware.game.session import Session
from firmware.loop import Loop
from firmware.opponents.seats import Seats
from firmware.saves.store import JST, SIZE, Store
from firmware.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Art, Dealer, Device, Observer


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
    return Loop(device.now, session, seats, Stage(device, art, store, session, seats), observer)
