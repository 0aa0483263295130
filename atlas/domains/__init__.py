"""The domains that ship with Atlas."""
