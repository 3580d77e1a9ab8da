"""The window's loop: it keeps virtual time level with real time, and hands out events."""

import importlib
import io
import time
from collections.abc import Callable
from pathlib import Path

import pygame

from firmware.hosted.host import AppHost
from sim.hardware.modules import forget
from sim.hardware.panel import side_by_side
from sim.hardware.relay_port import RelayPort
from sim.hardware.serial_port import SerialPort
from sim.saves import Saves
from sim.simulation import Simulation
from sim.watcher import Watcher
from sim.window.audio import Audio
from sim.window.bindings import Bindings
from sim.window.canvas import open_window
from sim.window.dialog import Asking, Choice, Dialog
from sim.window.inputs import Inputs
from sim.window.keyboard import is_ctrl, is_quit
from sim.window.mouse import MOUSE_EVENTS, Mouse, answer_at, button_at, tool_at
from sim.window.rebinding import Rebinding
from sim.window.records_dialogs import RecordsDialogs
from sim.window.relay_dialogs import RelayDialogs
from sim.window.scene import BACK_TOOL, RECORDS_TOOL, Overview, Scene, scene_size
from sim.window.tinkering import Tinkering

_NAP_S = 0.002  # keys are read this often, which is as finely as the link can tell them apart
_FRAME_S = 1 / 60
_WATCH_S = 0.5
_CATCH_UP_MS_MAX = 100  # after a longer hitch the consoles lose the time, rather than rush
_PRESSES = (
    pygame.KEYDOWN,
    pygame.TEXTINPUT,
    pygame.MOUSEBUTTONDOWN,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERAXISMOTION,
)


