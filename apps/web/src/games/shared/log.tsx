import type { GameEvent } from "@deckwright/engine";
import { ScrollText } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { LogEntry } from "../../session/session.ts";
import { Dialog } from "../../ui/dialog.tsx";
import styles from "./log.module.css";

export interface Line {
  readonly number: number;
  readonly text: string;
  /** It opens a turn. */
  readonly isHeading: boolean;
}

interface LogProps {
  readonly title: string;
  readonly lines: readonly Line[];
}

function Lines({ title, lines }: LogProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section className={styles.lines} tabIndex={0} aria-label={title}>
      <ol>
        {lines.length === 0 && <li>Nothing yet.</li>}
        {lines.map(({ number, text, isHeading }) => (
          <li key={number} data-heading={isHeading}>
            {text}
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Beside the table, where there is room. */
export function LogPanel(props: LogProps): ReactNode {
  return (
    <div className={styles.panel}>
      <h2>{props.title}</h2>
      <Lines {...props} />
    </div>
  );
}

/** Where there is no room for the panel: the last lines, which open the rest. */
export function LogButton({ title, lines }: LogProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={styles.latest} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <ScrollText size={18} />
        <span>
          <span className={lines.length > 0 ? "unseen" : undefined}>{title}</span>
          {lines.slice(-2).map(({ number, text }) => (
            <span key={number}>{text}</span>
          ))}
        </span>
      </button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <Lines title={title} lines={lines} />
        </Dialog>
      )}
    </>
  );
}

export function LiveNews({ news }: { readonly news: readonly LogEntry[] }): ReactNode {
  return (
    <div className="unseen" role="log" aria-live="polite" aria-label="News">
      {news.map(({ number, text }) => text !== null && <p key={number}>{text.replace(/(?<![.!?])$/, ".")}</p>)}
    </div>
  );
}

/** More than this at once is a jump, as in a replay, and is neither animated nor read out. */
const MAX_NEWS = 40;

/** The entries that the latest change added: the same array until the next one. */
export function useNews<E extends GameEvent>(log: readonly LogEntry<E>[]): readonly LogEntry<E>[] {
  const last = log.at(-1)?.number ?? 0;
  const [seen, setSeen] = useState<{ last: number; news: readonly LogEntry<E>[] }>({ last, news: [] });
  if (seen.last === last) return seen.news;
  const added = log.filter(({ number }) => number > seen.last);
  const news = added.length > MAX_NEWS ? [] : added;
  setSeen({ last, news });
  return news;
}
