"""Changes one thing, and measures what follows."""
