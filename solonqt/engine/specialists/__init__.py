"""The games with a solver and a fair player of their own. docs/specialists.md describes them."""
