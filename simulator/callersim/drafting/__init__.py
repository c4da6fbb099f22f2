"""Scenarios from what users already have, and checks on them."""
