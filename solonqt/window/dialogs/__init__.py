"""Internal: the dialogs of the Game, Options, View and Help menus."""
