import { findGame } from "@deckwright/engine";
import { counted, grouped } from "@deckwright/lab";
import type { Doubt, SheetOptions } from "@deckwright/sheets";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/page.tsx";
import { inWords } from "../ui/plain-words.ts";
import styles from "./lab.module.css";
import { Interpretation, labelOf, type ReadingProps } from "./reading.tsx";
import { reread } from "./sets.ts";
import { SheetPicker } from "./start.tsx";
import { update } from "./store.ts";
import { hasChoices, withChoice } from "./work.ts";

const MAX_BUTTONS = 4;
const FIRST_SHOWN = 5;

function Choices({ doubt, onChoose }: { readonly doubt: Doubt; onChoose(choice: SheetOptions): void }): ReactNode {
  const [picked, setPicked] = useState("");
  const { choices, message } = doubt;
  if (choices.length <= MAX_BUTTONS) {
    return choices.map((choice) => (
      <Button key={labelOf(choice)} onClick={() => onChoose(choice)}>
        {labelOf(choice)}
      </Button>
    ));
  }
  const choice = choices.find((each) => labelOf(each) === picked);
  return (
    <>
      <select aria-label={message} value={picked} onChange={({ target }) => setPicked(target.value)}>
        <option value="">Choose…</option>
        {[...new Set(choices.map(labelOf))].map((label) => (
          <option key={label} value={label}>
            {label}
          </option>
        ))}
      </select>
      <Button disabled={choice === undefined} onClick={() => choice && onChoose(choice)}>
        Use this
      </Button>
    </>
  );
}

/** All that keeps a sheet from being played, each with its ways on. */
export function DoubtList({ work, reading }: ReadingProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const choose = (choice: SheetOptions): void => reread(withChoice(work.source.options, choice));
  const worded = (message: string): string => (reading.game ? inWords(findGame(reading.game), message) : message);
  const isQuestion = ({ choices }: Doubt): boolean => choices.some(({ lenient }) => !lenient);
  const questions = reading.doubts.filter(isQuestion);
  const faults = reading.doubts.filter((doubt) => !isQuestion(doubt));
  return (
    <>
      {questions.length > 0 && (
        <Panel title={counted(questions.length, "question")}>
          {questions.map((doubt) => (
            <div key={doubt.message} className={styles.question}>
              <p>{worded(doubt.message)}</p>
              <div className={styles.row}>
                <Choices doubt={doubt} onChoose={choose} />
              </div>
            </div>
          ))}
        </Panel>
      )}
      {faults.length > 0 && (
        <Panel title={counted(faults.length, "problem")}>
          <ul className={styles.list}>
            {[...faults.slice(0, showsAll ? undefined : FIRST_SHOWN).entries()].map(([place, { message, cell }]) => (
              <li key={place}>
                {worded(message)}{" "}
                {cell && (
                  <button
                    type="button"
                    className={styles.link}
                    aria-label={`Mend: ${message}`}
                    onClick={() => update({ editing: cell.row })}
                  >
                    Mend
                  </button>
                )}
              </li>
            ))}
          </ul>
          {!showsAll && faults.length > FIRST_SHOWN && (
            <Button onClick={() => setShowsAll(true)}>Show all {grouped(faults.length)}</Button>
          )}
          {faults.some(({ choices }) => choices.length > 0) && (
            <div className={styles.row}>
              <Button onClick={() => choose({ lenient: true })}>Go on with what can be read</Button>
              <p className={styles.hint}>
                Bad rows are left out. A card that loses only a keyword or an effect stays, as unmodelled.
              </p>
            </div>
          )}
        </Panel>
      )}
    </>
  );
}

/** For a file in which no table of some game's cards has been found yet. */
export function Unopened({ work, reading }: ReadingProps): ReactNode {
  const { name, options } = work.source;
  const lead = useRef<HTMLHeadingElement>(null);
  // The button that was pressed is gone after each reading.
  useEffect(() => {
    if (reading) lead.current?.focus();
  }, [reading]);
  const asksGame = reading.doubts.length === 0;
  return (
    <div className={styles.doubts}>
      <h2 ref={lead} tabIndex={-1}>
        {asksGame ? `Which game is “${name}” for?` : `“${name}” cannot be played yet`}
      </h2>
      <DoubtList work={work} reading={reading} />
      {(asksGame || hasChoices(options)) && (
        <Panel title={asksGame ? "Its columns do not tell" : "How it is read"}>
          <Interpretation work={work} reading={reading} />
        </Panel>
      )}
      <SheetPicker title="Drop or choose a mended sheet" />
    </div>
  );
}
