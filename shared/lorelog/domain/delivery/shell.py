"""Reads a shell command line far enough to tell which programs it runs."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

Words = tuple[str, ...]
MOST_COMMANDS = 32
MOST_HEREDOCS = 8
DEEPEST = 8

_TOKEN = re.compile(
    r"""(?P<comment>\#[^\n]*+)|(?P<redirect>\d?[<>]{1,3}&?)|(?P<stop>[;&|()`\n])"""
    r"""|(?:'[^']*'|"(?:\\.|[^"\\])*+"|\\.|[^\s;&|()`<>])++""",
    re.DOTALL,
)
_HEREDOC = re.compile(r"""<<-?\s*+['"]?(?P<mark>\w{1,40}+)['"]?""")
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
_RUNNER_OPTIONS = {"--with", "--python", "--extra", "--group", "--project", "--directory", "--package"}
# These prepare for the real command or show its output, and are not what a line is about.
_INCIDENTAL = frozenset(["cd", "export", "source", ".", "set", "echo", "tail", "head", "tee", "grep", "true"])
_PROBES = frozenset(["--version", "--help"])


def commands_in(line: str) -> list[Words]:
    """Each program that the line runs, with its arguments. A wrapper and what it wraps are both there."""
    return [layer for layers in _layers_of(line, 0) for layer in layers]


def are_similar(first: str, second: str) -> bool:
    """Whether two lines look like tries at the same thing."""
    failed, succeeded = _main_commands(first), _main_commands(second)
    return bool(failed) and any(_alike(failed[-1], other) for other in succeeded)


def _alike(one: Words, other: Words) -> bool:
    if _PROBES.intersection(other) - set(one):
        return False
    if one[0] == other[0] and (_target(one) == _target(other) or not _target(one) or not _target(other)):
        return True
    return SequenceMatcher(None, " ".join(one)[:200], " ".join(other)[:200]).ratio() >= 0.85


def _target(words: Words) -> str:
    """What the program is asked to do, or to do it to."""
    return next((word for word in words[1:] if not word.startswith("-") and word not in ("run", "exec")), "")


def _main_commands(line: str) -> list[Words]:
    innermost = [layers[-1] for layers in _layers_of(line, 0)]
    return [words for words in innermost if words[0] not in _INCIDENTAL] or innermost


def _layers_of(line: str, depth: int) -> Iterator[list[Words]]:
    for words in _simple_commands(line)[:MOST_COMMANDS]:
        layers: list[Words] = []
        while len(layers) < DEEPEST and (words := _from_verb(words)):
            layers.append(words)
            words = _wrapped(words)
        if (
            layers
            and layers[-1][0] in _SHELLS
            and re.fullmatch(r"-\w*c", "".join(layers[-1][1:2]))
            and depth < 2
        ):
            yield from _layers_of(" ".join(layers[-1][2:3]), depth + 1)
        elif layers:
            yield layers


def _simple_commands(line: str) -> list[Words]:
    commands: list[list[str]] = [[]]
    redirected = False
    for token in _TOKEN.finditer(_without_heredocs(line.replace("\\\n", " "))):
        if token["stop"]:
            commands.append([])
        elif not (redirected or token["redirect"] or token["comment"]):
            commands[-1].append(
                _QUOTED.sub(lambda quoted: quoted[1] or quoted[2] or quoted[3] or "", token[0])
            )
        redirected = bool(token["redirect"])
    return [tuple(words) for words in commands if words]


def _without_heredocs(line: str) -> str:
    at = 0
    for _ in range(MOST_HEREDOCS):
        if not (opening := _HEREDOC.search(line, at)):
            break
        rest, *below = line[opening.end() :].split("\n")
        marks, at = [each.lstrip("\t") for each in below], opening.end()
        if opening["mark"] in marks:
            at = opening.start()
            line = "\n".join([line[:at] + rest, *below[marks.index(opening["mark"]) + 1 :]])
    return line


def _from_verb(words: Words) -> Words:
    for place, word in enumerate(words):
        if word not in _KEYWORDS and not _ASSIGNMENT.match(word):
            return (word.rpartition("/")[2], *words[place + 1 :])
    return ()


def _wrapped(words: Words) -> Words:
    verb = words[0]
    if words[:2] in _RUNNERS:
        return _after_options(words[2:], _RUNNER_OPTIONS)
    if verb.startswith("python") and "-m" in words[1:4]:
        return words[words.index("-m") + 1 :]
    if verb == "git" and words[1:2] and words[1].startswith("-"):
        return ("git", *_after_options(words[1:], {"-C", "-c"}))
    if verb not in _WRAPPERS or words[:2] == ("command", "-v"):
        return ()
    # Before its command, `timeout` has a duration.
    return _after_options(words[1:], _WRAPPERS[verb])[verb == "timeout" :]


def _after_options(words: Words, valued: set[str]) -> Words:
    place = 0
    while place < len(words) and words[place].startswith("-"):
        place += 2 if words[place] in valued else 1
    return words[place:]
