import { COLUMNS, ROWS } from "../field.ts";
import { Flashes } from "../flashes.ts";
import type { ClashSession } from "../use-laying.ts";
import { unitsAt, ViewBuffer } from "../view-buffer.ts";
import { paintFlash, paintShot } from "./action.ts";
import { type Aiming, type LegalArea, legalAreaIn, paintBarred, paintGhost } from "./aim.ts";
import { paintAreas } from "./areas.ts";
import { type Brush, Sprites } from "./brush.ts";
import { paintGround } from "./ground.ts";
import { paintUnits } from "./units.ts";

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (context === null) throw new Error("This browser cannot draw the arena.");
  return context;
}

/** Draws a session on two canvases, the still ground under all that moves. It rests whenever nothing does. */
export class ArenaPainter {
  private readonly views: ViewBuffer;
  private readonly flashes = new Flashes();
  private readonly brush: Brush;
  private readonly observer: ResizeObserver;
  private readonly closing = new AbortController();
  private readonly unsubscribe: () => void;
  private size = { width: 0, height: 0 };
  private pixels = 0;
  private aim: Aiming | null = null;
  private area: LegalArea | null = null;
  private request: number | null = null;

  constructor(
    private readonly session: ClashSession,
    private readonly ground: HTMLCanvasElement,
    canvas: HTMLCanvasElement,
  ) {
    const { view, log } = session.frame();
    this.views = new ViewBuffer(view);
    this.flashes.skip(log);
    this.brush = {
      context: contextOf(canvas),
      sprites: new Sprites(() => this.wake()),
      cards: session.rules.cards,
      home: session.seat ?? 0,
      isCalm: matchMedia("(prefers-reduced-motion: reduce)").matches,
    };
    this.unsubscribe = session.subscribe(() => this.takeFrame());
    this.observer = new ResizeObserver(([{ contentRect }]) => {
      this.size = contentRect;
      this.wake();
    });
    this.observer.observe(canvas);
    this.watchDensity();
  }

  setAim(aim: Aiming | null): void {
    this.aim = aim;
    this.wake();
  }

  close(): void {
    this.closing.abort();
    this.unsubscribe();
    this.observer.disconnect();
    if (this.request !== null) cancelAnimationFrame(this.request);
  }

  /** Zooming, or a move to another screen, changes the pixels without changing the size. */
  private watchDensity(): void {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", () => this.watchDensity(), { once: true, signal: this.closing.signal });
    this.wake();
  }

  private takeFrame(): void {
    const { view, speed, log } = this.session.frame();
    const before = this.views.newest;
    if (this.views.add(view, speed, performance.now()) && speed >= 0) this.flashes.read(log, before);
    else this.flashes.skip(log);
    this.area = null;
    this.wake();
  }

  private wake(): void {
    if (!this.closing.signal.aborted) this.request ??= requestAnimationFrame((now) => this.draw(now));
  }

  private fit(): void {
    const { context, sprites } = this.brush;
    const width = Math.round(this.size.width * devicePixelRatio);
    const height = Math.round(this.size.height * devicePixelRatio);
    if (width * height === this.pixels) return;
    this.pixels = width * height;
    for (const canvas of [this.ground, context.canvas]) {
      Object.assign(canvas, { width, height });
      contextOf(canvas).scale(width / COLUMNS, height / ROWS);
    }
    Object.assign(context, { font: '600 17px "Fredoka Variable", sans-serif', textAlign: "center", lineJoin: "round" });
    sprites.setScale(width / COLUMNS);
    paintGround(contextOf(this.ground));
  }

  private areaFor({ card }: Aiming): LegalArea {
    if (this.area?.card !== card) this.area = legalAreaIn(this.views.newest, this.brush.home, this.session.rules, card);
    return this.area;
  }

  private draw(now: number): void {
    const { brush, aim, views } = this;
    this.request = null;
    this.fit();
    const instant = views.at(now);
    const { tick, from } = instant;
    const flashes = this.flashes.at(tick, now);
    const area = aim && this.areaFor(aim);
    brush.context.clearRect(0, 0, COLUMNS, ROWS);
    if (area) paintBarred(brush, area);
    paintAreas(brush, from, tick);
    paintUnits(brush, unitsAt(instant), tick, new Set(flashes.map(({ type, unit }) => (type === "hit" ? unit : null))));
    for (const shot of from.shots) paintShot(brush, shot, tick, tick - from.tick);
    for (const flash of flashes) paintFlash(brush, flash);
    if (aim && area) paintGhost(brush, aim, area);
    if (views.isMoving || this.flashes.isBusy) this.wake();
  }
}
