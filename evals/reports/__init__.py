"""Shows a run in the terminal, as HTML, JSON and JUnit, and as Markdown for a pull request."""
