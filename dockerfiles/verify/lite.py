"""Runs upstream's sample model, which triples its input, through tflite_runtime."""

import sys

import numpy
from tflite_runtime.interpreter import Interpreter

model = Interpreter(sys.argv[1])
model.allocate_tensors()
given = model.get_input_details()[0]
model.set_tensor(given["index"], numpy.full(given["shape"], 2, given["dtype"]))
model.invoke()
result = model.get_tensor(model.get_output_details()[0]["index"])
print("add.bin turned 2 into " + str(result.flat[0]))
sys.exit(0 if (result == 6).all() else 1)
