"""Scorers: plain functions of a case and its turn.

Which grades a case gets depends on the case alone. A turn that is missing, or that skipped a layer, scores 0 there
and stays in the mean.
"""
