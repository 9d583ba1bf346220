"""The stores that tests run on. With LORELOG_TEST_QDRANT naming Qdrant's program, real servers take Edge's place.

There are LORELOG_TEST_QDRANT_NODES of them, behind an HAProxy on the socket that Edge would have had.
"""

import os
import shutil
from contextlib import ExitStack, contextmanager

import httpx

from lorelog_local.child import Child, stop_together
from lorelog_local.sockets import is_ready
from lorelog_local.stores import STORES, local_stores
from tests.local.processes import free_port

PROGRAM = os.environ.get("LORELOG_TEST_QDRANT")
NODES = [f"qdrant-{n}" for n in range(int(os.environ.get("LORELOG_TEST_QDRANT_NODES", 1)))] if PROGRAM else []
CLUSTERED = {"qdrant_shards": 3, "qdrant_replicas": 3} if NODES[1:] else {}
_BALANCER = """defaults
    mode http
    retries 3
    option redispatch 1
    timeout connect 1s
    timeout client 1h
    timeout server 1h
listen qdrant
    bind {socket}
    option httpchk GET /readyz
    default-server check inter 500ms fall 1 rise 1 on-marked-down shutdown-sessions
"""


@contextmanager
def running_stores(home, names=STORES):
    if not PROGRAM:
        with local_stores(home, names) as stores:
            yield stores
        return
    with local_stores(home, set(names) - {"qdrant"}) as stores, ExitStack() as stack:
        ports = {name: (free_port(), free_port()) for name in NODES}
        socket = (home / "sockets").resolve() / "qdrant.sock"
        servers = "".join(f"    server {name} 127.0.0.1:{http}\n" for name, (http, _) in ports.items())
        (home / "haproxy.cfg").write_text(_BALANCER.format(socket=socket) + servers)
        balancer = [
            shutil.which("haproxy", path=f"{os.defpath}:/usr/sbin"),
            "-db",
            "-f",
            str(home / "haproxy.cfg"),
        ]
        children = {name: _node(home, name, *ports[name], ports[NODES[0]][1]) for name in NODES}
        children["qdrant"] = Child("qdrant", home, balancer, lambda: is_ready(socket))
        stack.callback(stop_together, list(children.values()))
        stores.children |= children
        stores.qdrant_url = f"unix://{socket}"
        for name in children:
            stores.start(name)
        yield stores


def all_replicas_active(stores):
    """Trivially so without a cluster."""
    if not CLUSTERED:
        return True
    with httpx.Client(transport=httpx.HTTPTransport(uds=stores.qdrant_url.removeprefix("unix://"))) as http:
        names = [
            each["name"] for each in http.get("http://qdrant/collections").json()["result"]["collections"]
        ]
        found = [http.get(f"http://qdrant/collections/{name}/cluster").json().get("result") for name in names]
    shards = [shard for each in found if each for shard in each["local_shards"] + each["remote_shards"]]
    return all(shard["state"] == "Active" for shard in shards)


def _node(home, name, http, peer, first_peer):
    folder = home / "qdrant" / name
    command = [PROGRAM, "--disable-telemetry"]
    settings = {"SERVICE__HOST": "127.0.0.1", "SERVICE__HTTP_PORT": http, "SERVICE__GRPC_PORT": free_port()}
    if CLUSTERED:
        settings |= {"CLUSTER__ENABLED": "true", "CLUSTER__P2P__PORT": peer}
        command += ["--uri", f"http://127.0.0.1:{peer}"]
        command += ["--bootstrap", f"http://127.0.0.1:{first_peer}"] if peer != first_peer else []
    return Child(
        name,
        home,
        command,
        lambda: is_ready(("127.0.0.1", http)),
        prepare=lambda: folder.mkdir(parents=True, exist_ok=True),
        options={"cwd": folder, "env": {f"QDRANT__{key}": str(value) for key, value in settings.items()}},
    )
