"""Starts Spit!. The game is in the firmware folder."""

if __name__ == "__main__":
    from firmware.hardware.heap import ANCHORS  # noqa: F401 (kept here for good)
    from firmware.main import main

    main()
else:
    # On a desktop this file hides the standard library's `code`, which pdb and pytest need.
    import os

    with open(os.path.join(os.path.dirname(os.__file__), "code.py"), "rb") as _standard:
        exec(compile(_standard.read(), _standard.name, "exec"))
