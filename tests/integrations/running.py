"""Other programs, run while the server in this process goes on serving."""

import asyncio
import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


async def run(*command, cwd, variables=None, stdin=""):
    """What it printed. Given `variables`, it sees no others but the PATH."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    process = await asyncio.create_subprocess_exec(
        *command, cwd=cwd, env=variables and variables | {"PATH": path}, **pipes
    )
    output, errors = await process.communicate(stdin.encode())
    assert process.returncode == 0, (output + errors).decode()
    return output.decode()


async def new_environment(folder, requirement):
    """The Python of an environment that has this, what it needs, and not even pip."""
    await run(sys.executable, "-m", "venv", "--without-pip", folder, cwd=folder)
    python = folder / "bin/python"
    await run(
        sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", requirement, cwd=folder
    )
    return python
