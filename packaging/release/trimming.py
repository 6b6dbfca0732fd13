"""Chooses which of the files that PyInstaller found go into a bundle."""

from collections.abc import Callable, Iterable
from pathlib import PurePath

# PyInstaller's record of a file: its place in the bundle, its source, and its kind.
Entry = tuple[str, str, str]

# Reached only by optional imports. Between them they would bring OpenSSL and much more.
EXCLUDED_MODULES = (
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "_uuid", "readline"),
    *("tkinter", "unittest", "pydoc", "setuptools", "cffi", "numpy", "PIL"),
    *(f"PySide6.Qt{name}" for name in ("DBus", "OpenGL", "OpenGLWidgets")),
)

# Qt's plug-in folders, each with the plug-ins to keep; None keeps them all.
_PLUGINS = {
    "platforms": {"qxcb", "qwayland", "qwindows", "qcocoa", "qoffscreen"},
    "platformthemes": {"qxdgdesktopportal"},
    "platforminputcontexts": {
        "composeplatforminputcontextplugin",
        "ibusplatforminputcontextplugin",
    },
    "imageformats": {"qsvg", "qico", "qgif", "qjpeg", "qwebp"},
    "iconengines": None,
    "printsupport": None,
    "styles": None,
    "wayland-decoration-client": None,
    "wayland-shell-integration": {"xdg-shell"},
}

# Qt takes its other libraries from the system, where they match its drivers and fonts.
# Many desktops lack these small ones, so the tarball carries them.
XCB_HELPERS = tuple(
    f"libxcb-{name}.so" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "util")
)
VISUAL_C_RUNTIME = ("msvcp140", "vcruntime140")
_CARRIED_FOR_QT = (*XCB_HELPERS, *VISUAL_C_RUNTIME)
# A bundled copy of these would shadow a newer one that the system's own libraries need.
_ALWAYS_THE_SYSTEMS = (
    *("libstdc++", "libgcc_s", "libz.so", "libexpat.so"),
    *("libmvec.so", "api-ms-win", "ucrtbase"),  # Parts of the C library.
)


def without_unused_qt_parts(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if _is_used(PurePath(entry[0]))]


def without_unused_libraries(
    entries: Iterable[Entry], needs: Callable[[str], Iterable[str]]
) -> list[Entry]:
    """Keeps the libraries that a module or plug-in leads to. `needs` names a file's imports."""
    entries = list(entries)
    libraries = [entry for entry in entries if _is_library(entry)]
    pending = [entry for entry in entries if entry[2] in ("EXTENSION", "BINARY")]
    pending = [entry for entry in pending if entry not in libraries]
    reached = set(pending)
    while pending:
        user = pending.pop()
        names = {PurePath(name).name.lower() for name in needs(user[1])}
        for library in libraries:
            if _name(library) in names and library not in reached and _carries(user, library):
                reached.add(library)
                pending.append(library)
    dropped = {entry[0] for entry in libraries if entry not in reached}
    return [
        entry
        for entry in entries
        if entry[0] not in dropped and not (entry[2] == "SYMLINK" and entry[1] in dropped)
    ]


def is_qt(entry: Entry) -> bool:
    return PurePath(entry[0]).parts[0] in ("PySide6", "shiboken6")


def _is_used(place: PurePath) -> bool:
    if place.parts[0] != "PySide6":
        return True
    if "translations" in place.parts:
        return place.name.startswith("qtbase_")
    if "plugins" in place.parts:
        kept = _PLUGINS.get(place.parent.name, set())
        return kept is None or place.stem.removeprefix("lib") in kept
    return True


def _is_library(entry: Entry) -> bool:
    loaded_by_name = "plugins" in PurePath(entry[0]).parts or _name(entry).startswith(
        ("libpython", "python3")
    )
    return entry[2] == "BINARY" and not loaded_by_name


def _carries(user: Entry, library: Entry) -> bool:
    if _name(library).startswith(_ALWAYS_THE_SYSTEMS):
        return False
    if is_qt(user) or _name(user).startswith(XCB_HELPERS):
        return is_qt(library) or _name(library).startswith(_CARRIED_FOR_QT)
    return True


def _name(entry: Entry) -> str:
    return PurePath(entry[0]).name.lower()
