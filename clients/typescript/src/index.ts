export { Client, type Options } from "./client.js";
export { ApiError, LorelogError, UnexpectedReply, Unreachable } from "./errors.js";
export type { Fields, Reply, Schemas } from "./methods.js";
