"""Draws Kapall's cards and icons and synthesises its sounds: `python -m resources.art`."""
