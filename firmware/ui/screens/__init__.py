"""One screen a file. `App.go("menu")` opens the class `Menu` in menu.py."""
