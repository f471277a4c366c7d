// The views of a simulation, a search for decks and an explanation.
import { deckLimit } from "@deckwright/engine";
import { EXPLAIN_GAMES, grouped, usualMetaGames, withMargin } from "@deckwright/lab";
import { Lightbulb, Telescope } from "lucide-react";
import type { ReactNode } from "react";
import { Panel } from "../../ui/page.tsx";
import { Portrait } from "../card-line.tsx";
import styles from "../lab.module.css";
import { Field, JobForm } from "../run-panel.tsx";
import { type OpenSet, type SetProps, update, useLab } from "../store.ts";
import type { Line } from "../workers/sheet.worker.ts";
import { Report, WatchButton } from "./report.tsx";
import { EXPLANATION, META, SIMULATION } from "./reports.ts";
import { explain, explained, findDecks } from "./runs.ts";
import { latestSimulation } from "./standing.ts";

export function ReportView({ set }: SetProps): ReactNode {
  const simulation = latestSimulation(set);
  if (simulation === null) return <p className={styles.empty}>Simulate, and the charts appear here.</p>;
  return <Report set={set} kind={SIMULATION} finding={simulation} />;
}

export function DecksView({ set }: SetProps): ReactNode {
  const { meta, fields } = set.work;
  const portraits = (ids: readonly string[]): ReactNode =>
    set.cards.sheet.cards.filter(({ id }) => ids.includes(id)).map((card) => <Portrait key={card.id} card={card} />);
  return (
    <>
      <Panel title="What players will find">
        <p className={styles.hint}>
          A game is broken by the decks that people build. This looks for combos, builds the best decks of each faction,
          and plays them against each other.
        </p>
        <JobForm run={findDecks} Icon={Telescope} action="Find decks and combos">
          <Field
            label="Matches to search"
            name="metaGames"
            fields={fields}
            placeholder={grouped(usualMetaGames(set.game))}
          />
        </JobForm>
      </Panel>
      {meta && (
        <Report set={set} kind={META} finding={meta}>
          {meta.value.combos.length > 0 && (
            <Panel title="Combos">
              <ul className={styles.items}>
                {meta.value.combos.map((combo) => (
                  <li key={combo.cards.join()}>
                    {portraits(combo.cards)}
                    <p>
                      <bdi>{combo.names.join(" + ")}</bdi>
                      <small>{withMargin(combo.effect, combo)} points beyond their sum</small>
                    </p>
                    {combo.example && (
                      <WatchButton set={set} finding={meta} example={combo.example} of={combo.names.join(" + ")} />
                    )}
                  </li>
                ))}
              </ul>
            </Panel>
          )}
        </Report>
      )}
    </>
  );
}

const canExplain = ({ rules }: OpenSet, { card, origin }: Line): boolean =>
  origin?.unmodelled === null && deckLimit(rules, card) > 0;

export function ExplainView({ set }: SetProps): ReactNode {
  const { explanations, fields } = set.work;
  const done = new Map(explanations.map((finding) => [explained(finding), finding]));
  // A card that has been renamed or deleted keeps its explanation.
  const names = new Map([
    ...set.cards.lines.filter((line) => canExplain(set, line)).map(({ card }) => [card.id, card.name] as const),
    ...explanations.flatMap(({ value }) => ("id" in value ? [[value.id, value.name] as const] : [])),
  ]);
  const subject = useLab(({ explaining }) => (names.has(explaining) ? explaining : ""));
  const finding = done.get(subject);
  const card = finding && "id" in finding.value ? finding.value : null;
  return (
    <>
      <Panel title="Why is it as strong as it is?">
        <p className={styles.hint}>
          For one card: its fair cost, what each number and ability adds, and its best partners. For the whole set: what
          a point of each number and each keyword is worth in cost.
        </p>
        <JobForm
          run={() => explain(subject)}
          Icon={Lightbulb}
          action={subject === "" ? "Explain the set" : "Explain the card"}
        >
          <label>
            What to explain
            <select value={subject} onChange={({ target }) => update({ explaining: target.value })}>
              {[["", "The whole set"], ...names].map(([id, name]) => (
                <option key={id} value={id}>
                  {name}
                  {done.has(id) && " ✓"}
                </option>
              ))}
            </select>
          </label>
          <Field
            label="Matches to play"
            name="explainGames"
            fields={fields}
            placeholder={grouped(EXPLAIN_GAMES.usual)}
          />
        </JobForm>
      </Panel>
      {finding && (
        <Report set={set} kind={EXPLANATION} finding={finding}>
          {card?.example && (
            <div className={styles.row}>
              <WatchButton set={set} finding={finding} example={card.example} of={card.name} />
              <p className={styles.hint}>
                A match that is {(card.effect ?? 0) > 0 ? "won" : "lost"} only because of this card.
              </p>
            </div>
          )}
        </Report>
      )}
    </>
  );
}
