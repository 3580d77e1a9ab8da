"""Holds the screen that is up: hands it presses, has it draw, and opens the next."""

from micropython import const

from firmware.draw.page import Page
from firmware.game.events import COMMANDED, DEALT, ENDED, RUNNING
from firmware.input.pad import Pad
from firmware.loader import Loader
from firmware.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Art, Chores, Cues, Device, Scorecard, Seats, Session, Store

_DIM_TICKS = const(6000)
_WAITING_MAX = const(16)
_TURNING_POINTS = COMMANDED | DEALT  # a card that is played never changes the screen
_SAVE_BEFORE = ("menu", "result")  # where a pause is least felt
# On these there is nothing to lose.
_RELOADABLE = ("menu", "ladder", "primer", "lesson", "records", "rulebook", "checkup")


class Stage:
    def __init__(
        self,
        device: "Device",
        art: "Art",
        store: "Store",
        session: "Session",
        seats: "Seats",
        cues: "Cues",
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
        self.cues = cues
        self.page = Page(art, self.watch_pad)
        self.loader = Loader(device.heap.collect, self.watch_pad, bool(device.buttons.stick))
        self.scorecard: Scorecard | None = None  # of the latest game
        self.longest_ms = self.allocated_bytes = 0  # in its play, for the check-up
        self.name = self.after_game = ""  # the screen's, and modules to forget

        self.unread = device.buttons.events  # true while any presses are
        self.screen = Screen()
        self._waiting: list[tuple[int, int]] = []  # presses that no screen could take yet
        self._is_reading = False
        self._idle_ticks = 0
        self._show("menu")
        self._next_screen = self.loader.load("navigation").next_screen  # the menu comes first

    def chores(self) -> "Chores":
        loader = self.loader
        if not loader.todo:
            loader.listen()
            loader.todo = loader.load("chores").Chores(self)
        return loader.todo

    def is_touched(self) -> bool:
        """Whether reading the pad before the next tick might give a play."""
        return bool(self.unread) or self.screen.follows_stick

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
            kind = self.loader.load("saves.scorecard").Scorecard
            self.scorecard = kind(self.session, self.seats.opponent, self.store, self.log)
            self.longest_ms = 0
        trouble, wanted = self.seats.opponent.trouble, self.screen.next
        if self.scorecard is not None and (events & ENDED or self.scorecard.closing_ticks):
            if self.scorecard.follow(events):  # until then, the last card stays in sight
                self._score(self.scorecard)
                return
        elif events & _TURNING_POINTS or wanted or trouble or self.name != "play":
            name = self._next_screen(wanted or self.name, self.session.phase, trouble)
            if wanted or name != self.name:
                self._leave(name)
                self._show(name)
                return
        if self.cues.ticks and not (events and self.name == "play"):  # a card comes first
            self.cues.tick()
        self.screen.draw(events)
        if self.name != "play":
            self._set_idle(self._idle_ticks + 1)
            if self.store.is_owed and self.name in _SAVE_BEFORE and not self.device.is_failing():
                self.store.save(self.device.save)
            if (self.loader.todo or self.name == "menu") and self.screen.allows_chores:
                self.chores().do_one()
            elif self.name != "shuffle" and self.name != "pause":
                self.loader.listen()

    def note_busy(self, ms: int) -> None:
        if self.session.phase == RUNNING and not self.session.match.frozen:
            self.longest_ms = ms

    def _score(self, card: "Scorecard") -> None:
        self._leave("result")
        self.loader.load("screens.summary").summarise(self.page, card)  # to read meanwhile
        self.loader.load("saves.scoring").score(card, self.store)
        self.loader.load("screens.result")
        self.chores()  # now, or it would hold up the fanfare
        self._show("result")

    def _press(self, key: int, time: int) -> None:
        self._set_idle(0)
        if self._is_reading and self.screen.takes_presses():
            self.screen.press(key, time)
        elif len(self._waiting) < _WAITING_MAX:
            self._waiting.append((key, time))

    def watch_pad(self) -> None:
        if not self._is_reading:
            self.pad.read(self.device.now())

    def _leave(self, opening: str) -> None:
        self.screen.close()
        self.screen = Screen()  # so that two screens never share the heap
        self.page.shown = {}
        self.cues.stop()  # or its note would last as long as the compiling
        if self.scorecard:
            self.allocated_bytes = self.scorecard.allocated_bytes
        if self.name != "play":
            self.loader.load("turns").make_room(self, opening)
        elif opening == "result":  # a pause fits beside the table
            self.loader.forget(self.after_game)
            self.heap.collect()

    def _show(self, name: str) -> None:
        if name in _SAVE_BEFORE:
            self.watch_pad()  # nothing can, while the flash is written
            self.store.save(self.device.save)
        self.device.allow_reload(name in _RELOADABLE)
        self.name = name
        module = self.loader.load("screens." + name, bool(self.scorecard and self.scorecard.match))
        self.screen = getattr(module, name[0].upper() + name[1:])()
        for part in self.screen.needs.split():
            setattr(self.screen, part, getattr(self, part))
        self.screen.open()
        self.screen.draw(0)
        self._set_idle(0)

    def _set_idle(self, ticks: int) -> None:
        if (ticks >= _DIM_TICKS) != (self._idle_ticks >= _DIM_TICKS):
            self.device.display.dim(ticks > 0)
        self._idle_ticks = min(ticks, _DIM_TICKS)
