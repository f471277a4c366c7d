// What the latest run found, at the head of the table.
import { counted, grouped, isOff, type Summary, signed } from "@deckwright/lab";
import { VERDICT_LOOKS } from "@deckwright/report";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { keyInWords } from "../ui/plain-words.ts";
import styles from "./lab.module.css";
import { simulate } from "./results/runs.ts";
import { attempt, changeFields, type SetProps, update } from "./store.ts";

const MAX_LEADS = 6;

/** For when the effects say more of the rules than of the cards. It offers rules that suit the set. */
function Unsuited({ set, unsuited }: SetProps & Required<Pick<Summary, "unsuited">>): ReactNode {
  const { seldomAffordable, cards, suggestion } = unsuited;
  const changes = Object.entries(suggestion?.settings ?? {}).map(([key, value]) => [key, String(value)]);
  const rerun = (): Promise<void> => {
    changeFields({ settings: { ...set.work.fields.settings, ...Object.fromEntries(changes) } });
    return simulate();
  };
  const how = suggestion?.preset
    ? `the ${suggestion.preset} preset`
    : changes.map(([key, value]) => `${keyInWords(key)} ${value}`).join(", ");
  return (
    <div className={styles.question}>
      <p>
        <b>The rules do not suit this set.</b> {grouped(seldomAffordable)} of {counted(cards, "card")} are seldom
        affordable, so change the rules before you change cards.
      </p>
      {suggestion && (
        <div className={styles.row}>
          <Button onClick={() => attempt(rerun)}>Simulate with {how}</Button>
        </div>
      )}
    </div>
  );
}

/** It stays when it is out of date, so that the table does not move under the first edit. */
export function Leads({
  set,
  summary,
  stale,
}: SetProps & { readonly summary: Summary; readonly stale: boolean }): ReactNode {
  const { unsuited, cards, suspectedCombos = [] } = summary;
  if (unsuited !== undefined) return !stale && <Unsuited set={set} unsuited={unsuited} />;
  const off = cards
    .filter(({ verdict }) => isOff(verdict))
    .sort((a, b) => Math.abs(b.effect ?? 0) - Math.abs(a.effect ?? 0));
  if (off.length + suspectedCombos.length === 0) return null;
  return (
    <div className={styles.leads}>
      {off.length > 0 && <b>{stale ? "In the last run:" : "Out of balance:"}</b>}
      {off.slice(0, MAX_LEADS).map(({ id, name, verdict, effect }) => (
        <button
          key={id}
          type="button"
          title="Find out why"
          data-verdict={stale ? "stale" : verdict}
          onClick={() => update({ view: "explain", explaining: id })}
        >
          <span aria-hidden>{VERDICT_LOOKS[verdict].glyph}</span> <bdi>{name}</bdi> {signed(effect)}
        </button>
      ))}
      {off.length > MAX_LEADS && (
        <button type="button" onClick={() => update({ view: "report" })}>
          and {grouped(off.length - MAX_LEADS)} more
        </button>
      )}
      {suspectedCombos.length > 0 && (
        <button type="button" onClick={() => update({ view: "decks" })}>
          <bdi>{suspectedCombos[0].names.join(" + ")}</bdi> may be a combo
        </button>
      )}
    </div>
  );
}
