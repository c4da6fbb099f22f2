"""How far a profile can be believed, on real calls."""
