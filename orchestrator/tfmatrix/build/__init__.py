"""One cell through its stages."""
