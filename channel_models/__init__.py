"""Bundled channels: how callers are misheard."""
