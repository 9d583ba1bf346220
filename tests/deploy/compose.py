"""deploy/compose.yaml as Compose resolves it, with secrets from deploy/new-secrets.sh."""

import json
import os
import shutil

from tests.deploy.manifests import ROOT
from tests.deploy.servers import output, program


def copy_of_deploy(folder):
    return shutil.copytree(ROOT / "deploy", folder / "deploy", ignore=shutil.ignore_patterns("*.env"))


def config_command(deploy):
    """`config` only reads files: it needs no container engine."""
    return [program("docker-compose"), "--file", deploy / "compose.yaml", "config", "--format=json"]


def compose_services(folder):
    deploy = copy_of_deploy(folder)
    output(deploy / "new-secrets.sh")
    return json.loads(output(*config_command(deploy), env={"PATH": os.defpath}))["services"]
