# Compiler flags of each CPU level. GCC 4.8 knows no later -march name, so the levels name instruction sets.
cpus:
  noavx: [-march=x86-64]
  sse4: [-msse4.2]
  avx: [-mavx]
  avx2: [-mavx2, -mfma]
  avx512: [-mavx2, -mfma, -mavx512f, -mavx512cd, -mavx512bw, -mavx512dq, -mavx512vl]
  native: [-march=native]

# Built-in variants, with the same keys as those of a matrix file.
variants:
  default: {}
  debug: {debug: true}
  monolithic: {monolithic: true}
  static: {static: true, monolithic: true, artifacts: [libtensorflow_cc]}
  mkl: {mkl: true}
  noavx: {cpu: noavx}
  sse4: {cpu: sse4}
  avx2: {cpu: avx2}
  avx512: {cpu: avx512}
  native: {cpu: native}
