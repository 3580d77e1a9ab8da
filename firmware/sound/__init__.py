"""Sounds, and the lights that go with them."""
