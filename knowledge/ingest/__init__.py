"""Reads files into documents, and cuts them into chunks."""
