"""Finds the entities that a text names, and follows the links between them."""
