"""Builds the packages. The command is make_package.py; the specs call `freezing`."""
