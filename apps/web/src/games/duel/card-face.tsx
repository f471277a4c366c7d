import type { CreatureView, DuelCard, Keyword } from "@deckwright/engine";
import clsx from "clsx";
import {
  ArrowUpToLine,
  Ban,
  ChevronsRight,
  Droplet,
  EyeOff,
  Feather,
  FlaskRound,
  Footprints,
  Ghost,
  HeartPulse,
  type LucideIcon,
  Rabbit,
  Shield,
  ShieldCheck,
  Skull,
  Sparkles,
  Star,
  Sword,
  Umbrella,
  Wind,
  Zap,
} from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { paletteOf, portraitUrl } from "../../art/portrait.ts";
import { CardId, Gem } from "../shared/card-keys.tsx";
import styles from "./card-face.module.css";
import { effectsText } from "./wording.ts";

export const KEYWORD_ICONS: Readonly<Record<Keyword, LucideIcon>> = {
  guard: Shield,
  charge: Zap,
  ward: Sparkles,
  lethal: Skull,
  drain: Droplet,
  breakthrough: ChevronsRight,
  stealth: EyeOff,
  windfury: Wind,
  immune: ShieldCheck,
  "can't attack": Ban,
  elusive: Ghost,
  hexproof: Umbrella,
  rush: Rabbit,
  "first strike": Sword,
  flying: Feather,
  reach: ArrowUpToLine,
  lifesteal: HeartPulse,
  deathtouch: FlaskRound,
  trample: Footprints,
};

interface FaceProps {
  readonly card: DuelCard;
  readonly cards: readonly DuelCard[];
  /** Its present numbers and keywords, if it is in play. */
  readonly creature?: CreatureView;
  /** The short form for a board, with signs in place of text. */
  readonly isPiece?: boolean;
}

/** Seven ems wide, so its holder's font size sets its scale. */
export function CardFace({ card, cards, creature, isPiece = false }: FaceProps): ReactNode {
  const { attack, health, keywords } = creature ?? card;
  const { main, dark, light } = paletteOf(card);
  const looks = [isPiece && styles.piece, card.type === "spell" && styles.spell];
  const guards = isPiece && [keywords.includes("guard") && styles.guard, keywords.includes("ward") && styles.ward];
  return (
    <span
      className={clsx(styles.card, looks, guards)}
      style={{ "--main": main, "--dark": dark, "--light": light } as CSSProperties}
      aria-hidden
    >
      <span className={styles.art}>
        <img src={portraitUrl(card)} alt="" draggable={false} />
      </span>
      <span className={styles.name}>{card.name}</span>
      {isPiece ? (
        <span className={styles.signs}>
          {keywords.map((keyword) => {
            const Icon = KEYWORD_ICONS[keyword];
            return <Icon key={keyword} />;
          })}
          {card.effects !== "" && <Star />}
        </span>
      ) : (
        <span className={styles.text}>
          <span>
            {keywords.length > 0 && <b>{keywords.join(", ")}. </b>}
            {effectsText(card, cards)}
          </span>
        </span>
      )}
      <CardId id={card.id} className={styles.id} />
      <Gem letter="M" value={card.cost} className={clsx(styles.gem, styles.cost)} />
      <Gem letter="A" value={attack} className={styles.gem} />
      <Gem letter="H" value={health} className={styles.gem} isHurt={creature && creature.health < creature.maxHealth} />
    </span>
  );
}
