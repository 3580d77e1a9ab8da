"""Turns the game's source into .mpy files, with CircuitPython's own mpy-cross."""

import re
import subprocess
from binascii import crc32
from pathlib import Path
from tempfile import TemporaryDirectory

from firmware.fingerprint import SOURCES
from spit.errors import SpitError

_STARTERS = ("boot.py", "code.py")  # CircuitPython runs these only as source
_RULES = "firmware/game/"
SOURCE_LIST = _RULES + SOURCES
_MPY_FORMAT = 6
_HEADER = b"C" + bytes([_MPY_FORMAT])  # MicroPython's starts with M, as its format differs
_TIMEOUT_S = 10
_ADVICE = "use Adafruit's mpy-cross for CircuitPython 10, see docs/flashing.md"


def compiled(files: dict[str, bytes], mpy_cross: Path) -> dict[str, bytes]:
    """The same files in the same order, with each module as an .mpy."""
    _check(mpy_cross)
    result, sources = {}, b""
    for name, content in files.items():
        if not name.endswith(".py") or name in _STARTERS:
            result[name] = content
            continue
        result[name.removesuffix(".py") + ".mpy"] = mpy = _compile(mpy_cross, name, content)
        if name.startswith(_RULES):
            sources += b"%08x=%08x\n" % (crc32(mpy), crc32(content.replace(b"\r", b"")))
    # With this list, a compiled console has the same fingerprint as one that runs the source.
    return {SOURCE_LIST: sources} | result if sources else result


def is_output(name: str, content: bytes) -> bool:
    """Whether `compiled` made this file, with any compiler: an .mpy holds its source's path."""
    if name == SOURCE_LIST:
        return bool(re.fullmatch(rb"(\w{8}=\w{8}\n)+", content))
    source = name.removesuffix(".mpy") + ".py"
    return content.startswith(_HEADER) and source.encode() in content


def _check(mpy_cross: Path) -> None:
    if not mpy_cross.is_file():
        cause = "is a folder" if mpy_cross.is_dir() else "does not exist"
        raise SpitError(f"{mpy_cross} {cause}: give the path of the mpy-cross program")
    _, banner = _run(mpy_cross, "--version")
    version = re.search(r"^(CircuitPython|MicroPython) .* mpy v(\d+)", banner, re.MULTILINE)
    if not version:
        raise SpitError(f"{mpy_cross} is not mpy-cross, going by its --version: {_ADVICE}")
    if version[1] == "MicroPython":
        raise SpitError(
            f"{mpy_cross} is MicroPython's compiler, whose files CircuitPython rejects: {_ADVICE}"
        )
    if int(version[2]) != _MPY_FORMAT:
        raise SpitError(
            f"{mpy_cross} writes .mpy format {version[2]}, and not {_MPY_FORMAT}: {_ADVICE}"
        )


def _compile(mpy_cross: Path, name: str, content: bytes) -> bytes:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        source, output = Path(folder, "module.py"), Path(folder, "module.mpy")
        source.write_bytes(content)
        # Without -s, tracebacks would name the temporary file, and no two runs would match.
        status, said = _run(mpy_cross, "-s", name, "-o", str(output), str(source))
        if status or not output.is_file():
            line = re.search(r'", line (\d+)', said)
            where = f"{name}, line {line[1]}" if line else name
            cause = said.splitlines()[-1] if said else f"no output, and exit status {status}"
            raise SpitError(f"cannot compile {where}: {cause}")
        mpy = output.read_bytes()
    if not mpy.startswith(_HEADER):
        raise SpitError(f"{mpy_cross} wrote a file that CircuitPython 10 cannot load: {_ADVICE}")
    return mpy


def _run(mpy_cross: Path, *arguments: str) -> tuple[int, str]:
    """Its exit status, and all that it printed."""
    try:
        done = subprocess.run(
            [mpy_cross.absolute(), *arguments],  # or ./mpy-cross would be looked for on the PATH
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=_TIMEOUT_S,
        )
    except subprocess.TimeoutExpired:
        raise SpitError(f"{mpy_cross} did not finish in {_TIMEOUT_S} seconds: {_ADVICE}") from None
    except PermissionError:
        raise SpitError(
            f"{mpy_cross} is not executable: if it is mpy-cross, run chmod +x on it"
        ) from None
    except OSError as error:
        raise SpitError(
            f"{mpy_cross} is not a program for this computer ({error.strerror}): {_ADVICE}"
        ) from error
    return done.returncode, done.stdout.decode(errors="replace").strip()
