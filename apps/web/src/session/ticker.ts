/** After a stall it catches up by this much, and lets the rest go. */
const MAX_CATCH_UP_MS = 250;

/** Makes fixed steps as time passes, on the browser's animation frames. */
export class Ticker {
  private request: number | null = null;

  /** `show` follows each frame's steps, if there were any. `step` may stop the ticker. */
  constructor(
    private readonly step: () => void,
    private readonly show: () => void,
  ) {}

  start(stepMs: number): void {
    this.stop();
    let dueAt = performance.now() + stepMs;
    const onFrame = (): void => {
      const now = performance.now();
      const request = requestAnimationFrame(onFrame);
      this.request = request;
      if (now < dueAt) return;
      for (dueAt = Math.max(dueAt, now - MAX_CATCH_UP_MS); dueAt <= now && this.request === request; dueAt += stepMs) {
        this.step();
      }
      this.show();
    };
    this.request = requestAnimationFrame(onFrame);
  }

  stop(): void {
    if (this.request !== null) cancelAnimationFrame(this.request);
    this.request = null;
  }
}
