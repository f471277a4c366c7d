import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export interface Usage {
  /** User and system time, of all threads. */
  readonly cpuMicros: number;
  readonly peakBytes: number;
  readonly ms: number;
}

/** A measured server, in a process of its own on loopback. */
export class Subject {
  private constructor(
    private readonly child: ChildProcess,
    private readonly exited: Promise<unknown>,
    readonly url: string,
  ) {}

  /** `script` is relative to the bundled load test, and must print its URL once it is ready. */
  static async start(script: string, args: readonly string[], nodeFlags: readonly string[] = []): Promise<Subject> {
    const child = fork(fileURLToPath(new URL(script, import.meta.url)), args, {
      execArgv: [...process.execArgv, ...nodeFlags, "--import", new URL("probe.js", import.meta.url).href],
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    const exited = once(child, "exit");
    const [output] = await Promise.race([once(child.stdout as NodeJS.ReadableStream, "data"), exited]);
    const url = /http:\/\/127\.0\.0\.1:\d+\/graphql/.exec(String(output))?.[0];
    if (url !== undefined) return new Subject(child, exited, url);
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
