// A model that knows Ann from her earlier conversations. It reads one prompt.
import { createInterface } from "node:readline/promises";

import { openai } from "@ai-sdk/openai";
import { generateText, wrapLanguageModel } from "ai";
import { Client } from "lorelog-client";
import { withMemory } from "lorelog-client/ai";

const terminal = createInterface(process.stdin, process.stdout);
const prompt = await terminal.question("> ");
terminal.close();

const middleware = withMemory(new Client({ space: "ann" }), { thread: crypto.randomUUID() });
const { text } = await generateText({ model: wrapLanguageModel({ model: openai("gpt-5.5"), middleware }), prompt });
console.log(text);
