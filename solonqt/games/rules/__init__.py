"""The rules, each written once. A game is a list of them: see `patience.py`."""
