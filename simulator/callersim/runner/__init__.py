"""Runs batches of calls through the rules of both sides, and records them."""
