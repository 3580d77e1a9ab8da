"""The main menu. Its entries come from routes.py."""

from micropython import const

from firmware.draw import index
from firmware.input.pad import A, B
from firmware.opponents.opponent import CUT_OFF
from firmware.pages.engine import PageScreen
from firmware.pages.page import NO_KEY, Offer, Page, Row
from firmware.routes import ROUTES
from firmware.saves.store import NEWS, RESTORED
from firmware.screen import Parts
from firmware.screens import seating, status

_FINDING_TICKS = const(100)  # the computer waits this long, in case a friend is on the cable
_FAN_TICKS = const(130)
_FRAME_TICKS = const(3)


class _RecordsNews(PageScreen):
    """Says that the records could not be read at power-on, and what was done about it."""

    guard_ticks = 50

    def describe(self) -> Page:
        lines = (
            "",
            "The saved records could not",
            "be read, so these are new.",
            "",
            "The old ones were set aside.",
        )
        if self.parts.store.data[NEWS] == RESTORED:
            lines = (
                "",
                "The records were lost, but",
                "the spare copy is back.",
                "",
                "It may lack the latest games.",
            )
        return Page(
            "RECORDS", lines, (), [Offer(A, "go on", self._go_on), Offer(B, "", self._go_on)]
        )

    def _go_on(self) -> None:
        self.parts.store.data[NEWS] = 0
        self.leave()


class Menu(PageScreen):
    allows_reload = True

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        seats = parts.seats
        seats.summary, parts.edited = None, parts.store.player().number
        if seats.opponent is not seats.friend:  # drop a local opponent, but keep a linked friend
            seats.leave()

    def describe(self) -> Page:
        parts, friend = self.parts, self.parts.seats.friend
        entries = [(row[0], row[3]) for row in ROUTES if row[3]]
        entries.insert(1, ("two", ("Two on one console", "Half of the buttons each", "two")))
        play = "Play", "A game against the computer", "play"
        link = "Linking" if friend.pairing.is_answering else "No link"
        if friend.is_linked:
            play = "Play your friend", "A game over the link", "link"
            link = "Friend is ready!" if parts.session.lobby.ready[1 - friend.seat] else "Linked"
        entries.insert(0, ("play", play))
        rows = [self._row(way, words[0], words[1]) for way, words in entries]
        battery = f"Battery {status.battery_percent(parts)}%" if parts.host.has_battery else ""
        page = Page("SPIT!", (), rows, [Offer(NO_KEY, link), Offer(NO_KEY, battery)])
        page.emblem = entries[self.cursor][1][2]
        page.footer_style = index.REASSURING if friend.is_linked else index.NOTE
        page.warning = status.warning(parts, self.ticks)
        return page

    def update(self, now: int) -> None:
        if self.parts.store.data[NEWS]:
            self.cover = _RecordsNews(self.parts)
        if self.parts.seats.friend.is_linked:
            seating.greet(self.parts)

    def draw(self, events: int) -> None:
        canvas = self.parts.canvas
        self.is_stale |= canvas.changes("link", self.parts.seats.friend.is_linked)
        super().draw(events)
        for side in range(2):
            frame = (self.ticks + side * _FAN_TICKS // 2) % _FAN_TICKS // _FRAME_TICKS
            if frame >= index.SHEETS[index.FAN][4] or self.parts.is_calm():
                frame = 0
            if canvas.changes(("fan", side), frame):
                canvas.art.show(index.FAN, frame, 4 + 112 * side, 0)
        if self.ticks == 1:
            self.parts.device.log("menu")

    def _row(self, way: str, name: str, meaning: str) -> Row:
        value = self.parts.store.player().name() if way == "players" else ""
        return Row(name, value, meaning, lambda: self._choose(way))

    def _choose(self, way: str) -> None:
        seats, friend = self.parts.seats, self.parts.seats.friend
        if way == "play":
            is_awaited = seats.session.lobby.series.is_championship
            friend.look(friend.trouble == CUT_OFF and not is_awaited)
            if not friend.is_paired:
                seats.play_computer(self.parts.store.player().level(), _FINDING_TICKS)
        elif way == "two":
            seats.play_neighbour()
        self.leave(way)
