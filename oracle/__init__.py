"""Knows what is true for a customer: accounts and catalog, derived facts, and the ruling on a claim."""
