const files = import.meta.glob<string>("../examples/*.graphql", { query: "?raw", import: "default", eager: true });

/** The text of each tab, in the order of the files' names. A tab takes its title from its operation. */
export const EXAMPLES: readonly string[] = Object.keys(files)
  .sort()
  .map((path) => files[path]);
