import json
import subprocess

import pytest

from lorelog.config.settings import load_settings
from tests.deploy.manifests import CHART, ROOT, render_chart
from tests.deploy.servers import output, program


def test_it_lints():
    assert "0 chart(s) failed" in output(program("helm"), "lint", "--strict", CHART)


def test_the_plain_manifests_are_rendered_from_it(tmp_path):
    def files(folder):
        return {path.name: path.read_text() for path in folder.glob("lorelog/templates/*")}

    output(program("helm"), "template", CHART, "--set=kustomize=true", f"--output-dir={tmp_path}")
    assert files(tmp_path) and files(ROOT / "k8s/base") == files(tmp_path), "Run `make manifests`."


def test_it_installs_upgrades_and_rolls_back_under_restricted_pod_security(cluster):
    def versions():
        found = json.loads(cluster.kubectl("get", "deployments,jobs", "-n", "helm", "-o", "json"))["items"]
        images = [
            (each["kind"], each["spec"]["template"]["spec"]["containers"][0]["image"]) for each in found
        ]
        return {(kind, image) for kind, image in images if "lorelog:" in image}

    namespace = (ROOT / "k8s/base/namespace.yaml").read_text().replace("  name: lorelog", "  name: helm")
    cluster.kubectl("apply", "-f", "-", input=namespace)
    for tag in ("1", "1", "2"):
        cluster.helm(
            "upgrade", "--install", "lorelog", CHART, "-n", "helm", "--set-string", f"image.tag={tag}"
        )
        assert versions() == {("Job", f"lorelog:{tag}"), ("Deployment", f"lorelog:{tag}")}
    cluster.helm("rollback", "lorelog", "-n", "helm")
    assert versions() == {("Job", "lorelog:1"), ("Deployment", "lorelog:1")}
    cluster.helm("uninstall", "lorelog", "-n", "helm")
    assert versions() == set()


def test_settings_arrive_as_written_and_roll_the_pods(chart):
    given = {
        "LORELOG_WRITE_QUEUE": 10_000_000,
        "LORELOG_OAUTH": False,
        "LORELOG_PLANS": {"free": {"memories": 1000}},
        "LORELOG_ALLOWED_HOSTS": "a.example, b.example",
    }
    changed = render_chart({"host": "a.example", "settings": given})
    settings = load_settings(changed.named("ConfigMap", "lorelog-settings")["data"])
    assert (settings.write_queue, settings.oauth, settings.plans["free"].memories) == (
        10_000_000,
        False,
        1000,
    )
    assert (settings.public_url, settings.allowed_hosts) == ("https://a.example", "a.example, b.example")
    for name in changed.product.keys() - {"migrate"}:
        templates = [each.workloads[name].object["spec"]["template"] for each in (chart, changed)]
        assert templates[0] != templates[1]


def test_the_ingress_and_an_autoscaler_can_be_left_out_and_pods_placed():
    pod = {"nodeSelector": {"pool": "memory"}, "imagePullSecrets": [{"name": "registry"}]}
    changed = render_chart({"ingress": {"enabled": False}, "worker": {"autoscaler": None}, "pod": pod})
    assert changed.every("Ingress") == []
    scaled = {each["metadata"]["name"] for each in changed.every("HorizontalPodAutoscaler")}
    assert scaled == {f"lorelog-{name}" for name in ("write", "query", "mcp", "router")}
    assert all(pod.items() <= each.pod.items() for each in changed.workloads.values())


@pytest.mark.parametrize("value", ["hots=a.example", "host=https://a.example", "compactor.replicas=2"])
def test_a_mistaken_value_is_refused_by_name(value):
    done = subprocess.run(
        [program("helm"), "template", CHART, "--set", value], capture_output=True, text=True
    )
    assert done.returncode and value.partition("=")[0].rpartition(".")[2] in done.stderr
