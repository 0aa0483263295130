"""Decides what a message is: an answer to a proposal, an emergency, or a request with a route."""
