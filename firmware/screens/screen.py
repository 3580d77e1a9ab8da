"""What the stage expects of a screen, and what the screens made of text have in common."""

from micropython import const

from firmware.input.pad import DOWN, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Parts
else:
    Parts = object

_REFILL_TICKS = const(20)
CLICK = (81, 0, 3)  # cues
CONFIRM = (79, 0, 4, 86, 0, 5)


class Screen(Parts):
    """A screen reads the session and puts commands in the outbox. It never changes the session."""

    needs = ""  # which parts it is handed before it opens, each as an attribute
    allows_chores = True  # each of which holds it up for a tenth of a second

    def __init__(self) -> None:
        self.next = ""  # the screen that the player has asked for
        self.follows_stick = False  # between ticks too

    def open(self) -> None:
        """Its parts are in place."""

    def takes_presses(self) -> bool:
        """If not, they wait for the next screen."""
        return not self.next

    def press(self, key: int, time: int) -> None:
        """A key went down at `time`."""

    def update(self, now: int) -> None:
        """All of this tick's presses are in, and its command is about to be taken."""

    def draw(self, events: int) -> None:
        """The tick is over, and `events` says what it changed in the session."""

    def close(self) -> None:
        """Another screen is about to open."""


class TextScreen(Screen):
    """Subclasses write `fill` and `handle`."""

    guard_ticks = 0  # presses are ignored for this long, since someone may still be mashing
    choices = 0  # how many rows the cursor can be on
    ticks = cursor = 0
    stale = True

    def open(self) -> None:
        self.page.open()

    def fill(self) -> None:
        """Write the heading, rows and footer as they should be now."""

    def handle(self, key: int, time: int) -> None:
        """Act on a press that did not move the cursor."""

    def press(self, key: int, time: int) -> None:
        if self.ticks < self.guard_ticks:
            return
        self.stale = True
        if self.choices and (key == UP or key == DOWN):
            self.cursor = (self.cursor + (1 if key == DOWN else -1)) % self.choices
            self.cues.play(CLICK)
        else:
            self.handle(key, time)

    def draw(self, events: int) -> None:
        if self.stale or events or self.ticks % _REFILL_TICKS == 0:
            self.stale = False
            self.fill()
        self.ticks += 1
