import { cardDisplays, type DuelRules } from "@deckwright/engine";
import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";
import { paletteOf, portraitUrl } from "../../art/portrait.ts";
import { CardId, Gem } from "../shared/card-keys.tsx";
import styles from "./card-face.module.css";
import type { Shown } from "./controls.ts";
import { Signs } from "./signs.tsx";

interface FaceProps extends Shown {
  readonly rules: DuelRules;
  /** The short form for a board, with signs in place of text. */
  readonly isSmall?: boolean;
}

/** Past so many characters, the picture gives up room to the text. */
const LONG_TEXT = 40;
const LONGER_TEXT = 72;
/** Past so many, a name in hand is set smaller, to stay on its line. */
const LONG_NAME = 14;

/** The look of a number that is so much better than the printed one. */
const trend = (gain: number): string | false => (gain > 0 ? styles.better : gain < 0 && styles.worse);

/** Seven ems wide, so its holder's font size sets its scale. */
export function CardFace({ card, piece, cost, rules, isSmall = false }: FaceProps): ReactNode {
  const printed = rules.cards[card];
  const { noun, text, caveat, unsaid, hasLastingAbilities } = cardDisplays(rules)[card];
  const { attack, health } = piece ?? printed;
  const { dark, light } = paletteOf(printed);
  const length = unsaid.join(", ").length + text.length;
  const kind = [printed.faction, printed.tribe, noun !== "creature" && noun].filter(Boolean).join(" · ");
  const looks =
    isSmall && piece
      ? [
          styles.piece,
          piece.keywords.includes("guard") && styles.guard,
          piece.keywords.includes("ward") && styles.ward,
          piece.keywords.includes("stealth") && styles.stealth,
          piece.frozenTurns > 0 && styles.frozen,
        ]
      : [
          length > LONG_TEXT && styles.long,
          length > LONGER_TEXT && styles.longer,
          printed.name.length > LONG_NAME && styles.longName,
        ];
  const hasWideGem = [attack, health].some((value) => String(value ?? "").length > 1);
  const isHurt = piece !== undefined && piece.health < piece.maxHealth;
  return (
    <span
      className={clsx(styles.card, styles[noun], looks, hasWideGem && styles.wideGem)}
      style={{ "--dark": dark, "--light": light } as CSSProperties}
      aria-hidden
    >
      <span className={styles.art}>
        <img src={portraitUrl(printed)} alt="" draggable={false} />
      </span>
      <span className={styles.name}>{printed.name}</span>
      {isSmall && piece ? (
        <span className={styles.signs}>
          <Signs fighter={piece} hasAbility={hasLastingAbilities} />
        </span>
      ) : (
        <>
          <span className={clsx(styles.kind, caveat && styles.unmodelled)}>{caveat ? "unmodelled" : kind}</span>
          <span className={clsx(styles.text, piece?.silenced && styles.silenced)}>
            <span>
              {unsaid.length > 0 && <b>{unsaid.join(", ")}. </b>}
              {text}
            </span>
          </span>
        </>
      )}
      <CardId id={printed.id} className={styles.id} />
      <Gem
        letter="M"
        value={cost ?? printed.cost}
        className={clsx(styles.gem, styles.cost, cost !== undefined && trend((printed.cost ?? 0) - cost))}
      />
      <Gem letter="A" value={attack} className={clsx(styles.gem, trend((attack ?? 0) - (printed.attack ?? 0)))} />
      <Gem
        letter="H"
        value={health}
        className={clsx(styles.gem, !isHurt && trend((health ?? 0) - (printed.health ?? 0)))}
        isHurt={isHurt}
      />
    </span>
  );
}
