"""The 100 Hz loop, and which screen is up. Each tick, data goes one way:

buttons -> command -> the other console -> session -> what changed -> pixels, sound, lights
"""

from micropython import const

from firmware import store
from firmware.fingerprint import fingerprint
from firmware.players import COMPUTER, NOBODY_YET, Players
from firmware.game.session import DEALT, ENDED, PAUSED, RUNNING, Session
from firmware.link.link import LOST
from firmware.ticks import TICK_MS, elapsed
from firmware.ui.cues import Cues
from firmware.ui.pad import Pad
from firmware.ui.page import Page
from firmware.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware.device import Device
    from firmware.ui.art import Art

_DIM_TICKS = const(6000)
_EAGER_POLL_MS = const(2)


class App:
    def __init__(self, device: "Device", art: "Art") -> None:
        self.device = device
        self.art = art
        self.store = store.Store(device.load(store.SIZE))
        self._saved = self.store.to_bytes()
        self.session = Session()
        self.players = Players(self.session, device, fingerprint())
        self.pad = Pad(self.store.settings, self._press)
        self.cues = Cues(device.speaker, device.lights, self.store.settings)
        self.page = Page(device.display, device.font, art)
        self.result_due = False
        self.worst_tick_ms = self.allocated_bytes = 0  # in the last game
        self._idle_ticks = 0
        self._eager = False
        self.screen = Screen(self)
        self.screen_name = ""
        self._next_screen = "menu"
        self._open_next_screen()

    def poll(self) -> int:
        """Do what is due, and return how many milliseconds the caller may sleep."""
        players, clock = self.players, self.device.now
        now = clock()
        ms_to_go = players.link.pacer.ms_to_go(now)
        if ms_to_go <= 0 or (self._eager and self.device.buttons.events):
            self._read_controls(now)
            # With no other console to keep in step with, a play need not wait for its tick.
            if ms_to_go <= 0 or (players.outbox.count and ms_to_go <= TICK_MS):
                if players.begin_tick(now):
                    self._present(now)
        elif players.listen():
            self._present(now)
        sleep_ms = players.link.sleep_ms(clock())
        return _EAGER_POLL_MS if self._eager and sleep_ms > _EAGER_POLL_MS else sleep_ms

    def go(self, name: str) -> None:
        """Open `ui/screens/<name>.py`, once this tick's command is on its way."""
        self._next_screen = name

    def save(self) -> None:
        """Store the settings and records, if they have changed. Never call it in play."""
        data = self.store.to_bytes()
        if data != self._saved:
            self.device.save(data)
            self._saved = data

    def _read_controls(self, now: int) -> None:
        self.pad.read(self.device.buttons, now)
        self.screen.update(now)

    def _press(self, key: int, time: int) -> None:
        self._wake()
        if not self._next_screen:
            self.screen.press(key, time)

    def _present(self, started: int) -> None:
        events = self.players.events
        if events & DEALT:
            self._note_deal()
        if events & ENDED:
            self.result_due = True
        self._follow_session()
        if self._next_screen:
            self._open_next_screen()
            return
        self.screen.draw(events)
        self.cues.tick()
        if self.screen_name == "table":
            busy_ms = elapsed(self.device.now(), started)
            if busy_ms > self.worst_tick_ms:
                self.worst_tick_ms = busy_ms
        elif self._idle_ticks < _DIM_TICKS:
            self._idle_ticks += 1
            if self._idle_ticks == _DIM_TICKS:
                self.device.display.dim(True)

    def _note_deal(self) -> None:
        table = self.session.table
        packs = ("".join(str(card) for card in table.pack_as_dealt(seat)) for seat in range(2))
        self.device.log(f"deal seat={self.players.seat} packs={'/'.join(packs)}")
        self.worst_tick_ms = self.allocated_bytes = 0

    def _follow_session(self) -> None:
        """Some screens are not the player's choice: the game or the cable calls for them."""
        link, phase = self.players.link, self.session.phase
        current = wanted = self._next_screen or self.screen_name
        shared = current in ("ready", "table", "pause", "cable")
        if self.players.opponent == NOBODY_YET or link.parted:
            self.result_due = False
            if shared:
                wanted = "notice"
        elif self.result_due:
            if current != "table":  # which shows the last card for a moment first
                wanted = "result"
        elif link.state == LOST and (shared or phase == RUNNING):
            wanted = "cable"
        elif phase == RUNNING:
            wanted = "table"
        elif phase == PAUSED:
            wanted = "pause"
        elif shared:
            wanted = "ready"
        if wanted != current:
            self.go(wanted)

    def _open_next_screen(self) -> None:
        name = self._next_screen
        self.screen.close()
        self.screen = Screen(self)  # so that two screens never share the heap
        self.cues.stop()  # an import would starve the speaker
        self.device.heap.collect()
        # Compiling a screen takes time and memory, so each waits until it is first opened.
        module = __import__("firmware.ui.screens." + name, None, None, ["*"])
        self.screen_name = name
        self.screen = getattr(module, name[0].upper() + name[1:])(self)
        self.screen.draw(0)
        self.pad.read(self.device.buttons, self.device.now())  # these were for the last screen
        self._next_screen = ""
        self._eager = name == "table" and self.players.opponent == COMPUTER
        self._wake()

    def _wake(self) -> None:
        if self._idle_ticks == _DIM_TICKS:
            self.device.display.dim(False)
        self._idle_ticks = 0
