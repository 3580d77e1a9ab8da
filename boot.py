"""USB set-up. CircuitPython runs this once, after a reset."""

import usb_cdc
import usb_hid
import usb_midi

# The second serial port is for `spit --port`. The chip has few endpoints, so free some.
usb_hid.disable()
usb_midi.disable()
usb_cdc.enable(console=True, data=True)
