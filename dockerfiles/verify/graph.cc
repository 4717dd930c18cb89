// Builds a graph with the C++ API and runs it. It keeps to C++11, for the oldest releases.
#include <iostream>
#include <vector>

#include "tensorflow/cc/client/client_session.h"
#include "tensorflow/cc/ops/standard_ops.h"
#include "tensorflow/core/framework/tensor.h"

int main() {
  namespace tf = tensorflow;
  tf::Scope root = tf::Scope::NewRootScope();
  auto row = tf::ops::Const(root, {{1.f, 2.f}});
  auto column = tf::ops::Const(root, {{3.f}, {4.f}});
  auto product = tf::ops::MatMul(root, row, column);

  tf::ClientSession session(root);
  std::vector<tf::Tensor> outputs;
  auto status = root.ok() ? session.Run({product}, &outputs) : root.status();
  if (!status.ok()) {
    std::cerr << status.ToString() << "\n";
    return 1;
  }
  float result = outputs[0].matrix<float>()(0, 0);
  std::cout << "[1 2] x [3 4]' = " << result << "\n";
  return result == 11.f ? 0 : 1;
}
