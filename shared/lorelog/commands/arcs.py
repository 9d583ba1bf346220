"""Turning commands' outcomes into arcs, and resolving those."""

from lorelog.domain import arcs
from lorelog.domain.errors import Invalid, NotFound
from lorelog.domain.events import ArcFailed, ArcResolved, ArcText
from lorelog.domain.identity import failure_fingerprint
from lorelog.domain.state import Arc, arc_id
from lorelog.log.append import Append
from lorelog.pending_arcs import pending_arcs
from lorelog_client.wire.delivery import Arcs, CommandReported, Distill, ReportCommand


async def report_command(append: Append, request: ReportCommand) -> CommandReported:
    """A success that follows no failure leaves nothing in the log."""
    outcomes = {request.success, None if request.exit_code is None else request.exit_code == 0} - {None}
    if len(outcomes) != 1:
        raise Invalid("Say how the command ended, with `success` or an `exit_code` that agrees with it.")
    success, completed = True in outcomes, None
    for failure in await append.all_matching(Arc, failure_fingerprint(append.space, request.conversation)):
        after = append.record(failure.subject, arcs.follow(failure, request.command, success, append.at))
        if isinstance(after, Arc) and after.fixed is not None:
            completed = after.subject
    if not success:
        text = ArcText(command=request.command, error=request.error, conversation=request.conversation)
        append.create(Arc, [ArcFailed(text=text, expires_at=append.at + arcs.KEPT_FOR)])
    return CommandReported(arc=completed)


async def distill(append: Append, request: Distill) -> Arcs:
    dismissed = ArcResolved(text=ArcText(reason=request.reason))
    notices = await resolve_arcs(append, "dismiss", request.dismiss, dismissed)
    append.quotes = append.any_arc
    return await pending_arcs(
        append.tx, append.space, append.at, resolved=set(append.states), notices=notices
    )


async def resolve_arcs(append: Append, argument: str, given: object, resolution: ArcResolved) -> list[str]:
    """Returns a notice for each id that names no pending arc."""
    ids, notices = arcs.read_ids(argument, given)
    for number in ids:
        try:
            arc = await append.load(arc_id(number), "arc")
        except NotFound:
            arc = None
        if not isinstance(arc, Arc) or arc.fixed is None:
            notices.append(f"Arc {number} in `{argument}` is unknown. `distill` lists the pending ones.")
        elif arc.resolved:
            notices.append(f"Arc {number} in `{argument}` was already resolved.")
        else:
            append.change(arc, [resolution])
    return notices
