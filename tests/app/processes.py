"""Starts the real program, with a puppet at its keyboard."""

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def run(*arguments, **how):
    command = [sys.executable, "-m", "solonqt", *map(str, arguments)]
    return subprocess.run(command, **{"cwd": ROOT, "capture_output": True, "text": True, **how})


class Puppet:
    """See puppet.py for what it can be told and what it reports."""

    def __init__(self, *arguments):
        command = [sys.executable, "-m", "tests.app.puppet", *map(str, arguments)]
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True)
        self.opening = self.report()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()

    def send(self, order):
        print(order, file=self.process.stdin, flush=True)

    def report(self):
        return json.loads(self.process.stdout.readline())

    def do(self, order):
        self.send(order)
        return self.report()

    def kill(self):
        """Returns the reports that were not read yet."""
        self.process.kill()
        unread = [] if self.process.stdout.closed else self.process.stdout.readlines()
        self.process.stdin.close()
        self.process.stdout.close()
        self.process.wait()
        return [json.loads(line) for line in unread if line.endswith("\n")]
