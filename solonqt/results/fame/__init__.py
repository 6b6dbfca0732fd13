"""The Report Card and the Hall of Fame. docs/report-cards.md describes both."""
