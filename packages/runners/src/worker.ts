import { findGame } from "@deckwright/engine";
import { taskHandler } from "./chunks.ts";

export default taskHandler(findGame);
