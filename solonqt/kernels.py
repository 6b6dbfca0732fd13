"""Internal: runs the solver's kernels compiled where they have been built, else from their source.

A kernel is a module with a `.pxd` file of C types beside it. Its compiled form lies in
`__kernels__`, where Python would not look by itself, so that an old build can never take the place
of an edited source. Kernels call each other in C, so all of them run compiled or none does.
"""

import os
import sys
from collections.abc import Sequence
from functools import cache
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from pathlib import Path
from types import ModuleType
from zlib import crc32

PACKAGE = Path(__file__).parent
BUILDS = PACKAGE / "__kernels__"
FOLDERS = ("engine",)  # The only ones that may hold kernels.
STAMP = "sources.txt"  # In a build: what it was made from.
CONTENTS = "modules.txt"  # In a build: its files. A virus scanner may take one away.
SUFFIX = ".pyd" if sys.platform == "win32" else ".so"

SWITCH = "SOLONQT_KERNELS"  # Names the build to run, or is `INTERPRETED`.
FAST = "fast"
INTERPRETED = "interpreted"


def typed_sources() -> list[Path]:
    """Every module with C types beside it."""
    found = (path for folder in FOLDERS for path in (PACKAGE / folder).rglob("*.pxd"))
    return sorted(path.with_suffix(".py") for path in found)


def fingerprint() -> str:
    """What a build was made from. It is empty in a bundle, which has no sources to edit."""
    return "".join(
        f"{crc32(path.read_bytes()):08x} {path.relative_to(PACKAGE).as_posix()}\n"
        for source in typed_sources()
        for path in (source, source.with_suffix(".pxd"))
    )


def is_current(build: str) -> bool:
    """Whether the build is whole, and was made from these sources."""
    folder = BUILDS / build
    try:
        stamp = (folder / STAMP).read_text(encoding="utf-8")
        modules = (folder / CONTENTS).read_text(encoding="utf-8").split()
        is_whole = bool(modules) and all((folder / name).stat().st_size for name in modules)
        return is_whole and sorted(fingerprint().splitlines()) in ([], sorted(stamp.splitlines()))
    except OSError:
        return False


@cache
def running() -> str:
    """The name of the build that this process uses, or `INTERPRETED`."""
    build = os.environ.get(SWITCH) or FAST
    if build == INTERPRETED:
        return INTERPRETED
    if is_current(build) and any((BUILDS / build).glob(f"*{SUFFIX}")):
        return build
    if sys.stderr and (build != FAST or (BUILDS / build).is_dir()):
        print(
            f"solonqt: the {build} build of the solver is incomplete or out of date, so the solver "
            "runs interpreted. Install SolonQt again, or run packaging/compile_kernels.py.",
            file=sys.stderr,
        )
    return INTERPRETED


def are_compiled() -> bool:
    return running() != INTERPRETED


def description() -> str:
    """One line in English, for `--version` and the self-check."""
    return f"Solver: {'compiled' if are_compiled() else 'interpreted'}"


def compiled_modules() -> list[str]:
    return sorted(path.stem for path in (BUILDS / running()).glob(f"*{SUFFIX}"))


class KernelFinder:
    _PREFIXES = tuple(f"solonqt.{folder}." for folder in FOLDERS)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not name.startswith(self._PREFIXES):
            return None
        file = BUILDS / (os.environ.get(SWITCH) or FAST) / f"{name}{SUFFIX}"
        if not file.is_file() or not are_compiled():
            return None
        spec = ModuleSpec(name, ExtensionFileLoader(name, str(file)), origin=str(file))
        spec.has_location = True
        return spec


def install() -> None:
    sys.meta_path.insert(0, KernelFinder())
