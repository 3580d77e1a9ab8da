"""The dialogs that export and import records."""

from functools import partial
from pathlib import Path

from firmware.hosted.records_file import whose
from firmware.saves.store import Store
from sim import SimulatorError, warn
from sim.records import RecordsFile, read_import
from sim.saves import Saves
from sim.window.bindings import CONSOLES
from sim.window.dialog import Asking, Choice, Dialog

_HOW_TO_IMPORT = (
    "To import, drop a file on this window, or run spit --import FILE. It can be an export from a "
    "window or the web page, or a handheld's spare copy."
)


def _people(store: Store) -> str:
    return ", ".join(whose(store))


class RecordsDialogs:
    def __init__(self, saves: Saves, asking: Asking) -> None:
        self._saves, self._asking = saves, asking
        names = [f"the {name} console" for name in CONSOLES]
        self._files = dict(
            zip(names if len(saves.files) > 1 else ["this console"], saves.files, strict=False)
        )

    def tell_of_leftovers(self) -> None:
        if self._files and (notice := self._saves.leftovers_notice()):
            print(notice)
            self._asking.show(Dialog("Older records", (notice,)))

    def offer_export(self) -> None:
        choices = tuple(
            Choice(f"Export those on {name}", partial(self._export, file))
            for name, file in self._files.items()
        )
        self._asking.show(Dialog("Records", (*self._who_is_here(), _HOW_TO_IMPORT), choices))

    def offer_import(self, path: Path) -> None:
        try:
            imported = read_import(path)
        except SimulatorError as error:
            warn(str(error))
            self._asking.show(Dialog("Not imported", (f"{error}.", "Nothing has changed.")))
            return
        paragraphs = (
            f"In {path.name}: {_people(imported)}.",
            *self._who_is_here(),
            "The console's players and settings will be replaced by the file's. "
            "It then restarts, which ends any game.",
        )
        choices = tuple(
            Choice(f"Replace those on {name}", partial(self._import, file, imported), destroys=True)
            for name, file in self._files.items()
        )
        self._asking.show(Dialog("Replace the records?", paragraphs, choices, "Keep them"))

    def _who_is_here(self) -> list[str]:
        return [f"On {name}: {_people(file.records.store)}." for name, file in self._files.items()]

    def _export(self, file: RecordsFile) -> None:
        if file.records.is_newer:
            dialog = Dialog("Not exported", (f"{file.path} is from a newer Spit!",))
        elif path := self._saves.export(file):
            dialog = Dialog("Exported", ("The records are in this file:", str(path)))
        else:
            dialog = Dialog("Not exported", (f"Nothing can be saved in {self._saves.folder}.",))
        self._asking.show(dialog)

    def _import(self, file: RecordsFile, imported: Store) -> None:
        if not file.replace(imported):
            cause = file.trouble or "another window is busy with the records"
            self._asking.show(Dialog("Not imported", (f"Nothing has changed: {cause}.",)))
            return
        if host := file.console.running_host:
            host.leave()
        file.console.restart()
        self._asking.show(Dialog("Imported", (f"The console now has {_people(imported)}.",)))
