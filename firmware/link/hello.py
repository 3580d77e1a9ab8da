"""The hello frame, and what one can turn out to mean."""

from micropython import const

PROTOCOL = const(2)
KEY = const(0x15A5A5)

# Where things are. Every later protocol must keep the size, the key and the first field.
VERSION = const(0)
FINGERPRINT = const(1)
NUMBER = const(4)
HEARD = const(7)
REASON = const(10)

# Who sent it
STRANGER = const(0)  # a console that we could play
PARTNER = const(1)  # the same one as last time
LOOPED = const(2)
OTHER_PROTOCOL = const(3)
OTHER_RULES = const(4)

# Why a console has a new number
RESTARTED = const(1)
WENT_AWAY = const(2)
DISAGREED = const(3)


def reason_in(frame: bytearray) -> int:
    known = frame[VERSION] == PROTOCOL and frame[REASON] in (WENT_AWAY, DISAGREED)
    return frame[REASON] if known else RESTARTED
