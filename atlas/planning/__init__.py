"""Chooses the calculation that a question calls for, with no chat model.

This is semantic parsing by generating and ranking. A small grammar builds every calculation that the question's
mentions allow, and a log-linear model picks one of them, or none. Its features name no domain's facts or items.
"""
