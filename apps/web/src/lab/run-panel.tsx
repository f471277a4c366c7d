import { botNames } from "@deckwright/engine";
import { grouped, settleCap } from "@deckwright/lab";
import { type LucideIcon, Play } from "lucide-react";
import type { ComponentProps, FormEvent, ReactNode } from "react";
import { BOTS } from "../session/seats.ts";
import { SettingsFields } from "../setup/settings-fields.tsx";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/page.tsx";
import styles from "./lab.module.css";
import { simulate } from "./results/runs.ts";
import { attempt, changeFields, type SetProps, useLab } from "./store.ts";
import type { Fields } from "./work.ts";

interface FieldProps extends ComponentProps<"input"> {
  readonly label: string;
  readonly fields: Fields;
  readonly name: "games" | "seed" | "rounds" | "roundGames" | "maxStep" | "metaGames" | "explainGames";
}

export function Field({ label, fields, name, ...rest }: FieldProps): ReactNode {
  return (
    <label>
      {label}
      <input
        inputMode="numeric"
        value={fields[name]}
        onChange={({ target }) => changeFields({ [name]: target.value })}
        {...rest}
      />
    </label>
  );
}

interface JobFormProps {
  readonly action: string;
  readonly Icon: LucideIcon;
  readonly children: ReactNode;
  run(): Promise<void>;
}

/** Its button stays enabled during a job, so that it keeps the focus. */
export function JobForm({ action, Icon, children, run }: JobFormProps): ReactNode {
  const isBusy = useLab(({ job }) => job !== null);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (!isBusy) void attempt(run);
  };
  return (
    <form className={styles.fields} onSubmit={submit}>
      {children}
      <Button type="submit" look="primary" aria-disabled={isBusy}>
        <Icon size={18} /> {action}
      </Button>
    </form>
  );
}

export function RunPanel({ set: { game, work } }: SetProps): ReactNode {
  const { fields } = work;
  const { min, max } = game.players;
  const cap = fields.settle && { disabled: true, value: grouped(settleCap(game)) };
  return (
    <Panel title="Simulation">
      <JobForm run={simulate} Icon={Play} action="Simulate">
        <Field label={cap ? "At most" : "Matches"} name="games" fields={fields} {...cap} />
        <label>
          Bot
          <select value={fields.bot} onChange={({ target }) => changeFields({ bot: target.value })}>
            {BOTS.filter(({ name }) => botNames(game).includes(name)).map(({ name, title }) => (
              <option key={name} value={name}>
                {title} ({name})
              </option>
            ))}
          </select>
        </label>
        <div className={styles.ticks}>
          <label>
            <input
              type="checkbox"
              checked={fields.settle}
              onChange={({ target }) => changeFields({ settle: target.checked })}
            />
            Play until every card has a verdict
          </label>
        </div>
      </JobForm>
      <details className={styles.more}>
        <summary>Seed, players and rules</summary>
        <div className={styles.stack}>
          <div className={styles.fields}>
            <Field label="Seed" name="seed" fields={fields} inputMode="text" maxLength={100} />
            <label>
              Players
              <select value={fields.players} onChange={({ target }) => changeFields({ players: Number(target.value) })}>
                {Array.from({ length: max - min + 1 }, (_, i) => min + i).map((count) => (
                  <option key={count}>{count}</option>
                ))}
              </select>
            </label>
          </div>
          <SettingsFields game={game} value={fields.settings} onChange={(settings) => changeFields({ settings })} />
        </div>
      </details>
    </Panel>
  );
}
