"""A session for the OpenAI Agents SDK."""

import zlib
from typing import Any
from uuid import uuid4

from agents import Session, TResponseInputItem
from agents.memory import SessionABC
from agents.run_config import CallModelData, ModelInputData

from lorelog_client import AsyncClient
from lorelog_client.adapters._outages import RETRIES, SECONDS, carrying_on

# At four bytes each, the server's default limit for a prompt.
PROMPT_CHARACTERS = 16_384


class LorelogSession(SessionABC):
    """`transcript` keeps the conversation as it would alone. Its id names the thread in `memory`'s space."""

    def __init__(self, transcript: Session, memory: AsyncClient, *, budget: int | None = None) -> None:
        self._transcript = transcript
        self._memory = memory.with_options(timeout=SECONDS, retries=RETRIES)
        self._budget = budget
        self._profile = ""

    @property
    def session_id(self) -> str:  # type: ignore[override]
        """A session kept by OpenAI has one only once it has been read."""
        return self._transcript.session_id

    async def get_items(self, limit: int | None = None) -> list[TResponseInputItem]:
        """A session is read before it is told the prompt, so it can give only the profile."""
        items = await self._transcript.get_items(limit)
        # With a limit, the runner is checking the transcript's own last items.
        if limit is not None:
            return items
        self._profile = await self._context("")
        return [{"role": "system", "content": self._profile}, *items] if self._profile else items

    async def add_context(self, call: CallModelData[Any]) -> ModelInputData:
        """For `RunConfig(call_model_input_filter=…)`: in place of the profile, the context for the prompt."""
        items = [item for item in call.model_data.input if not self._is_profile(item)]
        prompts = [text for role, text in map(_turn, items) if role == "user"]
        parts = [call.model_data.instructions, await self._context("".join(prompts[-1:]))]
        return ModelInputData(items, "\n\n".join(filter(None, parts)) or None)

    async def add_items(self, items: list[TResponseInputItem]) -> None:
        await self._transcript.add_items([item for item in items if not self._is_profile(item)])
        # Ids of our own, since some providers give every reply the same one.
        messages = [
            {"role": role, "content": text, "id": uuid4().hex + _mark(text)}
            for role, text in map(_turn, items)
            if text
        ]
        if messages:
            with carrying_on("This turn was not saved to memory"):
                await self._memory.add_messages(thread=self.session_id, messages=messages)

    async def pop_item(self) -> TResponseInputItem | None:
        """What is taken back is forgotten too."""
        item = await self._transcript.pop_item()
        role, text = _turn(item)
        if text:
            with carrying_on("The turn that was taken back is still in memory"):
                thread = self._memory.each(self._memory.list_messages, thread=self.session_id, limit=1000)
                for last in [message async for message in thread][-1:]:
                    if last.role == role and (last.given_id or "").endswith(_mark(text)):
                        await self._memory.forget(memory_id=last.id)
        return item

    async def clear_session(self) -> None:
        """Memory outlives the transcript. The client's `forget_thread` erases it."""
        await self._transcript.clear_session()

    async def _context(self, prompt: str) -> str:
        with carrying_on("This turn has no memory"):
            context = await self._memory.deliver_context(
                event="chat-turn",
                prompt=prompt[:PROMPT_CHARACTERS],
                thread=self.session_id,
                budget=self._budget,
            )
            return context.text
        return ""

    def _is_profile(self, item: TResponseInputItem) -> bool:
        return item.get("role") == "system" and item.get("content") == self._profile


def _turn(item: object) -> tuple[str, str]:
    """The speaker and the text. Both are empty for anything but a turn, such as a tool call."""
    match item:
        case {"role": "user" | "assistant" as role, "content": str(text)}:
            return role, text.strip()
        case {"role": "user" | "assistant" as role, "content": list(blocks)}:
            return role, "\n\n".join(block.get("text", "") for block in blocks).strip()
    return "", ""


def _mark(text: str) -> str:
    """Tells whether a stored turn is this one, though it may have been masked. Too short to give the text away."""
    return f"-{zlib.crc32(text.encode(errors='replace')) % 4096}"
