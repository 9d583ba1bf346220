"""Runs the command line: in a thread, which is quick, or as a process on a terminal."""

import asyncio
import json
import os
import pty
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass

from click.testing import CliRunner

from lorelog_cli.main import main
from tests.local.processes import clean_environment


@dataclass(frozen=True)
class Shell:
    variables: dict

    def but(self, **variables):
        return Shell(self.variables | variables)

    async def run(self, *arguments, stdin=b"", status=0):
        result = await asyncio.to_thread(
            CliRunner().invoke, main, [*map(str, arguments)], stdin, self.variables, catch_exceptions=False
        )
        assert result.exit_code == status, result.output
        return result

    async def __call__(self, *arguments, **keywords):
        # As bytes, since the runner's own text hides carriage returns.
        return (await self.run(*arguments, **keywords)).stdout_bytes.decode()

    async def json(self, *arguments, **keywords):
        return json.loads(await self(*arguments, "--json", **keywords))

    async def fails(self, status, *arguments, **keywords):
        """Its one line."""
        result = await self.run(*arguments, status=status, **keywords)
        assert result.stdout == ""
        [line] = result.stderr.splitlines()
        return line

    def start(self, *arguments, **streams):
        variables = {name: value for name, value in self.variables.items() if value is not None}
        command = [sys.executable, "-m", "lorelog_cli", *map(str, arguments)]
        return subprocess.Popen(command, env=clean_environment(**variables), **streams)

    async def on_terminal(self, *arguments):
        """All that reaches the terminal."""
        ours, theirs = pty.openpty()
        shell = self.but(TERM="xterm", COLUMNS="80")
        with shell.start(*arguments, stdin=theirs, stdout=theirs, stderr=theirs) as process:
            os.close(theirs)
            shown = b""
            # Linux reports the end of a terminal as an error.
            with suppress(OSError):
                while chunk := await asyncio.to_thread(os.read, ours, 65_536):
                    shown += chunk
        os.close(ours)
        assert process.returncode == 0, shown
        return shown.decode().replace("\r\n", "\n")
