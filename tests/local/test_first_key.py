"""No state of the first tenant may stop `lorelog up`, which serves the others too."""

from uuid import uuid4

from lorelog.accounts import tenants
from lorelog_client.wire.tenants import UpdateTenant
from lorelog_local import bootstrap
from lorelog_local.banner import banner
from lorelog_local.instance import saved_key


async def test_a_start_goes_on_while_the_first_tenant_is_suspended_or_being_deleted(
    stack, tmp_path, monkeypatch
):
    name = uuid4().hex
    await stack.sql("CREATE ROLE test_local LOGIN IN ROLE lorelog_operator, lorelog_query")
    monkeypatch.setattr(bootstrap, "FIRST_TENANT", name)

    async def start():
        await bootstrap.ensure_key(tmp_path, stack.settings("local"))
        return saved_key(tmp_path)

    key = await start()
    await tenants.update_tenant(stack.operator, UpdateTenant(tenant=name, suspended=True))
    assert await start() == key

    async with stack.workers_stopped():
        await tenants.delete_tenant(stack.operator, name)
        assert await start() == ""
    assert "being deleted" in banner(tmp_path, "http://127.0.0.1:8420", show_key=True)
