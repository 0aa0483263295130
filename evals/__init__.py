"""Grades each layer of the agent on its own."""
