"""Writes every generated file into the resources folder."""

from pathlib import Path

from .catalogue import drawings
from .sounds import sounds


def main() -> None:
    files = {name: svg.encode() for name, svg in drawings().items()} | sounds()
    for name, content in files.items():
        target = Path(__file__).parent.parent / name
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)
    print(f"Wrote {len(files)} files.")


if __name__ == "__main__":
    main()
