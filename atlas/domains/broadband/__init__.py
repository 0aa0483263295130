"""Describes Larkwire, the fictional broadband provider that Atlas ships with."""
