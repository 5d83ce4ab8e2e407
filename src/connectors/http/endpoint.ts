import { withoutNulls } from "../../models/without-nulls.js";
import type { Query } from "../connection.js";
import type { ReplyParts } from "../reply/extract-reply.js";
import type { HttpSpec } from "./http-spec.js";

/** One event of a streamed reply. */
export interface Frame {
  /** The event's name, or else the `event` or `type` in its data. */
  kind: string;
  data: unknown;
}

/** A request to make and a way to read its reply. The functions are for what only one kind of server does. */
export interface Endpoint extends Omit<HttpSpec, "body"> {
  body?: Record<string, unknown>;
  /** Follows `url`, which may already hold its beginning. */
  path?: string;
  method?: "GET" | "POST" | "PUT";
  /** The header that carries the key, and what goes before the key. The default is a bearer token. */
  keyHeader?: [name: string, prefix: string];
  checkQuery?(query: Query): void;
  /** What a failure means, where its status does not tell. */
  classify?(reply: unknown): "busy" | "wrong key" | undefined;
  /** Throws on a reply that failed, and returns it as `paths` should see it. */
  prepare?(reply: unknown): unknown;
  /** The same for a stream: returns the frames that count. */
  prepareFrames?(frames: Frame[]): Frame[];
  /** A last change to the answer and the passages. */
  finish?(parts: ReplyParts): ReplyParts;
}

/** Lays the user's settings over a preset's. A field of `body` replaces the preset's, and a null removes it. */
export function withPreset(spec: HttpSpec, path: string, preset: Omit<Endpoint, "url">): Endpoint {
  return {
    ...spec,
    ...preset,
    path,
    body: withoutNulls({ ...preset.body, ...spec.body }),
    paths: { ...preset.paths, ...spec.paths },
  };
}
