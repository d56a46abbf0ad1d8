"""What tests need of the operating system."""

import ctypes
import os
from contextlib import contextmanager

import pytest

_CAPABILITIES_VERSION = 0x20080522
_OVERRIDE_PERMISSIONS = 0b110  # CAP_DAC_OVERRIDE and CAP_DAC_READ_SEARCH


def needs_posix(feature):
    return pytest.mark.skipif(os.name == "nt", reason=f"Windows has no {feature}")


@contextmanager
def permissions_enforced():
    """On Linux, for this thread, even if it is root's."""
    libc = ctypes.CDLL(None)
    header, sets = (ctypes.c_uint32 * 2)(_CAPABILITIES_VERSION, 0), (ctypes.c_uint32 * 6)()
    assert libc.capget(header, sets) == 0
    effective = sets[0]
    sets[0] &= ~_OVERRIDE_PERMISSIONS
    assert libc.capset(header, sets) == 0
    try:
        yield
    finally:
        sets[0] = effective
        libc.capset(header, sets)
