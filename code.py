"""Starts Spit!. The game is in the firmware folder."""

if __name__ == "__main__":
    import sys

    # CircuitPython grows its heap in six pieces, and rounds each one up, which can waste 3 KB. A
    # list that fits nowhere makes it take one 120 KB piece instead, and that piece stays for as
    # long as the list does. CIRCUITPY_HEAP_START_SIZE would do the same, but it belongs in
    # settings.toml, which is the owner's file.
    try:
        heap_piece = [0] * 29_760
        heap_piece.clear()
    except MemoryError:
        pass  # the owner has set that size, so the heap starts large already

    try:
        from firmware.main import main

        main()
    except Exception as error:
        # The error screen does not fit in memory beside the game. Forgetting the modules is not
        # enough, since one stray pointer to any of them would keep them all.
        for name in sys.modules:
            sys.modules[name].__dict__.clear()
        sys.modules.clear()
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
