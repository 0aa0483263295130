"""Plays cases on a system under test."""
