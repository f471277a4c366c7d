import { games } from "@deckwright/engine";
import { builtInSheet } from "@deckwright/sheets";
import { FileSpreadsheet } from "lucide-react";
import type { ReactNode } from "react";
import { portraitUrl } from "../art/portrait.ts";
import { titleOf } from "../games/catalogue.ts";
import styles from "./start.module.css";
import { openBuiltIn, openFile } from "./store.ts";

export const LAB_GAMES = games.filter(({ cards }) => cards !== undefined);
const FAN = 5;

export function FilePicker({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <label className={styles.drop}>
      <FileSpreadsheet size={44} />
      <strong>{children}</strong>
      <span>CSV, TSV, XLSX or JSON, with one card a row: a name, a cost, an attack and a health.</span>
      <input
        type="file"
        className="unseen"
        onChange={({ target }) => {
          const file = target.files?.[0];
          // So that the same file, once mended, can be chosen again.
          if (file)
            void openFile(file).then(() => {
              target.value = "";
            });
        }}
      />
    </label>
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
      <FilePicker>Drop a spreadsheet, or choose one</FilePicker>
      <div className={styles.sets}>
        {LAB_GAMES.map((game) => {
          const cards = builtInSheet(game)?.cards ?? [];
          return (
            <button key={game.name} type="button" onClick={() => openBuiltIn(game.name)}>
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
