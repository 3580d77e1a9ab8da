"""MicroPython's WebAssembly build, from its makers' npm package. It is fetched once."""

import base64
import hashlib
import io
import shutil
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from spit.errors import SpitError

VERSION = "1.27.0"
_PACKAGE = f"@micropython/micropython-webassembly-pyscript@{VERSION}"
_SHA512 = "DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA=="
_TIMEOUT_S = 60
LOADER, WASM = "micropython.mjs", "micropython.wasm"


def runtime() -> dict[str, bytes]:
    """LOADER and WASM, by name."""
    cached = platformdirs.user_cache_path("spit", appauthor=False) / f"micropython-{VERSION}.tgz"
    try:
        if not _is_genuine(cached):
            _fetch(cached)
        package = cached.read_bytes()
    except OSError as error:
        raise SpitError(f"cannot keep MicroPython in {cached.parent}: {error.strerror}") from error
    with tarfile.open(fileobj=io.BytesIO(package)) as archive:
        files = {name: archive.extractfile(f"package/{name}") for name in (LOADER, WASM)}
        return {name: file.read() for name, file in files.items() if file}


def _is_genuine(path: Path) -> bool:
    digest = base64.b64decode(_SHA512)
    return path.is_file() and hashlib.sha512(path.read_bytes()).digest() == digest


def _fetch(cached: Path) -> None:
    npm = shutil.which("npm")
    if not npm:
        raise SpitError("the page needs MicroPython, which npm fetches once: install Node.js")
    command = [npm, "pack", _PACKAGE, "--ignore-scripts", "--fetch-retries=0"]
    cached.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=cached.parent) as folder:
        try:
            subprocess.run(command, cwd=folder, capture_output=True, check=True, timeout=_TIMEOUT_S)
        except subprocess.SubprocessError:
            raise SpitError(
                f"npm could not fetch {_PACKAGE}: go online and try again, as it is needed once"
            ) from None
        fetched = next(filter(_is_genuine, Path(folder).iterdir()), None)
        if not fetched:
            raise SpitError(f"npm's {_PACKAGE} has the wrong checksum: check npm's registry")
        fetched.replace(cached)
