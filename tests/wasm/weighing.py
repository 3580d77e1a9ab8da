"""Counts the heap that the firmware takes. It runs on MicroPython.

Garbage is collected only between calls from JavaScript, so each `yield` ends a call.
"""

import gc
import sys

SCREENS = "firmware.screens."
sizes = {}


def drop_screens():
    for name in list(sys.modules):
        if name.startswith(SCREENS):
            del sys.modules[name]
            package, _, child = name.rpartition(".")
            if package in sys.modules and hasattr(sys.modules[package], child):
                delattr(sys.modules[package], child)


def used():
    gc.collect()
    yield
    return gc.mem_alloc()


def weigh(screen_modules):
    """Fills `sizes`. Every name stays once it has been compiled, so those count as resident."""
    empty = yield from used()
    __import__("firmware.main")
    main = (yield from used()) - empty
    from spit.web.standins.console import Console

    console = Console("pygamer", bytes, lambda line: None)
    stand_ins = yield from used()
    console.start()
    for module in screen_modules.values():
        __import__(module)
    drop_screens()
    resident = yield from used()
    sizes["resident"] = main + resident - stand_ins
    for name, module in screen_modules.items():
        __import__(module)
        sizes[name] = (yield from used()) - resident
        drop_screens()
