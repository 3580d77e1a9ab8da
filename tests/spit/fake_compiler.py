"""A stand-in for mpy-cross, with the real one's banner, options, header and error text."""

import sys

BANNER = "CircuitPython 10.2.1 on 2026-01-01; mpy-cross emitting mpy v6.3"
_PROGRAM = """\
import sys, zlib
if sys.argv[1] == "--version":
    print({banner!r})
    sys.exit()
{first}
options, path = dict(zip(sys.argv[1::2], sys.argv[2::2])), sys.argv[-1]
source = open(path, "rb").read()
try:
    compile(source, path, "exec")
except SyntaxError as error:
    where = f'Traceback (most recent call last):\\n  File "{{path}}", line {{error.lineno}}'
    sys.exit(where + "\\nSyntaxError: invalid syntax")
with open(options["-o"], "wb") as file:
    file.write({header!r} + options.get("-s", path).encode() + b"\\r" + zlib.compress(source))
"""


def make_compiler(folder, banner=BANNER, header=b"C\6\0\x1f", first=""):
    """`first` is a statement that it runs before it compiles."""
    script = folder / "fake_mpy_cross.py"
    script.write_text(_PROGRAM.format(banner=banner, header=header, first=first))
    if sys.platform == "win32":
        path = folder / "mpy-cross.bat"
        path.write_text(f'@"{sys.executable}" -IS "{script}" %*\n')
    else:
        path = folder / "mpy-cross"
        path.write_text(f'#!/bin/sh\nexec "{sys.executable}" -IS "{script}" "$@"\n')
        path.chmod(0o755)
    return path
