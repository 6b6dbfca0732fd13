import os
import sys

import pytest

from solonqt import kernels
from tests.both_ways import builds_to_compare, run_on

os.environ["QT_QPA_PLATFORM"] = os.environ.get("SOLONQT_TEST_PLATFORM", "offscreen")
if sys.platform == "win32":  # The offscreen platform finds no fonts there by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a real player's data."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SOLONQT_HOME", str(folder))
    return folder


@pytest.fixture
def same_both_ways():
    """Runs `function(*arguments)` interpreted and on each build, and returns the one result.

    The function is at the top level of a test file, and returns plain values that depend on no
    clock. With `interpreted=False` only the builds are compared, for a sample that is too large.
    """

    def compare(function, *arguments, interpreted=True):
        builds = builds_to_compare()
        if not builds:
            pytest.skip("The kernels are not compiled. Run packaging/compile_kernels.py.")
        first, *others = [kernels.INTERPRETED, *builds] if interpreted else builds
        expected = run_on(first, function, *arguments)
        for build in others:
            assert run_on(build, function, *arguments) == expected, f"{build} and {first} differ"
        return expected

    return compare


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the long sweeps, and only those")


def pytest_configure(config):
    config.addinivalue_line("markers", "long: a long sweep, which runs only with --long")


def pytest_collection_modifyitems(config, items):
    wanted = config.getoption("--long")
    left_out = [item for item in items if bool(item.get_closest_marker("long")) != wanted]
    items[:] = [item for item in items if bool(item.get_closest_marker("long")) == wanted]
    config.hook.pytest_deselected(items=left_out)


def pytest_itemcollected(item):
    if "same_both_ways" in getattr(item, "fixturenames", ()):
        item.add_marker("kernels")


def pytest_report_header():
    return kernels.description()
