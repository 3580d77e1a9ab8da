"""A screen that can ask before something that cannot be undone. Yes takes down and then A."""

from firmware.draw.index import CHOSEN, PLAIN
from firmware.input.pad import DOWN, UP, A
from firmware.screens.screen import TextScreen


class AskingScreen(TextScreen):
    """Subclasses write `fill_usual` and `confirmed`."""

    _question: "tuple[str, ...]" = ()
    _shown: "tuple[str, ...]" = ()

    def fill_usual(self) -> None:
        """Write the page as it is with no question up."""

    def confirmed(self, time: int) -> None:
        """The answer to `ask` was yes."""

    def ask(self, heading: str, line1: str, line2: str, yes: str) -> None:
        self._question = (heading, line1, line2, yes)
        self._says_yes = False

    def press(self, key: int, time: int) -> None:
        self.stale = True
        if not self._question:
            super().press(key, time)
        elif key == UP or key == DOWN:
            self._says_yes = key == DOWN
        else:
            self._question = ()  # any other key is a no, so mashing backs out
            if key == A and self._says_yes:
                self.confirmed(time)

    def fill(self) -> None:
        if self._question != self._shown:
            self._shown = self._question
            self.page.open()
        if not self._question:
            self.fill_usual()
            return
        page = self.page
        heading, line1, line2, yes = self._question
        page.heading(heading)
        for line in ("", line1, line2, ""):
            page.row(line)
        page.row("No, go back", PLAIN if self._says_yes else CHOSEN)
        page.row(yes, CHOSEN if self._says_yes else PLAIN)
        page.footer("Up, down: pick", "A: do it")
