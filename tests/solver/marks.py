import pytest

from kapall_qt.solver.engine_loader import is_compiled

compiled_only = pytest.mark.skipif(not is_compiled(), reason="needs the compiled solver")
