"""`lorelog completion`."""

import click


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print the script that lets a shell complete commands and options.

    \b
    In ~/.bashrc:                   eval "$(lorelog completion bash)"
    In ~/.zshrc, after compinit:    eval "$(lorelog completion zsh)"
    In ~/.config/fish/config.fish:  lorelog completion fish | source
    """
    from click.shell_completion import BashComplete, FishComplete, ZshComplete

    kind = {"bash": BashComplete, "zsh": ZshComplete, "fish": FishComplete}[shell]
    click.echo(kind(context.find_root().command, {}, "lorelog", "_LORELOG_COMPLETE").source())
