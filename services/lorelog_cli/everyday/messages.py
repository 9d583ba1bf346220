"""`lorelog thread`, `lorelog profile` and `lorelog context`."""

import json
from typing import TYPE_CHECKING, Any, BinaryIO

import click

from lorelog_cli.everyday.asking import confirm
from lorelog_cli.everyday.entries import statement_lines
from lorelog_cli.everyday.options import calling, further_spaces, one_of, paging, text_or_stdin, yes_option
from lorelog_cli.everyday.output import Heading, counted, indented, show, spaced, table
from lorelog_cli.failures import Exit, failure

if TYPE_CHECKING:
    from lorelog_client import Client

budget_option = click.option("--budget", type=click.IntRange(0), metavar="TOKENS", help="Default: 1,000.")


@click.group()
def thread() -> None:
    """Keep conversations, turn by turn."""


@thread.command()
@click.argument("thread")
@click.argument("content", required=False, callback=text_or_stdin)
@click.option("--role", type=one_of("user", "assistant"), default="user", help="Of CONTENT. Default: user.")
@click.option("--file", type=click.File("rb"), help="A JSON list of messages, in place of CONTENT.")
@calling()
def add(
    client: "Client",
    as_json: bool,
    thread: str,
    role: str,
    content: str | None = None,
    file: BinaryIO | None = None,
) -> None:
    """Add one turn to a thread, or those of a list that it lacks."""
    if (content is None) == (file is None):
        raise click.UsageError("Give CONTENT or --file.")
    try:
        messages = json.load(file) if file else [{"role": role, "content": content}]
    except (ValueError, RecursionError) as error:
        raise failure(f"The file is not JSON: {error}.", Exit.INVALID) from None
    reply = client.add_messages(thread=thread, messages=messages)
    show(reply, as_json, f"Added {counted(reply.created, 'message')}, and skipped {reply.skipped:,}")


@thread.command("show")
@click.argument("thread")
@paging
@calling()
def show_thread(client: "Client", as_json: bool, **fields: Any) -> None:
    """Print a thread's messages, in order. `lorelog forget ID` erases one."""
    reply = client.list_messages(**fields)
    blocks = [
        [Heading(f"{each.id}  {each.occurred_at:%Y-%m-%d %H:%M}Z  {each.role}"), *indented(each.content)]
        for each in reply.results
    ]
    show(reply, as_json, spaced(blocks) or "That thread has no messages.")


@thread.command("list")
@paging
@calling()
def list_threads(client: "Client", as_json: bool, **fields: Any) -> None:
    """List threads, the latest first."""
    reply = client.list_threads(**fields)
    rows = [(each.updated_at, each.messages, each.thread) for each in reply.results]
    show(reply, as_json, table(["latest", "messages", "thread"], rows, "No threads."))


@thread.command()
@click.argument("thread")
@yes_option
@calling()
def forget(client: "Client", as_json: bool, thread: str, yes: bool) -> None:
    """Erase a thread's messages for good."""
    if not yes:
        confirm("Forget every message of that thread for good? [y/N]", "y", "yes", "Y")
    reply = client.forget_thread(thread=thread)
    show(reply, as_json, f"Forgot {counted(reply.forgotten, 'message')}")


@click.command()
@budget_option
@calling()
def profile(client: "Client", as_json: bool, **fields: Any) -> None:
    """Show what is known of the person, in their own words."""
    reply = client.get_profile(**fields)
    blocks = [
        [
            *(line for each in hit.later for line in statement_lines(each, f"later than {hit.id}")),
            *statement_lines(hit, hit.section),
        ]
        for hit in reply.results
    ]
    blocks += [[f"{reply.omitted:,} more did not fit the budget."]] if reply.omitted else []
    show(reply, as_json, spaced(blocks) or "Nothing lasting is known yet.")


@click.command()
@click.argument("prompt", nargs=-1, callback=text_or_stdin)
@click.option("--thread", help="The conversation that PROMPT is the next turn of.")
@budget_option
@further_spaces
@calling()
def context(client: "Client", as_json: bool, **fields: Any) -> None:
    """Print the text that a model would be given before a chat's next turn."""
    reply = client.deliver_context(event="chat-turn", **fields)
    show(reply, as_json, reply.text.splitlines())


COMMANDS = (thread, profile, context)
