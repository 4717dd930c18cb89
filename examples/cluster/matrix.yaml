# A wheel for a cluster's own hardware, with a label that tells it from the official one:
# tensorflow-1.13.1+cluster. Run `tfmatrix build` in this folder.
version: 1

builds:
  - tf: 1.13.1
    cuda: 10.0
    python: [3.6, 3.7]
    variant: cluster

variants:
  cluster:
    artifacts: wheel
    compute: [K40, P100, V100]
    cpu: sse4 # the oldest nodes have no AVX
    label: cluster
