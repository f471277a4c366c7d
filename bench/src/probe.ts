// The process that `measureApart` starts.
import { findBenchmark } from "./benchmarks.ts";
import { measure } from "./measure.ts";

const [name, beside, effort] = process.argv.slice(2);
console.log(JSON.stringify(measure(findBenchmark(name), findBenchmark(beside), JSON.parse(effort))));
