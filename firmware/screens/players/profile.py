"""A player's name, looks, controls and head start."""

from firmware.draw.canvas import NEUTRAL
from firmware.draw.index import COLOUR_NAMES
from firmware.game.roster import CHOICES, COLOUR, FACE, HEAD_START, PEOPLE, SCHEME
from firmware.input.pad import B
from firmware.pages.engine import PageScreen
from firmware.pages.page import OPENS, Offer, Page, Row, setting
from firmware.saves.player import DELETED, IS_KEPT
from firmware.saves.store import CURRENT
from firmware.screen import Parts
from firmware.screens import status
from firmware.screens.schemes import scheme_words

_HALF_DECK = 30


class Profile(PageScreen):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._player = parts.store.player(parts.edited)

    def describe(self) -> Page:
        player = self._player
        data, ahead = player.data, player.data[HEAD_START]
        packs = f"You start with {_HALF_DECK - ahead} cards to {_HALF_DECK + ahead}"
        rows = (
            Row("Name", OPENS, "Up to six letters", lambda: self.leave("name"), verb="change"),
            self._row(FACE, "Face", str(data[FACE] + 1), "Your friend sees it too"),
            self._row(COLOUR, "Colour", COLOUR_NAMES[data[COLOUR]], "Of your cards and lights"),
            self._row(SCHEME, "Keys", *scheme_words(self.parts)[data[SCHEME]]),
            self._row(HEAD_START, "Head start", str(ahead), packs),
            Row("Delete", "", "Forget them and their records", self._ask, verb="delete"),
        )
        page = Page(
            player.name().upper(), (), rows, [Offer(B, status.back(self.parts), self.leave)]
        )
        page.face = data[FACE], data[COLOUR], NEUTRAL
        return page

    def _row(self, field: int, name: str, value: str, meaning: str) -> Row:
        def step(by: int) -> None:
            data = self._player.data
            data[field] = (data[field] + by) % CHOICES[field - FACE]

        return setting(name, value, meaning, step)

    def _ask(self) -> None:
        name = self._player.name()
        self.ask("DELETE?", name + " and their", "records will go.", "Yes, delete", self._delete)

    def _delete(self) -> None:
        store = self.parts.store
        self._player.erase(0)
        others = [
            at for at in range(PEOPLE) if at != self.parts.edited and store.player(at).exists()
        ]
        if not others:
            store.player(0).erase(0)  # the last player is replaced by a blank one
        elif self.parts.edited == 0:
            self._player.data[IS_KEPT] = DELETED
        if store.data[CURRENT] == self.parts.edited:
            store.data[CURRENT] = others[0] if others else 0
        self.leave()
