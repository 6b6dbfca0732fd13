"""Keeps the catalogues and the translated manual in step with the English."""
