// Reads values that may come typed, from JSON, or as text, from a flag or a cell. Each gives undefined for a misfit.

export function toNumber(value: unknown): number | undefined {
  const number = typeof value === "string" && /^[+-]?(\d+(\.\d*)?|\.\d+)$/.test(value.trim()) ? Number(value) : value;
  // Adding zero turns -0 into 0.
  return typeof number === "number" && Number.isFinite(number) ? number + 0 : undefined;
}

export function toFlag(value: unknown): boolean | undefined {
  if (typeof value === "object") return undefined;
  const word = String(value).trim().toLowerCase();
  if (["true", "yes", "y", "1"].includes(word)) return true;
  if (["false", "no", "n", "0"].includes(word)) return false;
  return undefined;
}
