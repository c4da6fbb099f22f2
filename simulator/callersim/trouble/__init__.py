"""Detectors of trouble that a live system can call."""
