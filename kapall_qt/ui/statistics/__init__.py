"""The statistics and the history."""
