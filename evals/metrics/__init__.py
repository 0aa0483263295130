"""Computes ranking metrics, and tests whether a difference is real."""
