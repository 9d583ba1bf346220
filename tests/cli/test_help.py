"""The command line against its help and its completion."""

import os
import re
import sys
from pathlib import Path
from typing import get_args

import click

from lorelog_cli.connect.clients import CLIENTS
from lorelog_cli.connect.commands import CLIENT_NAMES
from lorelog_cli.everyday import options
from lorelog_cli.failures import Exit
from lorelog_cli.main import main
from lorelog_cli.service import repair_commands
from lorelog_client.wire.values import Category, Kind, StatusFilter
from lorelog_workers.projections import PROJECTIONS
from tests.local.processes import clean_environment, run


def everyday_commands(group=main):
    for command in group.commands.values():
        if isinstance(command, click.Group):
            yield from everyday_commands(command)
        elif command.callback.__module__.startswith("lorelog_cli.everyday"):
            yield command


def test_every_everyday_command_takes_json():
    commands = list(everyday_commands())

    assert len(commands) > 30
    assert [c.name for c in commands if not any("--json" in option.opts for option in c.params)] == []


def test_the_choices_are_the_servers():
    assert tuple(map(get_args, (Category, Kind, StatusFilter))) == (
        options.CATEGORIES,
        options.KINDS,
        options.STATUSES,
    )
    assert set(repair_commands.PROJECTIONS) == set(PROJECTIONS)
    assert tuple(CLIENTS) == CLIENT_NAMES


def test_bash_completes_commands_options_and_choices():
    script = """
        eval "$(lorelog completion bash)"
        tab() {
            COMP_WORDS=(lorelog "$@") COMP_CWORD=$# COMPREPLY=()
            _lorelog_completion lorelog
            echo "${COMPREPLY[*]}"
        }
        tab session pro; tab remember - --imp; tab list --kind d
    """
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

    done = run(["bash", "-c", script], clean_environment(PATH=path))

    assert done.stdout.splitlines() == ["promote", "--importance", "directive decision"], done.stderr


def test_the_help_gives_the_status_that_asks_for_attention():
    stated = re.findall(
        r"Exits\s+with\s+(\d+)", " ".join(command.help for command in repair_commands.COMMANDS)
    )

    assert set(map(int, stated)) == {Exit.NEEDS_ATTENTION}
