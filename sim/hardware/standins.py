"""Stand-ins for CircuitPython's hardware modules. They refuse what the device refuses."""

import re
from collections import deque
from dataclasses import dataclass
from functools import partial
from types import SimpleNamespace
from typing import Any, NoReturn

from sim.hardware import blinka
from sim.hardware.cable import BAUD, BYTE_US
from sim.hardware.parts import NVM_BYTES, Parts, Pin
from sim.hardware.sound import AudioOut, RawSample

_BUTTON_PINS = ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH")
_PINS = (*_BUTTON_PINS, "SPEAKER", "A1", "SPEAKER_ENABLE", "NEOPIXEL", "A6", "TX", "RX", "D2", "D3")
_STICK_PINS = ("JOYSTICK_X", "JOYSTICK_Y")
_UART_PINS = {("TX", "RX"): "feather", ("D3", "D2"): "jst"}
_EVENTS_MAX = 64
_USB_BUFFER_BYTES = 256
_ADC_STEPS = 1 << 16
_BATTERY_FULL_SCALE_MV = 6600  # a divider halves it, for an input that reads up to 3.3 V
_NVM_WRITE_US = 75_000


@dataclass
class Event:
    key_number: int = 0
    pressed: bool = True
    timestamp: int = 0


class Keys:
    """`keypad.ShiftRegisterKeys` and its event queue. A change counts once it has lasted."""

    def __init__(
        self,
        parts: Parts,
        *,
        clock: Pin,
        data: Pin,
        latch: Pin,
        key_count: int,
        value_when_pressed: bool,
        interval: float = 0.02,
        debounce_threshold: int = 1,
    ) -> None:
        pins = (clock.claim(), data.claim(), latch.claim())
        if pins != _BUTTON_PINS or not value_when_pressed:
            raise ValueError("the buttons are not wired that way")
        self._parts = parts
        self._pins = (clock, data, latch)
        self._debounce_us = interval * debounce_threshold * 1e6
        self._down = [False] * key_count
        self._queue: deque[Event] = deque()
        self._overflowed = False
        self.events = self

    @property
    def overflowed(self) -> bool:
        self._scan()
        return self._overflowed

    def deinit(self) -> None:
        for pin in self._pins:
            pin.in_use = False

    def __bool__(self) -> bool:
        if self._parts.contacts:
            self._scan()
        return bool(self._queue)

    def get_into(self, event: Event) -> bool:
        if not self:
            return False
        vars(event).update(vars(self._queue.popleft()))
        return True

    def clear(self) -> None:
        self._scan()
        self._queue.clear()
        self._overflowed = False

    def reset(self) -> None:
        self._scan()
        now = self._parts.clock.ticks_ms()
        self._queue.extend(Event(key, True, now) for key, down in enumerate(self._down) if down)

    def _scan(self) -> None:
        contacts, clock = self._parts.contacts, self._parts.clock
        while contacts and (due_us := contacts[0][0] + self._debounce_us) <= clock.now_us:
            _, key, closed = contacts.popleft()
            bounced = any(other == key and time_us < due_us for time_us, other, _ in contacts)
            if bounced or closed == self._down[key]:
                continue
            self._down[key] = closed
            if len(self._queue) < _EVENTS_MAX:
                self._queue.append(Event(key, closed, clock.ticks_ms_at(due_us)))
            else:
                self._overflowed = True


class AnalogIn:
    def __init__(self, parts: Parts, pin: Pin) -> None:
        self._parts = parts
        self._pin = pin
        self._name = pin.claim()
        if self._name != "A6" and self._name not in _STICK_PINS:
            raise ValueError("Invalid pin")

    def deinit(self) -> None:
        self._pin.in_use = False

    @property
    def value(self) -> int:
        if self._name == "A6":
            return self._parts.battery_mv * _ADC_STEPS // _BATTERY_FULL_SCALE_MV + 1
        return self._parts.stick[self._name == "JOYSTICK_Y"]


class DigitalInOut:
    def __init__(self, pin: Pin) -> None:
        self.name = pin.claim()
        self.value = False

    def switch_to_output(self, value: bool = False) -> None:
        self.value = value


class Serial:
    """What `busio.UART` and `usb_cdc.Serial` share."""

    def __init__(self, parts: Parts, socket: str, buffer_bytes: int) -> None:
        self._parts = parts
        self._socket = socket
        self._buffer_bytes = buffer_bytes
        self._buffer = b""
        self.timeout = 1.0
        self.pins: tuple[Pin, ...] = ()

    def deinit(self) -> None:
        for pin in self.pins:
            pin.in_use = False

    @property
    def connected(self) -> bool:
        return self._socket in self._parts.ports

    def readinto(self, buffer: bytearray) -> int | None:
        if self.timeout:
            raise NotImplementedError("this read would block")
        if port := self._parts.ports.get(self._socket):
            self._buffer += port.take(self._parts.clock.now_us)
        data = self._buffer[-self._buffer_bytes :]  # the oldest are overwritten
        count = min(len(buffer), len(data))
        buffer[:count], self._buffer = data[:count], data[count:]
        return count or None

    def write(self, data: bytearray) -> None:
        clock = self._parts.clock
        if port := self._parts.ports.get(self._socket):
            port.send(bytes(data), clock.now_us)
        clock.spend_us((len(data) - 1) * BYTE_US)


