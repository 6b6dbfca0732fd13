"""Plain words for why Qt cannot start. Importing this needs no Qt."""

import os
import sys

LEAST_WINDOWS_BUILD = 17763  # Windows 10, version 1809.

# What Qt needs of a Linux system: each library, and the Debian package that holds it.
DEBIAN_PACKAGES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libbrotlidec.so.1": "libbrotli1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libxcb.so.1": "libxcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def missing_libraries() -> list[str]:
    """Slow, so it is asked only after something has failed."""
    import ctypes

    missing = []
    for library in DEBIAN_PACKAGES if sys.platform == "linux" else ():
        try:
            ctypes.CDLL(library)
        except OSError:
            missing.append(library)
    return missing


def obstacle() -> str:
    """Why no window can open, as far as that shows before Qt starts; or nothing."""
    needs_display = sys.platform not in ("win32", "darwin")
    if needs_display and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    ):
        return (
            "there is no display to open the window on (DISPLAY is not set). "
            "The commands show, solve and stats work without one."
        )
    try:
        import PySide6.QtWidgets  # noqa: F401
    except (ImportError, OSError) as error:
        return import_failure(error)
    return ""


def import_failure(error: Exception) -> str:
    """Why a part of Qt or of the game could not be loaded."""
    if advice := _library_advice():
        return advice
    if sys.platform == "win32" and sys.getwindowsversion().build < LEAST_WINDOWS_BUILD:
        return "this Windows is too old for Qt, which needs Windows 10, version 1809, or later."
    if getattr(sys, "frozen", False):
        return f"a part of the program cannot be loaded ({error}). Installing it again may help."
    if isinstance(error, ModuleNotFoundError) and error.name == "PySide6":
        return "PySide6 is not installed. Install it with: pip install PySide6_Essentials"
    return f"a part of the program cannot be loaded ({error})."


def platform_failure() -> str:
    """Why Qt found no way to show a window."""
    if sys.platform in ("win32", "darwin"):
        return "Qt's plug-in for windows cannot be loaded. Installing SolonQt again may help."
    display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    platform = os.environ.get("QT_QPA_PLATFORM")
    problem = f"the display {display} cannot be opened" if display else "no display can be opened"
    return _library_advice() or problem + (
        f" (QT_QPA_PLATFORM is {platform})." if platform else "."
    )


def _library_advice() -> str:
    missing = missing_libraries()
    if not missing:
        return ""
    packages = " ".join(DEBIAN_PACKAGES[library] for library in missing)
    return (
        f"Qt needs system libraries that are missing: {', '.join(missing)}.\n"
        f"On Debian or Ubuntu, install them with: sudo apt-get install {packages}"
    )
