"""The error that people are shown in place of a traceback."""


class EdgedError(Exception):
    """Something that the user can put right. The message names the cause and the fix."""
