import type { paths } from "./schema";

type Verb = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
type Prefix = "/api/v1";

/** The method and path of every request in the schema, such as `GET /daily/{day}/attempt`. */
export type Route = {
  [Path in keyof paths]: Path extends `${Prefix}${infer Rest}`
    ? { [V in Verb]: paths[Path][Lowercase<V>] extends object ? `${V} ${Rest}` : never }[Verb]
    : never;
}[keyof paths];

type At<T, Key> = Key extends keyof T ? T[Key] : never;
type Json<T> = T extends { content: { "application/json": infer Value } } ? Value : undefined;
type Operation<R> = R extends `${infer V} ${infer Rest}`
  ? At<At<paths, `${Prefix}${Rest}`>, Lowercase<V>>
  : never;

/** What a route answers when all goes well. */
export type Data<R extends Route> = Json<At<At<Operation<R>, "responses">, 200 | 201 | 202 | 204>>;

/** What a route takes: `path` for its placeholders, `query` and `body`. */
export type Input<R extends Route> = Omit<At<Operation<R>, "parameters">, "header" | "cookie"> & {
  body?: Json<At<Operation<R>, "requestBody">>;
};

/** Without their choice of mail, which a link in a mail can change. Ask `GET /me` for that. */
export type Player = Omit<Data<"GET /me">, "turn_mail" | "language">;
export type Overview = Data<"GET /daily/overview">;
export type Attempt = Data<"PUT /daily/{day}/attempt">;
export type Match = Data<"POST /matches">;
export type Party = Data<"POST /parties">;
