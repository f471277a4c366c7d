// The small pictures that stand for words on a creature or player in play.
import type { CreatureView, Keyword, PlayerView } from "@deckwright/engine";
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
  Snowflake,
  Sparkles,
  Star,
  Sword,
  Umbrella,
  VolumeX,
  Wind,
  Zap,
} from "lucide-react";
import type { ReactNode } from "react";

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

interface SignsProps {
  readonly fighter: CreatureView | PlayerView;
  /** Whether its card has an ability that goes on in play. */
  readonly hasAbility?: boolean;
}

export function Signs({ fighter, hasAbility = false }: SignsProps): ReactNode {
  const isSilenced = "silenced" in fighter && fighter.silenced;
  const isGranted = fighter.modifiers.some(({ ability }) => ability !== null);
  return (
    <>
      {fighter.frozenTurns > 0 && <Snowflake />}
      {fighter.keywords.map((keyword) => {
        const Icon = KEYWORD_ICONS[keyword];
        return <Icon key={keyword} />;
      })}
      {isSilenced && <VolumeX />}
      {(isGranted || (hasAbility && !isSilenced)) && <Star />}
    </>
  );
}
