"""Decides what the customer reads: a draft that passed, a fixed reply, or a hand-off."""
