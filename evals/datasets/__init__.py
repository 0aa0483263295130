"""Loads, checks and adds to the golden set."""
