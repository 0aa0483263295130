"""Judges: scores that come from a model's opinion. They are reported with their agreement, and never block."""
