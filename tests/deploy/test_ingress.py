"""The Ingress under a real Traefik, and the router behind it. The APIs are stand-ins that say who they are."""

import os
import re
import threading
from contextlib import ExitStack, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest
import yaml

from lorelog.app.core import Core
from lorelog.config.settings import Settings
from lorelog_api.app import create_app
from lorelog_api.query import QUERY_ROUTES
from lorelog_api.write import WRITE_ROUTES
from lorelog_local.child import stop_together
from tests.deploy.pods import Pod
from tests.deploy.servers import new_address, program, running

INSIDE = ["/metrics", "/healthz", "/readyz", "/operator/v1/tenants"]
first_event_read = threading.Event()


class StandIn(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def answer(self):
        left = size = int(self.headers.get("Content-Length", 0))
        while left and (chunk := self.rfile.read(min(left, 2**20))):
            left -= len(chunk)
        self.send_response(200)
        self.send_header("Served-By", self.server.name)
        self.send_header("Received", size - left)
        for name in ("Host", "X-Forwarded-For", "X-Forwarded-Proto"):
            self.send_header(f"Saw-{name}", ", ".join(self.headers.get_all(name, [])))
        if self.headers["Accept"] == "text/event-stream":
            self.stream()
        else:
            self.send_header("Content-Length", 0)
            self.end_headers()

    def stream(self):
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Connection", "close")
        self.end_headers()
        self.wfile.write(b"data: first\n\n")
        if first_event_read.wait(60):
            self.wfile.write(b"data: second\n\n")

    def log_message(self, *_):
        pass

    do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = do_OPTIONS = answer


@contextmanager
def stand_in(name):
    with ThreadingHTTPServer((new_address(), 8420), StandIn) as server:
        server.name = name
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server.server_address[0]
        server.shutdown()


def alias(service, address):
    """With no pods to select, a Service becomes a name for its stand-in."""
    return service | {
        "spec": {"type": "ExternalName", "externalName": address, "ports": service["spec"]["ports"]}
    }


@pytest.fixture(scope="module")
def public(cluster, production, tmp_path_factory):
    """A client outside the cluster."""
    home, address = tmp_path_factory.mktemp("ingress"), new_address()
    ingress = production.named("Ingress", "lorelog")
    with ExitStack() as stack:
        names = ("write", "query", "mcp", "operator")
        services = {f"lorelog-{name}": stack.enter_context(stand_in(name)) for name in names}
        router = Pod(production.workloads["router"], home, {}, services)
        router.child.start()
        stack.callback(stop_together, [router.child])
        router.child.wait_ready()
        services["lorelog-router"] = router.address

        aliases = [alias(each, services[each["metadata"]["name"]]) for each in production.every("Service")]
        objects = [production.named("Namespace", "lorelog"), ingress, *aliases]
        cluster.kubectl("apply", "-f", "-", input=yaml.safe_dump_all(objects))

        host = {"Host": ingress["spec"]["rules"][0]["host"]}
        # Traefik makes up a certificate, since the Ingress's secret is the user's to make.
        client = httpx.Client(
            base_url=f"https://{address}:8443", headers=host, verify=False, trust_env=False, timeout=120
        )
        stack.enter_context(client)

        def routes():
            with suppress(httpx.TransportError):
                return client.get("/v1").is_success and client.get("/mcp").is_success

        traefik = [
            program("traefik"),
            f"--entrypoints.websecure.address={address}:8443",
            "--entrypoints.websecure.transport.respondingtimeouts.readtimeout=1h",
            "--providers.kubernetesingress.namespaces=lorelog",
            "--providers.kubernetesingress.allowexternalnameservices",
            "--global.checknewversion=false",
        ]
        environment = {"PATH": os.defpath, "KUBECONFIG": str(cluster.config)}
        stack.enter_context(running("traefik", home, traefik, routes, env=environment))
        yield client


def served_by(public, method, path):
    return public.request(method, re.sub(r"\{[^}]+\}", "an-id", path)).headers.get("Served-By")


@pytest.mark.parametrize(("side", "routes"), [("write", WRITE_ROUTES), ("query", QUERY_ROUTES)])
def test_every_v1_route_reaches_the_side_that_serves_it(public, side, routes):
    astray = [
        f"{route.method} {route.path}{ending}"
        for route in routes
        for ending in ("", "/", "?space=a")
        if served_by(public, route.method, route.path + ending) != side
    ]
    assert routes
    assert astray == [], "Add a rule to k8s/chart/haproxy.cfg."


async def test_every_other_route_reaches_the_pods_that_serve_all(public, tmp_path):
    split = {route.name for route in WRITE_ROUTES + QUERY_ROUTES}
    no_stores = Settings(database_url=f"postgresql:///?host={tmp_path}", redis_url=f"unix://{tmp_path}/redis")
    async with Core.open(no_stores) as core, (app := create_app(core, "all")).lifespan():
        routes = app.routes
    paths = {
        route.path
        for route in routes
        if not split & {handler.name for handler in getattr(route, "route_handlers", [])}
    }
    assert "/mcp" in paths
    astray = [path for path in paths - set(INSIDE) if served_by(public, "GET", path) != "mcp"]
    assert astray == [], "Add a path to k8s/chart/templates/ingress.yaml."


@pytest.mark.parametrize("path", INSIDE)
def test_metrics_probes_and_the_operator_api_stay_inside(public, path):
    response = public.get(path)
    assert (response.status_code, response.headers.get("Served-By")) == (404, None)


def test_an_api_learns_the_public_host_the_scheme_and_the_callers_address(public):
    seen = public.get("/v1/stats").headers
    assert seen["Saw-Host"] == "lorelog.example.com"
    assert seen["Saw-X-Forwarded-Proto"] == "https"
    assert seen["Saw-X-Forwarded-For"] == "127.0.0.1"


def test_an_upload_of_one_gibibyte_passes(public):
    body = (bytes(2**20) for _ in range(1024))
    reply = public.post("/v1/import", content=body, headers={"Content-Length": str(2**30)}).headers
    assert (reply["Served-By"], int(reply["Received"])) == ("write", 2**30)


def test_an_event_arrives_while_its_stream_is_open(public):
    with public.stream("GET", "/v1/events", headers={"Accept": "text/event-stream"}) as response:
        events = filter(None, response.iter_lines())
        assert next(events) == "data: first"
        first_event_read.set()
        assert list(events) == ["data: second"]
