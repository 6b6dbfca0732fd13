"""Internal: builds the application's objects and connects them."""
