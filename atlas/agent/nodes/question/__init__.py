"""Gathers the evidence for a question, and drafts an answer from it."""
