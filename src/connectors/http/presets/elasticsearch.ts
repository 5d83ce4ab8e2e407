import { z } from "zod";
import { describeValue } from "../../reply/describe-value.js";
import { valueAt } from "../../reply/paths.js";
import { type Endpoint, withPreset } from "../endpoint.js";
import { httpSpecSchema } from "../http-spec.js";

export const elasticsearchSchema = httpSpecSchema.extend({
  preset: z.literal("elasticsearch"),
  index: z.string().min(1),
  /** The field that is searched and read. It has no default, since searching a missing field just finds nothing. */
  field: z.string().min(1),
});

/** OpenSearch too. */
export function elasticsearchSearch(spec: z.output<typeof elasticsearchSchema>): Endpoint {
  // Beside a vector search of the user's, the default query would make it a hybrid one.
  const query = spec.body?.knn || spec.body?.retriever ? undefined : { match: { [spec.field]: "{{question}}" } };
  return withPreset(spec, `/${spec.index}/_search`, {
    body: { query, size: "{{k}}" },
    paths: { contexts: "hits.hits", id: "_id", score: "_score", text: `_source.${spec.field}` },
    keyHeader: ["authorization", "ApiKey "],
    prepare(reply) {
      if (valueAt(reply, "timed_out")) throw new Error("the search timed out, so its results are partial.");
      if (!valueAt(reply, "_shards.failed")) return reply;
      throw new Error(`some shards failed, so its results are partial: ${describeValue(valueAt(reply, "_shards"))}`);
    },
  });
}
