import sys

import pytest

from solonqt.storage.folder import write_whole


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows refuses to replace an open file.")
def test_a_save_waits_for_a_program_that_is_reading_the_file(tmp_path, monkeypatch):
    path = tmp_path / "current.solon"
    path.write_bytes(b"old")
    with path.open("rb") as scanner:
        monkeypatch.setattr("time.sleep", lambda seconds: seconds and scanner.close())
        write_whole(path, b"new")
        assert scanner.closed
    assert [file.read_bytes() for file in tmp_path.glob("current*")] == [b"new"]
