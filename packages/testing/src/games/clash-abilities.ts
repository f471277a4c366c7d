// Random keywords and effects for Clash, each of which its card may have.
import fc from "fast-check";

type Row = Record<string, unknown>;
type Text = fc.Arbitrary<string>;

/** Mostly an everyday value, and otherwise one of the bounds. */
const figure = (min: number, low: number, high: number, max: number, per = 10) =>
  fc.oneof(
    { weight: 7, arbitrary: fc.noBias(fc.integer({ min: low * per, max: high * per })).map((n) => n / per) },
    { weight: 1, arbitrary: fc.constantFrom(min, max) },
  );

const text = (words: TemplateStringsArray, ...parts: fc.Arbitrary<unknown>[]): Text =>
  fc.tuple(...parts).map((values) => String.raw(words, ...values));

const sometimes = (part: Text): Text => fc.noBias(fc.oneof(fc.constant(""), fc.constant(""), part));

const points = figure(1, 10, 400, 1_000_000, 1);
const time = figure(0.05, 0.5, 3, 60);
const distance = figure(0.1, 0.5, 4, 20);

const FOR_FIGHTERS: Text[] = [
  text`heavy`,
  sometimes(text`kamikaze`),
  text`anywhere`,
  text`stealth ${time}s`,
  text`ramp ${points} after ${time}s`,
  text`multi ${figure(2, 2, 3, 10, 1)}`,
];
const FOR_TROOPS: Text[] = [
  text`jump`,
  text`charge ${points} after ${distance}`,
  text`dash ${points} from ${figure(0, 1, 3, 3)} to ${figure(3, 4, 8, 40)}`,
];
const PIERCE = text`pierce ${figure(0.1, 3, 11, 40)}`;
const CHAIN = text`chain ${figure(2, 2, 4, 30, 1)} within ${distance}`;

function keywordsFor({ type, splash, lifetimeSeconds }: Row): Text[] {
  if (type === "mirror") return [text`boost ${figure(1, 5, 30, 200, 1)}%`];
  if (type === "spell") return [fc.oneof(PIERCE, text`biggest ${figure(1, 1, 3, 30, 1)}`)];
  return [
    ...FOR_FIGHTERS,
    ...(type === "building" ? [] : FOR_TROOPS),
    ...(lifetimeSeconds ? [text`decay`] : []),
    fc.oneof(PIERCE, CHAIN, ...(splash ? [text`spin`] : [])),
  ];
}

const action = fc.noBias(
  fc.oneof(
    text`${fc.constantFrom("damage", "heal")} ${points}`,
    text`stun ${time}s`,
    text`slow ${figure(1, 10, 60, 100, 1)}% ${time}s`,
    text`haste ${figure(1, 10, 60, 200, 1)}% ${time}s`,
    text`${fc.constantFrom("push", "pull")} ${distance}`,
    text`summon ${figure(1, 1, 2, 30, 1)} ${fc.constantFrom("c8", "c9")}`,
  ),
);

function effectFor({ type, lifetimeSeconds }: Row): Text {
  const every = text`every ${figure(0.05, 1, 6, 3600)}s${sometimes(text` from ${figure(0, 0, 3, 3600)}s`)}:`;
  const mayRepeat = type !== "spell" || Boolean(lifetimeSeconds);
  const when = fc.oneof(text``, text`hit:`, text`death:`, ...(mayRepeat ? [every] : []));
  const what = fc.oneof(
    { weight: 7, arbitrary: text`${action}${sometimes(text` within ${distance}`)}` },
    { weight: 1, arbitrary: text`elixir ${figure(1, 1, 2, 20, 1)} ${fc.constantFrom("me", "opponent")}` },
  );
  return text`${when} ${what}${sometimes(text` after ${time}s`)}`;
}

/** The row with abilities added. Its summonses name `c8` and `c9`. */
export function anyAbilities(row: Row): fc.Arbitrary<Row> {
  const keywords = fc.tuple(...keywordsFor(row).map(sometimes)).map((parts) => parts.filter(Boolean).join(", "));
  if (row.type === "mirror") return keywords.map((boost) => ({ ...row, keywords: boost }));
  const more = fc.record({
    keywords,
    effects: fc.noBias(fc.array(effectFor(row), { maxLength: 3 })).map((parts) => parts.join("; ")),
    shield: fc.oneof(fc.constant(0), fc.constant(0), points),
    deploySeconds: figure(0, 0, 2, 60),
    minRange: fc.constantFrom(0, 0, 0, Number(row.range) / 2),
  });
  return more.map((columns) => ({ ...row, ...columns }));
}
