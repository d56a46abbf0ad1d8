"""What Qt's wheels expect of a Linux system, each with the Debian package that holds it."""

import os

FONT = "a font"
OFFSCREEN = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libgcc_s.so.1": "libgcc-s1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libstdc++.so.6": "libstdc++6",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libz.so.1": "zlib1g",
    "libzstd.so.1": "libzstd1",
    FONT: "fonts-dejavu-core",
}
# Many desktops come without these, so the executable carries its own.
X11_UTILITIES = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-util.so.1": "libxcb-util1",
}
X11 = X11_UTILITIES | {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxcb.so.1": "libxcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
WAYLAND = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}
EVERY_PLATFORM = OFFSCREEN | X11 | WAYLAND

_FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")


def for_this_display() -> dict[str, str]:
    """With no display there is nothing to need: Kapall says so before it loads Qt."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        platform = chosen.partition(";")[0]
    elif os.environ.get("WAYLAND_DISPLAY"):
        platform = "wayland"
    elif os.environ.get("DISPLAY"):
        platform = "xcb"
    else:
        return {}
    if platform.startswith("wayland"):
        return OFFSCREEN | WAYLAND
    return OFFSCREEN | X11 if platform.startswith("xcb") else OFFSCREEN


def missing(needs: dict[str, str]) -> dict[str, str]:
    return {
        name: package
        for name, package in needs.items()
        if not (_has_font() if name == FONT else _has_library(name))
    }


def _has_library(name: str) -> bool:
    # Loading them all would slow every launch, so that is for those not in a usual place.
    usual = (f"/usr/lib/{os.uname().machine}-linux-gnu", "/usr/lib64")
    if any(os.path.exists(f"{folder}/{name}") for folder in usual):
        return True
    import ctypes

    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True


def _has_font() -> bool:
    return any(
        name.endswith((".ttf", ".otf", ".ttc"))
        for folder in _FONT_FOLDERS
        for _, _, names in os.walk(os.path.expanduser(folder))
        for name in names
    )
