"""The compiled core on integers, and the encoder that puts a position in its terms."""
