import { lexicographicSortSchema, printSchema } from "graphql";
import { buildApiSchema } from "./index.ts";

const HEADER = "# Written by `pnpm schema` from apps/server/src/schema. Edit that, not this.";

/** The text of schema.graphql. It is sorted, so that moving code changes nothing. */
export function schemaText(): string {
  return `${HEADER}\n\n${printSchema(lexicographicSortSchema(buildApiSchema()))}\n`;
}
