"""The twelve double-headed court figures."""
