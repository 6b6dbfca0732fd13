"""The search that La Belle Lucie and Intelligence share."""
