"""Loads a domain folder: its declarations, wording, records, articles and Python files."""
