"""The error that the `spit` command prints in place of a traceback."""


class SpitError(Exception):
    """Something that the user can put right. The message is one line that names the cause."""
