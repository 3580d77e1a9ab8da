"""What the window tells and asks a player who has joined a friend by a link."""

from functools import partial

import pygame

from firmware.hosted.host import FAIR_DELAY_MS, AppHost
from sim import SimulatorError
from sim.hardware.relay_port import RelayPort
from sim.window.dialog import Asking, Choice, Dialog
from sim.window.keyboard import ctrl_label

TOO_SLOW = "The delay is too long for close races to be fair"
_LINK_CHARACTERS_MAX = 300
_KNOCK = (
    "Your friend has dropped out, and someone has opened the invitation. It may be your friend, "
    "in a new tab or another browser.",
    "If you let them in, they take your friend's place.",
)


class RelayDialogs:
    def __init__(self, port: RelayPort, asking: Asking) -> None:
        self._port, self._asking = port, asking
        self._has_told_ending = False
        self._knock: int | None = None  # the last that was put to the player
        self._question: Dialog | None = None  # about that knock, until it is answered

    def status(self, host: AppHost | None) -> str:
        if self._port.ending:
            return f"Not connected. {ctrl_label('V')} joins a new link"
        delay_ms = host.delay_ms() if host else None
        return self._port.trouble or (TOO_SLOW if (delay_ms or 0) >= FAIR_DELAY_MS else "")

    def follow(self) -> None:
        """Show the port's news, once no other dialog is in the way."""
        knock = self._port.knock
        if self._question and self._asking.dialog is not self._question:
            self._answer(lets_in=False)  # it was closed without a yes
        elif self._question and knock != self._knock:
            self._asking.dialog = self._question = None  # the newcomer has gone
        if self._asking.dialog:
            return
        if self._port.ending and not self._has_told_ending:
            self._tell("Not connected", self._port.ending)
        elif knock != self._knock:
            self._knock = knock
            if knock is not None:
                let_in = Choice("Let them in", partial(self._answer, lets_in=True), destroys=True)
                self._question = Dialog("Is this your friend?", _KNOCK, (let_in,), "Keep them out")
                self._asking.show(self._question)

    def join_copied_link(self) -> None:
        """The console runs on, so a game that a relay's restart broke off can be finished."""
        if not self._port.ending:
            return
        self._has_told_ending, self._asking.dialog = False, None
        link = pygame.scrap.get_text()[:_LINK_CHARACTERS_MAX]
        if "://" not in link:  # it could be a password, so it is not shown
            self._tell("Not joined", "What you last copied is not a link.")
            return
        try:
            self._port.join(link)
        except SimulatorError as error:
            self._tell("Not joined", str(error))

    def _tell(self, heading: str, reason: str) -> None:
        self._has_told_ending = True
        advice = f"To play on, copy a new link from your friend, and press {ctrl_label('V')} here."
        join = Choice("Join the link that I have copied", self.join_copied_link)
        self._asking.show(Dialog(heading, (reason, advice), (join,)))

    def _answer(self, lets_in: bool) -> None:
        assert self._knock is not None
        self._port.answer(self._knock, lets_in)
        self._question = None
