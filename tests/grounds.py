"""What the engine tests stand on: the miniature's repository, look-alike download sites, and private daemons."""

import contextlib
import hashlib
import http.server
import json
import os
import shutil
import socket
import struct
import subprocess
import tempfile
import threading
import time
from pathlib import Path

ROOT = Path(__file__).parents[1]
KEPT = ROOT / ".work"  # outlives a run, so that images made from it are made once
BASE = "tfmatrix-debian:bookworm"
VERSIONS = ("1.13.1", "2.2.0", "2.17.1")


def sh(*command, **options):
    result = subprocess.run([str(word) for word in command], capture_output=True, text=True, **options)
    assert result.returncode == 0, f"{command}\n{result.stdout[-3000:]}\n{result.stderr[-3000:]}"
    return result.stdout.strip()


def git(folder, *arguments):
    identity = ("-c", "user.name=tfmatrix", "-c", "user.email=tests@example.org")
    dates = dict.fromkeys(("GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"), "2019-02-25T12:00:00Z")
    return sh("git", "-C", folder, *identity, *arguments, env=os.environ | dates)


def wait_for(condition, seconds=300):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return found


def miniature(folder, version="2.2.0"):
    shutil.copytree(ROOT / "tests/miniature", folder, dirs_exist_ok=True)
    (folder / "tensorflow/tf_version.bzl").write_text(f'TF_VERSION = "{version}"\n')
    return folder


def upstream(folder):
    """A repository with a tag for each version."""
    folder.mkdir()
    git(folder, "init", "--quiet", "--initial-branch=master")
    for version in VERSIONS:
        commit(miniature(folder, version), version)
        git(folder, "tag", f"v{version}")
    return folder


def commit(folder, message):
    git(folder, "add", "--all")
    git(folder, "commit", "--quiet", "--message", message)
    return git(folder, "rev-parse", "HEAD")


class Server(http.server.ThreadingHTTPServer):
    """Serves a folder on loopback. It resets the connection for a path as many times as `resets` says."""

    def __init__(self, folder):
        self.folder, self.resets, self.requests, self.posted = folder, {}, [], []
        server = self

        class Handler(http.server.SimpleHTTPRequestHandler):
            def __init__(self, *arguments):
                super().__init__(*arguments, directory=folder)

            def do_GET(self):
                server.requests.append((self.path, self.headers.get("Authorization")))
                if server.resets.get(self.path, 0) <= 0:
                    return super().do_GET()
                server.resets[self.path] -= 1
                self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
                os.close(self.connection.detach())
                return None

            def do_POST(self):
                server.posted.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
                self.send_response(200)
                self.end_headers()

            def log_message(self, *_):
                pass

        # Its address goes into an image's first layer, so the last run's port lets layers be reused.
        remembered = KEPT / "port"
        try:
            super().__init__(("127.0.0.1", int(remembered.read_text())), Handler)
        except OSError:
            super().__init__(("127.0.0.1", 0), Handler)
        if not remembered.exists():
            KEPT.mkdir(exist_ok=True)
            remembered.write_text(str(self.server_port))
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, *_):
        pass

    def put(self, path, content):
        """Serve some bytes, and return their checksum."""
        target = self.folder / path
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)
        return hashlib.sha256(content).hexdigest()


def nvidia_look_alike(folder, packages):
    """Flat signed apt repositories at NVIDIA's paths, with stand-ins under its package names. Returns the key."""
    home = KEPT / "gnupg"
    gpg = ("gpg", "--homedir", home, "--batch", "--yes")
    if not home.exists():
        home.mkdir(parents=True, mode=0o700)
        sh(*gpg, "--passphrase", "", "--quick-generate-key", "tfmatrix tests", "rsa2048", "sign", "never")
    fingerprint = next(line for line in sh(*gpg, "-K", "--with-colons").split() if line.startswith("fpr"))

    cuda, learning = (folder / kind / "repos/ubuntu1804/x86_64" for kind in ("cuda", "machine-learning"))
    for repository, key in ((cuda, "3bf863cc.pub"), (learning, "7fa2af80.pub")):
        repository.mkdir(parents=True)
        index = ""
        for package in packages:
            name, _, version = package.partition("=")
            if name.startswith("libcudnn") == (repository == learning):
                index += _package(repository, name, version or "10.0.130-1")
        (repository / "Packages").write_text(index)
        digest = hashlib.sha256(index.encode()).hexdigest()
        release = f"Date: Mon, 25 Feb 2019 12:00:00 UTC\nSHA256:\n {digest} {len(index)} Packages\n"
        (repository / "Release").write_text(release)
        sh(*gpg, "--clearsign", "--output", repository / "InRelease", repository / "Release")
        (repository / key).write_text(sh(*gpg, "--export", "--armor"))
    sh("gpgconf", "--homedir", home, "--kill", "gpg-agent")
    return fingerprint.strip("fpr:")


