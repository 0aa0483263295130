"""Reads Word files as they are shown. mammoth converts them, once what it would misread has been rewritten."""
