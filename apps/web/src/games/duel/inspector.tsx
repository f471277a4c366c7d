// The dialogs that show something on the table in full.
import {
  cardDisplays,
  cardKeys,
  KEYWORD_MEANINGS,
  type Keyword,
  keywordTitle,
  type PlayerView,
  statusOf,
} from "@deckwright/engine";
import type { ReactNode } from "react";
import { Dialog } from "../../ui/dialog.tsx";
import { CardFace } from "./card-face.tsx";
import type { Opened, Shown } from "./controls.ts";
import styles from "./inspector.module.css";
import { KEYWORD_ICONS } from "./signs.tsx";
import { type Cast, playerFacts } from "./wording.ts";

export function Glossary({ keywords }: { readonly keywords: readonly Keyword[] }): ReactNode {
  return keywords.map((keyword) => {
    const Icon = KEYWORD_ICONS[keyword];
    return (
      <p key={keyword} className={styles.keyword}>
        <Icon size={16} /> <b>{keywordTitle(keyword)}:</b> {KEYWORD_MEANINGS[keyword]}.
      </p>
    );
  });
}

function Phrases({ phrases, className }: { phrases: readonly string[]; className: string }): ReactNode {
  return (
    <ul className={className}>
      {[...phrases.entries()].map(([place, phrase]) => (
        <li key={place}>{phrase}</li>
      ))}
    </ul>
  );
}

interface DetailsProps extends Shown {
  readonly cast: Cast;
  readonly children?: ReactNode;
}

/** A card with nothing cut short, and the meaning of each keyword that it has or names. */
function CardDetails({ card, piece, cost, cast: { rules, names }, children }: DetailsProps): ReactNode {
  const printed = rules.cards[card];
  const { noun, labels, text, caveat, mentioned } = cardDisplays(rules)[card];
  const life = noun === "weapon" ? "durability" : "health";
  const now = piece && [
    `Now attack ${piece.attack}`,
    `${life} ${piece.health} of ${piece.maxHealth}`,
    ...piece.keywords,
  ];
  const status = piece && now ? [now.join(", "), ...statusOf(piece, rules, names)] : [];
  if (cost !== undefined && cost !== (printed.cost ?? 0)) status.push(`Now costs ${cost} mana`);
  return (
    <div className={styles.details}>
      <CardFace {...{ card, piece, cost, rules }} />
      <div>
        {children}
        <p className={styles.keys}>{[cardKeys(printed), ...labels].join(" · ")}</p>
        {text !== "" && <p className={styles.text}>{text}</p>}
        {caveat !== "" && <p className={styles.caveat}>{caveat}.</p>}
        {status.length > 0 && <Phrases phrases={status} className={styles.status} />}
        <Glossary keywords={[...new Set([...mentioned, ...(piece?.keywords ?? [])])]} />
      </div>
    </div>
  );
}

export function NamedDetails(props: Omit<DetailsProps, "children">): ReactNode {
  return (
    <CardDetails {...props}>
      <h3>{props.cast.rules.cards[props.card].name}</h3>
    </CardDetails>
  );
}

function Pile({ label, cards, cast }: { label: string; cards: readonly Shown[]; cast: Cast }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ul className={styles.pile} tabIndex={0} aria-label={label}>
      {[...cards.entries()].map(([place, shown]) => (
        <li key={place}>
          <NamedDetails {...shown} cast={cast} />
        </li>
      ))}
    </ul>
  );
}

/** A player, with their weapon and the secrets that the viewer may see. */
function PlayerDetails({ player, cast }: { readonly player: PlayerView; readonly cast: Cast }): ReactNode {
  const { weapon, secrets, keywords } = player;
  const cards = [
    ...(weapon === null ? [] : [{ card: weapon.card, piece: weapon }]),
    ...secrets.flatMap((card) => (card === null ? [] : [{ card }])),
  ];
  return (
    <>
      <Phrases phrases={playerFacts(player, cast)} className={styles.facts} />
      {secrets.includes(null) && <p className={styles.keys}>A secret stays face down until something sets it off.</p>}
      <Glossary keywords={keywords} />
      {cards.length > 0 && <Pile label="Weapon and secrets" cards={cards} cast={cast} />}
    </>
  );
}

interface InspectorProps {
  readonly opened: Opened;
  readonly players: readonly PlayerView[];
  readonly cast: Cast;
  onClose(): void;
}

export function Inspector({ opened, players, cast, onClose }: InspectorProps): ReactNode {
  if ("card" in opened) {
    return (
      <Dialog title={cast.rules.cards[opened.card].name} onClose={onClose}>
        <CardDetails {...opened} cast={cast}>
          {opened.note && <b>{opened.note}.</b>}
        </CardDetails>
      </Dialog>
    );
  }
  if ("player" in opened) {
    return (
      <Dialog title={cast.names[opened.player]} onClose={onClose}>
        <PlayerDetails player={players[opened.player]} cast={cast} />
      </Dialog>
    );
  }
  const cards = players[opened.graveyard].graveyard.toReversed().map((card) => ({ card }));
  return (
    <Dialog title={`${cast.names[opened.graveyard]}'s graveyard`} onClose={onClose}>
      {cards.length === 0 ? <p>Nothing lies here yet.</p> : <Pile label="Cards, newest first" {...{ cards, cast }} />}
    </Dialog>
  );
}
