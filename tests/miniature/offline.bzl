"""Stand-ins for the rule sets that Bazel would download."""

def _impl(ctx):
    empty = "filegroup(name = %r, visibility = ['//visibility:public'])\n"
    ctx.file(ctx.attr.folder + "/BUILD", "".join([empty % name for name in ctx.attr.targets]))
    ctx.file(ctx.attr.folder + "/defs.bzl", "".join(["%s = native.%s\n" % (rule, rule) for rule in ctx.attr.rules]))

_rules = repository_rule(
    _impl,
    attrs = {"folder": attr.string(default = "."), "rules": attr.string_list(), "targets": attr.string_list()},
)

def offline():
    _rules(name = "rules_cc", folder = "cc", rules = ["cc_binary", "cc_library", "cc_toolchain", "cc_toolchain_suite"])
    _rules(name = "rules_java", folder = "java", rules = ["java_import", "java_runtime"])
    _rules(name = "remote_coverage_tools", targets = ["coverage_report_generator", "lcov_merger"])
