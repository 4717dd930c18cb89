load("//tensorflow:tf_version.bzl", "TF_VERSION")

INPUTS = ["//tensorflow:libtensorflow_framework.so", "//tensorflow:python/__init__.py", "setup.py", "make_wheel.sh"]

MAKE_WHEEL = "bash tensorflow/tools/pip_package/make_wheel.sh $(location %s) %s" % (INPUTS[0], TF_VERSION)

# Up to 2.16 a script, to be run from the source root; from 2.17 the wheel itself.
genrule(
    name = "script",
    srcs = INPUTS,
    outs = ["build_pip_package"],
    cmd = "echo '%s \"$$1\"' >$@" % MAKE_WHEEL,
    executable = True,
) if TF_VERSION < "2.17" or TF_VERSION[3] == "." else genrule(
    name = "wheel",
    srcs = INPUTS,
    outs = ["wheel_house"],
    cmd = MAKE_WHEEL + " $@",
)
