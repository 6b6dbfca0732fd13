"""Sets up a fresh checkout, then opens the game or runs the tests. Needs only Python.

python3 packaging/first_run.py [ARGUMENTS FOR solonqt]
python3 packaging/first_run.py test [ARGUMENTS FOR pytest]
python3 packaging/first_run.py test --long    (the long sweeps, which the line above leaves out)
"""

# An old Python must get as far as the message that says so.
from __future__ import annotations

import ctypes
import hashlib
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import venv
from collections.abc import Sequence
from pathlib import Path

import systems

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
INTERRUPTED = 130
_PIP = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")
_NOT_COMPILED = VENV / "not-compiled"  # Saves trying again at every launch, until a thing changes.


def main(arguments: Sequence[str]) -> int:
    if arguments and arguments[0] == "test":
        set_up("test")
        workers = ("--numprocesses=logical", "--maxprocesses=8")
        return subprocess.call([PYTHON, "-m", "pytest", *workers, *arguments[1:]], cwd=ROOT)
    set_up()
    return subprocess.call([PYTHON, "-P", "-m", "solonqt", *arguments])


def set_up(extra: str = "compile") -> None:
    """Leaves the project and one of its extras installed in .venv, or exits with the reason."""
    if problem := systems.too_old():
        sys.exit(problem)
    sys.path.insert(0, str(ROOT))
    advice = _install_system_packages() if sys.platform == "linux" else None
    if advice and _lacks_venv():
        sys.exit(advice)
    _install_project(extra)
    _compile_kernels()
    if advice:
        # The tests, and a Wayland desktop, do without the X11 libraries.
        if not _succeeds(PYTHON, "-c", "import PySide6.QtWidgets"):
            sys.exit(advice)
        _say(advice)


def debian_packages() -> dict[str, str]:
    """The Debian package of each system library that Qt needs."""
    sys.path.insert(0, str(ROOT))
    from solonqt.app.preflight import DEBIAN_PACKAGES

    return dict(DEBIAN_PACKAGES)


def install_zig() -> bool:
    """PyPI's C compiler, for a machine that has none and for building for Windows."""
    if _succeeds(PYTHON, "-c", "import ziglang"):
        return True
    _say(f"Installing a C compiler (ziglang) into {VENV}. This happens once.")
    return subprocess.call([PYTHON, *_PIP, "ziglang"], stdout=sys.stderr) == 0


def _compile_kernels() -> None:
    """The game runs without them too, so a failure is only reported."""
    if not _should_compile():
        return
    _say("Compiling the solver. This happens once.")
    command = [str(PYTHON), str(ROOT / "packaging" / "compile_kernels.py"), "--jobs=0"]
    if subprocess.call(command, stdout=sys.stderr) == 0:
        return
    untried = _has_headers() and not _succeeds(PYTHON, "-c", "import ziglang")
    if untried and install_zig() and subprocess.call(command, stdout=sys.stderr) == 0:
        return
    _NOT_COMPILED.write_text(_circumstances())
    _say(f"The solver will run interpreted, and slowly. To try again, delete {_NOT_COMPILED}.")


def _should_compile() -> bool:
    from solonqt import kernels

    if os.environ.get(kernels.SWITCH) == kernels.INTERPRETED or kernels.is_current(kernels.FAST):
        return False
    return not _NOT_COMPILED.exists() or _NOT_COMPILED.read_text() != _circumstances()


def _circumstances() -> str:
    from solonqt import kernels

    return f"{_has_headers()} {bool(shutil.which('cc'))}\n{kernels.fingerprint()}"


def _has_headers() -> bool:
    return Path(sysconfig.get_path("include"), "Python.h").exists()


def _install_system_packages() -> str | None:
    """All in one command. Returns what the user must do, if anything is still missing."""
    missing = {name: package for name, package in debian_packages().items() if not _loads(name)}
    version = f"3.{sys.version_info.minor}"
    needs_headers = not _has_headers() and _should_compile()
    if shutil.which("apt-get"):
        packages = sorted(missing.values())
        if _lacks_venv():
            packages.append(f"python{version}-venv")
        if needs_headers:
            packages.append(f"libpython{version}-dev")
        return _install(["apt-get", "install", "-y", "--no-install-recommends"], packages)
    for manager in ("dnf", "zypper"):
        if shutil.which(manager):  # RPM finds a package by a library that it holds.
            packages = [f"{name}()(64bit)" for name in missing]
            if needs_headers:
                packages.append(f"pkgconfig(python-{version})")
            return _install([manager, "install", "-y"], packages)
    if not missing:
        return None
    lines = (f"  {name} (Debian calls it {package})" for name, package in missing.items())
    return "\n".join(["Qt needs these libraries. Install them and try again:", *lines])


def _lacks_venv() -> bool:
    """Debian and Ubuntu ship apart the module that puts pip into a new environment."""
    return not importlib.util.find_spec("ensurepip") and not _has_pip()


def _has_pip() -> bool:
    return _succeeds(PYTHON, "-m", "pip", "--version")


def _install_project(extra: str) -> None:
    stamp = VENV / f"installed-{extra}"
    state = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    fingerprint = hashlib.sha256(state).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint:
        return
    if not _has_pip():
        _make_venv()
    _say(f"Installing SolonQt and Qt into {VENV}. This happens once.")
    pip = subprocess.run(
        [PYTHON, *_PIP, "--editable", f".[{extra}]"],
        cwd=ROOT,
        env={**os.environ, "SOLONQT_KERNELS": "interpreted"},  # They come next, with progress.
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    if pip.returncode:
        _say(pip.stdout.rstrip())
        sys.exit(systems.pip_failure(pip.stdout))
    _spell_checkout_in_ascii()
    # pip does this for all else. Where Python keeps no byte code by itself, every start is slow.
    _succeeds(PYTHON, "-m", "compileall", ROOT / "solonqt")
    stamp.write_text(fingerprint)


def _spell_checkout_in_ascii() -> None:
    """pip names the checkout in UTF-8, which Python 3.11 reads in the system's own encoding."""
    for file in VENV.glob("[Ll]ib/**/site-packages/*solonqt*.pth"):
        file.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n", encoding="ascii")


def _make_venv() -> None:
    try:
        venv.create(VENV, clear=True, with_pip=True, symlinks=sys.platform != "win32")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not make {VENV}: {error}")


def _install(installer: list[str], packages: list[str]) -> str | None:
    """Runs a package manager as root. Returns what to tell the user if that fails."""
    if not packages:
        return None
    need, command = "SolonQt needs some system packages", [*installer, *packages]
    sudo = [] if sys.platform != "win32" and os.geteuid() == 0 else ["sudo"]
    if all(shutil.which(program) for program in (*sudo, command[0])):
        _say(f"{need}: {shlex.join([*sudo, *command])}")
        # Checked once, so that a user who declines is not asked again.
        if not sudo or subprocess.call([*sudo, "true"]) == 0:
            if command[0] == "apt-get":  # A fresh system has no package lists.
                subprocess.call([*sudo, "apt-get", "update", "-qq"], stdout=sys.stderr)
            if subprocess.call([*sudo, *command], stdout=sys.stderr) == 0:
                return None
    return f"{need}. Run this as root, then try again:\n  {shlex.join(command)}"


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _succeeds(*command: object) -> bool:
    try:
        return subprocess.run(list(map(str, command)), capture_output=True).returncode == 0
    except OSError:
        return False


def _say(message: str) -> None:
    # Standard output is left to the game: `show --json` may be feeding a pipe.
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
