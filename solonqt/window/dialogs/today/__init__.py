"""The Today page: the day's challenges, the calendar and the month's medal."""
