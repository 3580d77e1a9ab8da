"""Packs the firmware, its stand-in hardware, MicroPython and page/ into one HTML file."""

import base64
import gzip
import html
import json
from pathlib import Path
from string import Template

from firmware.draw import layout
from spit.deploy.bundle import HOSTED, LIBRARIES, game_files
from spit.paths import ROOT
from spit.web import micropython

_HERE = Path(__file__).parent
_PAGE = _HERE / "page"
_STANDINS = "spit/web/standins/"
# MicroPython's package names its licence, and has no copy of the text.
_RUNTIME_NOTICE = f"""MicroPython {micropython.VERSION}, built with Emscripten and musl

MIT License

Copyright (c) 2013-2025 Damien P. George
Copyright (c) 2010-2014 Emscripten authors
Copyright (c) 2005-2020 Rich Felker, et al.

"""
# The loader is a debugging build. This check, on most steps of the interpreter, is 30% of its time.
_SLOW_CHECK = (
    "assert(wasmTable.get(funcPtr)==func,"
    '"JavaScript-side Wasm function table mirror is out of date!"),'
)


def page() -> bytes:
    """It needs nothing from the network. Raises SpitError if MicroPython cannot be had."""
    runtime, files = micropython.runtime(), python_files()
    scripts = {f"page/{path.name}": path.read_bytes() for path in sorted(_PAGE.glob("*.js"))}
    packed = files | {micropython.WASM: runtime[micropython.WASM]}
    text = Template((_PAGE / "index.html").read_text("utf-8")).substitute(
        style=(_PAGE / "style.css").read_text("utf-8"),
        licences=html.escape(_licences(files)),
        imports=json.dumps({"imports": {name: _url(name, scripts[name]) for name in scripts}}),
        loader=runtime[micropython.LOADER].decode().replace(_SLOW_CHECK, ""),
        places=json.dumps({"width": layout.WIDTH, "height": layout.HEIGHT}),
        sizes=json.dumps({name: len(content) for name, content in packed.items()}),
        files=base64.b64encode(gzip.compress(b"".join(packed.values()), mtime=0)).decode(),
    )
    return text.encode()


def python_files() -> dict[str, bytes]:
    """What MicroPython is to find in its library folder: the game, its host and the stand-ins."""
    # The page shows an error itself, so it needs neither the error screen nor its library.
    game = {
        name: content
        for name, content in game_files().items()
        if not name.startswith((LIBRARIES, "firmware/hardware/error_screen.py"))
    }
    ours = {
        folder + path.name: path.read_bytes()
        for folder in (HOSTED, _STANDINS)
        for path in sorted((ROOT / folder).glob("*.py"))
    }
    return game | ours


def _url(name: str, script: bytes) -> str:
    named = script + f"\n//# sourceURL={name}".encode()  # or a stack trace quotes the whole URL
    return "data:text/javascript;base64," + base64.b64encode(named).decode()


def _licences(files: dict[str, bytes]) -> str:
    ours = files["firmware/LICENSE.txt"].decode()
    mit_terms = ours[ours.index("Permission is") :]
    return "\n\n".join([f"Spit!\n\n{ours}", _RUNTIME_NOTICE + mit_terms])
