"""A run, shown: in the terminal, as JSON, as JUnit, and as Markdown for a pull request."""
