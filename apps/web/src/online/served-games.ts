// What the server says of its games. The first screen asks, so this must not import the engine.
import type { GameEvent, Setting, Settings, SettingValue, ViewFields } from "@deckwright/engine";
import type { ResultOf } from "gql.tada";
import type { GameInfo } from "../session/session.ts";
import { ask, ServerError, serverErrorOf } from "./api.ts";
import { GAMES } from "./operations.ts";

export interface ServedGame extends GameInfo {
  readonly title: string;
  readonly bots: readonly string[];
  readonly defaultBot: string;
  /** The default first. */
  readonly sets: readonly string[];
}

/** An event of a hosted game, with the words that the server found for it. */
export interface ToldEvent extends GameEvent {
  readonly toldAs: string | null;
}

type Answer = ResultOf<typeof GAMES>["games"][number];

/** Any value passes here, as only the server has the game's own check. */
function settingOf({ about, expects, choices, ...setting }: Answer["settings"][number]): Setting {
  return {
    about,
    expects,
    default: setting.default as SettingValue,
    choices: (choices as SettingValue[] | null) ?? undefined,
    parse: (value: unknown): SettingValue => value as SettingValue,
  };
}

function gameOf({ minPlayers, maxPlayers, tickMs, settings, presets, endings, ...game }: Answer): ServedGame {
  return {
    ...game,
    players: { min: minPlayers, max: maxPlayers },
    clock: tickMs === null ? undefined : { tickMs },
    settings: Object.fromEntries(settings.map((setting) => [setting.name, settingOf(setting)])),
    presets: Object.fromEntries(presets.map(({ name, settings }) => [name, settings as Settings])),
    endings: Object.fromEntries(endings.map(({ name, label }) => [name, { label }])),
    viewFields: game.viewFields as ViewFields,
    narrate: (event: GameEvent): string | null => (event as ToldEvent).toldAs,
  };
}

let known: readonly ServedGame[] | null = null;

/** Asks once in a visit. Throws a ServerError. */
export async function servedGames(): Promise<readonly ServedGame[]> {
  if (known === null && !navigator.onLine) throw serverErrorOf();
  known ??= (await ask(GAMES, {})).games.map(gameOf);
  return known;
}

/** Throws a ServerError. */
export async function servedGame(name: string): Promise<ServedGame> {
  const game = (await servedGames()).find((each) => each.name === name);
  if (game === undefined) throw new ServerError("NOT_FOUND", `This server has no game called “${name}”.`);
  return game;
}
