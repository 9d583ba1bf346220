import pytest

from tests.local.processes import free_port, only_message
from tests.local.running import Up, lorelog


@pytest.fixture(scope="module")
def up(tmp_path_factory):
    with Up(tmp_path_factory.mktemp("cli")) as instance:
        yield instance


def test_a_memory_is_remembered_recalled_listed_counted_and_forgotten(up):
    content = "Chose Postgres over Mongo for ACID compliance"
    stored = up.cli("remember", content, "--category", "decision", "--tag", "db,acid", "--tag", "infra")
    memory_id = stored.stdout.removeprefix("Remembered ").strip()

    assert up.cli("remember", content).stdout == f"Already remembered as {memory_id}\n"
    heading, text = up.cli("recall", "what", "database", "did", "we", "choose?").stdout.splitlines()
    assert heading.startswith(memory_id)
    assert text == f"  {content}"
    assert memory_id in up.cli("list", "--tag", "db", "--tag", "infra").stdout
    assert up.cli("list", "--tag", "db,other").stdout == "No memories.\n"
    assert "decision 1" in up.cli("stats").stdout
    assert up.cli("forget", memory_id).stdout == f"Forgot {memory_id}\n"
    assert up.cli("recall", "database").stdout == "Nothing relevant.\n"
    assert memory_id in only_message(up.cli("forget", memory_id))


def test_stdin_is_stored_exactly_in_the_space_named(up):
    content = "  première ligne\r\n\t二行目\n\n"

    up.json("remember", "-", stdin=content.encode(), LORELOG_SPACE="zoë@example.com")

    assert [m["content"] for m in up.json("list", "--space", "zoë@example.com")["results"]] == [content]
    assert up.json("list", "--space", "other", LORELOG_SPACE="zoë@example.com")["total"] == 0


def test_a_list_says_how_to_get_its_next_page(up):
    for content in ("older", "newer"):
        up.json("remember", content, "--space", "pages")

    first, footer = up.cli("list", "--space", "pages", "--limit", "1").stdout.splitlines()
    second = up.cli("list", "--space", "pages", "--limit", "1", "--cursor", footer.split()[-1]).stdout

    assert first.endswith("newer")
    assert footer.startswith("1 of 2")
    assert second.endswith("older\n")


def test_stored_text_cannot_command_the_terminal_or_pose_as_an_entry(up):
    content = "alarm \x1b]0;title\x07 \x9b2J \u202e [bold]x[/bold]\rmem_fake\nmem_fake  score 1.00"
    up.json("remember", content, "--space", "hostile")

    for command in (["recall", "alarm"], ["list"], ["list", "--json"]):
        shown = up.cli(*command, "--space", "hostile").stdout
        assert "[bold]x[/bold]" in shown
        assert not set(shown) & set("\x1b\x07\x9b\u202e\r")
        assert "\nmem_fake" not in shown
    assert up.json("list", "--space", "hostile")["results"][0]["content"] == content


@pytest.mark.parametrize(
    ("arguments", "stdin", "named"),
    [
        (["remember", "  "], b"", "content"),
        (["remember", "x", "--category", "gossip"], b"", "category"),
        (["remember", "-"], b"caf\xe9", "UTF-8"),
        (["list", "--space", "caf\udce9"], b"", "not valid"),
        (["forget", "../stats"], b"", "not a memory's id"),
    ],
)
def test_bad_input_gives_one_line_that_names_the_cause(up, arguments, stdin, named):
    assert named in only_message(up.cli(*arguments, stdin=stdin))


def test_a_url_and_key_need_no_home(up, tmp_path):
    elsewhere = {"LORELOG_HOME": tmp_path / "none", "LORELOG_URL": up.url + "/"}

    assert lorelog("stats", LORELOG_API_KEY=up.key, **elsewhere).returncode == 0
    assert "key" in only_message(lorelog("stats", LORELOG_API_KEY="lore_wrong", **elsewhere))
    assert not (tmp_path / "none").exists()


def test_the_local_key_goes_to_the_local_instance_only(up):
    other = f"http://127.0.0.1:{free_port()}"

    assert "Set LORELOG_API_KEY" in only_message(up.cli("stats", LORELOG_URL=other))
    assert up.cli("stats", LORELOG_URL=up.url, http_proxy=other, no_proxy="").returncode == 0


def test_a_taken_tenant_name_is_refused(up):
    assert "lore_" in up.cli("tenant", "create", "acme").stdout
    assert "already exists" in only_message(up.cli("tenant", "create", "acme"))
