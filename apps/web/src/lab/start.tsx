import { counted } from "@deckwright/lab";
import { builtInSheet } from "@deckwright/sheets";
import { FileSpreadsheet, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { portraitUrl } from "../art/portrait.ts";
import { titleOf } from "../games/catalogue.ts";
import { Button } from "../ui/button.tsx";
import { FilePicker } from "../ui/file-picker.tsx";
import { DeleteQuestion } from "../ui/question.tsx";
import { shelved } from "./kept-work.ts";
import { deleteSet, LAB_GAMES, openBuiltIn, openFile, openShelved } from "./sets.ts";
import styles from "./start.module.css";
import { attempt } from "./store.ts";
import { resultCount, type Work } from "./work.ts";

const FAN = 5;

export const takeSheet = (file: File): Promise<void> => attempt(() => openFile(file));

export function SheetPicker({ title }: { readonly title: string }): ReactNode {
  return (
    <FilePicker Icon={FileSpreadsheet} title={title} onFile={takeSheet}>
      CSV, TSV, XLSX or JSON, with one card a row: a name, a cost, an attack and a health.
    </FilePicker>
  );
}

function factsOf(work: Work): string {
  const { source, draft, locks, changedAt } = work;
  return [
    source.game && titleOf(source.game),
    source.options.sheet,
    draft.size > 0 && "edited",
    locks.size > 0 && counted(locks.size, "lock"),
    resultCount(work) > 0 && counted(resultCount(work), "result"),
    new Date(changedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
  ]
    .filter(Boolean)
    .join(" · ");
}

function KeptSets(): ReactNode {
  const [works, setWorks] = useState<readonly Work[]>([]);
  useEffect(() => void shelved().then(setWorks), []);
  const [doomed, setDoomed] = useState<Work | null>(null);
  if (works.length === 0) return null;
  return (
    <>
      <ul className={styles.shelf} aria-label="Your sets">
        {works.map((work) => (
          <li key={work.id}>
            <button type="button" onClick={() => attempt(() => openShelved(work.id))}>
              <strong>{work.source.name}</strong> <span>{factsOf(work)}</span>
            </button>
            <Button look="icon" aria-label={`Delete ${work.source.name}`} onClick={() => setDoomed(work)}>
              <Trash2 size={20} />
            </Button>
          </li>
        ))}
      </ul>
      {doomed && (
        <DeleteQuestion
          what={`“${doomed.source.name}”`}
          onYes={() => attempt(() => deleteSet(doomed.id).then(shelved).then(setWorks))}
          onClose={() => setDoomed(null)}
        >
          Its edits, locks and results will be gone from this browser. Files that you downloaded stay.
        </DeleteQuestion>
      )}
    </>
  );
}

export function Start(): ReactNode {
  return (
    <div className={styles.start}>
      <h2>Which of your cards are broken?</h2>
      <p>
        Bots play your set thousands of times. The lab tells what each card is worth, and finds the edits that even it
        out.
      </p>
      <KeptSets />
      <SheetPicker title="Drop a spreadsheet, or choose one" />
      <div className={styles.sets}>
        {LAB_GAMES.map((game) => {
          const cards = builtInSheet(game)?.cards.filter((card) => !game.cards?.isDefinition?.(card)) ?? [];
          return (
            <button key={game.name} type="button" onClick={() => attempt(() => openBuiltIn(game.name))}>
              <span className={styles.fan}>
                {cards.slice(0, FAN).map((card) => (
                  <img key={card.id} src={portraitUrl(card)} alt="" />
                ))}
              </span>
              <strong>Start from the {titleOf(game.name)} set</strong>
              <span>{cards.length} cards</span>
            </button>
          );
        })}
      </div>
    </div>
  );
}
