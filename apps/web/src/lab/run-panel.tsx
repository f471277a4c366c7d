import { botNames } from "@deckwright/engine";
import { Play } from "lucide-react";
import type { ComponentProps, FormEvent, ReactNode } from "react";
import { BOTS } from "../session/seats.ts";
import { SettingsFields } from "../setup/settings-fields.tsx";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/page.tsx";
import { attempt, simulate } from "./actions.ts";
import type { SetProps } from "./edited-set.ts";
import styles from "./lab.module.css";
import { changeWork, useLab } from "./store.ts";
import type { Fields } from "./work.ts";

interface FieldProps extends ComponentProps<"input"> {
  readonly label: string;
  readonly fields: Fields;
  readonly name: "games" | "seed" | "rounds" | "roundGames";
}

export function Field({ label, fields, name, ...rest }: FieldProps): ReactNode {
  return (
    <label>
      {label}
      <input
        inputMode="numeric"
        value={fields[name]}
        onChange={({ target }) => changeWork({ fields: { ...fields, [name]: target.value } })}
        {...rest}
      />
    </label>
  );
}

/** Its button stays enabled during a job, so that it keeps the focus. */
export function JobForm({
  action,
  children,
  run,
}: {
  readonly action: ReactNode;
  readonly children: ReactNode;
  run(): Promise<void>;
}): ReactNode {
  const isBusy = useLab(({ job }) => job !== null);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (!isBusy) void attempt(run);
  };
  return (
    <form className={styles.fields} onSubmit={submit}>
      {children}
      <Button type="submit" look="primary" aria-disabled={isBusy}>
        {action}
      </Button>
    </form>
  );
}

export function RunPanel({ set, work }: SetProps): ReactNode {
  const { game } = set;
  const { fields } = work;
  const change = (part: Partial<Fields>): void => changeWork({ fields: { ...fields, ...part } });
  const { min, max } = game.players;
  return (
    <Panel title="Simulation">
      <JobForm
        run={() => simulate(set, work)}
        action={
          <>
            <Play size={18} /> Simulate
          </>
        }
      >
        <Field label="Matches" name="games" fields={fields} />
        <label>
          Bot
          <select value={fields.bot} onChange={({ target }) => change({ bot: target.value })}>
            {BOTS.filter(({ name }) => botNames(game).includes(name)).map(({ name }) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        </label>
      </JobForm>
      <details className={styles.more}>
        <summary>Seed, players and rules</summary>
        <div className={styles.stack}>
          <div className={styles.fields}>
            <Field label="Seed" name="seed" fields={fields} inputMode="text" maxLength={100} />
            <label>
              Players
              <select value={fields.players} onChange={({ target }) => change({ players: Number(target.value) })}>
                {Array.from({ length: max - min + 1 }, (_, i) => min + i).map((count) => (
                  <option key={count}>{count}</option>
                ))}
              </select>
            </label>
          </div>
          <SettingsFields game={game} value={fields.settings} onChange={(settings) => change({ settings })} />
        </div>
      </details>
    </Panel>
  );
}
