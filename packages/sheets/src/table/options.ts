/** What settles a sheet's doubts. Each is named after its flag. */
export interface SheetOptions {
  /** The header, or else the letter, of the sheet's column for each of ours: `{ health: "Def" }`. */
  readonly column?: Readonly<Record<string, string>>;
  readonly ignoreColumn?: readonly string[];
  /** Our word for each of the sheet's own: `{ Toxic: "lethal" }`. */
  readonly keyword?: Readonly<Record<string, string>>;
  /** The tab's name, or its number from 1. */
  readonly sheet?: string;
  /** Go on without the bad rows. */
  readonly lenient?: boolean;
}
