"""`make test-faults`: clients work on while each process and store is killed, paused, wiped or replaced in turn."""

import asyncio
import os
import random
import time
from collections import Counter, defaultdict
from functools import partial
from itertools import cycle, islice
from statistics import median

import pytest

from tests.faults.clients import Client, at_work, logged
from tests.faults.cluster import QUICK_SECONDS, Cluster
from tests.faults.witness import Witness
from tests.support.stack import until
from tests.support.stores import CLUSTERED, NODES

APIS, WORKERS = ("api-1", "api-2"), ("worker-1", "worker-2")
VICTIMS = {
    "an API": APIS[1:],
    "a worker": WORKERS[:1],
    "every worker": WORKERS,
    "Postgres": ["postgres"],
    "Redis": ["redis"],
    "Qdrant": NODES or ["qdrant"],
} | {f"node {name}": [name] for name in NODES if CLUSTERED}
KINDS = [(victim, harm) for victim in VICTIMS for harm in ("killed", "paused")]
KINDS += [("Postgres", "replaced"), ("Redis", "wiped"), ("Qdrant", "wiped")]
# A refill would mend what earlier faults broke, so the projection is checked just before these.
REFILLED = {
    ("Qdrant", "wiped"): "vectors",
    ("Redis", "wiped"): "sessions",
    ("Redis", "killed"): "sessions",
    ("Postgres", "replaced"): "vectors",
}
REFILL_SECONDS = 60
FAULTS = int(os.environ.get("LORELOG_TEST_FAULTS") or len(KINDS))
SEED = int(os.environ.get("LORELOG_TEST_SEED") or 1)
TENANTS, CLIENT_PAUSE = 2, 0.1
# The share of reads of each of a tenant's clients. A fault holds reads up, so one client only writes.
READING = (0, 0.4, 0.8)


def schedule():
    """Every kind once before any comes again, each with the least time that it lasts."""
    chance = random.Random(SEED)
    while True:
        for victim, harm in chance.sample(KINDS, len(KINDS)):
            yield victim, harm, chance.uniform(0.2, 4 if harm == "paused" else 1)


@pytest.mark.timeout(300 + 30 * FAULTS)
async def test_nothing_is_lost_doubled_or_brought_back_and_all_converges(tmp_path):
    figures, recoveries = Counter(), defaultdict(list)
    async with Cluster.running(tmp_path, APIS, WORKERS) as cluster:
        urls = list(cluster.urls.values())
        agents = [await cluster.new_agent(f"tenant-{n}") for n in range(TENANTS)]
        teams = [
            [Client(agent, urls, f"c{n}{m}", SEED, figures) for m in range(len(READING))]
            for n, agent in enumerate(agents)
        ]
        clients = [client for team in teams for client in team]
        witness = Witness(await cluster.new_agent("witness"))
        await asyncio.gather(*(each.begin() for each in (witness, *clients)))
        await until(witness.sees_all_well)

        began = time.monotonic()
        steps = [partial(client.step, share) for client, share in zip(clients, cycle(READING))]
        async with at_work(steps, CLIENT_PAUSE):
            for number, (victim, harm, seconds) in enumerate(islice(schedule(), FAULTS), 1):
                print(f"\n{number:4} {time.monotonic() - began:6.1f} s  {victim} {harm}", end="", flush=True)
                recoveries[f"{victim} {harm}"].append(await inflict(cluster, witness, victim, harm, seconds))
        minutes = (time.monotonic() - began) / 60

        for projection in set(REFILLED.values()):
            await converged(cluster, projection)
        for agent, team in zip(agents, teams, strict=True):
            assert (await agent.settled())["paused"] == {}
            assert await logged(agent) == sum((client.acknowledged for client in team), Counter())
        assert await cluster.verify() == ([], {})
        await asyncio.gather(*(client.check_all() for client in clients))
        assert cluster.errors_logged() == []
    assert figures["forgets"] and figures["reads"]
    report(minutes, figures, recoveries, witness.refusal_seconds)


async def inflict(cluster, witness, victim, harm, seconds):
    """Returns the seconds from when the victim is back until the witness finds nothing degraded or behind."""
    await cluster.made_whole()
    if (victim, harm) in REFILLED:
        await converged(cluster, REFILLED[victim, harm])
    async with witness.writing_just_before():
        async with getattr(cluster, harm)(*VICTIMS[victim]), asyncio.timeout(QUICK_SECONDS):
            await asyncio.gather(witness.during(victim, harm), asyncio.sleep(seconds))
        back = time.monotonic()
        await until(witness.sees_all_well)
        return time.monotonic() - back


async def converged(cluster, projection):
    deadline = time.monotonic() + REFILL_SECONDS
    while found := await cluster.faults_in(projection):
        assert time.monotonic() < deadline, found
        await asyncio.sleep(1)


def report(minutes, figures, recoveries, refusal_seconds):
    print(f"\n\n{FAULTS} faults in {minutes:.1f} minutes, seed {SEED}, {TENANTS * len(READING)} clients.")
    print("The log holds each acknowledged write once and nothing else, and `lorelog verify` finds no fault.")
    for name, number in sorted(figures.items()):
        print(f"{number:8,} {name}")
    for harm, seconds in sorted(refusal_seconds.items()):
        print(f"With Postgres {harm}, a 503 took at most {max(seconds):.2f} s.")
    print("\n| Fault | Times | Median recovery, s | Longest, s |\n|---|---|---|---|")
    for kind, seconds in sorted(recoveries.items()):
        print(f"| {kind} | {len(seconds)} | {median(seconds):.1f} | {max(seconds):.1f} |")
