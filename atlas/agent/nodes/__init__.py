"""Holds the steps of a turn, one module a node. Each writes into the `Turn`, and returns the edge to take."""
