"""A chat that knows Ann from her earlier ones. An empty line ends it."""

from uuid import uuid4

from openai import OpenAI

from lorelog_client import Client

memory, model = Client(space="ann"), OpenAI()
thread, history = str(uuid4()), []

while prompt := input("> "):
    context = memory.deliver_context(event="chat-turn", prompt=prompt, thread=thread)
    history.append({"role": "user", "content": prompt})
    reply = model.responses.create(model="gpt-5.5", instructions=context.text, input=history).output_text
    history.append({"role": "assistant", "content": reply})
    memory.add_messages(thread=thread, messages=history)
    print(reply)
