"""Asking before an erasure."""

import sys

import click

from lorelog_cli.failures import failure


def confirm(question: str, *agreeing: str) -> None:
    click.echo(f"{question} ", nl=False, err=True)
    answer = sys.stdin.readline()
    if not (answer and sys.stdin.isatty()):
        click.echo(err=True)
    if answer.rstrip("\r\n") not in agreeing:
        raise failure("Nothing was erased." + ("" if answer else " Add --yes to go on without being asked."))
