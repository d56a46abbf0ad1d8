"""The parts of `kapall.spec`, and the packages that are made of what it builds."""
