"""Killing imports and exports. Run as a module, this is the command being killed."""

import os
import random
import shutil
import subprocess
import sys
from collections import Counter

from kapall_qt.storage.connections import is_damaged
from kapall_qt.storage.settings import load_settings
from tests.support.games import DATA
from tests.support.machines import Machine, contents


def kill_transfers(folder, kills, seed):
    """Kill each at a step that is chosen at random, check the outcome, and count the outcomes."""
    chance, fell = random.Random(seed), Counter()
    there = Machine(shutil.copytree(DATA / "released-3", folder / "there")).play(*range(20, 40))
    theirs, export = there.read(contents), there.export()
    profiles = [Machine(folder / "fresh").play(), Machine(folder / "played").play(*range(1, 20))]
    for index in range(kills):
        profile, name = profiles[index // 2 % 2], ("import", "export")[index % 2]
        machines = [
            Machine(shutil.copytree(profile.paths.data, folder / f"{index}{n}")) for n in "ab"
        ]
        rehearsal, here = machines
        files = [export if name == "import" else m.paths.data.with_suffix(".zip") for m in machines]
        for file in set(files) - {export}:
            shutil.copy(export, file)
        steps = int(_run(-1, name, files[0], rehearsal).stdout.split()[-1])
        before, whole = here.read(contents), rehearsal.read(contents)
        assert _run(chance.randrange(steps), name, files[1], here).returncode != 0
        with here.store() as store:
            assert not store.database.read(is_damaged)
            assert not store.database.recoveries
            after = store.database.read(contents)
        if name == "import":
            assert after in (before, whole)
            fell[f"import, {'not done' if after == before else 'done'}"] += 1
            here.take(export)
            assert here.read(contents) == whole
            assert load_settings(here.paths.settings) == load_settings(rehearsal.paths.settings)
            assert len(list(here.paths.pictures.iterdir())) == 1
            assert not here.paths.importing.exists()
        else:
            (reader := Machine(folder / f"{index}c")).take(files[1])
            assert after == before
            assert reader.read(contents) in (theirs, before)
            fell[f"export, {'done' if reader.read(contents) == before else 'not done'}"] += 1
            here.export()
            assert not list(folder.glob(".*"))
    return fell


def _run(step, name, file, machine):
    command = [sys.executable, "-m", __name__, str(step), name, file]
    return subprocess.run([*command, "--data-dir", machine.paths.data], stdout=subprocess.PIPE)


def run_until_killed():
    """A step is a line of the storage code that is run for the first time."""
    import signal

    from kapall_qt import cli
    from kapall_qt.commands import transfer

    last, seen = int(sys.argv.pop(1)), set()
    storage = os.path.dirname(transfer.importing.__file__)  # noqa: PTH120

    def trace(frame, event, _):
        if not frame.f_code.co_filename.startswith(storage):
            return None
        seen.add((frame.f_code, frame.f_lineno, frame.f_back.f_code, frame.f_back.f_lineno))
        if len(seen) == last + 1:
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
        return trace

    sys.settrace(trace)
    cli.main()
    print(len(seen))


if __name__ == "__main__":
    run_until_killed()
