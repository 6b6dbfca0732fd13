"""Installs the built packages on clean systems and plays them. The command is try_package.py."""
