load(":tf_version.bzl", "TF_VERSION")

_VERSIONED = [int(part) for part in TF_VERSION.split(".")[:2]] >= [1, 14]

def soname(name):
    return name + "." + TF_VERSION[0] if _VERSIONED else name

def _real(name):
    return name + "." + TF_VERSION if _VERSIONED else name

def shared_library(name, srcs = [], deps = [], framework = None):
    """Plain .so files up to 1.13, and from 1.14 a versioned file with two links."""
    if framework:
        srcs = srcs + select({":monolithic": [], "//conditions:default": [soname(framework)]})
        deps = deps + select({":monolithic": [":framework"], "//conditions:default": []})
    native.cc_binary(
        name = _real(name),
        srcs = srcs,
        deps = deps,
        linkshared = True,
        linkopts = ["-Wl,-soname," + soname(name), "-Wl,-rpath,$$ORIGIN"],
    )
    if _VERSIONED:
        for link, target in [(soname(name), _real(name)), (name, soname(name))]:
            native.genrule(name = link + "_link", srcs = [target], outs = [link], cmd = "ln -s %s $@" % target)
