"""Corpora on disk: splits, shards, data cards, and the workers that make them."""
