"""Who plays: a guest, or one of this console's players, for each place."""

from firmware.draw.layout import BESIDE_LIST
from firmware.draw.people import NEUTRAL, person, portrait
from firmware.game.roster import OWNER, PEOPLE
from firmware.input.pad import LEFT, RIGHT, A, B
from firmware.saves.store import CURRENT
from firmware.screens.greeting import introduce, owner
from firmware.screens.screen import CLICK, TextScreen


class Lineup(TextScreen):
    needs = "page cues session seats store"

    def open(self) -> None:
        super().open()
        self._lobby = self.session.lobby
        self._opponent = self.seats.opponent
        self.cursor = self._opponent.seat

    def fill(self) -> None:
        page, lobby = self.page, self._lobby
        self.choices = lobby.series.players
        self.cursor = min(self.cursor, self.choices - 1)
        people = [person(lobby, self._opponent, slot) for slot in range(self.choices)]
        entries = []
        for slot, (name, _, _) in enumerate(people):
            kind = (
                "A player kept here"
                if lobby.roster.profiles[slot][OWNER]
                else "A guest: no records kept"
            )
            why_not = self._why_fixed(slot)
            entries.append((str(slot + 1), name if why_not else f"< {name} >", why_not or kind))
        page.heading("WHO PLAYS")
        page.right = BESIDE_LIST[0]
        page.rows(entries, self.cursor)
        portrait(page, *people[self.cursor][1:], NEUTRAL, *BESIDE_LIST, 2)
        page.footer("Add more in Players", "A: done")

    def handle(self, key: int, time: int) -> None:
        if key == A or key == B:
            self.next = "ready"
        elif (key == LEFT or key == RIGHT) and not self._why_fixed(self.cursor):
            self._step(1 if key == RIGHT else -1)
            self.cues.play(CLICK)

    def _why_fixed(self, slot: int) -> str:
        opponent, series = self._opponent, self._lobby.series
        if series.is_under_way():
            return "The championship has begun"
        if opponent.has_levels:
            return "The computer" if slot else ""
        home = (self._lobby.roster.profiles[slot][OWNER] - 1) // PEOPLE
        is_theirs = not (opponent.shares_console or series.is_championship or slot == opponent.seat)
        return "From the other console" if is_theirs or home == 1 - opponent.seat else ""

    def _step(self, step: int) -> None:
        opponent, slot = self._opponent, self.cursor
        owners = [card[OWNER] for card in self._lobby.roster.profiles[: self.choices]]
        players = [self.store.player(number) for number in range(PEOPLE)]
        free = {owner(each, opponent): each for each in players if each.exists()}
        order = [0] + sorted(key for key in free if key == owners[slot] or key not in owners)
        at = order.index(owners[slot]) if owners[slot] in order else 0
        player = free.get(order[(at + step) % len(order)])
        introduce(self._lobby, opponent, slot, player)
        if player and slot == opponent.seat:
            self.store.data[CURRENT] = player.number
