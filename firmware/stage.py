"""Holds the screen that is up: hands it presses, has it draw, and opens the next."""

from micropython import const

from firmware.draw.page import Page
from firmware.game.events import DEALT, ENDED
from firmware.input.pad import Pad
from firmware.loader import Loader
from firmware.screens.screen import Screen
from firmware.sound.cues import Cues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.draw.art import Art
    from firmware.game.session import Session
    from firmware.hardware.device import Device
    from firmware.opponents.seats import Seats
    from firmware.saves.scorecard import Scorecard
    from firmware.saves.store import Store
    from firmware.screens.status import Status

_DIM_TICKS = const(6000)
_WAITING_MAX = const(16)
_SAVE_BEFORE = ("menu", "result")  # where a pause is least felt
_RELOADABLE = ("menu", "ladder", "lesson", "records", "rulebook", "checkup")  # nothing to lose


class Stage:
    def __init__(
        self, device: "Device", art: "Art", store: "Store", session: "Session", seats: "Seats"
    ) -> None:
        # The parts that a screen can ask for
        self.device = device
        self.heap = device.heap
        self.log = device.log
        self.art = art
        self.store = store
        self.settings = store.data
        self.session = session
        self.seats = seats
        self.pad = Pad(device.buttons, store.data, self._press)
        self.cues = Cues(device.speaker, device.lights, store.data)
        self.page = Page(art, self._watch_pad)
        self.loader = Loader(device.heap.collect, self._watch_pad)
        self.scorecard: Scorecard | None = None  # of the latest game
        self.last_game = (0, 0)  # its longest tick and its bytes allocated, for the check-up
        self.name = ""

        self.screen = Screen()
        self._waiting: list[tuple[int, int]] = []  # presses that no screen could take yet
        self._is_reading = False
        self._idle_ticks = 0
        self.chore: Callable[[], None] | None = self._start_chores  # for each tick outside play
        self._show("menu")
        # These two can wait until the menu is up.
        self._next_screen = self.loader.load("navigation").next_screen
        self._turns = self.loader.load("turns")

    @property
    def status(self) -> "Status":
        from firmware.screens.status import Status

        return Status(self.device, self.seats, self.store)

    def is_touched(self) -> bool:
        """Whether reading the pad before the next tick might give a play."""
        return bool(self.device.buttons.events) or self.screen.follows_stick

    def take_presses(self, now: int) -> None:
        self._is_reading = True
        while self._waiting and self.screen.takes_presses():
            self.screen.press(*self._waiting.pop(0))
        self.pad.read(now)
        self._is_reading = False
        if not self.screen.next:
            self.screen.update(now)

    def draw(self, events: int) -> None:
        """End a tick, in which `events` happened."""
        if events & DEALT:
            from firmware.saves.scorecard import Scorecard

            self.scorecard = Scorecard(self.session, self.seats.opponent, self.store, self.log)
        trouble, wanted = self.seats.opponent.trouble, self.screen.next
        if self.scorecard and (events & ENDED or self.scorecard.closing_ticks):
            if self.scorecard.follow(events):  # until then, the last card stays in sight
                self._score(self.scorecard)
                return
        elif events or wanted or trouble or self.name != "play":
            name = self._next_screen(wanted or self.name, self.session.phase, trouble)
            if wanted or name != self.name:
                self._open(name)
                return
        if self.cues.ticks and not (events and self.name == "play"):  # a card comes first
            self.cues.tick()
        self.screen.draw(events)
        if self.name != "play":
            self._set_idle(self._idle_ticks + 1)
            if self.store.is_owed and self.name in _SAVE_BEFORE and not self.device.is_failing():
                self.store.save(self.device.save)
            if self.chore:
                self.chore()

    def note_busy(self, ms: int) -> None:
        if self.scorecard and ms > self.scorecard.longest_ms:
            self.scorecard.note_busy(ms)

    def _score(self, card: "Scorecard") -> None:
        self._leave("result")
        self.loader.load("screens.summary").summarise(self.page, card)  # to read meanwhile
        self.loader.load("saves.player")
        self.loader.load("saves.scoring").score(card, self.store)
        self._open("result")

    def _start_chores(self) -> None:
        self.chore = self.loader.load("chores").Chores(self).do_one

    def _press(self, key: int, time: int) -> None:
        self._set_idle(0)
        if self._is_reading and self.screen.takes_presses():
            self.screen.press(key, time)
        elif len(self._waiting) < _WAITING_MAX:
            self._waiting.append((key, time))

    def _watch_pad(self) -> None:
        if not self._is_reading:
            self.pad.read(self.device.now())

    def _leave(self, name: str) -> None:
        self.screen.close()
        self.page.shown = {}
        self.screen = Screen()  # so that two screens never share the heap
        self.cues.stop()  # or its note would last as long as the compiling
        self.loader.forget("" if self.name == "play" else "screens." + self.name)
        if self.scorecard:
            self.last_game = self.scorecard.longest_ms, self.scorecard.allocated_bytes
        self.loader.forget(self._turns.unwanted(name))
        if not self._turns.shows_a_game(name):
            self.scorecard = None
        if name == "shuffle" and self.seats.opponent is not self.seats.friend:
            self.chore = None
            self.seats.unplug()  # a game on this console does without the link
            self.loader.forget(self._turns.LINK + "chores fingerprint")
        elif name == "menu" and not (self.chore or self.seats.friend.is_loaded):
            self.chore = self._start_chores

    def _open(self, name: str) -> None:
        self._leave(name)
        if name in _SAVE_BEFORE:
            self.store.save(self.device.save)
        self._show(name)

    def _show(self, name: str) -> None:
        if name != "play":
            self.loader.fenced = None
        self.device.allow_reload(name in _RELOADABLE)
        self.name = name
        kind = getattr(self.loader.load("screens." + name), name[0].upper() + name[1:])
        self.screen = kind(*[getattr(self, part) for part in kind.needs.split()])
        if name == "play":
            self.loader.forget(self._turns.CLOTH)  # now that it is laid
            self.loader.fenced = None
            self.heap.collect()
        self.screen.draw(0)
        self._set_idle(0)

    def _set_idle(self, ticks: int) -> None:
        if (ticks >= _DIM_TICKS) != (self._idle_ticks >= _DIM_TICKS):
            self.device.display.dim(ticks > 0)
        self._idle_ticks = min(ticks, _DIM_TICKS)
