"""One module for each screen. `App.show` imports it by name."""
