"""Real servers, each on a loopback address of its own, so that all keep the ports that the manifests name."""

import itertools
import os
import random
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress

from lorelog_local.child import Child, stop_together

_network = f"127.{random.SystemRandom().randint(2, 254)}.{os.getpid() % 256}"
_hosts = itertools.count(1)


def new_address():
    return f"{_network}.{next(_hosts)}"


def program(name):
    found = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    assert found, (
        f"{name} is missing. Run these tests with `make test-deploy`: see docs/operating/deployment.md."
    )
    return found


def output(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=1500, **options)
    assert done.returncode == 0, f"{command} ended with {done.returncode}:\n{done.stdout}{done.stderr}"
    return done.stdout


def listens(address, port):
    with suppress(OSError), socket.create_connection((address, port), timeout=5):
        return True
    return False


@contextmanager
def running(name, home, command, answers, **options):
    child = Child(name, home, [str(part) for part in command], answers, options=options)
    child.start()
    try:
        child.wait_ready()
        yield child
    finally:
        stop_together([child])
