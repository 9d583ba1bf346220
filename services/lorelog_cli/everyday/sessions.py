"""`lorelog session`."""

from typing import TYPE_CHECKING, Any

import click

from lorelog_cli.everyday.entries import hit_lines, insight_lines
from lorelog_cli.everyday.options import calling, paging, text_or_stdin
from lorelog_cli.everyday.output import Heading, indented, show, spaced, table

if TYPE_CHECKING:
    from lorelog_client import Client
    from lorelog_client.wire.sessions import SessionRecord

session_argument = click.argument("session_id", metavar="ID")


@click.group()
def session() -> None:
    """Track work that outlives a conversation."""


@session.command()
@click.argument("description", callback=text_or_stdin)
@calling()
def start(client: "Client", as_json: bool, description: str) -> None:
    """Start a working session."""
    reply = client.start_session(description=description)
    show(reply, as_json, f"Started {reply.session_id}")


@session.command("list")
@click.option("--all", "ended_too", is_flag=True, help="Ended ones too, newest first, a page at a time.")
@paging
@calling()
def list_sessions(client: "Client", as_json: bool, ended_too: bool, **fields: Any) -> None:
    """List active sessions, the latest activity first."""
    if fields and not ended_too:
        raise click.UsageError("--limit and --cursor go with --all.")
    reply = client.list_sessions(**fields) if ended_too else client.my_sessions()
    rows = [(s.session_id, s.status, s.updated_at, s.description) for s in reply.results]
    empty = "No sessions." if ended_too else "No active sessions."
    show(reply, as_json, table(["id", "status", "updated", "description"], rows, empty))


@session.command()
@session_argument
@calling()
def resume(client: "Client", as_json: bool, session_id: str) -> None:
    """Show an active session and all that bears on it."""
    reply = client.resume_session(session_id=session_id)
    notes = [
        [Heading(f"{n.id}  note  {n.name}"), *indented(n.content + (" [shortened]" if n.truncated else ""))]
        for n in reply.notes
    ]
    blocks = [_lines(reply), *notes, *map(hit_lines, reply.memories), *map(insight_lines, reply.insights)]
    show(reply, as_json, spaced(blocks))


@session.command()
@session_argument
@click.option("--progress", callback=text_or_stdin, help="Replaces the last one. Give - to read stdin.")
@click.option("--add-task", "add_tasks", multiple=True, help="Repeatable.")
@click.option("--complete-task", "complete_tasks", multiple=True, help="Its text or number. Repeatable.")
@calling()
def update(client: "Client", as_json: bool, **fields: Any) -> None:
    """Record a session's progress and tasks."""
    reply = client.update_session(**fields)
    show(reply, as_json, _lines(reply))


@session.command()
@session_argument
@click.argument("key_takeaways", metavar="TAKEAWAY...", nargs=-1, required=True)
@calling()
def promote(client: "Client", as_json: bool, **fields: Any) -> None:
    """Keep each takeaway as a permanent memory."""
    reply = client.promote_session(**fields)
    show(reply, as_json, [f"Remembered {memory_id}" for memory_id in reply.ids])


@session.command()
@session_argument
@click.option("--summary", callback=text_or_stdin, help="Give - to read it from stdin.")
@calling()
def end(client: "Client", as_json: bool, **fields: Any) -> None:
    """End a session. It and its notes are erased 48 hours later."""
    reply = client.end_session(**fields)
    show(reply, as_json, f"Ended {reply.session_id}")


def _lines(record: "SessionRecord") -> list[str]:
    lines = [Heading(f"{record.session_id}  {record.status}"), *indented(record.description)]
    if record.progress:
        lines += ["Progress", *indented(record.progress)]
    tasks = [f"  {number}. [{'x' if t.done else ' '}] {t.text}" for number, t in enumerate(record.tasks, 1)]
    return [*lines, "Tasks", *tasks] if tasks else lines
