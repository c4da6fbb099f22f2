"""Bundled scenarios: what callers want."""
