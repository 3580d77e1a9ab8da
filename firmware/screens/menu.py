"""The main menu."""

from micropython import const

from firmware.draw import index
from firmware.draw.layout import WIDTH
from firmware.input.pad import START, A
from firmware.opponents.seats import Seats
from firmware.saves.store import CALM
from firmware.screens.screen import TextScreen
from firmware.screens.status import Status

_ENTRIES = (  # words, meaning, emblem, screen, and how to seat an opponent
    ("Play", "A game against the computer", "play", "ready", Seats.play_anyone),
    ("Climb the ladder", "Eight computer rivals to beat", "ladder", "ladder", None),
    ("Two on one console", "Half of the buttons each", "two", "ready", Seats.play_neighbour),
    ("Learn to play", "A short lesson", "lesson", "primer", None),
    ("Players", "Names, faces and controls", "players", "players", None),
    ("Records", "Wins, streaks and best times", "records", "records", None),
    ("Settings", "Sound, lights and motion", "settings", "settings", None),
    ("The rules", "All of them, on five pages", "rulebook", "rulebook", None),
    ("Check-up", "Test this console", "checkup", "checkup", None),
)
_FAN_TICKS = const(130)
_FRAME_TICKS = const(3)


class Menu(TextScreen):
    needs = "page cues seats session store device settings chores log"
    choices = len(_ENTRIES)
    _has_chosen = False

    def open(self) -> None:
        super().open()
        self._status = Status(self.device, self.seats, self.store)
        self.seats.stand_up()

    def draw(self, events: int) -> None:
        friend = self.seats.friend
        self.stale |= self.page.changes("link", (friend.wants_link, friend.is_linked))
        super().draw(events)
        for side in range(2):
            frame = (self.ticks + side * _FAN_TICKS // 2) % _FAN_TICKS // _FRAME_TICKS
            frame = frame if frame < index.SHEETS[index.FAN][4] and not self.settings[CALM] else 0
            if self.page.changes(("fan", side), frame):
                self.page.art.show(index.FAN, frame, 4 + 112 * side, 0)
        if self.ticks == 1:
            self.log("menu")

    def fill(self) -> None:
        page, friend = self.page, self.seats.friend
        entries, emblem = [(entry[0], "", entry[1]) for entry in _ENTRIES], _ENTRIES[self.cursor][2]
        link, style = "Linking" if friend.wants_link else "No link", index.NOTE
        if friend.is_linked:
            entries[0] = ("Play your friend", "", "A game over the link")
            emblem = emblem if self.cursor else "link"
            is_waiting = self.session.lobby.ready[1 - friend.seat]
            link, style = "Friend is ready!" if is_waiting else "Linked", index.REASSURING
        page.left, page.right = 44, WIDTH - 44
        page.heading("SPIT!")
        page.left = 0
        page.emblem(emblem)
        page.rows(entries, self.cursor)
        battery = f"Battery {self._status.battery_percent()}%"
        self._status.footer(page, self.ticks, link, battery, style)

    def handle(self, key: int, time: int) -> None:
        self._has_chosen = key == A or key == START

    def takes_presses(self) -> bool:
        return not self._has_chosen

    def update(self, now: int) -> None:
        if self._has_chosen:  # here and not in `handle`, where loading could not watch the stick
            self.next, seat_opponent = _ENTRIES[self.cursor][3:]
            if seat_opponent:
                self.chores().hurry()
                seat_opponent(self.seats)
