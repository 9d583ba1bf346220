import json
import subprocess

import yaml

from tests.deploy.manifests import edited, render, with_keda
from tests.local.processes import eventually

# KEDA's own definition is not at hand, so this one accepts any fields.
SCALED_OBJECTS = """
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: scaledobjects.keda.sh}
spec:
  group: keda.sh
  scope: Namespaced
  names: {kind: ScaledObject, plural: scaledobjects}
  versions:
    - name: v1alpha1
      served: true
      storage: true
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
"""


def moved(overlay, folder, namespace):
    return edited(overlay, folder, {"namespace: lorelog": f"namespace: {namespace}"})


def apply(cluster, overlay):
    created = cluster.kubectl("apply", "--validate=strict", "-k", overlay).splitlines()
    assert len(created) == len(render(overlay).objects)
    assert [line for line in created if not line.endswith(" created")] == []


def test_the_dev_overlay_applies_with_no_warning(cluster, tmp_path):
    apply(cluster, moved("dev", tmp_path, "dev"))


def test_production_applies_and_upgrades_with_the_migration_first(cluster, tmp_path):
    def versions():
        found = json.loads(cluster.kubectl("get", "deployments,jobs", "-n", "live", "-o", "json"))["items"]
        images = [
            (each["kind"], each["spec"]["template"]["spec"]["containers"][0]["image"]) for each in found
        ]
        return {(kind, image.rpartition(":")[2]) for kind, image in images if "lorelog:" in image}

    apply(cluster, moved("production", tmp_path / "old", "live"))
    changes = {
        "namespace: lorelog": "namespace: live",
        "newTag: 0.2.0": "newTag: next",
        "SHARDS=6": "SHARDS=12",
    }
    new = edited("production", tmp_path / "new", changes)

    # The steps in docs/operating/deployment.md.
    cluster.kubectl("-n", "live", "delete", "job", "lorelog-migrate", "--ignore-not-found")
    first = cluster.kubectl("apply", "-k", new, "-l", "app.kubernetes.io/component in (migrate,settings)")
    assert [line.partition("/")[0] for line in first.splitlines()] == ["configmap", "job.batch"]
    assert versions() == {("Job", "next"), ("Deployment", "0.2.0")}
    cluster.kubectl("apply", "-k", new)
    assert versions() == {("Job", "next"), ("Deployment", "next")}


def test_keda_takes_the_place_of_the_workers_autoscaler(cluster, tmp_path):
    cluster.kubectl("apply", "-f", "-", input=SCALED_OBJECTS)
    overlay = with_keda(tmp_path, "scaled")
    eventually(lambda: "scaledobjects" in cluster.kubectl("api-resources", "--api-group=keda.sh"))
    apply(cluster, overlay)
    scalers = render(overlay).every("HorizontalPodAutoscaler", "ScaledObject")
    of_workers = [each for each in scalers if each["spec"]["scaleTargetRef"]["name"] == "lorelog-worker"]
    assert [each["kind"] for each in of_workers] == ["ScaledObject"]


def test_a_pod_that_could_gain_privileges_would_fail_these_tests(cluster, tmp_path):
    manifests = render(moved("production", tmp_path, "lax"))
    deployment = manifests.workloads["write"]
    del deployment.container["securityContext"]["allowPrivilegeEscalation"]
    text = yaml.safe_dump_all([manifests.named("Namespace", "lax"), deployment.object])
    done = subprocess.run(cluster.command("apply", "-f", "-"), input=text, text=True, capture_output=True)
    assert done.returncode == 1
    assert 'would violate PodSecurity "restricted:latest"' in done.stderr
