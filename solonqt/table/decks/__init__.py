"""Other people's decks and the player's own pictures; see docs/decks.md.

A child process reads them once. The window reads only what that process kept.
"""