class Window:
    def __init__(
        self,
        simulation: Simulation,
        saves: Saves,
        port: SerialPort | RelayPort | None = None,
        watcher: Watcher | None = None,
        takes_buttons: bool = True,
    ) -> None:
        self._simulation = simulation
        self._consoles = simulation.consoles
        self._saves = saves
        self._port = port
        self._watcher = watcher
        self._tinkering = Tinkering(simulation, port)
        self._help = False
        self._windowed: pygame.Rect | None = None  # to go back to from full screen
        self.is_open = True
        open_window(scene_size(len(self._consoles)))
        self._bindings = Bindings(saves.keys_path)
        self._rebinding = Rebinding(self._bindings, len(self._consoles))
        played = self._consoles if takes_buttons else []
        self._inputs = Inputs(played, self._bindings)
        self._mouse = Mouse(played, self._inputs)
        self._audio = Audio(self._consoles)
        self._scene = self._new_scene()
        self._asking = Asking()
        self._records = RecordsDialogs(saves, self._asking)
        self._records.tell_of_leftovers()
        self._relay = RelayDialogs(port, self._asking) if isinstance(port, RelayPort) else None
        self._tools = self._tinkering.keys | {
            pygame.K_F1: self._toggle_help,
            pygame.K_F8: self._screenshot,
            pygame.K_F11: self._toggle_full_screen,
            pygame.K_F12: self._toggle_rebinding,
            RECORDS_TOOL: self._records.offer_export,
            BACK_TOOL: self._mouse.go_back,
        }

    def run(self, until: Callable[[], bool] = lambda: False) -> None:
        last = next_frame = next_watch = time.perf_counter()
        try:
            while self.is_open and not until():
                now = time.perf_counter()
                self.advance(min(1000 * (now - last), _CATCH_UP_MS_MAX))
                last = now
                if now >= next_frame:
                    next_frame = max(next_frame + _FRAME_S, now - _FRAME_S)
                    self.draw()
                if now >= next_watch:
                    next_watch = now + _WATCH_S
                    self.reload_if_saved()
                time.sleep(_NAP_S / 2 if self._port else _NAP_S)
        finally:
            for host in self._hosts():
                host.leave()
            for console in self._consoles:
                console.end_recording()
            self._saves.close()
            pygame.display.quit()

    def advance(self, ms: float) -> None:
        is_covered = self._is_covered()
        for console in self._consoles:
            if console.host:
                console.host.is_covered = is_covered
                console.host.is_on_network = bool(self._relay)
        # A demo has no host to pause its game, so its time stops.
        stopped = self._tinkering.is_frozen or (is_covered and not self._consoles[0].host)
        if not stopped:
            self._simulation.advance(ms)
        self._saves.advance(ms)
        self._asking.advance(ms)
        if self._relay:
            self._relay.follow()
        self._inputs.follow_spelling()
        for event in pygame.event.get():
            self._handle(event)
        self._audio.update(muted=stopped)

    def offer_import(self, path: Path) -> None:
        self._records.offer_import(path)

    def draw(self) -> None:
        if dirty := self._scene.draw(self.overview()):
            pygame.display.update(dirty)

    def reload_if_saved(self) -> None:
        if self._watcher and self._watcher.has_changed():
            print("Reloading the firmware")
            forget("firmware")
            importlib.invalidate_caches()
            for console in self._consoles:
                console.restart()

    def overview(self) -> Overview:
        port_trouble = self._port.trouble if self._port else ""
        if self._relay:
            port_trouble = self._relay.status(self._consoles[0].running_host)
        unsaved = next((file.trouble for file in self._saves.files if file.trouble), "")
        notes = (*self._tinkering.notes(), port_trouble, self._bindings.trouble, unsaved)
        return Overview(
            self._tinkering.cable,
            self._rebinding.prompt() or "     ".join(note for note in notes if note),
            self._help,
            screens_alone=bool(self._windowed),
            keys=tuple(self._bindings.places.items()),
            asking=self._rebinding.button,
            dialog=self._asking.dialog,
        )

    def _is_covered(self) -> bool:
        return bool(self._help or self._rebinding.button or self._asking.dialog)

    def _uncover(self) -> None:
        """Close whichever is in front."""
        if self._asking.dialog:
            self._asking.press(pygame.KSCAN_ESCAPE)
        elif self._help:
            self._toggle_help()
        else:
            self._toggle_rebinding()

    def _hosts(self) -> list[AppHost]:
        return [host for console in self._consoles if (host := console.running_host)]

    def _new_scene(self) -> Scene:
        surface = pygame.display.get_surface()
        assert surface is not None
        return Scene(surface, self._consoles)

    def _handle(self, event: pygame.Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else 0
        is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        is_right_click = (
            event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT
        )
        if is_click:
            key = pygame.K_F1 if self._help else tool_at(self._scene, event.pos)
        elif is_ctrl(event, "R"):
            key = RECORDS_TOOL
        if is_quit(event):
            self._ask_to_close()
        elif self._relay and is_ctrl(event, "V"):
            self._relay.join_copied_link()
        elif event.type == pygame.DROPFILE and self._saves.files:
            self.offer_import(Path(event.file))
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._inputs.release_all()
            self._mouse.cancel()
            for host in self._hosts():
                host.pause()
        elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.KEYMAPCHANGED):
            self._scene = self._new_scene()
            self._inputs.wording.relabel()
            self.draw()  # now, or a click that came with this event would find nothing there
        elif is_right_click and self._is_covered():
            self._uncover()
        elif self._asking.dialog and is_click:
            self._asking.press(answer_at(self._scene, event.pos))
        elif self._asking.dialog and event.type == pygame.KEYDOWN:
            self._asking.press(event.scancode)
        elif key in self._tools:
            self._tools[key]()
        elif key == pygame.K_ESCAPE and self._help:
            self._toggle_help()
        elif (self._help or self._asking.dialog) and event.type in _PRESSES:
            self._inputs.release_all()  # nobody can see what a press would do
        elif self._rebinding.button and is_click:
            self._rebinding.ask(button_at(self._scene, event.pos))  # elsewhere, it ends
        elif self._rebinding.button and event.type == pygame.KEYDOWN:
            self._rebinding.press(event.scancode)
            self._inputs.wording.relabel()
        elif self._rebinding.button and event.type == pygame.TEXTINPUT:
            pass  # that key was for a button, and not for a name
        elif key == pygame.K_ESCAPE and self._windowed:
            self._toggle_full_screen()
        elif event.type in MOUSE_EVENTS:
            self._mouse.handle(event, self._scene)
        else:
            self._inputs.handle(event)

    def _ask_to_close(self) -> None:
        stakes = [host.at_stake() for host in self._hosts()]
        # One game between this window's own consoles is no loss to anyone else.
        stake = next((stake for stake in stakes if stake and (stake != "game" or self._port)), "")
        if not stake:
            self._close()
            return
        words = f"Closing the window ends the {stake}{' for your friend too' * bool(self._port)}."
        close = Choice("Close the window", self._close, destroys=True)
        self._asking.show(Dialog(f"Leave the {stake}?", (words,), (close,), "Stay"))

    def _close(self) -> None:
        self.is_open = False

    def _toggle_full_screen(self) -> None:
        if self._windowed:
            pygame.display.set_mode(self._windowed.size, pygame.RESIZABLE)
            pygame.display.set_window_position(self._windowed.topleft)
            self._windowed = None
        else:
            self._windowed = pygame.Rect(
                pygame.display.get_window_position(), pygame.display.get_window_size()
            )
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        self._scene = self._new_scene()

    def _toggle_rebinding(self) -> None:
        self._help = False
        self._rebinding.toggle()
        self._inputs.wording.relabel()

    def _toggle_help(self) -> None:
        self._help = not self._help

    def _screenshot(self) -> None:
        png = io.BytesIO()
        side_by_side([console.image() for console in self._consoles]).save(png, "PNG")
        self._saves.save_screenshot(png.getvalue())
