"""Two cold builds of TensorFlow's real source, on hosts that differ in all that a host can."""

import re

from grounds import ROOT, sh
from tfmatrix.artifacts.compare import compare
from user import User


def two_builds(shared, site, catalog, matrix):
    sh(ROOT / "scripts/base-image.sh", "sid")
    folders = []
    for name, zone, umask, jobs in (("first", "UTC", 0o022, 2), ("second host/é", "Asia/Tokyo", 0o077, 3)):
        user = User(shared / matrix.stem / name, site, {"mirrors": dict.fromkeys(catalog.mirrors)}, {"TZ": zone})
        user.folder.mkdir(parents=True)
        if folders:
            user.become_a_stranger()
        (built,) = user.json("build", "--matrix", matrix, "--jobs", jobs, "--no-verify", umask=umask)["cells"]
        folders.append(user.wheelhouse / built["id"])
    names = re.findall(r"  (.+)", (folders[0] / "SHA256SUMS").read_text())
    return {name: compare(folders[0] / name, folders[1] / name) for name in names}


def test_tensorflow_lite_is_bit_identical(shared, mirrors_only, catalog):
    found = two_builds(shared, mirrors_only, catalog, ROOT / "examples/demo/matrix.yaml")
    assert [each.differences for each in found.values()] == [()] * 3


def test_nvcc_is_bit_identical(shared, mirrors_only, catalog):
    found = two_builds(shared, mirrors_only, catalog, ROOT / "tests/real/cuda.yaml")
    assert [each.differences for each in found.values()] == [()] * 3
