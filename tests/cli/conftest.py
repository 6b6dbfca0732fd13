import io
import json
import sys
from typing import NamedTuple

import pytest

from solonqt.__main__ import main


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def solonqt(capsys, monkeypatch, tmp_path):
    """Runs the command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(command, *more, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            status = main([*command.split(), *more])
        except SystemExit as stop:
            status = stop.code
        return Run(status, *capsys.readouterr())

    return run
