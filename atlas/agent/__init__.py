"""Runs a turn as a LangGraph graph, and keeps conversations with it."""
