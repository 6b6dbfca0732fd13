"""The first-run script's dealings with the system, against stand-ins for sudo and apt-get."""

import os
import sys
from pathlib import Path

import pytest

import first_run
from solonqt import kernels

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks Qt's libraries")

COMPILE_KERNELS = first_run._compile_kernels
INSTALL = "apt-get install -y --no-install-recommends libegl1"


class Machine:
    """An ordinary user's, with the project installed and one of Qt's libraries missing."""

    def __init__(self, folder):
        self._folder = folder
        self._log = folder / "log"
        self._log.touch()

    def has(self, program, status=0):
        script = self._folder / program
        script.write_text(f'#!/bin/sh\necho {program} "$@" >>"{self._log}"\nexit {status}\n')
        script.chmod(0o755)

    @property
    def commands(self):
        return self._log.read_text().splitlines()


@pytest.fixture
def machine(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    monkeypatch.setattr(first_run, "_loads", lambda library: library != "libEGL.so.1")
    monkeypatch.setattr(first_run, "_lacks_venv", lambda: False)
    monkeypatch.setattr(first_run, "_install_project", lambda extra: None)
    monkeypatch.setattr(first_run, "_compile_kernels", lambda: None)
    monkeypatch.setattr(first_run, "_has_headers", lambda: True)
    monkeypatch.setattr(first_run, "PYTHON", "/bin/false")  # So Qt cannot be imported.
    return Machine(tmp_path)


def refusal():
    with pytest.raises(SystemExit) as stop:
        first_run.set_up()
    return stop.value.code


def test_a_user_installs_only_what_is_missing_through_sudo(machine):
    machine.has("apt-get")
    machine.has("sudo")

    first_run.set_up()

    assert machine.commands == ["sudo true", "sudo apt-get update -qq", f"sudo {INSTALL}"]


def test_root_needs_no_sudo(machine, monkeypatch):
    machine.has("apt-get")
    monkeypatch.setattr(os, "geteuid", lambda: 0)

    first_run.set_up()

    assert machine.commands == ["apt-get update -qq", INSTALL]


def test_nothing_is_asked_when_nothing_is_missing(machine, monkeypatch):
    machine.has("apt-get")
    machine.has("sudo")
    monkeypatch.setattr(first_run, "_loads", lambda library: True)

    first_run.set_up()

    assert machine.commands == []


def test_a_user_who_declines_sudo_is_asked_once_and_given_the_command(machine):
    machine.has("apt-get")
    machine.has("sudo", status=1)

    assert refusal().endswith(INSTALL)
    assert machine.commands == ["sudo true"]


def test_a_python_without_venv_is_mended_by_the_same_command(machine, monkeypatch):
    machine.has("apt-get")
    monkeypatch.setattr(first_run, "_lacks_venv", lambda: True)
    monkeypatch.setattr(first_run, "PYTHON", "/bin/true")

    assert refusal().endswith(f"{INSTALL} python3.{sys.version_info.minor}-venv")


def test_rpm_systems_are_asked_by_library(machine):
    machine.has("dnf")

    assert refusal().endswith("dnf install -y 'libEGL.so.1()(64bit)'")


def test_an_unknown_system_is_told_the_libraries(machine):
    assert "libEGL.so.1 (Debian calls it libegl1)" in refusal()


def test_set_up_goes_on_where_qt_loads_without_the_library(machine, monkeypatch, capsys):
    monkeypatch.setattr(first_run, "PYTHON", "/bin/true")

    first_run.set_up()

    assert "libEGL.so.1" in capsys.readouterr().err


@pytest.fixture
def uncompiled(machine, tmp_path, monkeypatch):
    """A checkout whose Python compiles only once pip has installed ziglang, if pip can."""
    python = tmp_path / "python"
    python.write_text(
        f"#!/bin/sh\ncd {tmp_path}\n"
        'case "$*" in *pip*) echo pip >>log; [ -e online ] && : >zig;;\n'
        "*compile_kernels*) echo compile >>log; [ -e zig ];; *) [ -e zig ];; esac\n"
    )
    python.chmod(0o755)
    monkeypatch.setattr(first_run, "PYTHON", python)
    monkeypatch.setattr(first_run, "_NOT_COMPILED", tmp_path / "not-compiled")
    monkeypatch.setattr(kernels, "is_current", lambda build: False)
    monkeypatch.delenv(kernels.SWITCH, raising=False)
    return machine


def test_a_machine_with_no_compiler_gets_one_from_pip(uncompiled, tmp_path, capfd):
    (tmp_path / "online").touch()

    COMPILE_KERNELS()

    assert uncompiled.commands == ["compile", "pip", "compile"]
    assert "interpreted" not in capfd.readouterr().err


def test_a_failure_to_compile_is_told_once_and_stops_nothing(uncompiled, capfd):
    COMPILE_KERNELS()
    COMPILE_KERNELS()

    assert uncompiled.commands == ["compile", "pip"]
    assert capfd.readouterr().err.count("will run interpreted") == 1


def test_pythons_headers_are_installed_with_qts_libraries(uncompiled, monkeypatch):
    uncompiled.has("apt-get")
    monkeypatch.setattr(first_run, "_has_headers", lambda: False)

    assert refusal().endswith(f"{INSTALL} libpython3.{sys.version_info.minor}-dev")


def test_a_system_that_is_too_old_is_told_so_before_any_work(machine, monkeypatch):
    machine.has("apt-get")
    machine.has("sudo")
    monkeypatch.setattr("platform.libc_ver", lambda: ("glibc", "2.31"))

    assert refusal().endswith("or later, and this system has glibc 2.31.")
    assert machine.commands == []


def test_a_checkout_with_an_accent_in_its_path_is_found_in_any_encoding(tmp_path, monkeypatch):
    checkout = tmp_path / "José Á"
    packages = checkout / ".venv/lib/python3.11/site-packages"
    packages.mkdir(parents=True)
    (packages / "_editable_impl_solonqt.pth").write_text(str(checkout), encoding="utf-8")
    monkeypatch.setattr(first_run, "ROOT", checkout)
    monkeypatch.setattr(first_run, "VENV", checkout / ".venv")
    monkeypatch.setattr(first_run, "PYTHON", Path("/bin/true"))
    (checkout / "pyproject.toml").touch()

    first_run._install_project("compile")

    monkeypatch.setattr(sys, "path", [])
    exec((packages / "_editable_impl_solonqt.pth").read_text(encoding="cp1252"))
    assert sys.path == [str(checkout)]
