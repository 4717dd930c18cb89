"""Multiplies two matrices on the device named, in the graph API that every release has."""

import sys

import tensorflow as tf

v1 = getattr(tf.compat, "v1", tf)
with tf.Graph().as_default():
    left = v1.placeholder(tf.float32)  # fed, so that the product is not folded away on the CPU
    with tf.device("/" + sys.argv[1] + ":0"):
        product = tf.matmul(left, [[3.0], [4.0]])
    with v1.Session() as session:
        result = session.run(product, {left: [[1.0, 2.0]]})[0][0]
print("TensorFlow " + tf.__version__ + " computed [1 2] x [3 4] = " + str(result))
sys.exit(0 if result == 11 else 1)
