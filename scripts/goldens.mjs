// Writes the golden playthroughs anew from today's rules.
import { build } from "esbuild";
import { fs } from "zx";

const folder = "packages/testing/goldens/playthroughs";
const outfile = "packages/testing/dist/goldens.cjs";

await build({
  entryPoints: ["packages/testing/src/goldens/goldens.ts"],
  outfile,
  bundle: true,
  platform: "node",
  loader: { ".csv": "text" },
  logLevel: "warning",
});
const { GOLDENS, goldenText } = (await import(`../${outfile}`)).default;

// All are played before any is written, so a game that throws leaves the old files whole.
const texts = Object.entries(GOLDENS).map(([name, scenario]) => [name, goldenText(scenario)]);
await fs.emptyDir(folder);
for (const [name, text] of texts) await fs.writeFile(`${folder}/${name}.txt`, text);
console.log(`Wrote ${texts.length} playthroughs. To see what changed: git diff ${folder}`);
