"""Grading a system that is not Atlas, on the same cases and with the same gate."""
