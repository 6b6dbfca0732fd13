"""Runs first in a bundle, and stops PyInstaller's own hook from importing Qt.

That hook imports it only to add a qt.conf, which PyPI's PySide6 has already. The import would
come before `quick_qt` can shorten it, and the solver's process needs no Qt at all.
"""

from importlib import import_module

vars(import_module("_pyi_rth_utils.qt"))["create_embedded_qt_conf"] = lambda *arguments: None
