"""Proposes an action, waits for the customer, and writes it exactly once."""
