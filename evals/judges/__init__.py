"""Scores by a model's opinion. Such scores are reported with the judge's agreement, and never block."""
