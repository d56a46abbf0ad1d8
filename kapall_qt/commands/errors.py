class CommandError(Exception):
    """Bad input, worded for one line on standard error."""
