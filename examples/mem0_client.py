"""mem0's own client, with only its host and key changed."""

import os

from mem0 import MemoryClient

client = MemoryClient(api_key=os.environ["LORELOG_API_KEY"], host=f"{os.environ['LORELOG_URL']}/mem0")

client.add([{"role": "user", "content": "I have a nut allergy"}], user_id="ann")
for memory in client.search("what am I allergic to?", filters={"user_id": "ann"})["results"]:
    print(memory["memory"])