def _uart(
    parts: Parts, tx: Pin, rx: Pin, *, baudrate: int, timeout: float, receiver_buffer_size: int
) -> Serial:
    socket = _UART_PINS.get((tx.claim(), rx.claim()))
    if socket is None:
        raise ValueError("Invalid pins")
    if receiver_buffer_size & (receiver_buffer_size - 1):
        raise ValueError("receiver_buffer_size must be power of 2")
    if baudrate != BAUD:
        raise NotImplementedError(f"the stand-in cable runs at {BAUD} baud")
    if port := parts.ports.get(socket):
        port.take(parts.clock.now_us)  # what came before it was open is lost
    uart = Serial(parts, socket, receiver_buffer_size)
    uart.timeout, uart.pins = timeout, (tx, rx)
    return uart


class Nvm:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts

    def __getitem__(self, place: slice) -> bytearray:
        return self._parts.nvm[place]

    def __setitem__(self, place: slice, data: bytes) -> None:
        if len(range(NVM_BYTES)[place]) != len(data):
            raise ValueError("Slice and value different lengths.")
        self._parts.nvm[place] = data
        self._parts.clock.spend_us(_NVM_WRITE_US)
        self._parts.on_nvm_write(bytes(self._parts.nvm))


def _open_on_drive(path: str, mode: str) -> NoReturn:
    """A simulated console has no drive, so boot.py finds no spare copy and writes no file."""
    raise FileNotFoundError(path)


def _neopixel_write(parts: Parts, pin: DigitalInOut, data: bytearray) -> None:
    if pin.name == "NEOPIXEL":
        parts.lights = [(data[at + 1], data[at], data[at + 2]) for at in range(0, len(data), 3)]


def _getenv(parts: Parts, key: str, default: str) -> str:
    """Only a plain line above any table counts. Others give the default, in silence."""
    top = re.split(rb"(?m)^\s*\[", parts.settings_toml)[0]
    found = re.search(rb'(?m)^[ \t]*%b[ \t]*=[ \t]*(?:"(.*)"|([^"\s]\S*))' % key.encode(), top)
    return (found[1] or found[2] or b"").decode() if found else default


def _board(parts: Parts) -> SimpleNamespace:
    names = _PINS + (_STICK_PINS if parts.board == "pygamer" else ())
    display = blinka.make_display(parts.panel, parts.clock.spend_us)
    return SimpleNamespace(board_id=parts.board, DISPLAY=display, **{n: Pin(n) for n in names})


def _usb_cdc(parts: Parts) -> SimpleNamespace:
    def enable(*, console: bool, data: bool) -> None:
        module.data = Serial(parts, "usb", _USB_BUFFER_BYTES) if data else None

    module = SimpleNamespace(data=None, enable=enable)
    return module


def make_modules(parts: Parts) -> dict[str, Any]:
    """Everything that boot.py and firmware/hardware import, wired to these parts."""
    module = SimpleNamespace
    return {
        "analogio": module(AnalogIn=partial(AnalogIn, parts)),
        "audiocore": module(RawSample=RawSample),
        "audioio": module(AudioOut=partial(AudioOut, parts)),
        "board": _board(parts),
        "busio": module(UART=partial(_uart, parts)),
        "digitalio": module(DigitalInOut=DigitalInOut),
        # The desktop's heap says nothing about the handheld's. bench/ measures that.
        "gc": module(
            collect=lambda: None,
            mem_alloc=lambda: 0,
            mem_free=lambda: 0,
        ),
        "keypad": module(ShiftRegisterKeys=partial(Keys, parts), Event=Event),
        "microcontroller": module(nvm=Nvm(parts)),
        "neopixel_write": module(neopixel_write=partial(_neopixel_write, parts)),
        "os": module(
            getenv=partial(_getenv, parts),
            sync=lambda: None,
            urandom=parts.rng.randbytes,
            uname=lambda: module(release=parts.release),
        ),
        "storage": module(getmount=lambda path: module(open=_open_on_drive)),
        "supervisor": module(
            runtime=parts.runtime,
            RunReason=module(STARTUP="STARTUP"),
            ticks_ms=parts.clock.ticks_ms,
            reload=partial(setattr, parts, "reload_wanted", True),
        ),
        "usb_cdc": _usb_cdc(parts),
        "usb_hid": module(disable=lambda: None),
        "usb_midi": module(disable=lambda: None),
    }
