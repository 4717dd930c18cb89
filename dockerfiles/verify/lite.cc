// Runs upstream's sample model, which triples its input, through libtensorflowlite.
#include <algorithm>
#include <cstdio>
#include <memory>

#include "tensorflow/lite/interpreter.h"
#include "tensorflow/lite/kernels/register.h"
#include "tensorflow/lite/model.h"

int main(int, char** argv) {
  const auto model = tflite::FlatBufferModel::BuildFromFile(argv[1]);
  tflite::ops::builtin::BuiltinOpResolver ops;
  std::unique_ptr<tflite::Interpreter> net;
  if (!model || tflite::InterpreterBuilder(*model, ops)(&net) || net->AllocateTensors()) return 1;
  std::fill_n(net->typed_input_tensor<float>(0), net->tensor(net->inputs()[0])->bytes / sizeof(float), 2.0f);
  if (net->Invoke()) return 1;
  const float result = *net->typed_output_tensor<float>(0);
  std::printf("add.bin turned 2 into %g\n", result);
  return result != 6;
}
