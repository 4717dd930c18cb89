# TensorFlow's wheel is installed by now, so a rule can import it.
genrule(
    name = "greeter",
    outs = ["greeter.py"],
    # Away from the source root, whose folder named tensorflow would hide the wheel
    cmd = """(cd / && python -c 'import tensorflow as tf; print("BUILT_AGAINST = %r" % tf.__version__)') >$@""",
)
