// What `greedy` cares for, and how much. `pnpm fit:greedy --game clash` refits these by self-play.

/** Worth is in elixir, and distances are in tiles. A depth is counted from the bot's own end. */
export const WEIGHTS = {
  // Which cards it likes, where 1 is indifference, and how much that counts in attack and in defence.
  strength: 1,
  splash: 0.99,
  hindering: 1.5,
  range: 1.5,
  flying: 0.69,
  ram: 0.94,
  swarm: 0.62,
  size: 1.5,
  speed: 0.76,
  building: 0.87,
  attackTaste: 2,
  defenceTaste: 0.66,
  // When to defend.
  /** An enemy this far short of the river counts as attacking. */
  alarm: 0.7,
  /** Towers deal with an attack worth less than this. */
  harmless: 1.2,
  /** The share of a defender's worth that counts against an attack. */
  guard: 0.42,
  /** A troop that is this far past the leading attacker will not turn back for it. */
  past: 3.9,
  // With what.
  /** The force that a card adds to its side, what it would kill alone, and what its blasts would. */
  together: 1.4,
  alone: 1.1,
  blast: 0.95,
  /** How much a tower takes part in a defence, and in a fight that is yet to come. */
  towerHelp: 0.9,
  distantHelp: 0.3,
  /** In ticks: how long a side lasts with no troops, and the most that one card adds. */
  grace: 44,
  horizon: 260,
  headStart: 0.68,
  /** What counts of splash within a group, and beyond it. */
  crowd: 1.5,
  spill: 0.21,
  shooting: 1.2,
  /** As multiples of the enemies' worth: the force that is enough, and that beyond which more is of no use. */
  safety: 5,
  overkill: 2.5,
  cost: 0.6,
  /** For each elixir that a counter must still be waited for. */
  wait: 1.4,
  buildingDefence: 0.69,
  // Where: the gap to the attacker, the step towards the middle, and the depth not to go beyond.
  meleeGap: 1.8,
  meleeInwards: 2.7,
  meleeDepth: 9.2,
  swarmGap: 1.3,
  swarmInwards: 2.9,
  swarmDepth: 9.2,
  rangedGap: 1.2,
  rangedInwards: 3.5,
  rangedDepth: 7.9,
  /** A melee troop is dropped on a shooter that has come this far past the river bank. */
  pounce: 0.89,
  /** A melee troop is held back until the attacker is this near to its place. */
  patience: 4,
  /** In ticks: how far ahead an attacker's walk is allowed for. */
  foresight: 5.9,
  /** The gap to an attacker that is busy or cannot hit back. */
  safeGap: 0.55,
  safeDepth: 9.7,
  /** A troop that makes straight for a tower is met this far forward, and counts for this much more. */
  ramDepth: 8.3,
  ramFear: 1.2,
  fortDepth: 12,
  fortOffset: 1.5,
  // When to attack.
  /** Elixir short of a full gauge at which it starts. */
  slack: 0.31,
  /** Troops worth this much are joined by the next card, and backed before the gauge is full. */
  worthFollowing: 4.4,
  worthBacking: 6,
  /** How far short of the river a push is backed before the gauge is full. */
  backingGap: 9.4,
  /** The elixir kept while backing, and more for each that the opponent holds. */
  reserve: 0.16,
  caution: 0.042,
  /** How much an enemy push draws a new troop to its lane, against a push of its own and a hurt tower. */
  meet: 2.5,
  focus: 5.1,
  /** A push whose head is this far past the river's middle is left to itself. */
  abandon: 5.4,
  /** In seconds: how long before the end it spends all that it has. */
  lastCall: 9.8,
  // With what: to lead a push, and to follow one.
  leadHealth: 0.67,
  leadDamage: 0.21,
  leadRanged: 0.35,
  leadRam: 0.45,
  followHealth: 0.23,
  followDamage: 0.61,
  followRanged: 0.97,
  followRam: 0.21,
  matchup: 1.6,
  economy: 1.5,
  siege: 0.73,
  raid: 1.1,
  /** What each elixir that a mirror wastes counts against it, in attack and in defence. */
  surcharge: 3.1,
  defenceSurcharge: 4.1,
  /** For each elixir that a follower must still be waited for. */
  followWait: 0.29,
  // Where.
  slowDepth: 1.9,
  fastDepth: 2.4,
  rangedStart: 1.5,
  meleeBehind: 0.37,
  rangedBehind: 1.3,
  /** In ticks: a faster troop starts as much further back as it gains in this time. */
  catchUp: 73,
  /** How far ahead of a weaker troop a melee troop goes. */
  screen: 1.4,
  /** How far towards the middle a ranged follower goes. */
  flank: 0.47,
  // Spells.
  /** The share of its cost that a spell must win back; less will do when elixir is about to leak. */
  spellReturn: 0.91,
  surplusReturn: 1,
  /** Wounding a unit is worth less than its share of killing it. */
  wound: 0.48,
  /** For each tick that a fighter loses or gains, as a share of its worth. */
  tempo: 0.0037,
  /** A whole tower's health, when a spell takes it. */
  chip: 11,
  /** What counts of the harm to a unit that is still on its own half. */
  distant: 0.83,
};

export type Weights = typeof WEIGHTS;
