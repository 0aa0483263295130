"""Calls a chat model, or replays its recorded calls."""
