import { toFlag, toNumber } from "./input.ts";

export type SettingValue = number | string | boolean;
export type Settings = Readonly<Record<string, SettingValue>>;

export interface Setting<T extends SettingValue = SettingValue> {
  readonly default: T;
  readonly about: string;
  /** Completes "must be …". */
  readonly expects: string;
  /** Every value, if they are few enough for a menu. */
  readonly choices?: readonly T[];
  /** Takes text or a typed value, and gives undefined if it does not fit. */
  parse(value: unknown): T | undefined;
}

export type SettingSpecs<S extends Settings> = { readonly [K in keyof S]: Setting<S[K]> };

export function wholeSetting(initial: number, min: number, max: number, about: string): Setting<number> {
  return {
    default: initial,
    about,
    expects: `a whole number from ${min} to ${max}`,
    parse(value: unknown): number | undefined {
      const number = toNumber(value);
      return number !== undefined && Number.isInteger(number) && number >= min && number <= max ? number : undefined;
    },
  };
}

export function flagSetting(initial: boolean, about: string): Setting<boolean> {
  return { default: initial, about, expects: "true or false", choices: [true, false], parse: toFlag };
}

/** The first choice is the default. */
export function choiceSetting<T extends string>(choices: readonly T[], about: string): Setting<T> {
  return {
    default: choices[0],
    about,
    expects: choices.join(" or "),
    choices,
    parse: (value: unknown): T | undefined =>
      choices.find((choice) => typeof value === "string" && choice.toLowerCase() === value.trim().toLowerCase()),
  };
}
