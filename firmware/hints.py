"""Names for the type checker. The console never loads this file.

Even an import that is never run takes milliseconds to compile, so others need only one line.
"""

from collections.abc import Callable
from typing import Any, Protocol

from firmware.chores import Chores
from firmware.draw.art import Art
from firmware.draw.page import Page
from firmware.game.deck import Dealer
from firmware.game.lobby import Lobby
from firmware.game.session import Session
from firmware.hardware.buttons import Buttons
from firmware.hardware.core import Core
from firmware.hardware.device import Device
from firmware.hardware.display import Display
from firmware.hardware.lights import Lights
from firmware.hardware.speaker import Speaker
from firmware.input.pad import Pad
from firmware.loader import Loader
from firmware.loop import Loop
from firmware.opponents.opponent import Opponent
from firmware.opponents.seats import Seats
from firmware.saves.player import Player
from firmware.saves.scorecard import Scorecard
from firmware.saves.store import Store
from firmware.sound.cues import Cues
from firmware.stage import Stage

__all__ = [
    "Any",
    "Art",
    "Buttons",
    "Callable",
    "Chores",
    "Core",
    "Cues",
    "Dealer",
    "Device",
    "Display",
    "Entries",
    "Lights",
    "Loader",
    "Lobby",
    "Loop",
    "Observer",
    "Opponent",
    "Page",
    "Parts",
    "Player",
    "Scorecard",
    "Seats",
    "Session",
    "Speaker",
    "Stage",
    "Store",
]

Observer = Callable[[Session, list[int]], None]  # is shown the session and both commands


class Entries(Protocol):
    """A list's rows, each a name, a value and what it means."""

    def __len__(self) -> int: ...

    def __getitem__(self, row: int) -> tuple[str, str, str]: ...


class Parts:
    """What a screen can name in its `needs`."""

    allocated_bytes: int
    art: Art
    chores: Callable[[], Chores]
    cues: Cues
    device: Device
    heap: Any  # the gc module
    loader: Loader
    log: Callable[[str], None]
    longest_ms: int
    pad: Pad
    page: Page
    scorecard: Scorecard
    seats: Seats
    session: Session
    settings: bytearray
    store: Store
