"""What a screen is handed, and what the stage expects of it."""

from firmware.draw.canvas import Canvas
from firmware.input.pad import KEY_NAMES, Pad
from firmware.opponents.seats import Seats
from firmware.saves.store import CALM, Store
from firmware.sound.cues import Cues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.hardware.device import Device


class Host:
    """What the firmware runs on. This is a handheld; hosted/ has the desktop and browser."""

    has_cable = True  # so there are pins to choose, and wires to check
    has_battery = True
    has_switches = True  # real buttons and a stick, which may be wired the wrong way round
    keeps_each_change = False  # if True, a change is saved at once, not as the screen closes
    wants_calm = False  # if True, motion is off whatever Settings says
    key_names: "tuple[str, ...]" = KEY_NAMES  # as the player knows them
    how = ""  # the lesson's words for how to play a card, if that is not with keys

    def label(self, key: int, words: str) -> str:
        """The text that tells the player what a key does."""
        return f"{KEY_NAMES[key]}: {words}"

    def adapt(self, controls: "Any", side: int) -> "Any":
        """A player's controls at the table, with any other way to play that there is here."""
        return controls


class Parts:
    """All that a screen can reach. Every screen's constructor takes just this."""

    def __init__(
        self, host: Host, device: "Device", canvas: Canvas, pad: Pad, store: Store, seats: Seats
    ) -> None:
        self.host = host
        self.device = device
        self.canvas = canvas
        self.pad = pad
        self.store = store
        self.seats = seats
        self.session = seats.session
        self.edited = 0  # the number of the player that the profile and naming screens change
        self.cues = Cues(device.speaker, device.lights, store.data)

    def is_calm(self) -> bool:
        """Whether the screen is to keep still."""
        return self.store.data[CALM] > 0 or self.host.wants_calm


class Screen:
    """A screen reads the session and puts commands in the outbox. It never changes the session."""

    allows_reload = False  # if True, a write to the drive may restart the game: nothing is lost
    is_table = False  # if True, cards are in play, so ticks skip saving and dimming
    follows_stick = False  # if True, the stick may play a card, so it is read between ticks too

    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.way = ""  # the exit that the player took, such as "back". routes.py follows it.
        self.cover: Screen | None = None  # in front of this one for now, such as a question

    def leave(self, way: str = "back") -> None:
        self.way = way

    def front(self) -> "Screen":
        """What the player sees: this screen, or whatever covers it."""
        if self.cover and self.cover.is_over():
            self.cover = None
        return self.cover.front() if self.cover else self

    def is_over(self) -> bool:
        """Whether a screen that covers another should go."""
        return bool(self.way)

    def show(self) -> None:
        """It has come to the front, and must draw itself afresh."""

    def press(self, key: int, time: int) -> None:
        """A key went down at `time`."""

    def update(self, now: int) -> None:
        """All of this tick's presses are in, and its command is about to be taken."""

    def draw(self, events: int) -> None:
        """The tick is over, and `events` says what it changed in the session."""

    def hide(self) -> None:
        """It is about to be covered, or closed."""
