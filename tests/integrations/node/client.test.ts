// The TypeScript client against a real server, through a relay that fails as it is told to.
import assert from "node:assert/strict";
import { afterEach, test } from "node:test";

import { ApiError, Client, UnexpectedReply, Unreachable } from "lorelog-client";

const realFetch = fetch;
const inNewSpace = () => new Client().inSpace(`Zoë & ${crypto.randomUUID()}`);
const loseReply = async (...call: Parameters<typeof fetch>) => {
  await realFetch(...call);
  throw new TypeError("fetch failed");
};

/** Each of `faults` takes one request's place. Returns the requests that are made. */
function failing(...faults: (typeof fetch)[]): unknown[] {
  const made: unknown[] = [];
  globalThis.fetch = (...call) => (made.push(call), (faults.shift() ?? realFetch)(...call));
  return made;
}

afterEach(() => (globalThis.fetch = realFetch));

test("fields reach the path, the query and the body, and spaces stay apart", async () => {
  const client = inNewSpace();
  const { id } = await client.remember({ content: "Oak is dry", tags: ["a,b"], title: "Oak", metadata: { n: 3 } });

  const changed = await client.updateMemory({ memory_id: id, title: null });
  const listed = await client.listMemories({ tags: ["a,b"], metadata: { n: { gte: 3 } }, cursor: undefined });

  assert.deepEqual([changed.title, listed.total], ["Oak is dry", 1]);
  await assert.rejects(inNewSpace().getMemory({ memory_id: id }), { name: "ApiError", status: 404 });
  await assert.rejects(client.forget({ memory_id: "../spaces" }), TypeError);
  assert.throws(() => client.inSpace(undefined as never), TypeError);
});

test("an export can be imported", async () => {
  const [from, to] = [inNewSpace(), inNewSpace()];
  await from.remember({ content: "Oak is dry" });

  const report = await to.importData({ file: await (await from.exportData()).blob(), one_space: true });

  assert.deepEqual([report.created, (await to.listMemories()).total], [1, 1]);
});

test("a write whose reply was lost happens once", async () => {
  const client = inNewSpace();
  const made = failing(loseReply, async () => new Response("busy", { status: 503 }));

  await client.remember({ content: "Order shipped", thread: "orders" });

  assert.deepEqual([made.length, (await client.listMemories()).total], [3, 1]);
});

test("a call that can't be replayed is not tried again", async () => {
  const made = failing(loseReply);

  await assert.rejects(inNewSpace().createKey({ name: "once", scopes: ["read"], space: "ann" }), Unreachable);

  assert.equal(made.length, 1);
});

test("a refusal names its cause, and a proxy's page is not taken for one", async () => {
  const client = inNewSpace();
  await assert.rejects(client.remember({ content: " " }), (e) => e instanceof ApiError && /`content`/.test(e.message));

  const page = (status: number) => async () => new Response("<p>", { status, headers: { "Content-Type": "text/html" } });
  failing(page(404), page(200));

  await assert.rejects(client.getMemory({ memory_id: "mem_a" }), UnexpectedReply);
  await assert.rejects(client.exportData(), UnexpectedReply);
});
