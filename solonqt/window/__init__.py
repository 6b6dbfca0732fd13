"""Internal: the main window and its dialogs."""
