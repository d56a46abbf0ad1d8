"""A win is celebrated on the table."""
