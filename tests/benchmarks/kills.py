"""SIGKILLs in play, imports and exports: python -m tests.benchmarks.kills"""

import tempfile
from pathlib import Path

from tests.support.kills import kill_repeatedly
from tests.support.transfer_kills import kill_transfers

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print("Nothing lost. The kills fell:", dict(kill_repeatedly(Path(folder), 200, seed=2)))
        print("Nothing half done:", dict(kill_transfers(Path(folder, "transfers"), 100, seed=2)))
