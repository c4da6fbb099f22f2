"""From the words said to the words and acts heard."""
