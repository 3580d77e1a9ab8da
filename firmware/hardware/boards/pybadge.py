"""Adafruit PyBadge, PyBadge LC and EdgeBadge. Pins are named as in `board`."""

NAME = "PyBadge"
BUTTON_PINS = ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH")
STICK_PINS = ()  # the D-pad is four more buttons
SOUND_PINS = ("SPEAKER",)
AMPLIFIER_PIN = "SPEAKER_ENABLE"
LIGHTS_PIN = "NEOPIXEL"
BATTERY_PIN = "A6"
LINK_PINS = {"feather": ("TX", "RX"), "jst": ("D3", "D2")}
