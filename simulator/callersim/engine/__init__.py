"""What compiled code shares: the state of a call, the scenario as tables, and chance."""
