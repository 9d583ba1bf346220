// The type of each operation's method, worked out from the generated types.
import type { routes } from "./generated/routes.js";
import type { components, operations } from "./generated/schema.js";

export type Name = keyof operations;
export type Schemas = components["schemas"];

type Given<T> = [NonNullable<T>] extends [never] ? unknown : NonNullable<T>;
type Json<T> = T extends { content: { "application/json": infer Body } } ? Body : unknown;
type Upload<N extends Name> = (typeof routes)[N]["uploads"] extends true ? { file: Blob | string } : unknown;
// The client turns the filter into the JSON text that a query string holds.
type Query<T> = { [Field in keyof T]: Field extends "metadata" ? Record<string, unknown> : T[Field] };
// These two would change the reply's format.
type Unserved<N extends Name> = N extends "import_data" ? "progress" : N extends "my_usage" ? "format" : never;

/** All of an operation's fields, wherever in the request they go. */
export type Fields<N extends Name> = Query<Omit<Given<operations[N]["parameters"]["query"]>, "space" | Unserved<N>>> &
  Given<operations[N]["parameters"]["path"]> &
  Json<Given<operations[N]["requestBody"]>> &
  Upload<N>;

export type Reply<N extends Name> = (typeof routes)[N]["downloads"] extends true
  ? Response
  : Json<operations[N]["responses"][200]>;

export interface CallOptions {
  signal?: AbortSignal;
  /** Makes a write happen once, even across a restart of your program. */
  idempotencyKey?: string;
}

type Camel<S> = S extends `${infer Head}_${infer Rest}` ? `${Head}${Capitalize<Camel<Rest>>}` : S & string;

export type Methods = {
  [N in Name as Camel<N>]: Partial<Fields<N>> extends Fields<N>
    ? (fields?: Fields<N>, options?: CallOptions) => Promise<Reply<N>>
    : (fields: Fields<N>, options?: CallOptions) => Promise<Reply<N>>;
};
