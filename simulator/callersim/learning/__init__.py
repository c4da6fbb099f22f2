"""Training policies, and measuring them."""
