"""Small parts that the dialogs and the main window share."""
