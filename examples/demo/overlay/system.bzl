"""Repositories that stand in for the ones that TensorFlow would download."""

def _impl(ctx):
    for path, text in ctx.attr.files.items():
        ctx.file(path, text)
    for path, target in ctx.attr.links.items():
        ctx.symlink(ctx.execute(["sh", "-c", "echo " + target]).stdout.strip(), path)  # it may be a pattern

_repository = repository_rule(_impl, attrs = {"files": attr.string_dict(), "links": attr.string_dict()})

def stub(name, path, rules):
    """A rule set that is only loaded. Each rule is Bazel's own of that name, or else does nothing."""
    text = "def _nothing(**kwargs):\n    pass\n"
    text += "".join(["%s = getattr(native, %r, _nothing)\n" % (rule, rule) for rule in rules])
    _repository(name = name, files = {path: text, path[:path.rfind("/") + 1] + "BUILD": ""})

def system(name, targets, headers = None, linkopts = []):
    """An installed library. Each of `targets` ("package:name") gives the whole of it.

    `headers` maps paths under include/ to the image's, for headers that the compiler does not find by itself.
    """
    library = "cc_library(name = %r, visibility = ['//visibility:public'], %s)\n"
    whole = "hdrs = glob(['include/**']), includes = ['include'], linkopts = %r" % linkopts
    files = {"BUILD": library % ("whole", whole)}
    for target in targets:
        package, rule = target.split(":")
        path = (package + "/BUILD").lstrip("/")
        files[path] = files.get(path, "") + library % (rule, "deps = ['//:whole']")
    _repository(name = name, files = files, links = headers)
