"""A graph that looks up what Ann has said before it answers, and then stores what she says now."""

from uuid import uuid4

from langgraph.graph import START, MessagesState, StateGraph
from langgraph.store.base import BaseStore
from openai import OpenAI

from lorelog_client import Client
from lorelog_client.adapters.langgraph import LorelogStore


def answer(state: MessagesState, *, store: BaseStore) -> dict:
    prompt = state["messages"][-1].text
    known = [item.value["text"] for item in store.search(("memories",), query=prompt, limit=5)]
    reply = OpenAI().responses.create(model="gpt-5.5", instructions=f"She has said: {known}", input=prompt)
    store.put(("memories",), str(uuid4()), {"text": prompt})
    return {"messages": [("assistant", reply.output_text)]}


builder = StateGraph(MessagesState).add_node(answer).add_edge(START, "answer")
graph = builder.compile(store=LorelogStore(Client(space="ann")))
print(graph.invoke({"messages": [("user", input("> "))]})["messages"][-1].text)
