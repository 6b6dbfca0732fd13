"""Programs that make the files in resources/."""
