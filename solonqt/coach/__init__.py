"""Internal: hints, reasons, review and grades, built on the solver. No Qt."""
