"""How much each signal counts. A full match on words and meaning together is about 1."""

from typing import Annotated

from msgspec import Meta, Struct

from lorelog.domain.about import about

Weight = Annotated[float, Meta(ge=0, le=2)]


class Weights(Struct, frozen=True, kw_only=True):
    """Each is the setting `LORELOG_RANKING_<NAME>`. Zero turns a signal off, which is how the benchmark measures it."""

    adaptation: Annotated[Weight, about("how far the mix of `meaning` and `words` follows the query")] = 1.0
    exact: Annotated[Weight, about("an identifier, path, URL or ticket that the query spells out")] = 1.0
    trigger: Annotated[Weight, about("a trigger phrase, or a close paraphrase")] = 1.0
    # A name that a tenth of the space has is left out of the query's vector, which it would swamp.
    named: Annotated[Weight, about("opening with a name that the query has")] = 0.2
    date: Annotated[Weight, about('happening in a period that the query names, such as "last week"')] = 0.2

    nearby_words: Annotated[Weight, about("query words that only the turns around it have")] = 0.6
    # It gains nothing on LoCoMo, but 0.03 with those turns cut into sentences, as real chats are.
    neighbour: Annotated[Weight, about("a better match in the next or previous turn")] = 0.1
    thread: Annotated[Weight, about("a better match anywhere in its thread")] = 0.25
    # "Wow, a dog!" matches well and tells nothing.
    brevity: Annotated[Weight, about("against very short turns")] = 0.3

    short_answer: Annotated[Weight, about("a short answer to a question that matches")] = 1.0
    personal: Annotated[Weight, about("a taste, need or plan, when the query asks for advice")] = 0.45
    speaker: Annotated[Weight, about("against an assistant's turns, unless the query asks what it said")] = (
        0.6
    )

    # Shares of the memory's own relevance, so none can lift an irrelevant memory.
    importance: Annotated[Weight, about("a memory's weight")] = 0.4
    decay: Annotated[Weight, about("its use and decay")] = 0.05
    pinned: Annotated[Weight, about("being pinned")] = 0.2
    expired: Annotated[Weight, about('against words that have run out: "in Lisbon until Friday"')] = 0.3

    floor: Annotated[
        Weight, about("scales the bar for a result. Lower gives fewer misses and more noise")
    ] = 1.0
