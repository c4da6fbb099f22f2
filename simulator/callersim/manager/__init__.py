"""The built-in system (tracker, actions, policy) and the judge."""
