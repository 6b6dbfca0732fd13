"""The games with a solver or a fair player of their own. docs/specialists.md describes them."""
