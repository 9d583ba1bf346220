"""What agents keep beside memories: sessions, notes, insights and arcs."""

from lorelog_api.console.visit import Reply, Visit


async def sessions(visit: Visit) -> Reply:
    return visit.show("sessions.html", sessions=await visit.run("list_sessions", **visit.asked("cursor")))


async def end_session(visit: Visit) -> Reply:
    await visit.run("end_session", session_id=visit.id, summary=visit.form.get("summary", "").strip() or None)
    return visit.done(visit.url("sessions"), "Ended. The session and its notes will be erased in 48 hours.")


async def notes(visit: Visit) -> Reply:
    return visit.show("notes.html", notes=await visit.run("my_notes", **visit.asked("session_id", "cursor")))


async def note(visit: Visit) -> Reply:
    return visit.show("note.html", note=await visit.run("get_note", **visit.asked("name", "session_id")))


async def insights(visit: Visit) -> Reply:
    return visit.show(
        "insights.html", insights=await visit.run("my_insights", limit=50, **visit.asked("cursor"))
    )


async def arcs(visit: Visit) -> Reply:
    return visit.show("arcs.html", arcs=await visit.run("my_arcs", **visit.asked("cursor")))


async def dismiss_arc(visit: Visit) -> Reply:
    reply = await visit.run("distill", dismiss=[visit.id])
    return visit.done(visit.url("arcs"), *(reply.notices or ["Dismissed."]))
