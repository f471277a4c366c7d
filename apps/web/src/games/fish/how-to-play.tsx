import type { ReactNode } from "react";
import { Rules } from "../shared/rules.tsx";

export default function HowToPlay(): ReactNode {
  return (
    <Rules goal="Collect the most books. A book is all four cards of a rank.">
      <li>
        <b>Ask.</b> Tap a rank in your hand, then a player. If they hold any, you take them all and ask again.
      </li>
      <li>
        <b>Go fish</b> if they have none: you draw from the pond. Unless you catch that rank, it costs a chance.
      </li>
      <li>
        <b>Listen.</b> Your turn ends with your last chance. Whoever asks for a rank holds it, so remember the asks.
      </li>
    </Rules>
  );
}
