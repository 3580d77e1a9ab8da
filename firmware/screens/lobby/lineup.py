"""Who plays: a guest, or one of this console's players, for each place."""

from firmware.draw.canvas import NEUTRAL
from firmware.game.roster import OWNER, PEOPLE
from firmware.input.pad import A, B
from firmware.pages.engine import PageScreen
from firmware.pages.page import NO_KEY, Offer, Page, Row
from firmware.saves.store import CURRENT
from firmware.screen import Parts
from firmware.screens import seating


class Lineup(PageScreen):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._lobby = parts.session.lobby
        self._opponent = parts.seats.opponent
        self.cursor = self._opponent.seat

    def describe(self) -> Page:
        lobby, opponent, rows = self._lobby, self._opponent, []
        for slot in range(lobby.series.players):
            name, why_not = opponent.person(lobby, slot)[0], opponent.why_fixed(lobby, slot)
            if lobby.series.is_under_way():
                why_not = "Fixed until there is a winner"
            is_kept = lobby.roster.profiles[slot][OWNER]
            kind = "A player kept here" if is_kept else "A guest: no records kept"
            rows.append(
                Row(str(slot + 1), name, why_not or kind, None, None if why_not else self._step)
            )
        offers = (
            Offer(NO_KEY, "Add more in Players"),
            Offer(A, "done", self.leave),
            Offer(B, "", self.leave),
        )
        page = Page("WHO PLAYS", (), rows, offers)
        _, face, colour = opponent.person(lobby, min(self.cursor, len(rows) - 1))
        page.face = face, colour, NEUTRAL
        return page

    def hide(self) -> None:
        """Whoever is left in this console's own seat becomes its current player."""
        seat, lobby = self._opponent.seat, self._lobby
        home, number = divmod(lobby.profile(seat)[OWNER] - 1, PEOPLE)
        if home == seat and not lobby.series.is_championship:
            self.parts.store.data[CURRENT] = number

    def _step(self, step: int) -> None:
        store, slot = self.parts.store, self.cursor
        owners = [
            profile[OWNER] for profile in self._lobby.roster.profiles[: self._lobby.series.players]
        ]
        players = [store.player(number) for number in range(PEOPLE)]
        free = {seating.owner(self.parts, each): each for each in players if each.exists()}
        order = [0] + sorted(key for key in free if key == owners[slot] or key not in owners)
        at = order.index(owners[slot]) if owners[slot] in order else 0
        seating.introduce(self.parts, slot, free.get(order[(at + step) % len(order)]))
