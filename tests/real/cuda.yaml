# TensorFlow 2.14.1's own configure and CUDA toolchain, with nvcc 11.8, on one small kernel.
version: 1
builds: {tf: 2.14.1, cuda: 11.8, variant: kernel}
variants:
  kernel:
    artifacts: libtensorflow_cc
    compute: [6.1, 8.6]
    source: ../../.work/tensorflow-2.14.1.tar.xz
    overlay: cuda-overlay
    base: debian:12
    image: tfmatrix-debian:bookworm
    compiler: gcc-11
    bazel: 6.5.0
    apt: [bazel-skylib, bazel-rules-cc, bazel-rules-java]
