import os
import sys

import pytest

os.environ["QT_QPA_PLATFORM"] = os.environ.get("SOLONQT_TEST_PLATFORM", "offscreen")
if sys.platform == "win32":  # The offscreen platform finds no fonts there by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a real player's data."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SOLONQT_HOME", str(folder))
    return folder
