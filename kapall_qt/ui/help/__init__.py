"""The rules, the keys and the About box."""
