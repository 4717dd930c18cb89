// Feeds a vector to a graph that computes its squared length.
#include <iostream>
#include <vector>

#include "tensorflow/cc/client/client_session.h"
#include "tensorflow/cc/ops/standard_ops.h"

int main() {
  namespace tf = tensorflow;
  tf::Scope root = tf::Scope::NewRootScope();
  auto x = tf::ops::Placeholder(root, tf::DT_FLOAT);
  auto squared_length = tf::ops::Sum(root, tf::ops::Square(root, x), 0);

  tf::ClientSession session(root);
  std::vector<tf::Tensor> outputs;
  auto status = session.Run({{x, {3.f, 4.f}}}, {squared_length}, &outputs);
  if (!status.ok()) {
    std::cerr << status.ToString() << "\n";
    return 1;
  }
  std::cout << outputs[0].scalar<float>()() << "\n";
}
