"""Kapall: Klondike solitaire in Icelandic and English.

The public surface is the command line and the stored formats. Every module here is internal.
"""

__version__ = "4.0.0"
