"""Every operation, by name."""

from lorelog.accounts import account, key_operations, usage
from lorelog.app.operation import action, command, query
from lorelog.conversations import adding, threads
from lorelog.delivery import arcs, context, guide, profile
from lorelog.feed import events, webhooks
from lorelog.graph import drawing, related
from lorelog.memories import edit, forget, listing, peek, reading, remember
from lorelog.reports import activity, cleanup, growth, stats
from lorelog.retrieval import recall, search
from lorelog.sessions import changing, insights, notes, resuming
from lorelog.spaces import bulk_forget, erasing
from lorelog.spaces import listing as space_listing
from lorelog.transfer.exporting.operations import export_data, export_memories
from lorelog.transfer.importing.operations import import_data, import_memories

_ALL = [
    action(remember.remember, "write", screened=True),
    command(remember.remember_batch),
    command(edit.update_memory),
    command(edit.pin_memory),
    command(edit.reinstate_memory),
    action(forget.forget, "write"),
    action(adding.add_messages, "write"),
    action(threads.forget_thread, "write"),
    command(insights.record_insight),
    command(notes.save_note),
    command(changing.start_session),
    command(changing.update_session),
    command(changing.promote_session),
    command(changing.end_session),
    command(arcs.report_command),
    command(arcs.distill),
    action(import_data, "write"),
    action(import_memories, "write"),
    query(export_data),
    query(export_memories),
    query(recall.recall),
    query(search.search_memories),
    query(search.search_messages),
    query(listing.list_memories),
    query(reading.get_memory),
    query(reading.memory_history),
    query(related.related_memories),
    query(drawing.space_graph),
    query(stats.my_memory_stats),
    query(insights.my_insights),
    query(notes.get_note),
    query(notes.my_notes),
    query(resuming.my_sessions),
    query(resuming.resume_session),
    query(context.deliver_context),
    query(profile.get_profile),
    query(threads.list_messages),
    query(threads.list_threads),
    query(arcs.my_arcs),
    query(guide.getting_started),
    query(peek.peek_memories),
    query(growth.memory_growth),
    query(cleanup.faded_memories),
    query(cleanup.near_duplicates),
    query(activity.recent_activity),
    query(activity.list_sessions),
    query(space_listing.list_spaces),
    action(erasing.erase_space, "admin"),
    action(bulk_forget.forget_many, "write"),
    query(events.list_events),
    query(events.stream_events),
    action(webhooks.create_webhook, "admin"),
    query(webhooks.list_webhooks, "admin"),
    action(webhooks.ping_webhook, "admin"),
    action(webhooks.delete_webhook, "admin"),
    action(key_operations.create_key, "admin"),
    query(key_operations.list_keys, "admin"),
    action(key_operations.revoke_key, "admin"),
    action(key_operations.rotate_key, "admin"),
    query(account.my_account),
    action(account.update_account, "admin"),
    query(account.list_audit, "admin"),
    query(usage.my_usage),
]
OPERATIONS = {operation.name: operation for operation in _ALL}
