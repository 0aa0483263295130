"""Times Atlas beside a stock pipeline, on the same corpus and questions. These are figures, not tests."""
