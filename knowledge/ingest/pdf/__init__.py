"""Reads PDFs. A PDF holds only words and where they are drawn, so its structure is worked out from its layout."""
