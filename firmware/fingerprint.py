"""A number that changes when anyone edits the rules, so that unlike consoles never deal."""

import os
from binascii import crc32

SOURCES = "sources.txt"  # from a compiled deploy, a line each: CRC of an .mpy=CRC of its source
_CHUNK_BYTES = 512


def _crc(path: str) -> bytes:
    crc = 0
    with open(path, "rb") as file:
        while chunk := file.read(_CHUNK_BYTES):
            crc = crc32(chunk.replace(b"\r", b"") if path.endswith(".py") else chunk, crc)
    return f"{crc:08x}".encode()


def of_the_rules() -> int:
    """A CRC-32 that takes in a line for each module in game/: its name and its source's CRC-32."""
    folder = __file__[: __file__.rfind("fingerprint")] + "game"
    names = os.listdir(folder)
    sources, total = b"", 0
    if SOURCES in names:
        with open(f"{folder}/{SOURCES}", "rb") as file:
            sources = file.read()
    for module in sorted({name.split(".")[0] for name in names if name[0] != "."} - {"__init__"}):
        if module + ".py" in names:  # first, as it is for import
            crc = _crc(f"{folder}/{module}.py")
        elif module + ".mpy" in names:
            crc = _crc(f"{folder}/{module}.mpy")
            crc = sources.partition(crc + b"=")[2][: len(crc)] or crc
        else:
            continue
        total = crc32(module.encode() + b" " + crc + b"\n", total)
    return total
