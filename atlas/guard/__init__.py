"""Keeps a reply from the customer until its claims agree with the oracle."""
