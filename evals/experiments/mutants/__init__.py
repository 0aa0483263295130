"""Tests the tests, by planting plausible mistakes in a copy of Atlas to see what catches them."""
