"""The main menu."""

from firmware.link.link import CONNECTED, LOST
from firmware.players import COMPUTER, FRIEND, NEIGHBOUR
from firmware.ui import status
from firmware.ui.art import FAN
from firmware.ui.colours import GREEN, GREY, RED
from firmware.ui.pad import START, A
from firmware.ui.screen import TextScreen
from firmware.ui.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

_ITEMS = (  # label, screen, opponent
    ("Play", "ready", FRIEND),
    ("Play the computer", "ready", COMPUTER),
    ("Two on one console", "ready", NEIGHBOUR),
    ("Learn to play", "lesson", 0),
    ("Settings", "settings", 0),
    ("Records", "records", 0),
    ("Check-up", "checkup", 0),
)


class Menu(TextScreen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.choices = len(_ITEMS)
        self.page.pictures += ((FAN, 0, 4, 1), (FAN, 1, 116, 1))
        app.save()
        if app.players.opponent != FRIEND and app.players.opponent:
            app.players.leave()

    def draw(self, events: int) -> None:
        super().draw(events)
        if self.ticks == 1:
            self.app.device.log("menu")

    def fill(self) -> None:
        app, page = self.app, self.page
        linked = app.players.link.state == CONNECTED
        page.heading("SPIT!")
        for index, (label, _, opponent) in enumerate(_ITEMS):
            text = "Play your friend" if linked and opponent == FRIEND else label
            page.row(text, chosen=index == self.cursor)
        warning = status.warning(app, self.ticks)
        if warning:
            page.footer(warning, RED)
        else:
            battery = f"Battery {status.battery_percent(app)}%"
            page.footer(spread("Linked" if linked else "No link", battery), GREEN if linked else GREY)

    def handle(self, key: int, time: int) -> None:
        if key != A and key != START:
            return
        players = self.app.players
        _, screen, opponent = _ITEMS[self.cursor]
        players.link.parted = 0  # that was before this game
        state = players.link.state
        if opponent == FRIEND:
            # A championship is worth waiting for the cable.
            if state != CONNECTED and not (state == LOST and self.app.session.championship.is_on()):
                players.play_here(COMPUTER, unless_found=True)
        elif opponent:
            players.play_here(opponent)
        self.app.go(screen)
