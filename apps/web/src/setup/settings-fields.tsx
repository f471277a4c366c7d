import type { Game, Setting } from "@deckwright/engine";
import { type ReactNode, useId } from "react";
import { Button, ButtonRow } from "../ui/button.tsx";
import styles from "./setup.module.css";

type Typed = Readonly<Record<string, string>>;

interface SettingsProps {
  readonly game: Game;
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
        return (
          <label key={key}>
            <span>
              {spec.about}
              {isWrong && <em id={`${id}${key}`}> Must be {spec.expects}.</em>}
            </span>
            <input
              name={key}
              value={value[key] ?? String(spec.default)}
              inputMode={typeof spec.default === "number" ? "numeric" : "text"}
              aria-invalid={isWrong}
              onChange={({ target }) => change({ ...value, [key]: target.value })}
            />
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
