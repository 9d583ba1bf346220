"""The program's entry. The hook runs around every tool call, so it starts before click is imported."""

import sys


def run() -> None:
    arguments = sys.argv[1:]
    if arguments[:1] == ["hook"] and not {"-h", "--help"}.intersection(arguments):
        from lorelog_cli.workspace.hook import run_hook, workspace_in

        run_hook(workspace_in(arguments[1:]))

    from lorelog_cli.main import main

    main(prog_name="lorelog")


if __name__ == "__main__":
    run()
