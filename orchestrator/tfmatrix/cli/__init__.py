"""Parse, call, print, and choose the exit code."""
