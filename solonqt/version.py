"""The release number, read by the build and by `--version`."""

__version__ = "1.0.0"
