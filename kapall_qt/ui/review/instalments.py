"""Work that is too much for one frame, done a piece in each."""

from collections.abc import Callable

from kapall_qt.table.ticker import Ticker

Piece = Callable[[], None]


class Instalments:
    def __init__(self, ticker: Ticker) -> None:
        self._ticker = ticker
        self._waiting: list[Piece] = []

    @property
    def is_done(self) -> bool:
        return not self._waiting

    def add(self, *pieces: Piece) -> None:
        """A piece that is waiting already keeps its turn, and is done once."""
        self._waiting += [piece for piece in pieces if piece not in self._waiting]
        self._ticker.run(self._do_one)

    def cancel(self) -> None:
        self._waiting.clear()

    def _do_one(self, now: float) -> bool:
        if self._waiting:
            self._waiting.pop(0)()
        return not self.is_done
