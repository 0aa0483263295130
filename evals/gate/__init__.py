"""Holds a run to its invariants and its baseline."""
