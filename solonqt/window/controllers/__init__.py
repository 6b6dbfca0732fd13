"""What the commands do: the questions that they ask, and the dialogs that they open."""
