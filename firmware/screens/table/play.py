"""The game itself. From the first spit to the last card, nothing here allocates."""

from micropython import const

from firmware.game.commands import PAUSE
from firmware.game.events import COUNTED, PAUSED, RUNNING
from firmware.game.roster import OWNER, SCHEME
from firmware.input.pad import LEFT, RIGHT, START, A, B
from firmware.screen import Screen
from firmware.screens.table.animator import Animator
from firmware.screens.table.controls import Controls, HalfConsole
from firmware.screens.table.pause import Pause, UntilTheDeal
from firmware.screens.table.schemes import SCHEMES
from firmware.summary import Summary

_LAST_LOOK_TICKS = const(2)  # memory is measured this long before the log line, which allocates


class Play(Screen):
    is_table = True
    _allocated = 0  # bytes in use at the last countdown. The check-up shows any growth since.

    def front(self) -> Screen:
        phase = self.parts.session.phase
        if super().front() is self and phase != RUNNING:
            self.cover = Pause(self.parts) if phase == PAUSED else UntilTheDeal(self.parts)
        return super().front()

    def show(self) -> None:
        summary = self.parts.seats.summary
        assert summary
        self._summary = summary
        self._take_controls(summary)
        self._animator = animator = Animator(self.parts, summary)
        animator.view.suit(self._near.shows_arrows, self._near.names_piles)
        self.update(0)
        animator.draw_all(self._near.marker, self._far.marker)

    def hide(self) -> None:
        device = self.parts.device
        if self._allocated:
            device.allocated_bytes += device.heap.mem_alloc() - self._allocated
        self._allocated = 0

    def press(self, key: int, time: int) -> None:
        if self._summary.closing_ticks:
            return
        if key == START:
            self._summary.opponent.outbox.put(PAUSE, time)
        else:
            self._near.press(key, time)
            self._far.press(key, time)

    def update(self, now: int) -> None:
        self._near.update(now)
        self.follows_stick = self._near.plays_by_stick()
        if self._is_shared:
            self._far.update(now)

    def draw(self, events: int) -> None:
        near, summary = self._near, self._summary
        if events & COUNTED and summary.match.frozen:
            heap = self.parts.device.heap
            if summary.match.count() == 2:
                heap.collect()  # during the countdown, where the delay holds up no card
            self._allocated = heap.mem_alloc()
        if summary.closing_ticks == _LAST_LOOK_TICKS:
            self.hide()
        if near.confused:
            near.confused = False
            self._animator.commentary.tell("USE ARROW")
        self._animator.draw(events, near.marker, self._far.marker)

    def _take_controls(self, summary: Summary) -> None:
        pad, table = self.parts.pad, summary.match.table
        seat, adapt = summary.seat, self.parts.host.adapt
        outbox, self._is_shared = summary.opponent.outbox, summary.is_here[1 - seat]
        if self._is_shared:
            theirs = summary.opponent.other_outbox
            self._near: Controls = adapt(HalfConsole(pad, table, seat, outbox).use(LEFT, RIGHT), 0)
            self._far: Controls = adapt(HalfConsole(pad, table, 1 - seat, theirs).use(B, A), 1)
        else:
            ours = summary.profiles[seat]  # a guest uses the current player's controls
            scheme = ours[SCHEME] if ours[OWNER] else self.parts.store.player().data[SCHEME]
            self._near = adapt(SCHEMES[scheme](pad, table, seat, outbox), 0)
            self._far = Controls(pad, table, 1 - seat, outbox)
