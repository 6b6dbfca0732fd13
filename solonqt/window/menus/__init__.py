"""The menus, and what their commands do."""
