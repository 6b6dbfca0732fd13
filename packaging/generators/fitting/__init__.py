"""Fits the numbers in resources/engine."""
