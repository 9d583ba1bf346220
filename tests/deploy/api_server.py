"""A real kube-apiserver over etcd. There are no controllers and no nodes, so nothing is ever scheduled."""

import os
import secrets
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import yaml
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.deploy.servers import listens, new_address, output, program, running


@dataclass(frozen=True)
class ApiServer:
    config: Path

    def kubectl(self, *arguments, **options):
        return output(*self.command(*arguments), **options)

    def command(self, *arguments):
        cache = self.config.with_name("cache")
        options = [f"--kubeconfig={self.config}", f"--cache-dir={cache}", "--warnings-as-errors"]
        return [program("kubectl"), *options, *map(str, arguments)]

    def helm(self, *arguments):
        environment = {"PATH": os.defpath, "HOME": str(self.config.parent), "KUBECONFIG": str(self.config)}
        command = [program("helm"), *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, text=True, env=environment)
        # The API server's warnings, such as Pod Security's, come on stderr.
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    def is_ready(self):
        return subprocess.run(self.command("get", "--raw=/readyz"), capture_output=True).returncode == 0


@contextmanager
def api_server(home):
    address, token = new_address(), secrets.token_hex()
    (home / "tokens.csv").write_text(f"{token},admin,admin,system:masters\n")
    (home / "accounts.key").write_bytes(_private_key())
    server = ApiServer(home / "kubeconfig")
    cluster = {"server": f"https://{address}:6443", "certificate-authority": f"{home}/apiserver.crt"}
    config = {
        "apiVersion": "v1",
        "kind": "Config",
        "current-context": "test",
        "clusters": [{"name": "test", "cluster": cluster}],
        "users": [{"name": "test", "user": {"token": token}}],
        "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
    }
    server.config.write_text(yaml.safe_dump(config))
    server.config.chmod(0o600)
    etcd = [
        program("etcd"),
        f"--data-dir={home}/etcd",
        f"--listen-client-urls=http://{address}:2379",
        f"--advertise-client-urls=http://{address}:2379",
        f"--listen-peer-urls=http://{address}:2380",
        "--unsafe-no-fsync",
    ]
    api = [
        program("kube-apiserver"),
        f"--etcd-servers=http://{address}:2379",
        f"--bind-address={address}",
        f"--advertise-address={address}",
        "--endpoint-reconciler-type=none",
        f"--cert-dir={home}",
        f"--token-auth-file={home}/tokens.csv",
        "--authorization-mode=RBAC",
        "--service-cluster-ip-range=10.96.0.0/16",
        "--service-account-issuer=https://kubernetes.default.svc",
        f"--service-account-key-file={home}/accounts.key",
        f"--service-account-signing-key-file={home}/accounts.key",
    ]
    bare = {"PATH": os.defpath}
    with (
        running("etcd", home, etcd, lambda: listens(address, 2379), env=bare),
        running("api", home, api, lambda: listens(address, 6443) and server.is_ready(), env=bare) as child,
    ):
        yield server
        # Asked nicely, it would wait a minute for its watchers.
        child.process.kill()


def _private_key():
    return rsa.generate_private_key(65537, 2048).private_bytes(
        serialization.Encoding.PEM,
        serialization.PrivateFormat.TraditionalOpenSSL,
        serialization.NoEncryption(),
    )
