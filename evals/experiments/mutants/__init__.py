"""Tests of the tests: mistakes that a competent person could make, planted in a copy to see what catches them."""
