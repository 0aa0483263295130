"""The render guard: no reply reaches a customer until its claims agree with the oracle."""
