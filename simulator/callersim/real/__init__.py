"""Real speech and real translation, behind the interface of a channel function."""
