"""The statistics dialog, and the tables that it shares with the Hall of Fame."""
