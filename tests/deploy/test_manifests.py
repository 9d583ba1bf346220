"""What the overlays and the Compose file name must exist in the product."""

import base64
import os
import re
import subprocess
import tomllib
from urllib.parse import urlsplit

import click
import pytest

from lorelog.config.settings import Settings, load_settings
from lorelog_api.server import FINISH_SECONDS
from lorelog_cli.main import main
from lorelog_local.programs import POSTGRES_MAJOR
from tests.deploy.compose import compose_services, config_command, copy_of_deploy
from tests.deploy.manifests import ROOT
from tests.deploy.servers import output
from tests.deploy.shape import LOGINS, secrets_for

VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]


def settings_of(arguments, environment):
    """Raises if the command or a setting is not Lorelog's."""
    name, *rest = arguments
    main.commands[name].make_context(name, rest, click.Context(main))
    return load_settings(environment)


def listening_port(arguments, settings):
    return {"serve": settings.port, "worker": settings.worker_port, "compactor": settings.worker_port}.get(
        arguments[0]
    )


def secrets_of(overlay):
    made = {
        secret["metadata"]["name"]: {
            key: base64.b64decode(value).decode() for key, value in secret["data"].items()
        }
        for secret in overlay.every("Secret")
    }
    return made or secrets_for("127.0.0.1", "/ledger")


@pytest.fixture(scope="module")
def compose(tmp_path_factory):
    return compose_services(tmp_path_factory.mktemp("compose"))


def test_every_pods_command_settings_and_port_are_lorelogs(overlay):
    assert overlay.product.keys() == {"migrate", "write", "query", "mcp", "worker", "compactor", "operator"}
    for name, workload in overlay.product.items():
        arguments = workload.container["args"]
        settings = settings_of(arguments, workload.environment(secrets_of(overlay)))
        if name != "migrate":
            assert (settings.host, listening_port(arguments, settings)) == ("0.0.0.0", workload.port("http"))
            assert (
                settings.drain_delay_seconds + FINISH_SECONDS < workload.pod["terminationGracePeriodSeconds"]
            )
        [rule] = overlay.named("Ingress", "lorelog")["spec"]["rules"]
        assert (settings.allowed_hosts, settings.public_url) == (rule["host"], f"https://{rule['host']}")


def test_dev_has_the_probes_that_are_run_from_production(dev, production):
    def probes(overlay):
        return {
            (name, field): value
            for name in production.workloads
            for field, value in overlay.workloads[name].container.items()
            if field.endswith("Probe")
        }

    assert probes(dev) == probes(production)


def test_devs_addresses_and_passwords_are_those_of_its_stores(dev):
    secrets = secrets_of(dev)
    passwords = dev.workloads["postgres-logins"].environment(secrets)
    listening = {
        (each["metadata"]["name"], each["spec"]["ports"][0]["port"]) for each in dev.every("Service")
    }
    for name, workload in dev.product.items():
        settings = load_settings(workload.environment(secrets))
        for url in filter(None, (settings.database_url, settings.redis_url, settings.qdrant_url)):
            assert (urlsplit(url).hostname, urlsplit(url).port) in listening
        login = "owner" if name in ("migrate", "compactor") else name
        database = urlsplit(settings.database_url)
        assert (database.username, database.password) == (
            LOGINS[login],
            passwords[f"{login.upper()}_PASSWORD"],
        )


def test_no_path_has_a_character_that_ingress_nginx_refuses_for_its_type(overlay):
    [rule] = overlay.named("Ingress", "lorelog")["spec"]["rules"]
    checked = [each["path"] for each in rule["http"]["paths"] if each["pathType"] != "ImplementationSpecific"]
    assert checked and [path for path in checked if not re.fullmatch(r"/[\w/-]*", path, re.ASCII)] == []


def test_production_holds_no_secret_and_no_store(production):
    assert production.every("Secret", "StatefulSet", "PersistentVolumeClaim") == []


def test_every_service_autoscaler_and_budget_finds_its_pods(overlay):
    def selected(labels):
        [found] = [each for each in overlay.workloads.values() if labels.items() <= each.labels.items()]
        return found

    for service in overlay.every("Service"):
        [port] = service["spec"]["ports"]
        offered = selected(service["spec"]["selector"]).container["ports"]
        assert any(port.get("targetPort", port["port"]) in each.values() for each in offered)
    for budget in overlay.every("PodDisruptionBudget"):
        assert selected(budget["spec"]["selector"]["matchLabels"]).object["kind"] == "Deployment"
    for scaler in overlay.every("HorizontalPodAutoscaler"):
        # Applying a count would undo the autoscaler's.
        assert "replicas" not in overlay.named("Deployment", scaler["spec"]["scaleTargetRef"]["name"])["spec"]


def test_every_container_has_a_read_only_root_and_a_memory_limit(overlay):
    for workload in overlay.workloads.values():
        assert workload.container["securityContext"]["readOnlyRootFilesystem"]
        assert workload.container["resources"]["limits"]["memory"]


def test_every_compose_command_setting_and_port_is_lorelogs(compose):
    ours = {name: service for name, service in compose.items() if service["image"].startswith("lorelog:")}
    assert ours.keys() == {"migrate", "api", "operator", "worker", "compactor"}
    for service in ours.values():
        settings = settings_of(service["command"], service["environment"])
        for port in service.get("ports", []):
            assert port["target"] == listening_port(service["command"], settings)
    assert {port["host_ip"] for service in compose.values() for port in service.get("ports", [])} == {
        "127.0.0.1"
    }
    assert compose["api"]["ports"][0]["published"] == str(Settings().port)


def test_compose_starts_nothing_without_secrets_and_they_are_made_once(tmp_path):
    deploy = copy_of_deploy(tmp_path)
    refused = subprocess.run(config_command(deploy), capture_output=True, text=True, env={"PATH": os.defpath})
    assert refused.returncode and "run deploy/new-secrets.sh" in refused.stderr

    output(deploy / "new-secrets.sh")
    made = (deploy / ".env").read_text()
    assert len(set(re.findall(r"=([0-9a-f]{48})\n", made))) == len(made.splitlines())
    assert (deploy / ".env").stat().st_mode & 0o777 == 0o600
    assert subprocess.run([deploy / "new-secrets.sh"], capture_output=True).returncode == 1
    assert (deploy / ".env").read_text() == made


def test_every_image_is_pinned_and_to_one_version(compose, dev, production, chart):
    images = {service["image"] for service in compose.values()}
    images |= {
        each.container["image"] for overlay in (dev, production, chart) for each in overlay.workloads.values()
    }
    pinned = {tuple(image.rpartition("/")[2].split(":")) for image in images}
    versions = dict(pinned)
    assert len(versions) == len(pinned)
    assert all(re.match(r"v?\d+\.\d+", version) for version in versions.values())
    assert versions["lorelog"] == VERSION
    assert versions["postgres"].startswith(f"{POSTGRES_MAJOR}.")
