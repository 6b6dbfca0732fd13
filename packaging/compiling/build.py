"""Finds the kernels, and builds those that the cache does not hold."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from compiling.compilers import Compiler
from solonqt import kernels

ROOT = kernels.PACKAGE.parent
HEADER_MARK = "# Header only"  # Starts a .pxd that holds its own C code, so needs no module.
DIRECTIVES = (
    "language_level=3",
    "annotation_typing=False",  # Annotations are for mypy. The C types are in the .pxd.
    "infer_types=True",
    "cdivision=True",
    "binding=False",
    "auto_pickle=False",
    "emit_code_comments=False",
)
CACHE_DAYS = 30
_CIMPORT = re.compile(r"^(?:from\s+([\w.]+)\s+)?cimport\s+(\([^)]*\)|.*)", re.MULTILINE)


class CompileError(Exception):
    """A kernel could not be built. The message says why."""


class CompilerError(CompileError):
    """The C compiler failed, so another one might succeed."""


def kernel_sources() -> list[Path]:
    return [
        source
        for source in kernels.typed_sources()
        if not source.with_suffix(".pxd").read_text(encoding="utf-8").startswith(HEADER_MARK)
    ]


def module_name(source: Path) -> str:
    return ".".join(source.relative_to(ROOT).with_suffix("").parts)


def declarations(source: Path) -> list[Path]:
    """The kernel's own .pxd, and every one that it cimports, directly or not."""
    found = [source.with_suffix(".pxd")]
    for file in found:
        for package, names in _CIMPORT.findall(file.read_text(encoding="utf-8")):
            if package.startswith("."):
                raise CompileError(f"{file} must cimport by the full name, not from {package}.")
            for name in ("", *re.findall(r"[\w.]+", names)):
                other = ROOT / (f"{package}.{name}".strip(".").replace(".", "/") + ".pxd")
                if other.is_file() and other not in found:
                    found.append(other)
    return found


def cache_folder() -> Path:
    """Shared by all checkouts and builds of one user, since its files are named by content."""
    try:
        folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "solonqt-kernels")
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, RuntimeError):
        folder = ROOT / "build" / "kernel-cache"
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def run(command: Sequence[str], folder: Path, failure: type[CompileError] = CompileError) -> None:
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    except OSError as error:
        raise failure(f"{command[0]} could not be run: {error}") from error
    if done.returncode:
        raise failure((done.stdout + done.stderr).strip() or f"{command[0]} failed.")
    print(done.stderr, end="", file=sys.stderr)


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]


def _c_file(source: Path) -> Path:
    """Its place in the cache."""
    try:
        cython = version("Cython")
    except PackageNotFoundError:
        raise CompileError("Cython is not installed.") from None
    inputs = [path.read_bytes() for path in (source, *declarations(source))]
    return cache_folder() / f"{module_name(source)}-{_digest(cython, DIRECTIVES, inputs)}.c"


def _module_file(code: Path, build: str, compiler: Compiler) -> Path:
    """Its place in the cache."""
    recipe = _digest(code.name, sysconfig.get_platform(), compiler.command(build, "", ""))
    return code.with_name(f"{code.stem.rpartition('-')[0]}-{recipe}{compiler.suffix}")


def _translate(kernels_and_code: Sequence[tuple[Path, Path]]) -> None:
    # Each file is moved in whole, since another build may be reading the cache.
    with tempfile.TemporaryDirectory(dir=cache_folder()) as scratch:
        script = Path(__file__).with_name("translate.py")
        command = [sys.executable, "-P", str(script), ",".join(DIRECTIVES)]
        for source, code in kernels_and_code:
            command += [source.relative_to(ROOT).as_posix(), str(Path(scratch, code.name))]
        run(command, ROOT)
        for _, code in kernels_and_code:
            Path(scratch, code.name).replace(code)


def _compile(build: str, compiler: Compiler, code: Path) -> None:
    module = _module_file(code, build, compiler)
    name = code.stem.rpartition("-")[0]
    print(f"Compiling {name} ({build})\n", end="", flush=True)  # One write, among threads.
    with tempfile.TemporaryDirectory(dir=code.parent) as scratch:
        command = compiler.command(build, code.name, str(Path(scratch, module.name)))
        run(command, code.parent, CompilerError)
        Path(scratch, module.name).replace(module)


def _modules(sources: Sequence[Path], build: str, compiler: Compiler, jobs: int) -> list[Path]:
    """Each kernel's compiled form in the cache, made if need be."""
    code = {source: _c_file(source) for source in sources}
    modules = {source: _module_file(code[source], build, compiler) for source in sources}
    missing = [(source, code[source]) for source in sources if not modules[source].exists()]
    if missing and not (compiler.headers / "Python.h").exists():
        raise CompileError(f"Python's C headers are not in {compiler.headers}.")
    untranslated = [(source, file) for source, file in missing if not file.exists()]
    with ThreadPoolExecutor(jobs) as pool:
        list(pool.map(_translate, filter(None, (untranslated[job::jobs] for job in range(jobs)))))
        list(pool.map(partial(_compile, build, compiler), (file for _, file in missing)))
    for module in modules.values():
        with suppress(OSError):
            module.touch()  # What is in use is not pruned.
    return list(modules.values())


def _prune_cache() -> None:
    oldest = time.time() - CACHE_DAYS * 24 * 3600
    for file in cache_folder().glob("solonqt.*"):
        with suppress(OSError):
            if file.stat().st_mtime < oldest:
                file.unlink()


def compile_all(folder: Path, build: str, compilers: Sequence[Compiler], jobs: int = 0) -> None:
    """Fills `folder` with every kernel, by the first of the compilers that works."""
    stamp = kernels.fingerprint()  # Taken first, so that an edit during the build shows as one.
    sources = kernel_sources()
    failures = []
    for compiler in compilers:
        try:
            modules = _modules(sources, build, compiler, jobs or os.cpu_count() or 1)
            break
        except CompilerError as error:
            failures.append(str(error))
    else:
        raise CompileError("\n".join(dict.fromkeys(failures)) or "No C compiler is installed.")
    # Removed and not overwritten, since a running program may have them loaded.
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True, exist_ok=True)
    names = [module_name(source) + compiler.suffix for source in sources]
    for name, module in zip(names, modules, strict=True):
        shutil.copy(module, folder / name)
    (folder / kernels.CONTENTS).write_text("\n".join(names), encoding="utf-8")
    (folder / kernels.STAMP).write_text(stamp, encoding="utf-8")
    _prune_cache()
