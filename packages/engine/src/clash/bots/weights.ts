// What `greedy` cares for, and how much. `pnpm fit:greedy --game clash` fits these by self-play.

/** Worth is in elixir, and distances are in tiles. A depth is counted from the bot's own end. */
export const WEIGHTS = {
  // Which cards it likes, where 1 is indifference, and how much that counts in attack and in defence.
  strength: 1.5,
  splash: 1.3,
  hindering: 1.1,
  range: 1.2,
  flying: 0.8,
  ram: 1,
  swarm: 0.85,
  size: 1.3,
  speed: 0.9,
  building: 0.9,
  attackTaste: 2,
  defenceTaste: 1,
  // When to defend.
  /** An enemy this far short of the river counts as attacking. */
  alarm: 1.2,
  /** Towers deal with an attack worth less than this. */
  harmless: 1.1,
  /** The share of a defender's worth that counts against an attack. */
  guard: 0.53,
  /** A troop that is this far past the leading attacker will not turn back for it. */
  past: 4,
  // With what.
  /** The force that a card adds to its side, what it would kill alone, and what its blasts would. */
  together: 1,
  alone: 1,
  blast: 0.8,
  /** How much a tower takes part in a defence, and in a fight that is yet to come. */
  towerHelp: 0.8,
  distantHelp: 0.3,
  /** In ticks: how long a side lasts with no troops, and the most that one card adds. */
  grace: 40,
  horizon: 250,
  headStart: 0.7,
  /** What counts of splash within a group, and beyond it. */
  crowd: 0.8,
  spill: 0.15,
  shooting: 1.1,
  /** As multiples of the enemies' worth: the force that is enough, and that beyond which more is of no use. */
  safety: 4,
  overkill: 2.5,
  cost: 0.8,
  /** For each elixir that a counter must still be waited for. */
  wait: 1,
  buildingDefence: 0.8,
  // Where: the gap to the attacker, the step towards the middle, and the depth not to go beyond.
  meleeGap: 2,
  meleeInwards: 3,
  meleeDepth: 9.3,
  swarmGap: 1.2,
  swarmInwards: 3,
  swarmDepth: 8.3,
  rangedGap: 1.5,
  rangedInwards: 5,
  rangedDepth: 8.7,
  /** A melee troop is dropped on a shooter that has come this far past the river bank. */
  pounce: 0.91,
  /** A melee troop is held back until the attacker is this near to its place. */
  patience: 4.5,
  /** In ticks: how far ahead an attacker's walk is allowed for. */
  foresight: 5,
  /** The gap to an attacker that is busy or cannot hit back. */
  safeGap: 0.5,
  safeDepth: 9.5,
  /** A troop that makes straight for a tower is met this far forward, and counts for this much more. */
  ramDepth: 10,
  ramFear: 1.1,
  fortDepth: 12,
  fortOffset: 1.4,
  // When to attack.
  /** Elixir short of a full gauge at which it starts. */
  slack: 0.37,
  worthBacking: 4.8,
  /** How far short of the river a push is backed before the gauge is full. */
  backingGap: 7.4,
  /** The elixir kept while backing, and more for each that the opponent holds. */
  reserve: 0.2,
  caution: 0.05,
  /** How much an enemy push draws a new troop to its lane, against a push of its own and a hurt tower. */
  meet: 1.5,
  focus: 4.5,
  /** A push whose head is this far past the river's middle is left to itself. */
  abandon: 5,
  /** In seconds: how long before the end it spends all that it has. */
  lastCall: 10,
  // With what: to lead a push, and to follow one.
  leadHealth: 0.61,
  leadDamage: 0.16,
  leadRanged: 0.36,
  leadRam: 0.48,
  followHealth: 0.17,
  followDamage: 0.49,
  followRanged: 1.2,
  followRam: 0.2,
  matchup: 1.5,
  economy: 1.5,
  siege: 0.66,
  raid: 1.4,
  /** What each elixir that a mirror wastes counts against it, in attack and in defence. */
  surcharge: 3,
  defenceSurcharge: 4,
  /** For each elixir that a follower must still be waited for. */
  followWait: 0.3,
  // Where.
  slowDepth: 1.9,
  fastDepth: 3,
  rangedStart: 2.4,
  meleeBehind: 0.39,
  rangedBehind: 1.7,
  /** In ticks: a faster troop starts as much further back as it gains in this time. */
  catchUp: 60,
  /** How far ahead of a weaker troop a melee troop goes. */
  screen: 2,
  /** How far towards the middle a ranged follower goes. */
  flank: 0.4,
  // Spells.
  /** The share of its cost that a spell must win back; less will do when elixir is about to leak. */
  spellReturn: 1.1,
  surplusReturn: 1.1,
  /** Wounding a unit is worth less than its share of killing it. */
  wound: 0.47,
  /** For each tick that a fighter loses or gains, as a share of its worth. */
  tempo: 0.0041,
  /** A whole tower's health, when a spell takes it. */
  chip: 9.6,
  /** What counts of the harm to a unit that is still on its own half. */
  distant: 0.9,
};

export type Weights = typeof WEIGHTS;
