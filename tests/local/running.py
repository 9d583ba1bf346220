"""A real `lorelog up`, as a user would run it."""

import json
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.local.processes import clean_environment, eventually, free_port, run


def lorelog(*arguments, stdin=b"", **variables):
    return run([sys.executable, "-m", "lorelog_cli", *arguments], clean_environment(**variables), stdin)


class Up:
    def __init__(self, home, python=sys.executable, options=None, **variables):
        self.home, self.port = home, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._command = [python, "-m", "lorelog_cli", "up", "--port", str(self.port)]
        self._options = {"env": clean_environment(LORELOG_HOME=home, **variables), **(options or {})}

    def __enter__(self):
        self._scratch = tempfile.TemporaryDirectory()
        self._output = Path(self._scratch.name, "output")
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        self._scratch.cleanup()

    def start(self):
        with self._output.open("wb") as output:
            self.process = subprocess.Popen(self._command, stdout=output, stderr=output, **self._options)
        eventually(lambda: "Ctrl-C" in self.output or self.process.poll() is not None, 280)
        assert self.process.poll() is None, self.output

    def stop(self, number=signal.SIGTERM):
        self.process.send_signal(number)
        return self.process.wait(60)

    @property
    def output(self):
        return self._output.read_text()

    @property
    def key(self):
        return (self.home / "key").read_text().strip()

    def pid(self, child):
        return int((self.home / "pids" / child).read_text() or 0)

    def cli(self, *arguments, **keywords):
        return lorelog(*arguments, LORELOG_HOME=self.home, **keywords)

    def json(self, *arguments, **keywords):
        done = self.cli(*arguments, "--json", **keywords)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)
