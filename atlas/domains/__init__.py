"""Holds the domains that ship with Atlas."""
