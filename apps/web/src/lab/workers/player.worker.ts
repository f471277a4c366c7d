import { findGame } from "@deckwright/engine";
import { taskHandler } from "@deckwright/runners/chunks";
import { expose } from "comlink";

const player = { play: taskHandler(async ({ game }) => findGame(game)) };

export type Player = typeof player;

expose(player);
