"""For a newcomer: the demo, the tour and the drills."""
