"""The 100 Hz loop, and which screen is up. Each tick, data goes one way:

buttons -> command -> the other console -> session -> what changed -> pixels, sound, lights
"""

import sys

from micropython import const

from firmware import store
from firmware.fingerprint import fingerprint
from firmware.game.session import DEALT, ENDED, PAUSED, RUNNING, Session
from firmware.ticks import TICK_MS
from firmware.ui.cues import Cues
from firmware.ui.pad import Pad
from firmware.ui.page import Page
from firmware.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware.device import Device
    from firmware.ui.art import Art

_DIM_TICKS = const(6000)
_EAGER_POLL_MS = const(5)
_SHARED_SCREENS = ("ready", "table", "pause", "cable")
_RARE_SCREENS = ("lesson", "settings", "records", "checkup")  # forgotten on closing, for memory
_LOADED_LATE = ("link.frames", "link.handshake", "link.lockstep", "link.link", "game.computer")


class App:
    def __init__(self, device: "Device", art: "Art") -> None:
        self.device = device
        self.art = art
        self._clock = device.now
        self.store = store.Store(device.load(store.SIZE))
        self._saved = self.store.to_bytes()
        self.session = Session()
        self._fingerprint = fingerprint()
        self.pad = Pad(device.buttons, self.store.settings, self._press)
        self.cues = Cues(device.speaker, device.lights, self.store.settings)
        self.page = Page(device.display, device.font, art)
        self.result_due = False
        self.worst_tick_ms = self.allocated_bytes = 0  # in the last game
        self.loading = list(_LOADED_LATE)  # until this is empty, there is no `players`
        self._idle_ticks = self._heap_at_opening = 0
        self._playing = self._eager = False
        self.screen = Screen(self)
        self.screen_name = ""
        self._next_screen = "menu"
        self._open_next_screen()

    def poll(self) -> int:
        """Do what is due, and return how many milliseconds the caller may sleep."""
        if self.loading:
            self._load_a_little()
            return 0
        players, clock = self.players, self._clock
        now = clock()
        sleep_ms = players.pacer.ms_to_go(now)
        if sleep_ms <= 0 or (self._eager and self.device.buttons.events):
            self.pad.read(now)
            self.screen.update(now)
            # With no other console to keep in step with, a play need not wait for its tick.
            due = sleep_ms <= 0 or (players.outbox.count and sleep_ms <= TICK_MS)
            if due and players.begin_tick(now):
                self._present()
        elif self._eager:
            return sleep_ms if sleep_ms < _EAGER_POLL_MS else _EAGER_POLL_MS
        elif players.listen():
            self._present()
        then, now = now, clock()
        if self._playing and now - then > self.worst_tick_ms and self.session.match.clock:
            self.worst_tick_ms = now - then
        if not self._eager:
            return players.link.sleep_ms(now)
        sleep_ms = players.pacer.ms_to_go(now)
        return _EAGER_POLL_MS if sleep_ms > _EAGER_POLL_MS else sleep_ms if sleep_ms > 0 else 0

    def go(self, name: str) -> None:
        """Open `ui/screens/<name>.py`, once this tick's command is on its way."""
        self._next_screen = name

    def save(self) -> None:
        """Store the settings and records, if they have changed. Never call it in play."""
        data = self.store.to_bytes()
        if data != self._saved:
            self.device.save(data)
            self._saved = data

    def finish_loading(self) -> None:
        if self.loading:
            from firmware.players import Players

            self.players = Players(self.session, self.device, self._fingerprint)
            self.loading.clear()

    def _load_a_little(self) -> None:
        """The menu comes up before the link is compiled, and answers between its modules."""
        self.pad.read(self.device.now())
        self.screen.draw(0)
        if len(self.loading) > 1:
            __import__("firmware." + self.loading.pop(0))
        else:
            self.finish_loading()

    def _press(self, key: int, time: int) -> None:
        self._wake()
        if not self._next_screen:
            self.screen.press(key, time)

    def _present(self) -> None:
        events = self.players.events
        if events & DEALT:
            self._note_deal()
        if events & ENDED:
            self.result_due = True
        if events or self._next_screen or not self._playing or self.players.is_cut_off:
            self._follow_session()
            if self._next_screen:
                self._open_next_screen()
                return
        self.screen.draw(events)
        if self.cues.ticks:
            self.cues.tick()
        if not self._playing and self._idle_ticks < _DIM_TICKS:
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
        players, phase = self.players, self.session.phase
        current = wanted = self._next_screen or self.screen_name
        shared = current in _SHARED_SCREENS
        if not players.opponent or (players.link.parted and shared):
            self.result_due = False
            if shared:
                wanted = "notice"
        elif self.result_due:
            if current != "table":  # which shows the last card for a moment first
                wanted = "result"
        elif players.is_cut_off and (shared or phase == RUNNING):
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
        if self._playing:
            self.allocated_bytes += self.device.heap.mem_alloc() - self._heap_at_opening
        self.screen.close()
        self.screen = Screen(self)  # so that two screens never share the heap
        if self.screen_name in _RARE_SCREENS:
            sys.modules.pop("firmware.ui.screens." + self.screen_name, None)
            setattr(sys.modules["firmware.ui.screens"], self.screen_name, None)
        self.cues.stop()  # an import would starve the speaker
        self.device.heap.collect()
        # Compiling a screen takes time and memory, so each waits until it is first opened.
        self.screen_name = name = self._next_screen
        module = __import__("firmware.ui.screens." + name, None, None, ["*"])
        self.screen = getattr(module, name[0].upper() + name[1:])(self)
        self.screen.draw(0)
        self.pad.read(self.device.now())  # and drop them: they were for the last screen
        self._next_screen = ""
        self._playing = name == "table"
        self._eager = self._playing and self.players.faces_computer()
        self._wake()
        if self._playing:
            self._heap_at_opening = self.device.heap.mem_alloc()

    def _wake(self) -> None:
        if self._idle_ticks == _DIM_TICKS:
            self.device.display.dim(False)
        self._idle_ticks = 0
