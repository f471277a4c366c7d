/** A file of the running copy. The bundle holds its entry points together, and the code that they share in chunks/. */
export function bundledFile(name: string): URL {
  return new URL(/\/chunks\/[^/]+$/.test(import.meta.url) ? `../${name}` : name, import.meta.url);
}
