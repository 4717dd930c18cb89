import copy
import os
import shutil
import tempfile
from pathlib import Path

import pytest

import grounds
from tfmatrix import files
from tfmatrix.catalog.load import load_catalog
from user import User


@pytest.fixture(scope="session")
def catalog():
    return load_catalog()


@pytest.fixture
def user(tmp_path):
    """A user with the shipped catalog, and no engine."""
    return User(tmp_path, env={"DOCKER_HOST": f"unix://{tmp_path}/no-engine.sock"})


@pytest.fixture(scope="session")
def shared():
    """A folder that any user can enter, as pytest's own cannot be."""
    folder = Path(tempfile.mkdtemp(prefix="tfmatrix-tests-"))
    folder.chmod(0o755)
    yield folder
    files.remove(folder)


@pytest.fixture(scope="session")
def server(shared):
    (shared / "www").mkdir()
    with grounds.Server(shared / "www") as running:
        yield running
        running.shutdown()


@pytest.fixture(scope="session")
def mirrors_only(server):
    """Site settings under which nothing is asked of any host but loopback and the package registries."""
    grounds.sh(grounds.ROOT / "scripts/base-image.sh", "bookworm")  # with no engine, this fails the run
    assert shutil.which("micromamba"), "the engine tests need micromamba"
    return {
        "network": "host",
        "ca_bundle": os.environ.get("SSL_CERT_FILE", "/etc/ssl/certs/ca-certificates.crt"),
        "micromamba": shutil.which("micromamba"),
        "retry_wait": "1s",
        **{
            name: f"{server.url}/{name}"
            for name in (
                "nvidia_repository",
                "llvm_repository",
                "bazel_releases",
                "micromamba_releases",
                "tensorflow_git",
            )
        },
    }


@pytest.fixture(scope="session")
def miniature_catalog(server, catalog):
    """An overlay that gives three releases a toolchain that Debian and conda-forge have."""
    packages = [*catalog.cuda["10.0"].packages, *(f"libcudnn7{dev}=7.4.2.24-1+cuda10.0" for dev in ("", "-dev"))]
    fingerprint = grounds.nvidia_look_alike(server.folder / "nvidia_repository", packages)
    toolchain = {"compiler": "gcc-12", "bazel": "6.5.0", "bazel_range": "6", "cuda": "10.0", "cudnn": "7.4"}
    base = {"codename": "bookworm", "glibc": "2.36", "compilers": ["gcc-12", "gcc-11"], "bazel_from": "conda-forge"}
    return {
        "releases": {name: toolchain | {"python": ["3.8", "3.7"]} for name in ("1.13", "2.2", "2.17")},
        "bases": {grounds.BASE: base | {"repositories": list(catalog.bases["ubuntu:18.04"].repositories)}},
        "cuda": {"10.0": {"gcc": "<=12", "bases": [grounds.BASE]}},
        "keys": {name: {"fingerprint": fingerprint} for name in ("nvidia-2022", "nvidia-2016")},
        "mirrors": dict.fromkeys(catalog.mirrors),
        "fixes": dict.fromkeys(("grpc-gettid", "patchelf", "nvcc-temporary-names")),
    }


@pytest.fixture(scope="session")
def upstream(shared):
    return grounds.upstream(shared / "tensorflow.git")


@pytest.fixture(scope="session")
def new_builder(shared, mirrors_only, miniature_catalog, upstream):
    """Makes users who can build the miniature."""

    def make():
        folder = Path(tempfile.mkdtemp(dir=shared))
        folder.chmod(0o755)
        site = mirrors_only | {"tensorflow_git": upstream.as_uri()}
        return User(folder, site, copy.deepcopy(miniature_catalog))

    return make


@pytest.fixture
def builder(new_builder):
    made = new_builder()
    yield made
    assert made.containers() == []
    files.remove(made.folder)
