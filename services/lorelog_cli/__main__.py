"""The program's entry. The hook runs around every tool call, so it starts before click is imported."""

import sys


def run() -> None:
    arguments = sys.argv[1:]
    if arguments[:1] == ["hook"] and not {"-h", "--help"}.intersection(arguments):
        from lorelog_cli.workspace.hook import option_in, run_hook

        run_hook(
            option_in(arguments, "--workspace"), option_in(arguments, "--client"), "--capture" in arguments
        )

    from lorelog_cli.main import main

    main(prog_name="lorelog")


if __name__ == "__main__":
    run()
