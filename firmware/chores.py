"""What is left to compile once the menu is up. The stage does one chore a tick.

The stick goes unread while a file compiles, so each of these files is kept short.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.stage import Stage

_LINK = "crc frames hello handshake states pacer gauge tape report lockstep pairing link"
_SOON_WANTED = "opponents.local opponents.levels opponents.computer screens.names screens.asking"


def chores(stage: "Stage") -> "Iterator[None]":
    load = stage.loader.load
    for name in _SOON_WANTED.split() + ["link." + part for part in _LINK.split()]:
        yield load("firmware." + name)
    rules = load("firmware.fingerprint")
    yield None
    fingerprint = 0
    for fingerprint in rules.running_totals():  # noqa: B007 (the last is wanted)
        yield None
    yield load("firmware.opponents.caller")
    friend = load("firmware.opponents.friend")
    yield None
    if stage.device.wire.is_misread:
        stage.log('warning SPIT_LINK in settings.toml is not understood: write SPIT_LINK = "jst"')
    stage.seats.plug_in(friend.Friend(stage.session, stage.device, fingerprint))
