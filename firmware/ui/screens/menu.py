"""The main menu."""

from micropython import const

from firmware.ui import status
from firmware.ui.art import FAN
from firmware.ui.colours import GREEN, GREY
from firmware.ui.pad import START, A
from firmware.ui.screen import TextScreen
from firmware.ui.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

_PLAY = const(0)
_TWO_PEOPLE = const(2)
_ITEMS = (
    ("Play", "ready"),
    ("Play the computer", "ready"),
    ("Two on one console", "ready"),
    ("Learn to play", "lesson"),
    ("Settings", "settings"),
    ("Records", "records"),
    ("Check-up", "checkup"),
)


class Menu(TextScreen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.choices = len(_ITEMS)
        self._linked = False
        self.page.pictures += ((FAN, 0, 4, 1), (FAN, 1, 116, 1))
        app.save()
        if not app.loading:
            app.players.leave_local_game()

    def draw(self, events: int) -> None:
        linked = not self.app.loading and self.app.players.is_linked()
        self.stale |= linked != self._linked
        self._linked = linked
        super().draw(events)
        if self.ticks == 1:
            self.app.device.log("menu")

    def fill(self) -> None:
        app, page = self.app, self.page
        linked = self._linked
        page.heading("SPIT!")
        for index, (label, _) in enumerate(_ITEMS):
            text = "Play your friend" if linked and index == _PLAY else label
            page.row(spread("   " + text, ""), chosen=index == self.cursor)
        line = spread("Linked" if linked else "No link", f"Battery {status.battery_percent(app)}%")
        status.footer(app, self.ticks, line, GREEN if linked else GREY)

    def handle(self, key: int, time: int) -> None:
        if key != A and key != START:
            return
        app, screen = self.app, _ITEMS[self.cursor][1]
        app.finish_loading()
        if self.cursor == _PLAY:
            app.players.play_anyone()
        elif screen == "ready":
            app.players.play_here(self.cursor == _TWO_PEOPLE)
        app.go(screen)
