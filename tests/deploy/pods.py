"""A workload's container as a process, with the command, settings and probes of its manifest."""

import os
import re
import signal
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path

from lorelog_local.child import Child
from tests.deploy.servers import new_address, program

LORELOG = str(Path(sys.executable).with_name("lorelog"))


class Pod:
    def __init__(self, workload, home, secrets, services=None):
        """`services` gives the address of each Service by its name, in place of the cluster's DNS."""
        self.workload, self.address = workload, new_address()
        self.component = workload.labels["app.kubernetes.io/component"]
        self.name = f"{self.component}-{self.address}"
        container = workload.container
        own_image = "command" not in container
        first, *arguments = [LORELOG, *container["args"]] if own_image else container["command"]
        hosts = {"0.0.0.0": self.address, **(services or {})}
        environment = {
            # The model is in this user's cache rather than in an image.
            **{name: os.environ[name] for name in ("HOME", "XDG_CACHE_HOME") if name in os.environ},
            "HF_HUB_OFFLINE": "1",
            **{name: _resolved(value, hosts) for name, value in workload.environment(secrets).items()},
        }
        self.child = Child(
            self.name,
            home,
            [program(first), *workload.unpack(arguments, home / self.name)],
            lambda: self.passes("readinessProbe"),
            # The signals that the two images name.
            signal.SIGTERM if own_image else signal.SIGUSR1,
            options={"env": environment, "cwd": "/"},
        )

    def passes(self, probe):
        request = self.workload.container[probe]["httpGet"]
        port = self.workload.port(request["port"])
        with suppress(OSError), closing(HTTPConnection(self.address, port, timeout=60)) as connection:
            connection.request("GET", request["path"])
            return connection.getresponse().status == 200
        return False

    def kill(self):
        if self.child.running:
            os.killpg(self.child.process.pid, signal.SIGKILL)
            self.child.process.wait()

    def peak_memory(self):
        """The most that the process has had resident, in MiB."""
        status = Path(f"/proc/{self.child.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) // 1024


def _resolved(value, hosts):
    host, colon, port = value.partition(":")
    return hosts.get(host, host) + colon + port
