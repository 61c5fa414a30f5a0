"""The system libraries that Qt needs on Linux. The `run` script imports this before anything is installed."""

import ctypes
import os
import sys

# These tables give each library's Debian package. Those packages bring in the other libraries that Qt loads.
_FOR_PAINTING = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_FOR_X11 = {
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}


def missing_libraries(*, window: bool) -> dict[str, str]:
    """The libraries that can't be loaded, each with the name of its Debian package."""
    if sys.platform != "linux":
        return {}
    wanted = _FOR_PAINTING | _FOR_X11 if window else _FOR_PAINTING
    return {library: package for library, package in wanted.items() if not _is_loadable(library)}


def must_use_x11() -> bool:
    if platform := os.environ.get("QT_QPA_PLATFORM"):
        return platform == "xcb"
    return not os.environ.get("WAYLAND_DISPLAY")


def what_to_install(missing: dict[str, str]) -> str:
    return (
        f"Qt needs system libraries that can't be loaded: {', '.join(missing)}\n"
        f"On Debian or Ubuntu:\n  sudo apt-get install {' '.join(missing.values())}\n"
        "Elsewhere, install the packages that hold those files."
    )


def _is_loadable(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
