import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { Subscribers } from "./subscribers.ts";

export interface Usage {
  /** User and system time, of all threads. */
  readonly cpuMicros: number;
  readonly peakBytes: number;
  readonly ms: number;
}

/** A measured server, in a process of its own on loopback. */
export class MeasuredProcess {
  private constructor(
    private readonly child: ChildProcess,
    private readonly exited: Promise<unknown>,
    readonly url: string,
  ) {}

  /** `script` is relative to the bundled load test, and must print its URL once it is ready. */
  static async start(
    script: string,
    args: readonly string[],
    nodeFlags: readonly string[] = [],
  ): Promise<MeasuredProcess> {
    const child = fork(fileURLToPath(new URL(script, import.meta.url)), args, {
      execArgv: [...process.execArgv, ...nodeFlags, "--import", new URL("probe.js", import.meta.url).href],
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    const exited = once(child, "exit");
    const [output] = await Promise.race([once(child.stdout as NodeJS.ReadableStream, "data"), exited]);
    const url = /http:\/\/127\.0\.0\.1:\d+\/graphql/.exec(String(output))?.[0];
    if (url !== undefined) return new MeasuredProcess(child, exited, url);
    child.kill();
    throw new Error(`${script} did not start.`);
  }

  usage(): Promise<Usage> {
    return this.ask("usage");
  }

  /** One question at a time. */
  async ask<Answer>(question: string): Promise<Answer> {
    this.child.send(question);
    return (await once(this.child, "message"))[0] as Answer;
  }

  async stop(): Promise<void> {
    this.child.kill();
    await this.exited;
  }
}

/** What a server did in a stretch of time. */
export interface Window {
  readonly seconds: number;
  readonly cpuMicros: number;
  readonly messages: number;
  readonly bytes: number;
}

export async function watch(measured: MeasuredProcess, subscribers: Subscribers, seconds: number): Promise<Window> {
  const before = await measured.usage();
  const { messages, bytes } = subscribers;
  await setTimeout(seconds * 1000);
  const after = await measured.usage();
  return {
    seconds: (after.ms - before.ms) / 1000,
    cpuMicros: after.cpuMicros - before.cpuMicros,
    messages: subscribers.messages - messages,
    bytes: subscribers.bytes - bytes,
  };
}

export const coreShare = ({ cpuMicros, seconds }: Window): number => cpuMicros / seconds / 1e6;

export const total = <T>(items: readonly T[], figureOf: (item: T) => number): number =>
  items.reduce((sum, item) => sum + figureOf(item), 0);

/**
 * The microseconds that a message adds. Each watched window lies between two unwatched ones, whose mean is taken as
 * its cost without messages, as the matches grow busier with time.
 */
export function addedMicros(unwatched: readonly Window[], watched: readonly Window[]): number {
  const added = watched.map((window, i) => {
    const base = (coreShare(unwatched[i]) + coreShare(unwatched[i + 1])) / 2;
    return window.cpuMicros - base * window.seconds * 1e6;
  });
  return total(added, (micros) => micros) / total(watched, ({ messages }) => messages);
}
