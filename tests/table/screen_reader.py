"""A small screen reader. It runs under the system's Python, inside its own D-Bus session.

It starts the program given as arguments on the puppet's strings, and prints as JSON what AT-SPI
shows of it before and after some keys, and what it hears.
"""

import json
import subprocess
import sys
import time

import pyatspi
from gi.repository import Gio, GLib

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


def listen(heard):
    """Straight from the bus: the pyatspi of Debian 12 predates announcements."""
    session = Gio.bus_get_sync(Gio.BusType.SESSION)
    request = ("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress")
    (address,) = session.call_sync(*request, None, None, 0, -1).unpack()
    flags = Gio.DBusConnectionFlags
    bus = Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
    )
    bus.signal_subscribe(
        None, None, "Announcement", None, None, 0, lambda *signal: heard.append(signal[5][3])
    )
    pyatspi.Registry.registerEventListener(lambda event: None, "object")
    return bus


def main():
    heard = []
    bus = listen(heard)
    pipe = subprocess.PIPE
    with subprocess.Popen(sys.argv[1:], stdin=pipe, stdout=pipe, text=True) as program:
        program.stdout.readline()
        window = wait_for(application)
        before = names(window)
        for count, order in enumerate(ORDERS, 1):
            print(order, file=program.stdin, flush=True)
            program.stdout.readline()
            wait_for(lambda count=count: len(heard) >= count)
        print(json.dumps({"before": before, "after": names(window), "heard": heard}))
        program.kill()
    bus.close_sync()


main()
