import { type ComponentType, lazy } from "react";
import type { Session } from "../session/session.ts";

export interface Screens {
  /** Fills the space that it is given, and never scrolls the page. */
  readonly Board: ComponentType<{ readonly session: Session }>;
  readonly HowToPlay: ComponentType;
}

/** By game. Each loads when it is first shown. */
export const SCREENS: ReadonlyMap<string, Screens> = new Map([
  [
    "clash",
    { Board: lazy(() => import("./clash/board.tsx")), HowToPlay: lazy(() => import("./clash/how-to-play.tsx")) },
  ],
  ["duel", { Board: lazy(() => import("./duel/board.tsx")), HowToPlay: lazy(() => import("./duel/how-to-play.tsx")) }],
  ["fish", { Board: lazy(() => import("./fish/board.tsx")), HowToPlay: lazy(() => import("./fish/how-to-play.tsx")) }],
]);
