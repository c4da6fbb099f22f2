"""Typed records, and the loading and validation of the files that users write."""
