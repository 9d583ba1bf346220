"""A stand-in for the official Python image, made of this machine's Python, so that no registry is needed."""

import os
import re
import shutil
import ssl
import subprocess
import sys
import sysconfig
from pathlib import Path

from tests.deploy.servers import output, program

# What lets pip and the hub's client work here as they do outside the build.
PASSED_ON = re.compile(r"HF_(HUB_.*|ENDPOINT)|PIP_(INDEX_URL|DEFAULT_TIMEOUT)|(?i:(https?|no)_proxy)")
CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt"


def lay_out(root):
    """Fill `root` with the file system, and return the image's variables."""
    library = root / f"usr/local/lib/python{sysconfig.get_python_version()}"
    skipped = shutil.ignore_patterns("site-packages", "test", "idlelib", "config-*", "*.opt-?.pyc")
    shutil.copytree(sysconfig.get_path("stdlib"), library, ignore=skipped)
    shutil.copytree(Path(sysconfig.get_path("purelib"), "pip"), library / "site-packages/pip")

    programs = {"/usr/local/bin/python": sys.executable}
    programs |= {f"/bin/{name}": program(name) for name in ("sh", "find", "grep", "install")}
    for target, source in programs.items():
        _copy(source, root, target)
    # Those of the programs, and those that a wheel may count on without carrying them.
    linked = subprocess.run(
        ["ldd", *programs.values(), *library.glob("lib-dynload/*.so")], capture_output=True, text=True
    )
    system = Path("/lib", sysconfig.get_config_var("MULTIARCH"))
    expected = ("stdc++.so.6", "gcc_s.so.1", "dl.so.2", "pthread.so.0", "rt.so.1", "util.so.1", "resolv.so.2")
    for source in {*re.findall(r"=> (/\S+)", linked.stdout), *(system / f"lib{name}" for name in expected)}:
        _copy(source, root, system / Path(source).name)
    for loader in set(re.findall(r"^\t(/\S+)", linked.stdout, re.MULTILINE)):
        _copy(loader, root, loader)

    _copy(os.environ.get("SSL_CERT_FILE") or ssl.get_default_verify_paths().cafile, root, CERTIFICATES)
    (root / "etc/passwd").write_text("root:x:0:0::/root:/bin/sh\n")
    (root / "tmp").mkdir()
    output("chmod", "-R", "u=rwX,go=rX", root)
    (root / "tmp").chmod(0o1777)
    passed = {name: value for name, value in os.environ.items() if PASSED_ON.fullmatch(name)}
    return passed | {"PATH": "/usr/local/bin:/bin", "SSL_CERT_FILE": CERTIFICATES, "PIP_CERT": CERTIFICATES}


def _copy(source, root, target):
    copy = root / Path(target).relative_to("/")
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, copy)
