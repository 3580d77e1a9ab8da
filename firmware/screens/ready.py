"""Before each game: who plays, the house rules, and who is ready."""

from firmware.draw import index
from firmware.draw.layout import ROWS_Y, WIDTH
from firmware.draw.people import GLAD, NEUTRAL, person, portrait
from firmware.game.commands import FAVOUR, NOT_READY, READY
from firmware.game.lobby import SERIES_RULES
from firmware.input.pad import LEFT, RIGHT, START, A, B
from firmware.screens.agenda import Agenda, read_words
from firmware.screens.greeting import greet, step_rule
from firmware.screens.screen import CLICK, CONFIRM, TextScreen
from firmware.screens.status import Status

_FRAME = 27  # a face, and a gap


class Ready(TextScreen):
    needs = "page cues session seats store device"

    def open(self) -> None:
        super().open()
        self._status = Status(self.device, self.seats, self.store)
        self._words = read_words()

    def draw(self, events: int) -> None:
        if self.ticks and self.seats.opponent.outbox.count > 1:
            self.ticks += 1  # an introduction takes many ticks, and filling would slow each
        else:
            super().draw(events)
        self.allows_chores = not self.stale

    def fill(self) -> None:
        page, lobby, opponent = self.page, self.session.lobby, self.seats.opponent
        greet(lobby, self.seats, self.store)
        heading = f"ROUND {lobby.series.round}" if lobby.series.is_championship else "READY?"
        page.heading("MATCH POINT" if lobby.series.is_match_point() else heading)
        self.stale = opponent.outbox.count > 0
        if not self.stale:  # or a guest's face would show for a moment
            self._fill_players()
        page.count = 2
        page.left, page.right = 0, WIDTH
        agenda = Agenda(lobby, opponent, self._words)
        self._keys, self.choices = agenda.keys, len(agenda)
        self.cursor = min(self.cursor, self.choices - 1)
        page.rows(agenda, self.cursor)
        is_ready = lobby.ready[opponent.seat]
        keys = ("Waiting", "B: not ready") if is_ready else ("A: ready", "B: back")
        self._status.footer(page, self.ticks, *keys)

    def handle(self, key: int, time: int) -> None:
        lobby, opponent, row = self.session.lobby, self.seats.opponent, self._keys[self.cursor]
        if row == "who" and (key == A or key == RIGHT):
            opponent.agree(NOT_READY, time)
            self.next = "lineup"
        elif key == A or key == START:
            opponent.agree(READY, time)
            self.cues.play(CONFIRM)
        elif key == LEFT or key == RIGHT:
            self._change(row, 1 if key == RIGHT else -1)
            self.cues.play(CLICK)
        elif key == B:
            opponent.outbox.clear()  # a stall may have filled it, and this must get through
            opponent.agree(NOT_READY, time)
            if not lobby.ready[opponent.seat]:
                self.next = "abandon" if lobby.series.is_under_way() else "menu"

    def _change(self, row: str, step: int) -> None:
        opponent = self.seats.opponent
        if row == "packs":
            opponent.outbox.put(FAVOUR, opponent.seat ^ (step < 0))
        elif row == "opponent" and opponent.has_levels:
            self.store.player().step_level(step)
            self.seats.play_computer()
        elif not (row in SERIES_RULES and self.session.lobby.series.is_under_way()):
            step_rule(self.session.lobby, opponent, self.store, row, step)

    def _fill_players(self) -> None:
        """Whoever is at this console is on the left."""
        page, lobby, opponent = self.page, self.session.lobby, self.seats.opponent
        names, states = [], []
        for side, seat in enumerate((opponent.seat, 1 - opponent.seat)):
            name, face, colour = person(lobby, opponent, lobby.series.seated[seat])
            mood = GLAD if lobby.ready[seat] else NEUTRAL
            portrait(page, face, colour, mood, 1 + side * (WIDTH - _FRAME - 1), ROWS_Y - 1)
            won = lobby.series.score[seat]
            names.append(name + (f" {won}" if any(lobby.series.score) else ""))
            states.append("READY" if lobby.ready[seat] else "...")
        page.left, page.right = _FRAME, WIDTH - _FRAME
        page.row(names[0], index.PLAIN, names[1])
        page.row(states[0], index.BRIGHT, states[1])
