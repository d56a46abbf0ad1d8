"""Naming what the system lacks, and installing it for root or for a person who agrees."""

import os
import shlex
import shutil
import subprocess
import sys

from resources.packaging.checkout import libraries


def provide(missing: dict[str, str]) -> None:
    say(f"Qt needs what this system lacks: {', '.join(missing)}.")
    offer(install_commands(missing))
    # A font may well lie where we do not look, and Qt starts without one.
    if libraries.missing(missing).keys() - {libraries.FONT}:
        sys.exit("run: install what is missing, then run this again.")


def install_commands(missing: dict[str, str]) -> list[list[str]]:
    if commands := apt_commands(*sorted(set(missing.values()))):
        return commands
    # RPM systems find a package by the library that it holds.
    wanted = ["font(dejavusans)" if n == libraries.FONT else f"{n}()(64bit)" for n in missing]
    return [[tool, "install", "-y", *wanted] for tool in ("dnf", "zypper") if shutil.which(tool)][
        :1
    ]


def apt_commands(*packages: str) -> list[list[str]]:
    install = ["apt-get", "install", "-y", "--no-install-recommends", *packages]
    return [["apt-get", "update"], install] if shutil.which("apt-get") else []


def offer(commands: list[list[str]]) -> None:
    if not commands:
        return
    is_root = os.geteuid() == 0
    if not is_root:
        commands = [["sudo", *command] for command in commands]
    say("This installs it:\n    " + " && ".join(map(shlex.join, commands)))
    if is_root:
        say("Running that now, since you are root.")
    elif not (shutil.which("sudo") and _agrees()):
        return
    # An update that fails for one source leaves the others usable, so the install follows anyway.
    for command in commands:
        subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            stdout=sys.stderr,
            env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
            check=False,
        )


def say(message: str) -> None:
    print(f"run: {message}", file=sys.stderr, flush=True)


def _agrees() -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    print("Run it now? [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
