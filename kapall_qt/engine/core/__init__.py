"""The hot loops of the solver and the coach, on integers alone.

This is the plain source. Get it through `loader.load_engine`, which prefers a compiled copy. That
copy is all these files as one module, so a top-level name may be used only once in them.

Begin with `bits` and `state`. The solver is `search`, `counted` and `shorten`. The coach is `view`,
`value` and `plans`; then `first_pass`, `endgame`, `route`, `variants` and `planner`; and
`training`.
"""

from kapall_qt.engine.core.bits import Rng
from kapall_qt.engine.core.planner import Evaluation, Planner
from kapall_qt.engine.core.route import Route
from kapall_qt.engine.core.search import Search, is_hopeless, is_stuck, successors, take_best
from kapall_qt.engine.core.shorten import shortened
from kapall_qt.engine.core.state import UNLIMITED, BitMove, State, StateSpace
from kapall_qt.engine.core.training import Learner
from kapall_qt.engine.core.value import CERTAIN, ValueFunction
from kapall_qt.engine.core.view import NOT_SEEN, PlayerView

__all__ = [
    "CERTAIN",
    "NOT_SEEN",
    "UNLIMITED",
    "BitMove",
    "Evaluation",
    "Learner",
    "Planner",
    "PlayerView",
    "Rng",
    "Route",
    "Search",
    "State",
    "StateSpace",
    "ValueFunction",
    "is_hopeless",
    "is_stuck",
    "shortened",
    "successors",
    "take_best",
]
