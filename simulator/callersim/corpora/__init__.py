"""File formats: readers that make `Call` records, and writers that take them."""
