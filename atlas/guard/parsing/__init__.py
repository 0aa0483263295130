"""Cuts a draft into clauses and typed values, by rules alone."""
