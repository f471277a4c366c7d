import { describe, expect, it } from "vitest";
import { type Bot, findBot, LiveDecision, Seed, Stream, snapshot } from "../../core/index.ts";
import { columnOf, rowOf, slotOf } from "../actions.ts";
import { clash } from "../game.ts";
import { building, type Row, scene, spell, troop } from "../testing/scene.ts";

const dear = (id: string) => troop(id, { cost: 99 });

/** Seat 0 holds `hand`, filled up with cards that it cannot afford. */
function table(hand: Row[], others: Row[], elixir: number) {
  const fillers = Array.from({ length: 4 - hand.length }, (_, i) => dear(`dear${i}`));
  const stage = scene([...hand, ...fillers, ...others], { startElixir: elixir });
  const random = Seed.from("bots").stream(Stream.bot);
  const ask = (bot: Bot, seat = 0) => {
    const action = bot.choose(new LiveDecision(clash, stage.rules, stage.match, seat, random));
    if (action === null) return null;
    expect(stage.match.check(seat, action)).toBeNull();
    const card = stage.rules.cards[stage.match.view(seat).hand?.[slotOf(action)] ?? -1];
    return { id: card.id, x: columnOf(action), y: rowOf(action) };
  };
  return { ...stage, ask };
}

const greedy = findBot(clash, "greedy");
const knight = troop("knight", { cost: 3, attack: 100, health: 1000 });
const archer = troop("archer", { cost: 3, attack: 100, health: 300, range: 5, targets: "all" });
const bomb = spell("bomb", { cost: 2, attack: 200, splash: 2, towerPercent: 10 });
const swarm = troop("swarm", { cost: 4, count: 9, attack: 50, health: 80, radius: 0.3 });
const ram = troop("ram", { cost: 5, attack: 200, health: 2000, targets: "buildings" });

describe("greedy", () => {
  it("saves its elixir while nothing happens, and attacks before it leaks", () => {
    expect(table([knight], [], 6).ask(greedy)).toBeNull();
    expect(table([knight], [], 9).ask(greedy)).toBeNull();
    expect(table([knight], [], 10).ask(greedy)?.id).toBe("knight");
  });

  it("attacks sooner when elixir comes faster, but waits for a card that costs the whole gauge", () => {
    const hurried = (hand: Row[]) => {
      const { match, ask } = table(hand, [], 8);
      match.setSpeed(5);
      return ask(greedy);
    };
    expect(hurried([knight])?.id).toBe("knight");
    expect(hurried([knight, troop("titan", { cost: 10, health: 9000 })])).toBeNull();
  });

  it("starts a push at the back, and adds to a large one with its last elixir", () => {
    expect(table([ram], [], 10).ask(greedy)?.y).toBeLessThan(4);
    const behind = (leader: Row) => {
      const { put, ask } = table([archer], [leader], 4);
      put(String(leader.id), 0, 3.5, 14.5);
      return ask(greedy);
    };
    expect(behind({ ...ram, cost: 9 })?.id).toBe("archer");
    expect(behind(knight)).toBeNull();
  });

  it("pays a mirror's extra elixir only where its boost makes up for it", () => {
    const after = (keywords: string) => {
      const hand = [knight, { id: "twin", type: "mirror", keywords }, { ...knight, id: "squire" }];
      const { lay, runTo, ask } = table(hand, [dear("next")], 10);
      lay(0, 0, 0, 0);
      runTo(60);
      return ask(greedy)?.id;
    };
    expect(after("")).toBe("squire");
    expect(after("boost 50%")).toBe("twin");
  });

  it("meets a flyer with the card that can hit it, in the flyer's lane", () => {
    const { put, ask } = table([knight, archer], [troop("bat", { cost: 4, flying: true, health: 400 })], 5);
    put("bat", 1, 14.5, 14);
    const play = ask(greedy);
    expect(play?.id).toBe("archer");
    expect(play?.x).toBeGreaterThanOrEqual(9);
  });

  it("meets a swarm with splash rather than with one big blow", () => {
    const club = troop("club", { cost: 4, attack: 600, health: 900, hitSeconds: 1.5 });
    const scythe = troop("scythe", { cost: 4, attack: 120, health: 900, splash: 1.5 });
    const { put, ask } = table([club, scythe], [swarm], 5);
    put("swarm", 1, 3.5, 12);
    expect(ask(greedy)?.id).toBe("scythe");
  });

  it("casts a spell on a crowd that it kills, and keeps it from one sturdy unit", () => {
    const crowd = table([bomb], [swarm], 5);
    crowd.put("swarm", 1, 12.5, 22.5);
    const cast = crowd.ask(greedy);
    expect(Math.hypot((cast?.x ?? 0) - 12, (cast?.y ?? 0) - 22)).toBeLessThan(1.5);
    const lone = table([bomb], [knight], 5);
    lone.put("knight", 1, 12.5, 22.5);
    expect(lone.ask(greedy)).toBeNull();
  });

  it("finishes a tower with a spell", () => {
    const { towers, ask } = table([bomb], [], 2);
    towers[1][1].health = 20;
    expect(ask(greedy)).toEqual({ id: "bomb", x: 14, y: 25 });
  });

  it("lures with a building between the lanes", () => {
    const { put, ask } = table([building("fort", { cost: 3, attack: 150 })], [ram], 5);
    put("ram", 1, 3.5, 16);
    expect(ask(greedy)).toMatchObject({ id: "fort", x: expect.toBeOneOf([7, 8]) });
  });

  it("puts a ranged troop behind its own push", () => {
    const { put, ask } = table([archer], [ram], 10);
    put("ram", 0, 14.5, 14.5);
    expect(ask(greedy)).toEqual({ id: "archer", x: expect.toBeOneOf([13, 14]), y: 13 });
  });

  it("uses a mirror as the card that it repeats", () => {
    const { lay, put, ask } = table([bomb, { id: "twin", type: "mirror" }], [dear("next"), swarm], 6);
    lay(0, 0, 0, 31);
    put("swarm", 1, 12.5, 22.5);
    expect(ask(greedy)?.id).toBe("twin");
  });

  it("plays alike from both seats", () => {
    const [south, north] = [0, 1].map((seat) => {
      const { put, ask } = table([knight, archer], [swarm], 5);
      put("swarm", 1 - seat, 3.5, seat === 0 ? 12 : 20);
      return ask(greedy, seat);
    });
    expect(south).not.toBeNull();
    expect(north).toEqual({ ...south, y: 31 - (south?.y ?? 0) });
  });

  it("chooses the same from a snapshot as from the live view", () => {
    const { put, rules, match } = table([knight, archer], [swarm], 5);
    put("swarm", 1, 3.5, 12);
    const live = new LiveDecision(clash, rules, match, 0, Seed.from("a").stream(Stream.bot));
    const plain = { game: clash, rules, seat: 0, view: snapshot(live.view), actions: [], random: live.random.copy() };
    expect(greedy.choose(live)).not.toBeNull();
    expect(greedy.choose(plain)).toBe(greedy.choose(live));
  });
});

