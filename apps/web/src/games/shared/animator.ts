import styles from "./animator.module.css";

export type Tone = "harm" | "help" | "note";

interface Spot {
  readonly element: HTMLElement;
  readonly box: DOMRect;
  /** As laid out, whatever scale an animation has it at. */
  readonly width: number;
}

const middle = ({ x, y, width, height }: DOMRect): [number, number] => [x + width / 2, y + height / 2];

function offset(from: Spot, to: Spot, share: number): string {
  const [[fromX, fromY], [toX, toY]] = [middle(from.box), middle(to.box)];
  return `${(toX - fromX) * share}px ${(toY - fromY) * share}px`;
}

/** Short animations over a board, between elements named by `data-spot`. A spot that has just gone still serves. */
export class Animator {
  private spots = new Map<string, Spot>();
  private gone = new Map<string, Spot>();
  private readonly floats = new Map<string, number>();
  private readonly isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;

  constructor(
    private readonly root: HTMLElement,
    private readonly layer: HTMLElement,
  ) {}

  /** Call after each change to the board. */
  survey(): void {
    const elements = [...this.root.querySelectorAll<HTMLElement>("[data-spot]")];
    const before = this.spots;
    this.spots = new Map(
      elements.map((element) => [
        element.dataset.spot ?? "",
        { element, box: element.getBoundingClientRect(), width: element.offsetWidth },
      ]),
    );
    this.gone = new Map([...before].filter(([name]) => !this.spots.has(name)));
    this.floats.clear();
  }

  /** Words that rise from a spot. Several at one spot take turns. */
  float(name: string, text: string, tone: Tone, delay = 0): void {
    const spot = this.find(name);
    if (spot === undefined) return;
    const earlier = this.floats.get(name) ?? 0;
    this.floats.set(name, earlier + 1);
    const words = Object.assign(document.createElement("b"), { textContent: text, className: styles[tone] });
    const frames = { opacity: [0, 1, 1, 1, 1, 0], ...(!this.isCalm && { translate: ["0 8px", "0 -22px"] }) };
    this.show(words, spot, frames, { duration: 1100, delay: delay + earlier * 400 });
  }

  lunge(name: string, at: string): void {
    const [from, to] = [this.find(name), this.find(at)];
    if (from === undefined || to === undefined || this.isCalm) return;
    // A copy makes the trip, as the row would clip the card itself.
    const frames = { translate: ["0 0", offset(from, to, 0.85), "0 0"], opacity: [1, 1] };
    this.show(this.copy(from), from, frames, { duration: 460, easing: "ease-in-out" });
    from.element.animate({ opacity: [0, 0] }, 460);
  }

  shake(name: string, delay: number): void {
    if (this.isCalm) return;
    this.find(name)?.element.animate({ rotate: ["0deg", "-5deg", "4deg", "0deg"] }, { duration: 280, delay });
  }

  /** Shows what has just gone sinking towards another spot. */
  sink(name: string, into: string): void {
    const [from, to] = [this.gone.get(name), this.find(into)];
    if (from === undefined || to === undefined || this.isCalm) return;
    const frames = [
      { opacity: 1 },
      { opacity: 1, filter: "grayscale(1)", translate: "0 0", scale: 1, offset: 0.6 },
      { opacity: 0.3, filter: "grayscale(1)", translate: offset(from, to, 1), scale: 0.25 },
    ];
    this.show(this.copy(from), from, frames, { duration: 1000 });
  }

  /** A face-down card that travels. */
  deal(name: string, onto: string, delay = 0): void {
    const [from, to] = [this.find(name), this.find(onto)];
    if (from === undefined || to === undefined || this.isCalm) return;
    const card = Object.assign(document.createElement("i"), { className: styles.back });
    const frames = { translate: ["0 0", offset(from, to, 1)], rotate: ["-15deg", "10deg"], opacity: [1, 1, 1, 0.2] };
    this.show(card, from, frames, { duration: 550, delay, easing: "ease-in-out" });
  }

  private find(name: string): Spot | undefined {
    return this.spots.get(name) ?? this.gone.get(name);
  }

  private copy({ element, width }: Spot): HTMLElement {
    const copy = (element.querySelector("[aria-hidden]") ?? element).cloneNode(true) as HTMLElement;
    // A card is seven times as wide as its type is high.
    copy.style.fontSize = `${width / 7}px`;
    return copy;
  }

  private show(
    content: HTMLElement,
    { box }: Spot,
    frames: Keyframe[] | PropertyIndexedKeyframes,
    timing: KeyframeAnimationOptions,
  ): void {
    const origin = this.layer.getBoundingClientRect();
    const [x, y] = middle(box);
    const holder = Object.assign(document.createElement("div"), { className: styles.holder });
    Object.assign(holder.style, { left: `${x - origin.x}px`, top: `${y - origin.y}px` });
    holder.append(content);
    this.layer.append(holder);
    holder.animate(frames, timing).onfinish = () => holder.remove();
  }
}
