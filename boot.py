"""USB set-up, and the spare copy of the records. CircuitPython runs this once, after a reset."""

import os

import analogio
import board
import microcontroller
import storage
import usb_cdc
import usb_hid
import usb_midi

BATTERY_FULL_SCALE_MV = 6600  # these two are as in firmware/hardware/device.py
BATTERY_FAILING_MV = 3400


def battery_mv() -> int:
    facts = __import__("firmware.hardware.boards." + board.board_id, None, None, ["*"])
    battery = analogio.AnalogIn(getattr(board, facts.BATTERY_PIN))
    millivolts = battery.value * BATTERY_FULL_SCALE_MV >> 16
    battery.deinit()
    return millivolts


# The second serial port is for `spit --port`. The chip has few endpoints, so free some.
usb_hid.disable()
usb_midi.disable()
usb_cdc.enable(console=True, data=True)

# No computer has the drive yet, so this file may write to it. If anything below fails,
# CircuitPython puts the error in boot_out.txt, keeps the USB set-up and starts the game.
if battery_mv() >= BATTERY_FAILING_MV:
    from firmware.saves.spare import Spare

    drive = storage.getmount("/")  # whose `open` is wrongly typed as returning nothing
    Spare(microcontroller.nvm, drive.open, os.sync).update()  # type: ignore[arg-type]
