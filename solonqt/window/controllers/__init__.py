"""What the menus and keys do: the questions that they ask, and the dialogs that they open."""
