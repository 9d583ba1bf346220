"""How much each signal counts. A full match on words and meaning together is about 1."""

from typing import Annotated

from msgspec import Meta, Struct

Weight = Annotated[float, Meta(ge=0, le=2)]


class Weights(Struct, frozen=True, kw_only=True):
    """Each is the setting `LORELOG_RANKING_<NAME>`. Zero turns a signal off, which is how the benchmark measures it."""

    # How far the balance of meaning and words follows the query. At 0 they count the same.
    adaptation: Weight = 1.0
    exact: Weight = 1.0
    trigger: Weight = 1.0
    named: Weight = 0.2
    date: Weight = 0.2

    # Query terms that a memory lacks, but the turns around it have.
    nearby_words: Weight = 0.6
    # How far a turn moves toward the better turn beside it, and toward the best in its thread.
    neighbour: Weight = 0.1
    thread: Weight = 0.25
    # The most that a turn loses for being short: "Wow, a dog!" matches well and tells nothing.
    brevity: Weight = 0.3

    # How far a user's short answer moves toward the question before it.
    short_answer: Weight = 1.0
    # For a taste or a constraint when the query asks for advice, and for a plan when it asks what is to do.
    personal: Weight = 0.45
    # The share that an assistant's turn loses, unless the query asks what it said.
    speaker: Weight = 0.6

    # Shares of the memory's own relevance, so none can lift an irrelevant memory.
    importance: Weight = 0.4
    decay: Weight = 0.05
    pinned: Weight = 0.2
    # What a memory loses once its own words have run out: "in Lisbon until Friday".
    expired: Weight = 0.3

    # Scales the bar that a match must clear to be shown at all.
    floor: Weight = 1.0
