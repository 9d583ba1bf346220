// Reads the OpenAPI description on stdin, and writes its types and routes to the folder that is named.
import { mkdir, writeFile } from "node:fs/promises";
import process from "node:process";
import { json } from "node:stream/consumers";

import openapiTS, { astToString } from "openapi-typescript";

const HEADING = "// Generated from the OpenAPI description by `make types`.\n\n";
const folder = process.argv[2];
const description = await json(process.stdin);

const routes = Object.entries(description.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, { operationId, requestBody, responses }]) => {
    const route = {
      method: method.toUpperCase(),
      path,
      uploads: "application/octet-stream" in (requestBody?.content ?? {}),
      downloads: !responses[200].content["application/json"]?.schema.$ref,
    };
    return `  ${operationId}: ${JSON.stringify(route)},\n`;
  }),
);

await mkdir(folder, { recursive: true });
await writeFile(`${folder}/schema.ts`, HEADING + astToString(await openapiTS(description)));
await writeFile(`${folder}/routes.ts`, `${HEADING}export const routes = {\n${routes.join("")}} as const;\n`);
