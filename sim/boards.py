"""The boards that the firmware has a file for."""

import importlib
import pkgutil

from firmware.hardware import boards

# Each board's facts by its id, with the PyGamer first.
BOARDS = {
    name: importlib.import_module(f"{boards.__name__}.{name}")
    for name in sorted(
        (found.name for found in pkgutil.iter_modules(boards.__path__)), reverse=True
    )
}
