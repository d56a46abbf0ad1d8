"""Where the executable starts: what is left of PyInstaller's start-up hooks, then Kapall."""

import os
import sys

from kapall_qt.cli import main

if sys.platform == "linux":
    # Plugins of another Qt, which a desktop may name here, would crash ours.
    os.environ.pop("QT_PLUGIN_PATH", None)
    # PySide names 14,000 of Qt's functions. This way, only those that are called are looked up.
    sys.setdlopenflags(os.RTLD_LAZY)
if any("multiprocessing" in argument for argument in sys.argv[1:]):
    __import__("pyi_rth_multiprocessing")  # teaches freeze_support() to recognise its helpers

sys.exit(main())
