"""The Report Card and the Hall of Fame."""
