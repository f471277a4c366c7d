import { type Card, labelOf } from "@deckwright/engine";
import { counted, grouped } from "@deckwright/lab";
import { ChevronLeft, ChevronRight, History, Plus, TriangleAlert } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Button } from "../ui/button.tsx";
import { CardLine } from "./card-line.tsx";
import table from "./card-table.module.css";
import { rowOfKey } from "./draft.ts";
import { editCount, fieldsOf } from "./editor/cells.ts";
import { addCard, REVERT_ALL, revertAll, undo } from "./editor/edits.ts";
import { UndoButtons } from "./editor/history.tsx";
import styles from "./lab.module.css";
import { Leads } from "./leads.tsx";
import { isStale, latestSimulation } from "./results/standing.ts";
import { attempt, type SetProps } from "./store.ts";
import type { Line } from "./workers/sheet.worker.ts";

const PAGE_ROWS = 50;
const STATS = ["cost", "attack", "health"];
const SHOWS = [
  "Sheet order",
  "Strongest first",
  "Weakest first",
  "Only changed",
  "Only with problems",
  "Only unmodelled",
] as const;
type Show = (typeof SHOWS)[number];

/** What the search box looks through. */
function wordsOf(card: Card): string {
  const rest = ["tribe", "text"].map((key): unknown => Reflect.get(card, key));
  return [card.name, card.id, labelOf(card, "faction"), labelOf(card, "rarity"), ...rest].join(" ").toLowerCase();
}

/** A second press brings the edits back. */
function RevertAll({ set: { cards, work } }: SetProps): ReactNode {
  const last = work.past.at(-1);
  const canRestore = work.draft.size === 0 && last?.label === REVERT_ALL;
  const count = editCount(cards, canRestore ? new Map(last.patch.map(([key, text]) => [key, text ?? ""])) : work.draft);
  if (count === 0) return null;
  return (
    <button type="button" className={styles.link} onClick={canRestore ? undo : revertAll}>
      {canRestore ? "Restore" : "Revert"} {counted(count, "edit")}
    </button>
  );
}

export function CardTable({ set }: SetProps): ReactNode {
  const { cards, work } = set;
  const [search, setSearch] = useState("");
  // The rows are chosen once, so that none vanishes while it is being mended.
  const [{ show, only }, setShown] = useState<{ show: Show; only?: ReadonlySet<number> }>({ show: "Sheet order" });
  const [wantedPage, setPage] = useState(0);
  const [showsAllNumbers, setShowsAllNumbers] = useState(false);
  const simulation = latestSimulation(set);
  const results = useMemo(() => new Map(simulation?.value.cards.map((row) => [row.id, row])), [simulation]);
  const stale = simulation !== null && isStale(simulation, set);
  const numbers = fieldsOf(set).filter(({ column }) => column?.kind === "number");
  const fields = numbers.filter(({ key = "" }) => showsAllNumbers || STATS.includes(key));
  const edited = new Set([...work.draft.keys()].map(rowOfKey));
  const faulty = cards.lines.filter(({ faults }) => faults.length > 0).length;

  function choose(next: Show): void {
    const tests: Partial<Record<Show, (line: Line) => boolean>> = {
      "Only changed": ({ row }) => edited.has(row),
      "Only with problems": ({ faults }) => faults.length > 0,
      "Only unmodelled": ({ origin }) => Boolean(origin?.unmodelled),
    };
    const test = tests[next];
    setShown({ show: next, only: test && new Set(cards.lines.filter(test).map(({ row }) => row)) });
    setPage(0);
  }

  const wanted = search.trim().toLowerCase();
  const sign = show === "Strongest first" ? -1 : show === "Weakest first" ? 1 : 0;
  const rank = ({ card }: Line): number => {
    const effect = results.get(card.id)?.effect ?? null;
    return effect === null ? Number.MAX_VALUE : sign * effect;
  };
  const lines = cards.lines.filter(
    ({ row, card }) => (only?.has(row) ?? true) && (wanted === "" || wordsOf(card).includes(wanted)),
  );
  if (sign !== 0) lines.sort((a, b) => rank(a) - rank(b));
  const pages = Math.max(1, Math.ceil(lines.length / PAGE_ROWS));
  const page = Math.min(wantedPage, pages - 1);

  async function add(): Promise<void> {
    await addCard();
    // So that the new card is in the table when the editor closes.
    choose("Sheet order");
    setSearch("");
    setPage(Math.floor(cards.lines.length / PAGE_ROWS));
  }

  return (
    <>
      <div className={table.tools}>
        <Button onClick={() => attempt(add)}>
          <Plus size={18} /> Add card
        </Button>
        <UndoButtons work={work} />
        <div className={table.filters}>
          <input
            type="search"
            aria-label="Find a card"
            placeholder="Find a card"
            value={search}
            onChange={({ target }) => {
              setSearch(target.value);
              setPage(0);
            }}
          />
          <select aria-label="Show" value={show} onChange={({ target }) => choose(target.value as Show)}>
            {SHOWS.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        </div>
      </div>
      {simulation && <Leads set={set} summary={simulation.value} stale={stale} />}
      <div className={table.notes}>
        <p className={styles.hint} role="status">
          {faulty > 0 && !cards.isSound ? (
            <>
              <TriangleAlert size={15} /> {counted(faulty, "card has", "cards have")} a problem to mend.
            </>
          ) : stale ? (
            <>
              <History size={15} /> Out of date: the cards, rules or bot changed. Simulate again.
            </>
          ) : (
            "A card's effect is the points of win rate that it adds to a deck."
          )}
        </p>
        <RevertAll set={set} />
        <label>
          <input
            type="checkbox"
            checked={showsAllNumbers}
            onChange={({ target }) => setShowsAllNumbers(target.checked)}
          />{" "}
          All numbers
        </label>
      </div>
      <div className={table.frame}>
        <table className={table.table} aria-label="Cards">
          <thead>
            <tr>
              <th scope="col">Card</th>
              <th scope="col">Effect</th>
              {fields.map(({ place, title }) => (
                <th key={place} scope="col">
                  {title}
                </th>
              ))}
              <th scope="col">Lock</th>
            </tr>
          </thead>
          <tbody>
            {lines.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS).map((line) => (
              <CardLine
                key={line.row}
                set={set}
                line={line}
                fields={fields}
                isEdited={edited.has(line.row)}
                result={results.get(line.card.id)}
                stale={stale}
              />
            ))}
          </tbody>
        </table>
      </div>
      <div className={table.pager}>
        {pages > 1 && (
          <Button aria-label="Previous page" onClick={() => setPage((page + pages - 1) % pages)}>
            <ChevronLeft />
          </Button>
        )}
        <p role="status">
          {counted(lines.filter(({ card }) => !set.game.cards?.isDefinition?.(card)).length, "card")}
          {pages > 1 && `, page ${page + 1} of ${grouped(pages)}`}
        </p>
        {pages > 1 && (
          <Button aria-label="Next page" onClick={() => setPage((page + 1) % pages)}>
            <ChevronRight />
          </Button>
        )}
      </div>
    </>
  );
}
