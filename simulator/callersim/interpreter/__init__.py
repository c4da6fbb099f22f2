"""The compiled rules of a consultation through a translating device (Shin 2008, 4 to 6)."""
