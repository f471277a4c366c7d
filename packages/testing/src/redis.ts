import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { Redis } from "ioredis";
import type { TestContext } from "vitest";
import { findProgram, type Program, programOrSkip, whyMissing } from "./find-program.ts";

const REDIS: Program = { names: ["redis-server"], variable: "REDIS_SERVER_PATH" };
const HOST = "127.0.0.1";
/** Its punctuation must be encoded in a URL. Any output that holds "sesame" has leaked it. */
const PASSWORD = "open@sesame/1";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A real Redis on a free loopback port, with a password, that writes nothing to disk. */
export class ScratchRedis {
  readonly url: string;
  readonly client: Redis;
  private child: ChildProcess | undefined;

  private constructor(
    private readonly program: string,
    readonly port: number,
  ) {
    this.url = `redis://:${encodeURIComponent(PASSWORD)}@${HOST}:${port}`;
    this.client = new Redis(this.url, { lazyConnect: true, maxRetriesPerRequest: null }).on("error", () => {});
  }

  static async open(program: string | null = findProgram(REDIS, process.env)): Promise<ScratchRedis> {
    if (program === null) throw new Error(whyMissing(REDIS));
    const redis = new ScratchRedis(program, await freePort());
    await redis.start();
    return redis;
  }

  /** One that lasts as long as the test, which is skipped if there is no Redis to start. */
  static async during(context: TestContext): Promise<ScratchRedis> {
    const redis = await ScratchRedis.open(programOrSkip(REDIS, context));
    context.onTestFinished(() => redis.close());
    return redis;
  }

  start(): Promise<void> {
    const flags = ["--bind", HOST, "--port", String(this.port), "--requirepass", PASSWORD, "--save", ""];
    const child = spawn(this.program, flags, { stdio: ["ignore", "pipe", "inherit"] });
    this.child = child;
    let log = "";
    return new Promise((resolve, reject) => {
      child.stdout.on("data", (text: Buffer) => {
        log += text;
        if (log.includes("Ready to accept connections")) resolve();
      });
      child.once("close", () => reject(new Error(`redis-server stopped:\n${log}`)));
    });
  }

  /** All its data is lost. */
  async kill(): Promise<void> {
    if (this.child?.kill("SIGKILL")) await once(this.child, "close");
  }

  close(): Promise<void> {
    this.client.disconnect();
    return this.kill();
  }
}
