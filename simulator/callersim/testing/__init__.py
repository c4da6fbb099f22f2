"""Stress tests of somebody's bot."""
