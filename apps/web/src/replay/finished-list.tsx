import { Download, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { LISTINGS, titleOf } from "../games/catalogue.ts";
import { shelveKept } from "../local/saved.ts";
import { useShelf } from "../storage/shelf.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { Panel } from "../ui/page.tsx";
import { DeleteQuestion } from "../ui/question.tsx";
import { finishedMatches, MAX_FINISHED, newestFirst, saveReplay } from "./finished.ts";
import styles from "./replay.module.css";

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function FinishedList(): ReactNode {
  const matches = useShelf(finishedMatches);
  const [doomed, setDoomed] = useState<string | null>(null);
  // A match may have ended in a tab that closed at once, or under a release that had no such list.
  useEffect(() => {
    for (const { name } of LISTINGS) void shelveKept(name);
  }, []);
  if (matches === null) return null;
  return (
    <Panel title="Your finished matches">
      {matches.size > 0 && (
        <ul className={styles.finished}>
          {newestFirst(matches).map(([id, { game, date, against, verdict, replay }]) => (
            <li key={id}>
              <p>
                <strong>
                  {titleOf(game)}: {verdict}
                </strong>{" "}
                Against {against.join(", ")} · {DATE.format(date)}
              </p>
              <LinkButton href={`/replay/${id}`}>Watch</LinkButton>
              <Button look="icon" aria-label="Save replay" title="Save replay" onClick={() => saveReplay(game, replay)}>
                <Download />
              </Button>
              <Button look="icon" aria-label="Delete replay" title="Delete replay" onClick={() => setDoomed(id)}>
                <Trash2 />
              </Button>
            </li>
          ))}
        </ul>
      )}
      <p className={styles.hint}>
        {matches.size === 0 && "None yet. "}This browser keeps your last {MAX_FINISHED}. Save one to keep it for good.
      </p>
      {doomed !== null && (
        <DeleteQuestion
          what="this replay"
          onYes={() => finishedMatches.remove(doomed)}
          onClose={() => setDoomed(null)}
        />
      )}
    </Panel>
  );
}
