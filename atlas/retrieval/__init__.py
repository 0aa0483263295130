"""Finds the passages that apply to one customer's question."""
