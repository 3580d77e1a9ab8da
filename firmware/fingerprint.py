"""A number that changes when anyone edits the rules, so that unlike consoles never deal."""

from binascii import crc32

from micropython import const

from firmware.game import championship, commands, deck, digest, match, rules, session

_CHUNK_BYTES = const(512)


def fingerprint() -> int:
    """The CRC-32 of the shared source, whatever its line endings."""
    crc = 0
    for module in (championship, commands, deck, digest, match, rules, session):
        with open(str(module.__file__), "rb") as file:
            while chunk := file.read(_CHUNK_BYTES):
                crc = crc32(chunk.replace(b"\r", b""), crc)
    return crc
