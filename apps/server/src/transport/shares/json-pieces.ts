/** About a millisecond's work. */
const PIECE_LENGTH = 32_768;

interface Open {
  readonly values: readonly unknown[];
  /** Null for an array. */
  readonly keys: readonly string[] | null;
  next: number;
  isEmpty: boolean;
}

function isPlain(value: unknown): value is object {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || (prototype === Object.prototype && !("toJSON" in value));
}

/** What `JSON.stringify` gives, a piece at a time, so that a caller can pause, or stop at a limit. */
export function* jsonPieces(root: object): Generator<string> {
  const stack: Open[] = [];
  let piece = "";

  function write(prefix: string, value: unknown, absent: string | null): boolean {
    if (Array.isArray(value)) {
      stack.push({ values: value, keys: null, next: 0, isEmpty: true });
      piece += `${prefix}[`;
    } else if (isPlain(value)) {
      stack.push({ values: Object.values(value), keys: Object.keys(value), next: 0, isEmpty: true });
      piece += `${prefix}{`;
    } else {
      const text: string | null = JSON.stringify(value) ?? absent;
      if (text === null) return false;
      piece += prefix + text;
    }
    return true;
  }

  write("", root, null);
  for (let open = stack.at(-1); open !== undefined; open = stack.at(-1)) {
    const { values, keys } = open;
    const index = open.next++;
    if (index === values.length) {
      piece += keys === null ? "]" : "}";
      stack.pop();
      continue;
    }
    const prefix = (open.isEmpty ? "" : ",") + (keys === null ? "" : `${JSON.stringify(keys[index])}:`);
    if (write(prefix, values[index], keys === null ? "null" : null)) open.isEmpty = false;
    if (piece.length >= PIECE_LENGTH) {
      yield piece;
      piece = "";
    }
  }
  yield piece;
}
