"""Ways to bring a fault into the miniature."""

import hashlib
import io
import socket
import tarfile
import uuid

WHEEL_ONLY = {"tf": "2.2.0", "cuda": "cpu", "artifacts": "wheel"}


def with_step(user, script, name="overlay"):
    """A matrix entry whose compile runs this script."""
    user.write(f"{name}/tensorflow/step.sh", script)
    return WHEEL_ONLY | {"overlay": name}


def with_download(user, *urls):
    """A matrix entry that pins a new archive at these addresses, and that archive."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as tar:
        member = tarfile.TarInfo("Eigen/Core")
        text = f"#define EIGEN_ANSWER 42 // {uuid.uuid4()}\n".encode()
        member.size = len(text)
        tar.addfile(member, io.BytesIO(text))
    build = "cc_library(name = 'eigen', hdrs = ['Eigen/Core'], includes = ['.'], visibility = ['//visibility:public'])"
    user.write(
        "overlay/tensorflow/workspace.bzl",
        f"""load("@bazel_tools//tools/build_defs/repo:http.bzl", "http_archive")

def dependencies():
    http_archive(
        name = "eigen_archive",
        urls = {list(urls)!r},
        sha256 = "{hashlib.sha256(buffer.getvalue()).hexdigest()}",
        build_file_content = "{build}",
    )
""",
    )
    return WHEEL_ONLY | {"overlay": "overlay"}, buffer.getvalue()


def dead_address():
    """A loopback port that was ours, and that nothing listens on now."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return f"127.0.0.1:{listener.getsockname()[1]}"


def attempts(user, cell="*"):
    return [log.stem.partition("-")[2] for log in user.logs(cell)]
