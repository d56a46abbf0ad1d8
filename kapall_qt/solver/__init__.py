"""The solver, hints and winnable deals, with no Qt."""
