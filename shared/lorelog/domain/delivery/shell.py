"""Reads a shell command line far enough to tell which programs it runs."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

Words = tuple[str, ...]
MOST_COMMANDS = 32
DEEPEST = 8

_TOKEN = re.compile(
    r"""(?P<stop>\d?>&\d?|[;&|()`\n])|(?:'[^']*'|"(?:\\.|[^"\\])*+"|\\.|[^\s;&|()`])++""", re.DOTALL
)
_QUOTED = re.compile(r"""'([^']*)'|"((?:\\.|[^"\\])*+)"|\\(.)""", re.DOTALL)
_ASSIGNMENT = re.compile(r"\w+=")
_KEYWORDS = frozenset(["!", "{", "}", "$", "if", "then", "elif", "else", "do", "while", "until"])
# Programs that only run another, with their options that take a value.
_WRAPPERS = {
    "env": {"-u", "-C"},
    "sudo": {"-u", "-g"},
    "timeout": {"-s", "-k"},
    "nice": {"-n"},
    "xargs": {"-n", "-I", "-P"},
    "npx": {"-p"},
    **{name: set[str]() for name in ("time", "nohup", "command", "exec", "stdbuf", "uvx")},
}
_RUNNERS = frozenset(
    [("uv", "run"), ("poetry", "run"), ("pipenv", "run"), ("bundle", "exec"), ("pnpm", "exec")]
)
_SHELLS = frozenset(["sh", "bash", "zsh"])
# Says where or how the next command runs, and is not what the line is about.
_PREAMBLE = frozenset(["cd", "export", "source", ".", "set"])


def commands_in(line: str) -> list[Words]:
    """Each program that the line runs, with its arguments. A wrapper and what it wraps are both there."""
    return [layer for layers in _layers_of(line, 0) for layer in layers]


def are_similar(first: str, second: str) -> bool:
    """Whether two lines look like tries at the same thing."""
    one, other = _main_command(first), _main_command(second)
    if not one or not other:
        return False
    shared = len(set(one) & set(other)) / min(len(set(one)), len(set(other)))
    spelling = SequenceMatcher(None, " ".join(one)[:200], " ".join(other)[:200]).ratio()
    return one[:2] == other[:2] or shared > 0.5 or spelling >= 0.8


def _main_command(line: str) -> Words:
    innermost = [layers[-1] for layers in _layers_of(line, 0)]
    return next((words for words in innermost if words[0] not in _PREAMBLE), ())


def _layers_of(line: str, depth: int) -> Iterator[list[Words]]:
    for words in _simple_commands(line)[:MOST_COMMANDS]:
        layers: list[Words] = []
        while len(layers) < DEEPEST and (words := _from_verb(words)):
            layers.append(words)
            words = _wrapped(words)
        if layers and layers[-1][0] in _SHELLS and layers[-1][1:2] in (("-c",), ("-lc",)) and depth < 2:
            yield from _layers_of(" ".join(layers[-1][2:3]), depth + 1)
        elif layers:
            yield layers


def _simple_commands(line: str) -> list[Words]:
    commands: list[list[str]] = [[]]
    for token in _TOKEN.finditer(line.replace("\\\n", " ")):
        if token["stop"]:
            commands.append([])
        else:
            commands[-1].append(
                _QUOTED.sub(lambda quoted: quoted[1] or quoted[2] or quoted[3] or "", token[0])
            )
    return [tuple(words) for words in commands if words]


def _from_verb(words: Words) -> Words:
    for place, word in enumerate(words):
        if word not in _KEYWORDS and not _ASSIGNMENT.match(word):
            return (word.rpartition("/")[2], *words[place + 1 :])
    return ()


def _wrapped(words: Words) -> Words:
    if words[:2] in _RUNNERS or (words[0].startswith("python") and words[1:2] == ("-m",)):
        place, valued = 2, {"--with", "--python"}
    elif words[0] in _WRAPPERS:
        place, valued = 1, _WRAPPERS[words[0]]
    else:
        return ()
    while place < len(words) and words[place].startswith("-"):
        place += 2 if words[place] in valued else 1
    # Before its command, `timeout` has a duration.
    return words[place + (words[0] == "timeout") :]
