"""Several tenants and spaces, each held both by Lorelog and by the model."""

from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random

from lorelog_api.mcp.tools import TOOLS
from tests.proof.model import Refusal, Space, Time
from tests.support.agents import Refused, RestAgent

# Few, so that texts collide, and no two share a stem.
WORDS = ["otter", "violin", "glacier", "pepper", "harbour"]
OPTIONS = {
    "title": ["Ledger", "Compass"],
    "category": ["fact", "idea", "general"],
    "kind": ["finding", "task", "directive"],
    "importance": ["low", "normal", "high"],
    "tags": [[], ["red"], ["blue"], ["red", "blue"]],
    "pinned": [True, False],
}
FILTERS = {
    "status": ["active", "archived", "superseded", "revoked", "all"],
    "tags": OPTIONS["tags"][1:],
    **{name: OPTIONS[name] for name in ("category", "kind")},
}


@dataclass
class Place:
    name: str
    agent: RestAgent
    model: Space
    # The step, log position and time of each moment to look back at.
    moments: list = field(default_factory=list)
    # The writes that a client could still send again under their keys. No reply, once the space is erased.
    sent: list = field(default_factory=list)
    # The turns of a chat that has no ids.
    history: list = field(default_factory=list)


class World:
    def __init__(self, stack, seed, tenants):
        self.stack, self.seed, self.tenants = stack, seed, tenants
        self.random, self.time = Random(seed), Time(start=stack.clock())
        self.places = [
            Place(f"tenant {number}, {space}", tenant.but(space=space), Space(self.time))
            for number, tenant in enumerate(tenants)
            for space in ("home", "work")
        ]
        # Each export, with the model's space as it then was.
        self.files = []
        self.steps = []

    @contextmanager
    def reporting(self):
        try:
            yield
        except BaseException as failure:
            failure.add_note("\n".join([*self.steps, f"Repeat it with LORELOG_TEST_SEEDS={self.seed}"]))
            raise

    def note(self, place, what):
        self.steps.append(f"{self.time.step}. {place.name}: {what}")

    async def ask(self, place, operation, /, **arguments):
        """The reply, over REST or MCP. None if it is refused."""
        over_mcp = operation in TOOLS and "headers" not in arguments and self.random.random() < 0.3
        self.note(place, f"{'MCP' if over_mcp else 'REST'} {operation} {arguments}")
        try:
            return await (place.agent.mcp if over_mcp else place.agent).call(operation, **arguments)
        except Refused as refusal:
            self.steps[-1] += f" was refused: {refusal}"
            assert (refusal.status or 400) < 500
            return None

    async def command(self, place, operation, /, **arguments):
        """Gives it to both, which must refuse or reply alike."""
        keyed = {"headers": {"Idempotency-Key": str(len(self.steps))}} if self.random.random() < 0.4 else {}
        reply = await self.ask(place, operation, **arguments, **keyed)
        place.model.ids = iter(reply.get("ids", [reply.get("id")]) if reply else [])
        try:
            expected = getattr(place.model, operation)(**arguments)
        except Refusal:
            expected = None
        assert like(reply, expected) == expected
        if reply and keyed and place.model.exists:
            place.sent.append((operation, arguments | keyed, reply))
        return reply

    def text(self):
        return " ".join(self.random.sample(WORDS[: self.random.choice([2, 5])], 2))

    def some(self, options, chance=0.25):
        return {name: self.random.choice(of) for name, of in options.items() if self.random.random() < chance}

    def an_id(self, place, *kinds):
        """Mostly one of the space's own. Otherwise one that was forgotten, or is another's."""
        model = place.model if self.random.random() < 0.9 else self.random.choice(self.places).model
        held = [each for kind in kinds for each in getattr(model, kind)]
        gone = list(model.erased_sessions) if kinds == ("sessions",) else model.forgotten
        return self.random.choice((gone if self.random.random() < 0.1 else held) or held or ["s999"])


def like(actual, expected):
    """As much of a reply, or of each in a list, as `expected` speaks of."""
    if isinstance(actual, list) and expected:
        return [like(each, expected[0]) for each in actual]
    return {name: actual.get(name) for name in expected} if actual and expected else actual
