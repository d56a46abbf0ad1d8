"""What `./run` does, with the standard library alone.

`launch`, `stamps` and `libraries` load on every launch, so they import nothing slow: not even
pathlib or typing. The other modules load only when there is something to install.
"""
