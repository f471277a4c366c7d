import { KEYWORDS } from "@deckwright/engine";
import type { ReactNode } from "react";
import { Rules } from "../shared/rules.tsx";
import { Glossary } from "./inspector.tsx";

export default function HowToPlay(): ReactNode {
  return (
    <>
      <Rules goal="Be the last player with any health. A card shows its mana cost (M), attack (A) and health (H).">
        <li>
          <b>Mana</b> refills, and grows by one each turn.
        </li>
        <li>
          <b>Draw</b> a card. An empty deck hurts you instead.
        </li>
        <li>
          <b>Attack</b> with each creature in turn: tap a marked target, or hold. Creatures hit back, and damage stays.
        </li>
        <li>
          <b>Play</b> cards: tap one, then Play or a marked target. Then end your turn.
        </li>
      </Rules>
      <details>
        <summary>Keywords</summary>
        <Glossary keywords={KEYWORDS} />
      </details>
      <p>To read any card, tap the magnifier and then the card.</p>
    </>
  );
}
