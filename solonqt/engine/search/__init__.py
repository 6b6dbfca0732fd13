"""The one search, with its evaluation and its shortcuts."""
