"""Inspecting, packaging and checking what a build produced."""
