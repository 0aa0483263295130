"""Reads the values in a text, for a customer's message and a draft alike."""
