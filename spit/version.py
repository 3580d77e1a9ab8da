"""The release's number. The build reads it from here too."""

VERSION = "1.2.0"
