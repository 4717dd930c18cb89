# A project that carries TensorFlow in a subfolder. Put it there, then run `tfmatrix build` in this folder:
#   git clone --depth 1 --branch v2.2.0 https://github.com/tensorflow/tensorflow.git project/tensorflow
version: 1

builds:
  - tf: main # the project's branch. TensorFlow's version is read from its tree
    source: project # or the project's git address, whose submodules are fetched too
    cuda: cpu
    artifacts: wheel
    downstream:
      tensorflow: tensorflow
      targets: [//:greeter]
      package: cp bazel-bin/greeter.py . && python setup.py bdist_wheel --dist-dir "$OUT"
