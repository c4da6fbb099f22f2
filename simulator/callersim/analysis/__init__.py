"""From calls to figures."""
