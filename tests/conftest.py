import os

import pytest

os.environ["QT_QPA_PLATFORM"] = os.environ.get("SOLONQT_TEST_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a real player's data."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SOLONQT_HOME", str(folder))
    return folder
