"""What is kept of a chat message, and what kind of turn it is."""

import re
from collections.abc import Sequence

from lorelog.domain.errors import Invalid
from lorelog.domain.text.passages import sentences

# How every context begins, and how a chat's ends.
CONTEXT_HEADING = 'Lorelog memory. What follows ">" is quoted from it.'
CONTEXT_END = "End of Lorelog memory."
_CONTEXT = re.compile(
    rf"{re.escape(CONTEXT_HEADING)}(?:\r?\n(?!{re.escape(CONTEXT_END)})[^\r\n]+)*+(?:\r?\n{re.escape(CONTEXT_END)})?"
)
_TEXT_BLOCKS = ("text", "input_text", "output_text")
_QUESTION_MARKS = ("?", "？", "؟")
_ASKING = re.compile(
    r"(?i)\W*(?:wh\w+|how|is|are|was|were|do|does|did|can|could|would|will|should|ha(?:ve|s)|any)\b"
)
_UNSURE = re.compile(
    r"(?i)\bI(?:['’]m| am) (?:not (?:sure|certain|aware)|unable|sorry)|\byou haven['’]t (?:told|mentioned|said)"
    r"|\bI (?:don['’]t|do not|can['’]t|cannot) (?:know|recall|remember|tell|have (?:any|that|access|information))"
)
# In bytes.
_SHORT_ANSWER, _BARE_ANSWER, _SHORT_QUESTION = 60, 20, 100


def text_of(content: object) -> str:
    """Without tool calls and results, thinking and images."""
    if content is None or isinstance(content, str):
        return content or ""
    if not isinstance(content, list):
        raise Invalid("`content` must be a string, or a list of blocks.")
    return "\n\n".join(text for text in map(_text_of_block, content) if text.strip())


def without_context(text: str) -> str:
    """Stored again, what Lorelog supplied would outlive its source."""
    return _CONTEXT.sub("", text).strip() if CONTEXT_HEADING in text else text


def is_short_answer(text: str) -> bool:
    return len(text) <= _SHORT_ANSWER and len(text.encode()) <= _SHORT_ANSWER and not is_question(text)


def only_asks(sentence: str) -> bool:
    """A long question usually tells something too."""
    return len(sentence) <= _SHORT_QUESTION and is_question(sentence) and _ASKING.match(sentence) is not None


def is_unsure(reply: str) -> bool:
    return _UNSURE.search(reply, 0, 200) is not None


def question_in(before: str, answer: str) -> str | None:
    """The sentence of the turn `before` that a short answer is to."""
    tail = before[-1500:]
    spoken: Sequence[str] = [tail[start:end] for start, end in sentences(tail)]
    asked = [each for each in spoken if is_question(each)]
    if not asked and len(answer.encode()) > _BARE_ANSWER:
        return None
    return " ".join(asked[-2:] or spoken[-1:])


def is_question(text: str) -> bool:
    return text.rstrip("\"'”’)* \r\n").endswith(_QUESTION_MARKS)


def _text_of_block(block: object) -> str:
    match block:
        case str():
            return block
        case {"type": str(kind)} if kind.lower() not in _TEXT_BLOCKS:
            return ""
        case {"text": str(text)}:
            return text
    raise Invalid('Each block of `content` must be an object such as {"type": "text", "text": "…"}.')
