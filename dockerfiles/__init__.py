"""Templates of the Dockerfile and the stage scripts, and the tools that run in containers."""
