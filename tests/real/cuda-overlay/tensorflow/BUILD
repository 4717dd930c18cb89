# Tiny libraries under the names that TensorFlow 2.14 gives its own, built by its real CUDA toolchain.
load("@local_config_cuda//cuda:build_defs.bzl", "cuda_library")

cuda_library(
    name = "sample",
    srcs = ["sample.cu.cc"],
    deps = ["@local_config_cuda//cuda:cudart_static"],
    alwayslink = True,
)

LIBRARIES = {
    "libtensorflow_cc.so": [":sample"],
    "libtensorflow_framework.so": [],
}

[cc_binary(
    name = name + ".2.14.1",
    linkopts = ["-Wl,-soname,%s.2" % name],
    linkshared = True,
    deps = deps,
) for name, deps in LIBRARIES.items()]

[genrule(
    name = link + "_link",
    srcs = [target],
    outs = [link],
    cmd = "ln -s %s $@" % target,
) for name in LIBRARIES for link, target in [(name + ".2", name + ".2.14.1"), (name, name + ".2")]]

filegroup(name = "install_headers")
