"""The firmware's host in a window or on a page: what it has, and what it may ask of the game."""

from firmware import routes
from firmware.game.commands import PAUSE
from firmware.game.events import LOBBY, RUNNING, SHUFFLING
from firmware.game.roster import NAME_SIZE, PEOPLE
from firmware.hosted import speech
from firmware.hosted.keyboard import Keyboard, plain_capitals
from firmware.hosted.pointer import Pointer
from firmware.hosted.touch_controls import TouchControls
from firmware.input.pad import KEY_NAMES, START, A, B
from firmware.saves.store import SOUND
from firmware.screen import Host
from firmware.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

# Races are fair up to about 115 ms. The link cannot measure more than that, so warn just below it.
FAIR_DELAY_MS = 110

_KEY_NAME_LETTERS_MAX = 5
_WHILE_TYPING = {"add": "Enter", "save": "Enter", "rub out": "Bksp", "back": "Esc"}
_GOODBYES = 3  # frames sent on leaving, since the first may merge with one that was cut short
_MEDIUM = 2  # the Sound setting's middle volume


def _can_write(name: str) -> bool:
    """The lettering has only ASCII, and draws four of its signs as stars and arrows."""
    has_letters = all(" " < each <= "~" and each not in "*^<>" for each in name)
    return has_letters and 0 < len(name) <= _KEY_NAME_LETTERS_MAX


class AppHost(Host):
    """Hand it to `Program`, and call `poll` each time before the program's own."""

    has_cable = has_battery = has_switches = False
    keeps_each_change = True

    def __init__(self) -> None:
        self.is_covered = False  # something hides the game, so it stays paused whoever resumes it
        self.is_on_network = False  # the friend is reached through a relay
        self._owes_pause = self._is_attached = False
        self._volume = _MEDIUM  # the volume that unmuting restores

    def attach(self, stage: Stage) -> None:
        """The program has started, or started again."""
        self.stage, self._is_attached = stage, True
        self.pointer, self.keyboard = Pointer(stage), Keyboard(stage, self.pause)

    def use_pointer(self, verb: str) -> None:
        """Word the prompts for a finger or a mouse. `verb` is "Touch" or "Click"."""
        self._speak(verb + " the {2}, then the {3} pile", KEY_NAMES)

    def use_keys(self, names: "Sequence[str]", has_escape: bool = True) -> None:
        """Word the prompts for a keyboard, whose keys are given in the order of KEY_NAMES."""
        own = [name if _can_write(name) else KEY_NAMES[key] for key, name in enumerate(names)]
        if own[START] == "Enter" and has_escape:
            own[START] = "Esc"  # Enter chooses the row instead, and Esc does all that Start offers
        self._speak("", tuple(own))

    def use_buttons(self) -> None:
        """Word the prompts for the console's own buttons, as drawn or on a gamepad."""
        self._speak("", KEY_NAMES)

    def label(self, key: int, words: str) -> str:
        if self.how and key == A and self.keyboard.name() is not None:
            return ""  # the player touches the letter or OK, so A needs no label
        if self.how:
            return f"[{words[0].upper()}{words[1:]}]"
        if self.key_names != KEY_NAMES and self.keyboard.name() is not None:
            # The buttons' own keys now type their letters.
            return "" if key == START else f"{_WHILE_TYPING[words]}: {words}"
        if words == "resume" and self.key_names[key] == "Enter":
            key = B  # B resumes too, whereas Enter would choose the marked row
        return f"{self.key_names[key]}: {words}"

    def adapt(self, controls: "Any", side: int) -> "Any":
        touch = TouchControls(controls, self.stage.parts, side)
        self.pointer.table.add(touch, side)
        return touch

    def read_aloud(self) -> "tuple[str, str]":
        """What the screen says, and then its chosen row."""
        return speech.read_aloud(self.stage)

    def is_in_a_game(self) -> bool:
        return self.stage.parts.session.phase != LOBBY or self.stage.name == "lesson"

    def poll(self) -> None:
        self.stage.parts.seats.friend.link.is_on_network = self.is_on_network
        self.pointer.poll()
        if self.is_covered or self._owes_pause:
            self.pause()

    def pause(self) -> None:
        """Pause any game that is running, or being dealt. Either player can then resume it."""
        parts = self.stage.parts
        phase, outbox = parts.session.phase, parts.seats.opponent.outbox
        self._owes_pause = phase == RUNNING or phase == SHUFFLING
        if phase == RUNNING and not outbox.count:
            outbox.put(PAUSE, parts.device.now())

    def has_sound(self) -> bool:
        return self.stage.parts.store.data[SOUND] > 0

    def set_sound(self, is_on: bool) -> None:
        """Set Settings' Sound to Off, or back to what it was."""
        parts = self.stage.parts
        self._volume = parts.store.data[SOUND] or self._volume
        parts.store.data[SOUND] = self._volume if is_on else 0
        parts.cues.apply_settings()

    def is_paired(self) -> bool:
        """Whether it has a friend on another console, even if the link is down for now."""
        return self.stage.parts.seats.friend.is_paired

    def delay_ms(self) -> "int | None":
        """The one-way delay to a friend. The link cannot measure much over FAIR_DELAY_MS."""
        friend = self.stage.parts.seats.friend
        return friend.link.lockstep.gauge.delay_ms if friend.is_linked else None

    def needs_name(self) -> bool:
        return not self.stage.parts.store.player().data[0]

    def give_name(self, typed: str) -> str:
        """Name the current player, as `plain_capitals` would. Returns why not, or ""."""
        store, name = self.stage.parts.store, plain_capitals(typed)[:NAME_SIZE]
        if not name:
            return "A name needs a letter from A to Z, or a digit."
        if name in [store.player(number).name().upper() for number in range(PEOPLE)]:
            return "Someone here has that name."
        store.player().data[:NAME_SIZE] = (name.encode() + bytes(NAME_SIZE))[:NAME_SIZE]
        return ""

    def at_stake(self) -> str:
        """What switching off would end: a "championship", a "match", a linked "game", or ""."""
        parts = self.stage.parts
        series = parts.session.lobby.series
        if parts.seats.opponent is parts.seats.friend and not self.is_paired():
            return ""  # the friend has gone, and it has ended already
        is_playing = parts.session.phase != LOBBY
        if series.is_championship and (is_playing or series.is_under_way()):
            return "championship"
        if series.is_under_way():
            return "match"
        return "game" if is_playing and self.is_paired() else ""

    def leave(self) -> None:
        """Tell any friend that this player has left, and go back to the menu.

        The goodbye is on the wire when this returns, so the console need not run again.
        """
        if not self.is_paired():
            return
        stage, parts = self.stage, self.stage.parts
        parts.seats.leave()
        for _ in range(_GOODBYES):
            parts.device.wire.write(parts.seats.friend.pairing.handshake.frame)
        stage.name = routes.FIRST  # whichever screen is up, its way back now leads to the menu
        stage.screen.leave()

    def _speak(self, how: str, key_names: "tuple[str, ...]") -> None:
        """A page shows the change within a fifth of a second, and the table at once."""
        is_change = (how, key_names) != (self.how, self.key_names)
        self.how, self.key_names = how, key_names
        # Two on one console may use a kind of input each, so their table stays as it is.
        if is_change and self._is_attached and self.stage.front.is_table:
            opponent = self.stage.parts.seats.opponent
            if not opponent.is_here(1 - opponent.seat):
                self.pointer.table.redraw()  # with or without the arrows and the piles' keys
