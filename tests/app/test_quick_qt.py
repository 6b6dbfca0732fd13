import subprocess
import sys

DESCRIBE_QT = """
import enum, pickle, sys
if sys.argv[1] == "quick":
    from solonqt.app.quick_qt import import_qt
    import_qt()
    assert __import__.__name__ == "__import__"
from PySide6.QtCore import QEvent, QLocale, Qt
from PySide6.QtWidgets import QLabel, QStyle
for owner in (Qt, QEvent, QLocale, QStyle):
    for kind in (getattr(owner, name) for name in sorted(dir(owner))):
        if isinstance(kind, enum.EnumType):
            print(kind, kind.__module__, kind.__qualname__, kind.__mro__, list(kind))
            for name, member in kind.__members__.items():
                assert member is getattr(kind, name) is kind(member.value)
                assert member is pickle.loads(pickle.dumps(member))
                print(name, member, member in kind, sorted(vars(member).items()))
print(QEvent.Type(54321), Qt.Key(0x0416).value, QEvent(QEvent.Type.Paint).type().name)
try:
    QEvent("a wrong argument")
except TypeError as error:
    print(error)
"""


def test_qt_imported_quickly_is_the_same_qt():
    quick, plain = (
        subprocess.check_output([sys.executable, "-c", DESCRIBE_QT, way], text=True).splitlines()
        for way in ("quick", "plain")
    )

    assert len(plain) > 2000
    assert quick == plain


def test_the_writers_of_pyi_files_are_not_run():
    count_functions = """
import inspect, sys
from solonqt.app.quick_qt import import_qt
import_qt()
for name in ("parser", "lib.pyi_generator"):
    module = sys.modules["shibokensupport.signature." + name]
    print(len(inspect.getmembers(module, inspect.isfunction)))
"""
    needed, unneeded = subprocess.check_output([sys.executable, "-c", count_functions]).split()

    assert int(needed) > 0
    assert int(unneeded) == 0
