"""Finding a partner and parting from one: the link's states, and every way between them."""

from micropython import const

from firmware.link.frames import HELLO_SIZE, NUMBER_MASK, Writer, get_number, put_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

PROTOCOL = const(2)
HELLO_KEY = const(0x15A5A5)

# A hello is the frame that a console repeats while it looks for a partner. These are its fields.
# Every later protocol must keep the size, the key and the first field.
_VERSION = const(0)
_FINGERPRINT = const(1)
_NUMBER = const(4)
_HEARD = const(7)
_REASON = const(10)

# Who sent a hello
STRANGER = const(0)  # a console that we could play
PARTNER = const(1)  # the same one as last time
LOOPED = const(2)  # this console itself, through a cable that is looped back
OTHER_PROTOCOL = const(3)
OTHER_RULES = const(4)

# Why a console has a new number
RESTARTED = const(1)
WENT_AWAY = const(2)
DISAGREED = const(3)

SILENT = "silent"  # this console is playing by itself
LEAVING = "leaving"  # the same, but still saying goodbye
SEARCHING = "searching"
CONNECTED = "connected"
LOST = "lost"  # still paired, and waiting for the cable

TRANSITIONS = {  # an event with no entry changes nothing
    SILENT: {"open": SEARCHING},
    LEAVING: {"open": SEARCHING, "said goodbye": SILENT},
    SEARCHING: {"pair": CONNECTED, "open": SEARCHING, "close": LEAVING},
    CONNECTED: {"time out": LOST, "open": SEARCHING, "close": LEAVING},
    LOST: {"resume": CONNECTED, "open": SEARCHING, "close": LEAVING},
}

_HELLO_BEATS = const(5)
_GOODBYE_BEATS = const(30)
_HEARD_BEATS = const(200)  # a hello is remembered for longer than any screen takes to open
_ECHOES_MIN = const(20)  # of our own hellos, undamaged and in a row, to be sure of a loop


def reason_in(frame: bytearray) -> int:
    known = frame[_VERSION] == PROTOCOL and frame[_REASON] in (WENT_AWAY, DISAGREED)
    return frame[_REASON] if known else RESTARTED


class Handshake:
    """Who is on the cable, and can we play them?

    Each console picks a random number and repeats the last one that it heard. Hearing your own
    number repeated proves that both wires work. A new number means a new partner.
    """

    def __init__(self, fingerprint: int, number: int, reason: int) -> None:
        self._writer = Writer(HELLO_SIZE)
        self.frame = frame = self._writer.frame
        self._fingerprint = fingerprint & NUMBER_MASK
        self.mine = number or 1
        frame[_VERSION] = PROTOCOL
        put_number(frame, _FINGERPRINT, self._fingerprint)
        put_number(frame, _NUMBER, self.mine)
        frame[_REASON] = reason
        self.hear(0)  # 0 means that no other console has been heard

    def identify(self, frame: bytearray) -> int:
        if frame[_VERSION] != PROTOCOL:
            return OTHER_PROTOCOL
        if get_number(frame, _FINGERPRINT) != self._fingerprint:
            return OTHER_RULES
        number = get_number(frame, _NUMBER)
        if number == self.mine:
            return LOOPED
        return PARTNER if number == self.theirs else STRANGER

    def answer(self, frame: bytearray) -> bool:
        """Repeat the number in this hello. Returns whether it repeats ours."""
        self.hear(get_number(frame, _NUMBER))
        return get_number(frame, _HEARD) == self.mine

    def hear(self, theirs: int) -> None:
        self.theirs = theirs
        put_number(self.frame, _HEARD, theirs)
        self._writer.seal(HELLO_KEY)
        # Tick frames are sealed with both numbers, differently each way. So a frame from another
        # pair of consoles fails its CRC, and so does our own on a looped wire.
        self.sending_key = (self.mine + 2 * theirs) & NUMBER_MASK
        self.receiving_key = (theirs + 2 * self.mine) & NUMBER_MASK


class Pairing:
    def __init__(self, fingerprint: int, entropy: "Callable[[], int]") -> None:
        self._fingerprint = fingerprint
        self._entropy = entropy
        self.state = SILENT
        self.parted = 0  # why the last partner went, until the caller clears it
        self._hello_beats = self.echoes = 0
        self.renew("open", RESTARTED)

    def change(self, event: str) -> bool:
        """Returns whether the event means anything in this state."""
        state = TRANSITIONS[self.state].get(event)
        self.state = state or self.state
        self.is_paired = self.state == CONNECTED or self.state == LOST
        return bool(state)

    def renew(self, event: str, reason: int = WENT_AWAY) -> None:
        """On "open" or "close", pick a new number, which ends any pairing."""
        if self.change(event):
            self.handshake = Handshake(self._fingerprint, self._entropy(), reason)
            self.obstacle = 0  # LOOPED, OTHER_PROTOCOL or OTHER_RULES, for as long as it is heard
            self.is_answering = False  # True while we hear a console that has yet to hear us
            self._beats_left = _GOODBYE_BEATS

    def is_hello_due(self) -> bool:
        """Call it each beat that the link is not connected."""
        if self._beats_left:
            self._beats_left -= 1
        else:
            self.obstacle, self.is_answering = 0, False
            self.change("said goodbye")
        self._hello_beats = (self._hello_beats + 1) % _HELLO_BEATS
        return self._hello_beats == 1

    def part(self, reason: int) -> None:
        self.parted = reason
        self.renew("open", reason if reason == DISAGREED else WENT_AWAY)

    def hear_hello(self, frame: bytearray) -> bool:
        """Returns whether a new partner and we have heard each other."""
        if self.state == LEAVING:
            return False
        sender = self.handshake.identify(frame)
        if self.is_paired and sender != PARTNER and sender != LOOPED:
            self.part(reason_in(frame))
        if sender == LOOPED and self.echoes < _ECHOES_MIN:
            self.echoes += 1  # with no cable, RX may pick up scraps of what TX sends beside it
        elif sender != PARTNER and sender != STRANGER:
            self.obstacle, self._beats_left = sender, _HEARD_BEATS
        elif self.state == SEARCHING:
            self.is_answering, self._beats_left = True, _HEARD_BEATS
            self._hello_beats = self.obstacle = 0  # answer at once
            return self.handshake.answer(frame)
        return False