describe("greedy with abilities", () => {
  const imp = { id: "imp", type: "token", attack: 100, health: 200, speed: 1.5 };

  it("starts a rolling spell on its own half, in line with its victims", () => {
    const boulder = spell("boulder", { cost: 2, attack: 200, splash: 1.5, towerPercent: 10, keywords: "pierce 9" });
    const { put, ask } = table([boulder], [swarm], 5);
    put("swarm", 1, 12.5, 20.5);
    const cast = ask(greedy);
    expect(cast).toMatchObject({ id: "boulder", y: 14 });
    expect(Math.abs((cast?.x ?? 0) - 12)).toBeLessThan(2);
  });

  it("counts the damage of a zone", () => {
    const fumes = spell("fumes", { cost: 2, attack: 0, splash: 2, lifetimeSeconds: 5, effects: "every 1s: damage 30" });
    const { put, ask } = table([fumes], [swarm], 5);
    put("swarm", 1, 9.5, 12.5);
    expect(ask(greedy)?.id).toBe("fumes");
  });

  it("does not expect a spell to kill through shields", () => {
    const { put, ask } = table([bomb], [{ ...swarm, shield: 900 }], 5);
    put("swarm", 1, 12.5, 20.5);
    expect(ask(greedy)).toBeNull();
  });

  it("heals its own troops once they are hurt", () => {
    const balm = spell("balm", { cost: 1, attack: 0, splash: 2, effects: "heal 1500" });
    const { put, ask } = table([balm], [ram], 5);
    const friend = put("ram", 0, 3.5, 20.5);
    expect(ask(greedy)).toBeNull();
    friend.health = 400;
    expect(ask(greedy)).toEqual({ id: "balm", x: 3, y: 20 });
  });

  it("sends a troop that goes anywhere, and a spell that summons, to the weaker tower", () => {
    const mole = { ...knight, id: "mole", keywords: "anywhere" };
    const crate = spell("crate", { cost: 3, attack: 0, effects: "summon 3 imp" });
    for (const raider of [mole, crate]) {
      const { towers, ask } = table([raider], [dear("a"), dear("b"), dear("c"), dear("d"), imp], 10);
      towers[1][1].health = 500;
      const play = ask(greedy);
      expect(play?.x).toBe(14);
      expect(play?.y).toBeGreaterThan(21);
    }
  });

  it("keeps a building that makes elixir behind its towers", () => {
    const well = building("well", { cost: 4, lifetimeSeconds: 60, effects: "every 10s: elixir 1 me" });
    expect(table([well], [], 10).ask(greedy)?.y).toBeLessThan(5);
  });

  it("meets a tank with the troop whose damage ramps up", () => {
    const torch = { ...archer, id: "torch", keywords: "ramp 600 after 2s" };
    const { put, ask } = table([archer, torch], [ram], 5);
    put("ram", 1, 3.5, 11);
    expect(ask(greedy)?.id).toBe("torch");
  });

  it("meets a swarm with the troop whose hits chain", () => {
    const { put, ask } = table([archer, { ...archer, id: "spark", keywords: "chain 5 within 3" }], [swarm], 5);
    put("swarm", 1, 3.5, 11);
    expect(ask(greedy)?.id).toBe("spark");
  });
});

describe("random", () => {
  it("picks each slot a quarter of the time, troops on any legal tile and spells on the enemy half", () => {
    const { ask } = table([knight, bomb], [], 5);
    const plays = Array.from({ length: 16_000 }, () => ask(findBot(clash, "random")));
    const troops = plays.filter((play) => play?.id === "knight");
    const spells = plays.filter((play) => play?.id === "bomb");
    for (const { length } of [troops, spells]) expect(Math.abs(length - 4000)).toBeLessThan(200);
    // 18 by 15 tiles, less 9 under each tower and 12 under the king.
    expect(new Set(troops.map((play) => `${play?.x},${play?.y}`)).size).toBe(270 - 18 - 12);
    expect(new Set(spells.map((play) => play?.y))).toEqual(new Set(Array.from({ length: 15 }, (_, i) => 17 + i)));
  });
});

it("idle never lays a card", () => {
  expect(table([knight], [], 10).ask(findBot(clash, "idle"))).toBeNull();
});
