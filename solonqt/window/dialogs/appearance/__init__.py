"""Cards and Table: the dialog, its lists of pictures and its preview."""
