import type { Comparison, Edit } from "@deckwright/lab";
import { counted, UNKNOWN } from "../format.ts";
import { type Content, html } from "../html.ts";
import { listed, section } from "../layout.ts";
import { type Column, table } from "../table.ts";

type Difference = Pick<Edit, "name" | "column" | "before" | "after">;

const EDIT_COLUMNS: readonly Column<Difference>[] = [
  { heading: "What", cell: ({ column }) => column },
  { heading: "Before", cell: ({ before }) => `${before ?? UNKNOWN}` },
  { heading: "After", cell: ({ after }) => html`<b>${`${after ?? UNKNOWN}`}</b>` },
];

export function editInWords({ name, column, before, after }: Difference): Content {
  return html`<b>${name}</b>${column && `’s ${column}`} from ${`${before ?? "blank"}`} to ${`${after ?? "blank"}`}`;
}

export function differencesFinding({ differences: { settings, edits, added, removed } }: Comparison): Content {
  const parts = [
    ...settings.map(({ key, before, after }) => editInWords({ name: key, column: "", before, after })),
    ...edits.map(editInWords),
    ...(added.length > 0 ? [`the set by adding ${counted(added.length, "card")}`] : []),
    ...(removed.length > 0 ? [`the set by removing ${counted(removed.length, "card")}`] : []),
  ];
  if (parts.length === 0) return "The two versions have the same cards and settings.";
  return html`The new version changes ${listed(parts, (part) => part)}.`;
}

export function differencesSection({ differences: { settings, edits, added, removed }, cards }: Comparison): Content {
  const names = new Map(cards.map(({ id, name }) => [id, name]));
  const presence = (id: string, before: string, after: string): Difference => ({
    name: names.get(id) ?? id,
    column: "in the set",
    before,
    after,
  });
  const rows = [
    ...settings.map(({ key, before, after }) => ({ name: key, column: "setting", before, after })),
    ...edits,
    ...added.map((id) => presence(id, "no", "yes")),
    ...removed.map((id) => presence(id, "yes", "no")),
  ];
  const columns: Column<Difference>[] = [{ heading: "Card or setting", cell: ({ name }) => name }, ...EDIT_COLUMNS];
  return rows.length > 0 && section("What differs", null, table("What differs", columns, rows));
}
