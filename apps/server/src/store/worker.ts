import { type MessagePort, parentPort } from "node:worker_threads";
import { messageOf } from "@deckwright/engine";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { openDatabase } from "./database.ts";
import type { Database } from "./records.ts";

export class DatabaseThread {
  database?: Database;

  /** Gives what is wrong, if anything, as an error would lose its class on the way. */
  async open(path: string): Promise<string | null> {
    try {
      this.database = await openDatabase(path);
      return null;
    } catch (error) {
      return messageOf(error);
    }
  }
}

expose(new DatabaseThread(), nodeEndpoint(parentPort as MessagePort));
