"""The caller's compiled rules: draw a goal, perceive, decide, speak, remember."""
