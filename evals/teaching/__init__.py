"""Teaches a newcomer, with the demo, the tour and the drills."""
