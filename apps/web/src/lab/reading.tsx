import { type CardRules, columnsOf, findGame } from "@deckwright/engine";
import { counted, grouped } from "@deckwright/lab";
import type { SheetColumn, SheetOptions } from "@deckwright/sheets";
import type { ReactNode } from "react";
import { titleOf } from "../games/catalogue.ts";
import { Button } from "../ui/button.tsx";
import { inWords, keyInWords } from "../ui/plain-words.ts";
import styles from "./lab.module.css";
import { chooseGame, LAB_GAMES, openTab, reread } from "./sets.ts";
import { attempt, type SetProps } from "./store.ts";
import { type Work, withChoice, withoutColumn } from "./work.ts";
import type { Cards, Reading } from "./workers/sheet.worker.ts";

export interface ReadingProps {
  readonly work: Work;
  readonly reading: Reading;
}

const IGNORE = "-";

export function labelOf({ column = {}, ignoreColumn = [], keyword = {}, sheet, lenient }: SheetOptions): string {
  return [
    ...(sheet === undefined ? [] : [`Read the tab “${sheet}”`]),
    ...Object.entries(column).map(([key, name]) => `“${name}” is ${keyInWords(key)}`),
    ...ignoreColumn.map((name) => `Ignore “${name}”`),
    ...Object.entries(keyword).map(([theirs, ours]) => `“${theirs}” means ${ours}`),
    ...(lenient ? ["Go on with what can be read"] : []),
  ].join(". ");
}

function ColumnField({
  column,
  keys,
  options,
}: {
  readonly column: SheetColumn;
  readonly keys: readonly string[];
  readonly options: SheetOptions;
}): ReactNode {
  const { name, key, sample } = column;
  const chosen = Object.entries(options.column ?? {}).find(([, header]) => header === name)?.[0] ?? "";
  const choose = (value: string): void => {
    if (value === "") reread(withoutColumn(options, name));
    else reread(withChoice(options, value === IGNORE ? { ignoreColumn: [name] } : { column: { [value]: name } }));
  };
  return (
    <label>
      <span>
        {name} <small>{sample}</small>
      </span>
      <select
        value={options.ignoreColumn?.includes(name) ? IGNORE : chosen}
        onChange={({ target }) => choose(target.value)}
      >
        <option value="">{chosen === "" && key !== null ? `${keyInWords(key)} (auto)` : "automatic"}</option>
        {keys
          .filter((each) => each !== "text")
          .map((each) => (
            <option key={each} value={each}>
              {keyInWords(each)}
            </option>
          ))}
        <option value="text">rules in my own words</option>
        <option value={IGNORE}>ignore it</option>
      </select>
    </label>
  );
}

/** The game, the meaning of each column, and the choices made so far. */
export function Interpretation({ work, reading: { game, columns, otherTabs } }: ReadingProps): ReactNode {
  const { source } = work;
  const keys = game === null ? [] : columnsOf(findGame(game).cards as CardRules).map(({ key }) => key);
  const chosen = labelOf({ ...source.options, sheet: undefined });
  return (
    <>
      <div className={styles.row}>
        {game !== null && <p>Read as a {titleOf(game)} set.</p>}
        {LAB_GAMES.filter(({ name }) => name !== game).map(({ name }) => (
          <Button key={name} onClick={() => chooseGame(work, name)}>
            It is for {titleOf(name)}
          </Button>
        ))}
        {otherTabs.map((sheet) => (
          <Button key={sheet} onClick={() => attempt(() => openTab(work, sheet))}>
            {labelOf({ sheet })}
          </Button>
        ))}
      </div>
      <div className={styles.columns}>
        {columns.map((column) => (
          <ColumnField key={column.name} column={column} keys={keys} options={source.options} />
        ))}
      </div>
      {chosen !== "" && (
        <div className={styles.row}>
          <p>You chose: {chosen}.</p>
          <Button onClick={() => reread({})}>Undo my choices</Button>
        </div>
      )}
    </>
  );
}

function UnreadPhrases({ cards: { phrases, sheet } }: { readonly cards: Cards }): ReactNode {
  if (phrases.length === 0) return null;
  return (
    <>
      <p>The phrases that block the most cards:</p>
      <ul className={styles.list}>
        {phrases.map(({ words, advice, blocks }) => (
          <li key={words}>
            <b>
              {blocks.length === 1
                ? sheet.cards.find(({ id }) => id === blocks[0])?.name
                : counted(blocks.length, "card")}
              :
            </b>{" "}
            “{words}”. {advice}
          </li>
        ))}
      </ul>
    </>
  );
}

/** Where a notice ends in a flag, the screen has the list of columns. */
const withoutFlags = (notice: string): string => notice.replace(/: --column .*$/, ", choose it below.");

export function WhatWasRead({ set: { game, work, reading, cards } }: SetProps): ReactNode {
  const { sheet } = cards;
  const { inSheet, played, unmodelled } = sheet.coverage;
  return (
    <details className={styles.fold}>
      <summary>
        Read {played < inSheet && `${grouped(played)} of `}
        {counted(inSheet, "card")}
        {unmodelled.length > 0 ? `, ${grouped(unmodelled.length)} unmodelled` : ", each in full"}
        {sheet.notices.length > 0 && ` · ${counted(sheet.notices.length, "note")}`}
      </summary>
      <div className={styles.stack}>
        <p className={styles.hint}>
          A card with rules that the lab cannot read is unmodelled: it gets no verdict and no tuning, and stays out of
          random decks unless fewer than 20 other cards would remain. If a column adds no rule to its cards, choose
          “ignore it” below.
        </p>
        <UnreadPhrases cards={cards} />
        {sheet.notices.length > 0 && (
          <ul className={styles.list}>
            {[...new Set(sheet.notices)].map((notice) => (
              <li key={notice}>{inWords(game, withoutFlags(notice))}</li>
            ))}
          </ul>
        )}
        <Interpretation work={work} reading={reading} />
      </div>
    </details>
  );
}
