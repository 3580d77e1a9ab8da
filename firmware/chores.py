"""What is left to compile once the menu is up. The stage does one chore a tick.

The stick goes unread while a file compiles, so each of these files is kept short, and the
chores wait while the stick is in use.
"""

from firmware.draw.index import PLAYER_COLOURS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.stage import Stage

_TITLE_TUNE = (72, 1, 14, 76, 3, 14, 79, 7, 14, 76, 15, 14, 84, 31, 30)
_MODULES = (  # leaves first
    "game: house_rules roster series lobby",
    "opponents: levels local computer",
    "saves: player",
    "screens: people greeting asking",
    "draw: portrait",
    "link: crc frames hello handshake states pacer gauge tape report lockstep pairing link",
    "opponents: caller",
)


def chores(stage: "Stage") -> "Iterator[None]":
    load = stage.loader.load
    stage.device.speaker.open()
    stage.cues.play(_TITLE_TUNE, PLAYER_COLOURS[0])
    yield None
    if stage.store.is_newer:
        stage.log("warning the records are from a newer Spit!, so nothing will be saved")
    if stage.device.wire.is_misread:
        stage.log('warning SPIT_LINK in settings.toml is not understood: write SPIT_LINK = "jst"')
    for line in _MODULES:
        package, names = line.split(":")
        for name in names.split():
            yield load(f"{package}.{name}")
    rules = load("fingerprint")
    yield None
    fingerprint = 0
    for fingerprint in rules.running_totals():  # noqa: B007 (the last is wanted)
        yield None
    friend = load("opponents.friend")
    yield None
    stage.seats.plug_in(friend.Friend(stage.session, stage.device, fingerprint))
    stage.loader.forget("fingerprint chores saves.format1")
