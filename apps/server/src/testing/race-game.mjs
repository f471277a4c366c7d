// A real-time game that misbehaves on demand. Action 0 scores, and action 1 throws.
class Race {
  constructor(breaksAt, ticks = 0, scores = [0, 0]) {
    Object.assign(this, { breaksAt, ticks, scores });
  }
  tick() {
    if (++this.ticks === this.breaksAt) throw new Error("The tick broke.");
  }
  actions() {
    return [0, 1];
  }
  label(_seat, action) {
    return action === 0 ? "Score" : "Break";
  }
  apply(seat, action) {
    if (action === 1) throw new Error("The action broke.");
    this.scores[seat]++;
  }
  view() {
    return { ticks: this.ticks, scores: [...this.scores] };
  }
  copy() {
    return new Race(this.breaksAt, this.ticks, [...this.scores]);
  }
  hash() {
    return this.ticks * 10_000 + this.scores[0] * 100 + this.scores[1];
  }
  result() {
    return this.ticks < 1000 ? null : { winners: [0, 1], length: this.ticks };
  }
}

export default {
  name: "race",
  rulesVersion: 1,
  players: { min: 2, max: 2 },
  clock: { tickMs: 50, botTicks: 10 },
  lengthUnit: "ticks",
  settings: { breaksAt: { default: 0, about: "The tick that throws", expects: "a number", parse: Number } },
  maxSteps: () => 1000,
  start: ({ rules }) => new Race(rules.settings.breaksAt),
};
