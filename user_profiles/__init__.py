"""Bundled profiles: how callers behave."""
