"""From calls to a scenario, a profile and a channel."""
