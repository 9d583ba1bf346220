"""An overlay as Kustomize renders it, or the chart as Helm does."""

import functools
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

import yaml

from tests.deploy.servers import output, program

ROOT = Path(__file__).parents[2]
OVERLAYS = ROOT / "k8s/overlays"
CHART = ROOT / "k8s/chart"


@dataclass(frozen=True)
class Manifests:
    objects: list

    def every(self, *kinds):
        return [each for each in self.objects if each["kind"] in kinds]

    def named(self, kind, name):
        [found] = [each for each in self.every(kind) if each["metadata"]["name"] == name]
        return found

    @property
    def workloads(self):
        found = self.every("Deployment", "StatefulSet", "Job")
        names = [re.sub("^lorelog-|-[0-9a-f]{8}$", "", each["metadata"]["name"]) for each in found]
        return {name: Workload(self, each) for name, each in zip(names, found, strict=True)}

    @property
    def product(self):
        """The workloads that run Lorelog's own image."""
        return {name: each for name, each in self.workloads.items() if "lorelog:" in each.container["image"]}


@dataclass(frozen=True)
class Workload:
    manifests: Manifests
    object: dict

    @property
    def labels(self):
        return self.object["spec"]["template"]["metadata"]["labels"]

    @property
    def pod(self):
        return self.object["spec"]["template"]["spec"]

    @property
    def container(self):
        [container] = self.pod["containers"]
        return container

    def port(self, name):
        [number] = [port["containerPort"] for port in self.container["ports"] if port["name"] == name]
        return number

    def environment(self, secrets):
        """Its variables, in the kubelet's order of precedence. A secret or key that is missing raises."""
        variables = {}
        for source in self.container.get("envFrom", []):
            if "secretRef" in source:
                variables |= secrets[source["secretRef"]["name"]]
            else:
                variables |= self.manifests.named("ConfigMap", source["configMapRef"]["name"])["data"]
        for variable in self.container.get("env", []):
            if reference := variable.get("valueFrom", {}).get("secretKeyRef"):
                variables[variable["name"]] = secrets[reference["name"]][reference["key"]]
            else:
                variables[variable["name"]] = variable["value"]
        return variables

    def unpack(self, arguments, root):
        """Write its mounted ConfigMaps under `root`, and return the arguments with their paths moved there."""
        volumes = {volume["name"]: volume for volume in self.pod["volumes"]}
        for mount in self.container["volumeMounts"]:
            if (source := volumes[mount["name"]].get("configMap")) and not source.get("optional"):
                folder = root / mount["mountPath"].lstrip("/")
                folder.mkdir(parents=True)
                for name, text in self.manifests.named("ConfigMap", source["name"])["data"].items():
                    (folder / name).write_text(text)
        return [f"{root}{argument}" if argument.startswith("/") else argument for argument in arguments]


@functools.cache
def render(overlay):
    return Manifests(list(yaml.safe_load_all(output(program("kubectl"), "kustomize", overlay))))


def render_chart(values=None):
    text = output(program("helm"), "template", CHART, "-f", "-", input=yaml.safe_dump(values or {}))
    return Manifests(list(filter(None, yaml.safe_load_all(text))))


def edited(overlay, folder, changes):
    """A copy of an overlay, with text in its kustomization replaced as a user would."""
    for part in ("k8s", "deploy/postgres"):
        shutil.copytree(ROOT / part, folder / part)
    file = folder / "k8s/overlays" / overlay / "kustomization.yaml"
    text = file.read_text()
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    file.write_text(text)
    return file.parent


def with_keda(folder, namespace="lorelog"):
    changes = {"# components:": "components:", "namespace: lorelog": f"namespace: {namespace}"}
    return edited("production", folder, changes)
