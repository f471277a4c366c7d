/** How the product is compiled. The benchmarks share it, so that they time the code that users run. */
export const productOptions = {
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  loader: { ".csv": "text" },
  logLevel: "warning",
};