def _package(repository, name, version):
    control = f"Package: {name}\nVersion: {version}\nArchitecture: amd64\nMaintainer: tests\nDescription: a stand-in\n"
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch, "root")
        (root / "DEBIAN").mkdir(parents=True)
        (root / "DEBIAN/control").write_text(control)
        if name.startswith("cuda-minimal-build"):
            toolkit = root / "usr/local/cuda-10.0"
            (toolkit / "lib64/stubs").mkdir(parents=True)
            (toolkit / "bin").mkdir()
            (toolkit / "bin/nvcc").write_text("#!/bin/sh\necho 'Cuda compilation tools, release 10.0, V10.0.130'\n")
            (toolkit / "bin/nvcc").chmod(0o755)
            empty = ("gcc", "-shared", "-x", "c", "/dev/null", "-o")
            sh(*empty, toolkit / "lib64/stubs/libcuda.so", "-Wl,-soname,libcuda.so.1")
            # As TensorFlow's own libraries do, it needs the driver's library by a name that the stub lacks.
            needs_driver = ("-Wl,--no-as-needed", f"-L{toolkit}/lib64/stubs", "-lcuda")
            sh(*empty, toolkit / "lib64/libcudart.so.10.0", "-Wl,-soname,libcudart.so.10.0", *needs_driver)
            (toolkit / "lib64/libcudart.so").symlink_to("libcudart.so.10.0")
        file = repository / f"{name}.deb"
        sh("dpkg-deb", "--root-owner-group", "--build", root, file)
    content = file.read_bytes()
    return f"{control}Filename: ./{file.name}\nSize: {len(content)}\nSHA256: {hashlib.sha256(content).hexdigest()}\n\n"


class Daemon:
    """A Docker daemon of the test's own."""

    def __init__(self, folder, path=""):
        self.folder, self.path = folder, path
        self.host = f"unix://{folder}/docker.sock"

    def start(self):
        (self.folder / "daemon.json").write_text("{}")
        flags = {"data-root": "data", "exec-root": "run", "pidfile": "pid", "config-file": "daemon.json"}
        driver = sh("docker", "info", "--format", "{{.Driver}}")
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                [
                    *("dockerd", "--host", self.host, "--bridge=none", "--iptables=false", "--ip-forward=false"),
                    *(f"--{flag}={self.folder / name}" for flag, name in flags.items()),
                    f"--storage-driver={driver}",
                    f"--containerd-namespace={self.folder.name}",
                    "--shutdown-timeout=2",
                ],
                env=os.environ | {"PATH": f"{self.path or self.folder}:{os.environ['PATH']}"},
                stdout=log,
                stderr=log,
            )
        wait_for(lambda: subprocess.run(["docker", "-H", self.host, "info"], capture_output=True).returncode == 0, 90)

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def docker(self, *arguments):
        return sh("docker", "--host", self.host, *arguments)

    def receive(self, *images):
        sh("bash", "-o", "pipefail", "-c", 'docker save "$@" | docker --host "$0" load', self.host, *images)


@contextlib.contextmanager
def private_daemon(path=""):
    folder = Path(tempfile.mkdtemp(prefix="tfm-"))  # short, since it holds sockets
    daemon = Daemon(folder, path)
    try:
        daemon.start()
        yield daemon
    finally:
        daemon.stop()
        for mount in sorted((line.split()[1] for line in Path("/proc/mounts").read_text().splitlines()), reverse=True):
            if mount.startswith(f"{folder}/"):
                sh("umount", "--lazy", mount)
        shutil.rmtree(folder)
