"""The alerts, the dashboard, the autoscaling and their manual, against what is really served."""

import json
import re
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.telemetry.served import scrape, worker_port

ROOT = Path(__file__).parents[2]
MONITORING = ROOT / "deploy/monitoring"
MANUAL = (ROOT / "docs/operating/monitoring.md").read_text("utf-8")
ALERTS = [
    rule
    for group in yaml.safe_load((MONITORING / "alerts.yml").read_text())["groups"]
    for rule in group["rules"]
]
PANELS = json.loads((MONITORING / "dashboard.json").read_text())["panels"]
QUERIES = [
    *(alert["expr"] for alert in ALERTS),
    *(target["expr"] for panel in PANELS for target in panel.get("targets", [])),
    *(
        query
        for file in ROOT.glob("k8s/**/*.yaml")
        for query in re.findall(r"\bquery: (\w+\(.*)", file.read_text())
    ),
]
SELECTOR = re.compile(r"\b((?:lorelog|process)_\w+)(?:\{(.*?)\})?")


@pytest.fixture(scope="module")
async def samples(stack):
    await (await stack.new_agent()).recall(query="anything")
    async with worker_port(stack) as url:
        return (await scrape(stack, url)).samples


@pytest.mark.parametrize("query", QUERIES)
def test_every_series_and_label_that_a_query_names_is_served(samples, query):
    selectors = SELECTOR.findall(query)
    assert selectors
    labels = {"job", "instance"}
    for name, matchers in selectors:
        served = [sample.labels for sample in samples if sample.name == name]
        assert served, name
        labels.update(*served)
        for label, values in re.findall(r'(\w+)[=!~]+"(.*?)"', matchers):
            assert set(values.split("|")) <= {series[label] for series in served}
    assert {label for listed in re.findall(r"by \((.*?)\)", query) for label in listed.split(", ")} <= labels


def test_the_manual_names_only_metrics_that_are_served(samples):
    assert set(re.findall(r"`(lorelog_\w+)`", MANUAL)) <= {sample.name for sample in samples}


def test_every_alert_has_its_runbook():
    assert re.findall(r"^### (\w+)$", MANUAL, re.MULTILINE) == [alert["alert"] for alert in ALERTS]
    for alert in ALERTS:
        assert alert["annotations"]["runbook"] == f"docs/operating/monitoring.md#{alert['alert'].lower()}"


@pytest.mark.debian
def test_the_alerts_fire_when_they_should_and_the_dashboards_queries_parse(tmp_path):
    rules = [{"record": f"q{n}", "expr": q.replace("$__rate_interval", "1m")} for n, q in enumerate(QUERIES)]
    (tmp_path / "all.yml").write_text(yaml.safe_dump({"groups": [{"name": "all", "rules": rules}]}))
    subprocess.run(
        ["promtool", "check", "rules", MONITORING / "alerts.yml", tmp_path / "all.yml"], check=True
    )
    subprocess.run(["promtool", "test", "rules", MONITORING / "alerts_test.yml"], check=True)
