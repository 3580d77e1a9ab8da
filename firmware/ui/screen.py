"""What the app expects of a screen, and what the screens made of text have in common."""

from micropython import const

from firmware.ui import cues
from firmware.ui.colours import GREY
from firmware.ui.pad import DOWN, UP, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

_REFILL_TICKS = const(20)


class Screen:
    """A screen reads the session and puts commands in the outbox. It never changes the session."""

    def __init__(self, app: "App") -> None:
        self.app = app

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

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.page = app.page
        self.page.open()
        self.ticks = 0
        self.cursor = 0
        self.choices = 0  # how many rows the cursor can be on
        self._question: tuple[str, ...] = ()
        self._says_yes = False
        self.stale = True

    def fill(self) -> None:
        """Write the heading, rows and footer as they should be now."""

    def handle(self, key: int, time: int) -> None:
        """Act on a press that did not move the cursor."""

    def confirmed(self, time: int) -> None:
        """The answer to `ask` was yes."""

    def ask(self, heading: str, line1: str, line2: str, yes: str) -> None:
        """Ask before something that cannot be undone. Yes takes down and then A."""
        self._question = (heading, line1, line2, yes)
        self._says_yes = False

    def press(self, key: int, time: int) -> None:
        if self.ticks < self.guard_ticks:
            return
        self.stale = True
        if self._question:
            self._answer(key, time)
        elif self.choices and (key == UP or key == DOWN):
            self.cursor = (self.cursor + (1 if key == DOWN else -1)) % self.choices
            self.app.cues.play(cues.MOVE)
        else:
            self.handle(key, time)

    def draw(self, events: int) -> None:
        if self.stale or events or self.ticks % _REFILL_TICKS == 0:
            self.stale = False
            if self._question:
                self._fill_question()
            else:
                self.fill()
            self.page.show()
        self.ticks += 1

    def _answer(self, key: int, time: int) -> None:
        if key == UP or key == DOWN:
            self._says_yes = key == DOWN
            return
        self._question = ()  # any other key is a no, so mashing backs out
        if key == A and self._says_yes:
            self.confirmed(time)

    def _fill_question(self) -> None:
        page = self.page
        heading, line1, line2, yes = self._question
        page.heading(heading)
        page.row()
        page.row(line1)
        page.row(line2)
        page.row()
        page.row("No, go back", chosen=not self._says_yes)
        page.row(yes, chosen=self._says_yes)
        page.footer("Up, down: pick   A: do it", GREY)
