// Says what keeps a user's object from being a game, match or bot. Each problem is a sentence.
import { type Match, VIEW_FIELD_KINDS } from "@deckwright/engine";

type Fields = Readonly<Record<string, unknown>>;

const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} _-]{0,63}$/u;

const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;
const isWhole = (value: unknown, min: number): value is number => Number.isInteger(value) && (value as number) >= min;
const isText = (value: unknown): boolean => typeof value === "string";
const need = (holds: boolean, problem: string): string[] => (holds ? [] : [problem]);
const within = (owner: string, problems: string[]): string[] => problems.map((problem) => `${owner}.${problem}`);

/** An absent value passes. */
function eachOf(value: unknown, fits: (item: Fields) => boolean): boolean {
  return value === undefined || (isObject(value) && Object.values(value).every((item) => isObject(item) && fits(item)));
}

function methodProblems(owner: Fields, required: readonly string[], optional: readonly string[]): string[] {
  return [...required, ...optional.filter((key) => owner[key] !== undefined)].flatMap((key) => {
    const method = owner[key];
    if (typeof method !== "function")
      return [`${key} ${method === undefined ? "is missing: it " : ""}must be a function.`];
    return need(method.constructor.name !== "AsyncFunction", `${key} must not be async: a promise cannot be played.`);
  });
}

function nameProblems({ name }: Fields): string[] {
  const fits = typeof name === "string" && NAME.test(name);
  return need(fits, "name must be text of 1 to 64 letters, digits, spaces, hyphens or underscores.");
}

export function botProblems(bot: unknown): string[] {
  if (!isObject(bot)) return ["It must be an object with a name and a choose function."];
  return [...nameProblems(bot), ...methodProblems(bot, ["choose"], ["withBudget"])];
}

function cardProblems(cards: unknown): string[] {
  if (!isObject(cards)) return need(cards === undefined, "cards must be an object with columns, build and dealer.");
  const { columns, defaults = [] } = cards;
  return within("cards", [
    ...need(
      Array.isArray(columns) && eachOf(columns, ({ key, kind }) => isText(key) && isText(kind)),
      "columns must be a list of { key, kind }.",
    ),
    ...need(Array.isArray(defaults), "defaults must be a list of cards."),
    ...methodProblems(
      cards,
      ["build", "isDealt", "dealer", "checkDeck"],
      ["checkSet", "supply", "warnings", "readings", "maxFactions", "lengthToAfford", "settingsToAfford"],
    ),
  ]);
}

function versionProblems({ name, rulesVersion, earlierVersions = [] }: Record<string, unknown>): string[] {
  if (!Array.isArray(earlierVersions)) return ["earlierVersions must be a list of games."];
  return earlierVersions.flatMap((earlier, i) => {
    const isEarlier = isObject(earlier) && earlier.name === name && Number(earlier.rulesVersion) < Number(rulesVersion);
    const problems = isEarlier ? gameProblems(earlier) : ["It must have the same name and a lower rulesVersion."];
    return problems.map((problem) => `earlierVersions[${i}]: ${problem}`);
  });
}

export function gameProblems(game: unknown): string[] {
  if (!isObject(game)) return ["It must be an object with a name, a start function and the rest of a game."];
  const { players, clock, bots = [], measures = [] } = game;
  return [
    ...nameProblems(game),
    ...need(isWhole(game.rulesVersion, 0), "rulesVersion must be a whole number, such as 1."),
    ...need(
      isObject(players) && isWhole(players.min, 1) && isWhole(players.max, players.min),
      "players must be a range, such as { min: 2, max: 4 }.",
    ),
    ...need(isText(game.lengthUnit), 'lengthUnit must be a plural word, such as "turns".'),
    ...methodProblems(game, ["maxSteps", "start"], ["guess", "narrate", "checkSettings", "checkPosition", "encoding"]),
    ...need(
      clock === undefined || (isObject(clock) && isWhole(clock.tickMs, 1) && isWhole(clock.botTicks, 1)),
      "clock must be { tickMs, botTicks }, both whole numbers from 1.",
    ),
    ...need(
      eachOf(game.settings, ({ parse }) => typeof parse === "function"),
      "Each of settings must be made by wholeSetting, flagSetting or choiceSetting.",
    ),
    ...need(
      eachOf(game.endings, ({ label }) => isText(label)),
      "Each of endings must be { label }.",
    ),
    ...need(
      Array.isArray(measures) &&
        eachOf(measures, (each) => isText(each.key) && isText(each.label) && isWhole(each.scale, 1)),
      "measures must be a list of { key, label, scale }.",
    ),
    ...need(
      Object.values(game.viewFields ?? {}).every((kind) => VIEW_FIELD_KINDS.some((known) => known === kind)),
      `Each of viewFields must be one of: ${VIEW_FIELD_KINDS.join(", ")}.`,
    ),
    ...cardProblems(game.cards),
    ...versionProblems(game),
    ...(Array.isArray(bots)
      ? bots.flatMap((bot, i) => botProblems(bot).map((problem) => `bots[${i}]: ${problem}`))
      : ["bots must be a list."]),
    ...(game.rollout === undefined ? [] : botProblems(game.rollout).map((problem) => `rollout: ${problem}`)),
  ];
}

export function matchProblems(match: unknown, realTime: boolean): string[] {
  if (match instanceof Promise) return ["It is a promise."];
  if (!isObject(match)) return ["It is not an object."];
  const required = [realTime ? "tick" : "turn", "actions", "label", "apply", "view", "copy", "hash", "result"];
  const problems = methodProblems(match, required, ["check", "resign", "isOut", "setDial"]);
  if (problems.length > 0) return problems;
  const started = match as unknown as Match;
  return [
    ...need(typeof started.result() === "object", "result must return null until the match is over."),
    ...need(Number.isInteger(started.hash()), "hash must return a whole number: try hashOf(state)."),
  ];
}
