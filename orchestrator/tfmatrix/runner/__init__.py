"""Many cells in one run."""
