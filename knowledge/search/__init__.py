"""Rewrites a query, searches the index and reranks the results."""
