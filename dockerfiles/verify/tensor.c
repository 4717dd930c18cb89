/* Makes a tensor through the C library, and reads its shape back. */
#include <stdio.h>

#include "tensorflow/c/c_api.h"

int main(void) {
  const int64_t shape[] = {2, 3};
  TF_Tensor* tensor = TF_AllocateTensor(TF_FLOAT, shape, 2, 6 * sizeof(float));
  const int columns = (int)TF_Dim(tensor, 1);
  TF_DeleteTensor(tensor);
  printf("TensorFlow %s made a tensor with %d columns\n", TF_Version(), columns);
  return columns != 3;
}
