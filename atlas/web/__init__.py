"""Serves the API, the chat page, and in demo mode each turn's layers."""
