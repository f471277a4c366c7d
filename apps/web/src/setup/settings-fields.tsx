import type { Game, Setting } from "@deckwright/engine";
import { type ReactNode, useId } from "react";
import { Button, ButtonRow } from "../ui/button.tsx";
import { keyTitle } from "../ui/plain-words.ts";
import styles from "./setup.module.css";
import { SpeedUps } from "./speed-ups.tsx";

const FLAG_WORDS: Readonly<Record<string, string | undefined>> = { true: "yes", false: "no" };

type Typed = Readonly<Record<string, string>>;

interface SettingsProps {
  readonly game: Pick<Game, "name" | "settings" | "presets">;
  /** Only those that differ from their defaults. */
  readonly value: Typed;
  onChange(settings: Typed): void;
}

/** A field for each of a game's settings. */
export function SettingsFields({ game, value, onChange }: SettingsProps): ReactNode {
  const id = useId();
  const specs: Readonly<Record<string, Setting>> = game.settings ?? {};
  const change = (all: object): void => {
    const pairs = Object.entries(all).map(([key, typed]): [string, string] => [key, String(typed)]);
    onChange(Object.fromEntries(pairs.filter(([key, typed]) => typed !== String(specs[key].default))));
  };
  return (
    <div className={styles.fields}>
      {Object.entries(specs).map(([key, spec]) => {
        const isWrong = spec.parse(value[key] ?? spec.default) === undefined;
        const typed = value[key] ?? String(spec.default);
        const set = (text: string): void => change({ ...value, [key]: text });
        if (game.name === "clash" && key === "speedUps")
          return <SpeedUps key={key} value={typed} isWrong={isWrong} onChange={set} />;
        return (
          <label key={key} htmlFor={`${id}field${key}`}>
            <span>
              <b>{keyTitle(key)}</b> {spec.about}
              {isWrong && <em> Must be {spec.expects}.</em>}
            </span>
            {spec.choices ? (
              <select
                id={`${id}field${key}`}
                name={key}
                value={String(spec.parse(typed) ?? typed)}
                aria-invalid={isWrong}
                onChange={({ target }) => set(target.value)}
              >
                {spec.choices.map(String).map((choice) => (
                  <option key={choice} value={choice}>
                    {FLAG_WORDS[choice] ?? choice}
                  </option>
                ))}
              </select>
            ) : (
              <input
                id={`${id}field${key}`}
                name={key}
                value={typed}
                inputMode={typeof spec.default === "number" ? "numeric" : "text"}
                aria-invalid={isWrong}
                onChange={({ target }) => set(target.value)}
              />
            )}
          </label>
        );
      })}
      <ButtonRow>
        <Button onClick={() => onChange({})}>Usual rules</Button>
        {Object.entries(game.presets ?? {}).map(([name, preset]) => (
          <Button key={name} onClick={() => change(preset)}>
            Use the {name} preset
          </Button>
        ))}
      </ButtonRow>
    </div>
  );
}
