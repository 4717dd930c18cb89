# The nightly matrix: the releases that older clusters and C++ code bases still depend on, and two current
# ones. `tfmatrix plan` shows its cells, and why some pairs are skipped.
version: 1

defaults:
  artifacts: [wheel, libtensorflow_cc]

builds:
  - tf: [1.10.0, 1.12.0, 1.13.1, 1.14.0, 1.15.0, 2.0.0, 2.1.0, 2.2.0]
    cuda: [9.0, 10.0, 10.1]
  - tf: [2.16.1, latest]
    cuda: [cpu, tested]
