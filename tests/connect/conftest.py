import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest
from click.testing import CliRunner

from lorelog_cli.connect.clients import CLIENTS
from lorelog_cli.main import main


@dataclass(frozen=True)
class Machine:
    """A home folder and a repository, both empty."""

    home: Path
    repository: Path

    def lorelog(self, *arguments, status=0, workspace=None, **variables):
        arguments = [*arguments, "--workspace", str(workspace or self.repository)]
        result = CliRunner().invoke(main, arguments, env=variables, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    def git(self, *arguments):
        return subprocess.check_output(["git", "-C", self.repository, *arguments], text=True)

    def paths(self, client):
        return [file.path for file in CLIENTS[client](self.repository).files]

    def write(self, client, *contents):
        for path, content in zip(self.paths(client), contents, strict=False):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return self.paths(client)[0]

    def snapshot(self):
        """Every file's content, and every folder, but for the empty ones of Lorelog's own."""
        own = self.home / "config/lorelog"
        paths = self.home.parent.rglob("*")
        return {p: p.is_file() and p.read_bytes() for p in paths if p.is_file() or not p.is_relative_to(own)}


@pytest.fixture
def machine(tmp_path, monkeypatch):
    machine = Machine(tmp_path.resolve() / "home", tmp_path.resolve() / "Ann's café")
    (machine.home / "config").mkdir(parents=True)
    machine.repository.mkdir()
    for name in list(os.environ):
        if name.startswith(("LORELOG_", "XDG_", "GIT_", "CLAUDE_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(machine.home))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(machine.home / "config"))
    monkeypatch.setenv("LORELOG_HOME", str(machine.home / "data"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    machine.git("init", "--quiet")
    return machine
