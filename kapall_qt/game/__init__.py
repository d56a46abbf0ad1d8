"""The rules of Klondike, with no Qt and no input or output."""
