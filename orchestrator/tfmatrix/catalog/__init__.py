"""What is known about TensorFlow's releases and their toolchains."""
