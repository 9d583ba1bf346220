// Every call that is served, through mem0's own client.
import assert from "node:assert/strict";
import { test } from "node:test";

import { MemoryClient } from "mem0ai";

const client = new MemoryClient({ apiKey: String(process.env.LORELOG_API_KEY), host: `${process.env.LORELOG_URL}/mem0` });
const said = (content: string) => [{ role: "user" as const, content }];
const all = async (filters: object) => (await client.getAll({ filters })).results;
const texts = async (filters: object) => (await all(filters)).map((each) => each.memory);

test("mem0's client can do all that is served", async () => {
  await client.ping();
  await client.add(said("I live in Leeds"), { userId: "ann", metadata: { fromForm: true } });
  await client.add(said("I play the oboe"), { userId: "ann", runId: "r1" });
  await client.add(said("I keep bees"), { userId: "ann", agentId: "helper" });
  await client.add(said("I live in Oslo"), { userId: "bo/b" });

  const [found] = (await client.search("Where do I live?", { filters: { user_id: "ann" }, topK: 1 })).results;
  assert.deepEqual([found.memory, found.userId, found.metadata], ["I live in Leeds", "ann", { fromForm: true }]);
  assert.deepEqual(await texts({ AND: [{ user_id: "ann" }, { NOT: [{ run_id: "*" }, { agent_id: "helper" }] }] }), ["I live in Leeds"]);
  const page = await client.getAll({ filters: { user_id: "ann" }, page: 2, pageSize: 2 });
  assert.deepEqual([page.count, page.results.length, page.next], [3, 1, null]);

  await client.update(found.id, { text: "I live in York" });
  await client.batchUpdate([{ memoryId: found.id, text: "I live in Hull" }]);
  assert.equal((await client.get(found.id)).memory, "I live in Hull");
  assert.deepEqual((await client.history(found.id)).map((each) => [each.event, each.oldMemory]), [
    ["ADD", null],
    ["UPDATE", "I live in Leeds"],
    ["UPDATE", "I live in York"],
  ]);

  await client.delete(found.id);
  await assert.rejects(client.get(found.id), /forgotten/);
  await client.batchDelete((await all({ user_id: "ann", run_id: "r1" })).map((each) => each.id));
  assert.deepEqual(await texts({ user_id: "ann" }), ["I keep bees"]);
  await client.deleteAll({ userId: "ann" });
  assert.deepEqual(await texts({ user_id: "*" }), ["I live in Oslo"]);

  await client.deleteUsers({ userId: "bo/b" });
  await client.add(said("Answer in metric"), { userId: "ann", appId: "kitchen" });
  await client.deleteUsers({ appId: "kitchen" });
  assert.deepEqual([(await client.users()).results.map((each) => each.name), await texts({ user_id: "*" })], [["ann"], []]);

  await assert.rejects(client.add(said("Hi"), { userId: "ann", customInstructions: "Be brief" }), /custom_instructions/);
  await assert.rejects(client.feedback({ memoryId: found.id }), /feedback/);
});
