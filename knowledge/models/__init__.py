"""Runs the local embedders and cross-encoders, and caches their outputs."""
