import re

from lorelog.config.settings import VARIABLES
from lorelog.domain.codec import EVENT_TYPES
from lorelog_api.reference import pages
from lorelog_cli.failures import Exit
from lorelog_client._calling.methods import Method
from lorelog_client.operations import Operations
from tests.manual.pages import PAGES, ROOT


def unnamed(names, page):
    return [name for name in names if f"`{name}`" not in PAGES[f"docs/reference/{page}.md"]]


def test_the_generated_pages_are_what_make_docs_writes():
    assert {name: PAGES[f"docs/reference/{name}"] for name in pages()} == pages()


def test_every_setting_method_event_and_exit_status_is_there():
    assert unnamed(VARIABLES, "settings") == []
    assert (
        unnamed([name for name, each in vars(Operations).items() if isinstance(each, Method)], "operations")
        == []
    )
    assert unnamed([name for name, _ in EVENT_TYPES], "log-format") == []
    assert [status for status in Exit if f"\n| {status.value} |" not in PAGES["docs/reference/cli.md"]] == []


def test_every_setting_that_a_page_names_exists():
    others = {
        "URL",
        "API_KEY",
        "SPACE",
        "HOME",
        "PROGRAMS",
        "CONDA_CHANNEL",
        "TEST_SEEDS",
        "TEST_QDRANT",
        "TEST_QDRANT_NODES",
    }
    named = set(re.findall(r"LORELOG_\w+", " ".join(PAGES.values())))
    assert named - VARIABLES == {f"LORELOG_{name}" for name in others}


def test_every_link_leads_somewhere_and_every_page_is_in_the_contents():
    broken, listed = [], set()
    for name in [*PAGES, "CHANGELOG.md", "examples/README.md"]:
        for path, anchor in re.findall(
            r"\]\((?!https:)([^)#]*)#?([^)]*)\)", (ROOT / name).read_text("utf-8")
        ):
            target = (ROOT / name).parent.joinpath(path).resolve() if path else ROOT / name
            listed |= {target} if name == "docs/README.md" else set()
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append((name, path, anchor))
    assert broken == []
    assert listed == set(ROOT.glob("docs/*/*.md"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
