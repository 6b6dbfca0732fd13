"""Windows and macOS are stood in for, at the `platform` module."""

import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

import systems
from compiling import compilers
from first_run import ROOT


@pytest.mark.parametrize(
    ("system", "version", "machine", "cause"),
    [
        ("Windows", "6.3.9600", "AMD64", "needs Windows 10, version 1809 or later"),
        ("Windows", "10.0.14393", "AMD64", "has Windows 10.0.14393"),
        ("Windows", "10.0.17763", "AMD64", ""),
        ("Darwin", "12.7.6", "arm64", "needs macOS 13 or later, and this system has macOS 12.7.6"),
        ("Darwin", "13.0", "arm64", ""),
        ("Darwin", "10.16", "x86_64", ""),
        ("Linux", "2.9", "x86_64", "needs glibc 2.34 or later"),
        ("Linux", "2.34", "x86_64", ""),
        ("Linux", "2.36", "aarch64", "needs glibc 2.39 or later"),
        ("Linux", "", "x86_64", "another C library"),
        ("Linux", "2.40", "riscv64", "no release for riscv64"),
    ],
)
def test_a_system_that_qt_does_not_serve_is_named(monkeypatch, system, version, machine, cause):
    monkeypatch.setattr("platform.system", lambda: system)
    monkeypatch.setattr("platform.machine", lambda: machine)
    monkeypatch.setattr("platform.version", lambda: version)
    monkeypatch.setattr("platform.mac_ver", lambda: (version, (), machine))
    monkeypatch.setattr("platform.libc_ver", lambda: ("glibc" if version else "", version))

    assert cause in systems.too_old()
    assert bool(systems.too_old()) == bool(cause)


def test_the_network_is_blamed_only_when_pip_could_not_connect():
    unmatched = "ERROR: No matching distribution found for PySide6_Essentials>=6.11"

    assert "no release of PySide6_Essentials for Python" in systems.pip_failure(unmatched)
    assert "network" in systems.pip_failure(f"broken by 'NewConnectionError(...)'\n{unmatched}")
    assert "network" not in systems.pip_failure("OSError: [Errno 28] No space left on device")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux builds both")
@pytest.mark.parametrize(
    ("target", "tools"),
    [
        ("linux", "objdump strip patchelf dpkg-deb desktop-file-validate appstreamcli"),
        ("windows", "makensis wine wineserver Xvfb x86_64-w64-mingw32-ld micromamba"),
    ],
)
def test_every_missing_tool_is_named_at_once_before_any_work(tmp_path, target, tools):
    run = subprocess.run(
        [sys.executable, ROOT / "packaging" / "make_package.py", target],
        env={**os.environ, "PATH": str(tmp_path), "SOLONQT_WINE_RIG": str(tmp_path)},
        capture_output=True,
        text=True,
    )

    named = run.stderr.removeprefix("Not installed: ").partition(". ")[0].split(", ")
    assert set(named) >= set(tools.split())
    assert (run.returncode, run.stdout) == (1, "")


@pytest.mark.parametrize(
    ("system", "python", "flag"),
    [
        ("win32", "win-amd64", "x86_64-windows-gnu"),
        ("win32", "win-arm64", "aarch64-windows-gnu"),
        ("darwin", "macosx-15.0-arm64", "-mmacosx-version-min=13.0"),
    ],
)
def test_kernels_are_built_for_every_system_that_this_python_serves(
    monkeypatch, system, python, flag
):
    monkeypatch.setattr(compilers, "find_spec", lambda name: True)
    monkeypatch.setattr(compilers.sysconfig, "get_platform", lambda: python)
    monkeypatch.setattr(compilers, "sys", SimpleNamespace(platform=system, base_prefix="."))

    assert {flag in compiler.program for compiler in compilers.for_this_machine()} == {True}
