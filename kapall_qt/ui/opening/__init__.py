"""The Open window: a deal number, text, a file, or a position that is set up card by card."""
