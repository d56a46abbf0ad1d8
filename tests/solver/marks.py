import pytest

from kapall_qt.engine.loader import is_compiled

compiled_only = pytest.mark.skipif(not is_compiled(), reason="needs the compiled solver")
