"""A small screen reader. It runs under the system's Python, inside its own D-Bus session.

It starts the program given as arguments on the puppet's strings, and prints as JSON what AT-SPI
shows of it before and after some keys.
"""

import json
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

ORDERS = ["keys 1 2", "keys Escape 3 f", "keys d"]
PATIENCE_SECONDS = 60


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        if time.monotonic() > deadline:
            sys.exit(f"no {condition.__name__}")
        GLib.MainContext.default().iteration(False) or time.sleep(0.02)
    return found


def names(node):
    node.clearCache()
    below = [name for child in node if child for name in names(child)]
    return [*filter(None, [node.name, node.description]), *below]


def application():
    desktop = pyatspi.Registry.getDesktop(0)
    desktop.clearCache()
    return next((each for each in desktop if each and "Piles" in names(each)), None)


def is_up_to_date(window):
    return lambda: "Stock, 21 face down, Pass 1" in names(window)


def main():
    pyatspi.Registry.registerEventListener(lambda event: None, "object")
    pipe = subprocess.PIPE
    with subprocess.Popen(sys.argv[1:], stdin=pipe, stdout=pipe, text=True) as program:
        program.stdout.readline()
        window = wait_for(application)
        before = names(window)
        for order in ORDERS:
            print(order, file=program.stdin, flush=True)
            program.stdout.readline()
        wait_for(is_up_to_date(window))
        print(json.dumps({"before": before, "after": names(window)}))
        program.kill()


main()
