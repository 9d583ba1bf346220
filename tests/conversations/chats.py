"""Holding conversations."""


def turns(*texts):
    """The user's and the assistant's, in turn."""
    return [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(texts)]


async def say(agent, *texts, thread="chat", at=None):
    messages = [
        each | ({"occurred_at": f"{at}T12:00:{n:02}Z"} if at else {}) for n, each in enumerate(turns(*texts))
    ]
    return (await agent.rest.add_messages(thread=thread, messages=messages))["ids"]


async def said(agent, thread="chat"):
    return [each["content"] for each in (await agent.list_messages(thread=thread, limit=1000))["results"]]


async def context(agent, prompt="", **arguments):
    return await agent.rest.deliver_context(event="chat-turn", prompt=prompt, **arguments)
