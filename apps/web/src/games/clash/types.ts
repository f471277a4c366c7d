import type { ClashEvent, ClashRules, ClashView } from "@deckwright/engine";
import type { Frame, Session } from "../../session/session.ts";

export type ClashSession = Session<ClashRules, ClashView, ClashEvent>;
export type ClashFrame = Frame<ClashView, ClashEvent>;
