"""The release number, read by the build and by `--version`."""

__version__ = "1.2.0"
