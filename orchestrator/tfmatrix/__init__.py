"""Build TensorFlow from source in containers."""
