"""Writes drafts from facts and passages, with a chat model or with the composer."""
