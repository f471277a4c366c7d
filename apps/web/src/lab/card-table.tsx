import { type Card, labelOf } from "@deckwright/engine";
import { counted, grouped } from "@deckwright/lab";
import { ChevronLeft, ChevronRight, History, Undo2 } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Button } from "../ui/button.tsx";
import { CardLine } from "./card-line.tsx";
import table from "./card-table.module.css";
import type { SetProps } from "./edited-set.ts";
import styles from "./lab.module.css";
import { changeWork } from "./store.ts";
import { Unsuited } from "./unsuited.tsx";
import { cellKey, isStale, type Typed } from "./work.ts";

const PAGE_ROWS = 50;
const STATS = ["cost", "attack", "health"];
const SHOWS = [
  "Sheet order",
  "Strongest first",
  "Weakest first",
  "Only changed",
  "Only bad cells",
  "Only unmodelled",
] as const;
type Show = (typeof SHOWS)[number];

/** What the search box looks through. */
function wordsOf(card: Card): string {
  return [card.name, card.id, labelOf(card, "faction"), labelOf(card, "rarity")].join(" ").toLowerCase();
}

/** A second press brings the edits back. */
function RevertAll({ typed }: { readonly typed: Typed }): ReactNode {
  const [reverted, setReverted] = useState<Typed>(new Map());
  const swap = (): void => {
    changeWork({ typed: typed.size > 0 ? new Map() : reverted });
    setReverted(typed);
  };
  const count = typed.size || reverted.size;
  if (count === 0) return null;
  return (
    <Button onClick={swap}>
      <Undo2 size={18} /> {typed.size > 0 ? "Revert" : "Restore"} {counted(count, "edit")}
    </Button>
  );
}

export function CardTable({ set, work }: SetProps): ReactNode {
  const { sheet, rules, faults, edits } = set;
  const { simulation } = work;
  const [search, setSearch] = useState("");
  // The rows are chosen once, so that none vanishes while it is being mended.
  const [{ show, only }, setShown] = useState<{ show: Show; only?: ReadonlySet<Card> }>({ show: "Sheet order" });
  const [wantedPage, setPage] = useState(0);
  const [showsAllNumbers, setShowsAllNumbers] = useState(false);
  const [showsAbilities, setShowsAbilities] = useState(false);
  const results = useMemo(() => new Map(simulation?.value.cards.map((row) => [row.id, row])), [simulation]);
  const stale = simulation !== null && isStale(simulation, work);
  const numbers = rules.columns.filter(({ kind }) => kind === "number").map(({ key }) => key);
  const isEdited = (key: string): boolean => edits.some(({ column }) => column === key);
  const keys = numbers.filter((key) => showsAllNumbers || STATS.includes(key) || isEdited(key));
  const abilities = rules.columns.filter(({ kind, optional }) => kind === "text" && optional).map(({ key }) => key);
  // A number may spoil a keyword, as a splash of 0 does `spin`.
  const isFaulty = (key: string): boolean => sheet.cards.some(({ id }) => faults.has(cellKey(id, key)));
  const abilityKeys = abilities.filter((key) => showsAbilities || isEdited(key) || isFaulty(key));

  function choose(next: Show): void {
    const has =
      (cells: ReadonlyMap<string, string>) =>
      ({ id }: Card): boolean =>
        rules.columns.some(({ key }) => cells.has(cellKey(id, key)));
    const tests: Partial<Record<Show, (card: Card, i: number) => boolean>> = {
      "Only changed": has(work.typed),
      "Only bad cells": has(faults),
      "Only unmodelled": (_, i) => sheet.origins[i].unmodelled !== null,
    };
    const test = tests[next];
    setShown({ show: next, only: test && new Set(sheet.cards.filter(test)) });
    setPage(0);
  }

  const wanted = search.trim().toLowerCase();
  const sign = show === "Strongest first" ? -1 : show === "Weakest first" ? 1 : 0;
  const rank = ({ id }: Card): number => {
    const effect = results.get(id)?.effect ?? null;
    return effect === null ? Number.MAX_VALUE : sign * effect;
  };
  const rows = [...sheet.cards.entries()].filter(
    ([, card]) => (only?.has(card) ?? true) && wordsOf(card).includes(wanted),
  );
  if (sign !== 0) rows.sort(([, a], [, b]) => rank(a) - rank(b));
  const pages = Math.max(1, Math.ceil(rows.length / PAGE_ROWS));
  const page = Math.min(wantedPage, pages - 1);

  return (
    <>
      <Unsuited set={set} work={work} />
      <div className={table.tools}>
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
        {numbers.length > STATS.length && (
          <label>
            <input
              type="checkbox"
              checked={showsAllNumbers}
              onChange={({ target }) => setShowsAllNumbers(target.checked)}
            />{" "}
            All numbers
          </label>
        )}
        {abilities.length > 0 && (
          <label>
            <input
              type="checkbox"
              checked={showsAbilities}
              onChange={({ target }) => setShowsAbilities(target.checked)}
            />{" "}
            Abilities
          </label>
        )}
        <RevertAll typed={work.typed} />
      </div>
      <p className={styles.hint} role="status">
        {stale ? (
          <>
            <History size={15} /> Stale: the set, rules or bot changed after this run. Simulate again.
          </>
        ) : (
          "A card's effect is the points of win rate that it adds to a deck."
        )}
      </p>
      <div className={table.frame}>
        <table className={table.table} aria-label="Cards">
          <thead>
            <tr>
              <th scope="col">Card</th>
              <th scope="col">Effect</th>
              {[...keys, ...abilityKeys].map((key) => (
                <th key={key} scope="col">
                  {key}
                </th>
              ))}
              <th scope="col">Lock</th>
            </tr>
          </thead>
          <tbody>
            {rows.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS).map(([index, { id }]) => (
              <CardLine
                key={id}
                set={set}
                work={work}
                index={index}
                keys={keys}
                abilityKeys={abilityKeys}
                result={results.get(id)}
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
          {counted(rows.length, "card")}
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
