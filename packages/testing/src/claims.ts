/** Things that must hold, by name. */
export type Claims = Readonly<Record<string, boolean>>;

export function failed(claims: Claims): string[] {
  const names: string[] = [];
  for (const name in claims) if (!claims[name]) names.push(name);
  return names;
}

/** A whole number of 32 bits, and not -0, which a hash or a file would lose. */
export const isWhole = (value: number): boolean => Object.is(value, value | 0);
