"""Trained dialogue policies, kept and run as plain numbers."""
