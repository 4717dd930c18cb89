#include <cuda_runtime.h>

__global__ void Triple(int* value) { *value *= 3; }

// Triples `value` on the GPU. A CUDA error, such as having no driver, comes back as its code negated.
extern "C" int sample_triple(int value) {
  int* device = nullptr;
  cudaError_t status = cudaMalloc(&device, sizeof value);
  if (!status) status = cudaMemcpy(device, &value, sizeof value, cudaMemcpyHostToDevice);
  if (!status) {
    Triple<<<1, 1>>>(device);
    status = cudaGetLastError();
  }
  if (!status) status = cudaMemcpy(&value, device, sizeof value, cudaMemcpyDeviceToHost);
  cudaFree(device);
  return status ? -static_cast<int>(status) : value;
}
