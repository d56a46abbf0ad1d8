"""The settings, and choosing a picture for them."""
