"""From a bot's free text to acts."""
