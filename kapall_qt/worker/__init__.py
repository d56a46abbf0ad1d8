"""The process that does the searching, its questions and its messages."""
