"""Adafruit PyGamer. Pins are named as in `board`."""

NAME = "PyGamer"
BUTTON_PINS = ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH")
STICK_PINS = ("JOYSTICK_X", "JOYSTICK_Y")
SOUND_PINS = ("SPEAKER", "A1")  # the headphones' left and right
AMPLIFIER_PIN = "SPEAKER_ENABLE"
LIGHTS_PIN = "NEOPIXEL"
BATTERY_PIN = "A6"
LINK_PINS = {"feather": ("TX", "RX"), "jst": ("D3", "D2")}
