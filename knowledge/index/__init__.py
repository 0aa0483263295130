"""Indexes chunks for dense and sparse search."""
