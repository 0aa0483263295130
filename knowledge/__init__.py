"""Knows what the documents say: loading, chunking, hybrid search, reranking and the entity graph."""
