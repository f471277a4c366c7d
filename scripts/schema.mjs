// Writes apps/server/schema.graphql anew from the server's source.
import { build } from "esbuild";
import { fs } from "zx";
import { productOptions } from "./esbuild-options.mjs";

const target = "apps/server/schema.graphql";
const outfile = "apps/server/dist/print-schema.cjs";

await build({
  ...productOptions,
  entryPoints: ["apps/server/src/schema/print.ts"],
  outfile,
  format: "cjs",
  // type-graphql loads it only for validation, which is off.
  external: ["class-validator"],
  // The schema is only printed, so nothing looks for a worker beside it.
  logOverride: { "empty-import-meta": "silent" },
});
const { schemaText } = (await import(`../${outfile}`)).default;
await fs.writeFile(target, schemaText());
console.log(`Wrote ${target}. To see what changed: git diff ${target}`);
