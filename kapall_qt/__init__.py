"""Kapall: Klondike solitaire with a coach, and no ads.

The public surface is the command line and the stored formats. Every module here is internal.
"""

__version__ = "4.0.0"
