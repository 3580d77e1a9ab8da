"""Starts Spit!. The game is in the firmware folder."""

if __name__ == "__main__":
    import sys

    try:
        from firmware.hardware.heap import ANCHORS  # noqa: F401 (kept here for good)

        __import__("firmware.main").main.main()  # a name for it here would keep it in memory
    except Exception as error:
        sys.modules.clear()  # the error screen does not fit in memory beside the game
        try:
            from firmware.hardware.error_screen import ErrorScreen

            ErrorScreen(error).run()
        except ImportError:
            raise error from None  # CircuitPython's own console shows it instead
else:
    # On a desktop this file hides the standard library's `code`, which pdb and pytest need.
    import os

    with open(os.path.join(os.path.dirname(os.__file__), "code.py"), "rb") as _standard:
        exec(compile(_standard.read(), _standard.name, "exec"))
