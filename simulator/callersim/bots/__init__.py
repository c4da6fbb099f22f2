"""Adapters that reach somebody's bot."""
