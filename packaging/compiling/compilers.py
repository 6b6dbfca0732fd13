"""The C compilers that can build a kernel, and their flags."""

import os
import shlex
import shutil
import sys
import sysconfig
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from systems import LEAST_MACOS

_ZIG = (sys.executable, "-m", "ziglang", "cc")
# The stable ABI of Python 3.11: one build serves every later Python.
_COMMON = ("-DPy_LIMITED_API=0x030B0000", "-DCYTHON_COMPRESS_STRINGS=0", "-fwrapv", "-w")
# Cython checks only Python's own containers. These make the C compiler check C arrays and shifts.
_CHECKS = (
    "-fsanitize=bounds,shift-exponent,integer-divide-by-zero,builtin,null",
    "-fno-sanitize-recover=all",
)
FLAGS = {
    "fast": ("-O2", "-g0", "-DNDEBUG"),
    "checked": ("-O1", "-g1", *_CHECKS),
    "sanitized": ("-O1", "-g1", "-fsanitize=address", "-fno-omit-frame-pointer", *_CHECKS),
}


@dataclass(frozen=True)
class Compiler:
    program: tuple[str, ...]
    headers: Path
    libraries: tuple[str, ...] = ()
    suffix: str = ".so"

    def command(self, build: str, source: str, module: str) -> list[str]:
        flags = [*_COMMON, *FLAGS[build], f"-I{self.headers}"]
        return [*self.program, "-shared", *flags, source, *self.libraries, "-o", module]


def for_windows(python: Path, processor: str = "x86_64") -> Compiler:
    """Builds on any system for the Windows Python in that folder."""
    program = (*_ZIG, "-target", f"{processor}-windows-gnu", "-DMS_WIN64", "-s")
    return Compiler(program, python / "include", (str(python / "libs" / "python3.lib"),), ".pyd")


def for_this_machine() -> list[Compiler]:
    """Those that are installed, the system's own first."""
    has_zig = find_spec("ziglang") is not None
    if sys.platform == "win32":
        # Python's own processor counts, since an ARM machine also runs an x86-64 Python.
        processor = "aarch64" if sysconfig.get_platform() == "win-arm64" else "x86_64"
        return [for_windows(Path(sys.base_prefix), processor)] if has_zig else []
    named = shlex.split(os.environ.get("CC", ""))
    programs = [tuple(named)] if named else [(name,) for name in ("cc", "gcc", "clang")]
    programs = [program for program in programs if shutil.which(program[0])][:1]
    if has_zig:  # Left alone, it would use instructions that only this processor may have.
        programs.append((*_ZIG, "-mcpu=baseline"))
    flags = ["-fPIC", "-fvisibility=hidden"]
    if sys.platform == "darwin":
        flags += ["-undefined", "dynamic_lookup", f"-mmacosx-version-min={LEAST_MACOS}.0"]
    headers = Path(sysconfig.get_path("include"))
    return [Compiler((*program, *flags), headers) for program in programs]
