"""Something to put in `sys.modules`. MicroPython has no `types.SimpleNamespace`."""


class Module:
    def __init__(self, **names: object) -> None:
        for name, value in names.items():
            setattr(self, name, value)
