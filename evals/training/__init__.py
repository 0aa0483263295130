"""Fits the planner's weights to model-written questions, each labelled with its answer alone."""
