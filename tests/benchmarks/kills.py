"""200 SIGKILLs of the real program: python -m tests.benchmarks.kills"""

import tempfile
from pathlib import Path

from tests.support.kills import kill_repeatedly

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print("Nothing lost. The kills fell:", dict(kill_repeatedly(Path(folder), 200, seed=2)))
