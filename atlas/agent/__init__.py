"""The turn as a LangGraph graph: its parts, its steps, and conversations with it."""
