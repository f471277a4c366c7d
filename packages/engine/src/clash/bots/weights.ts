// What `greedy` cares for, and how much. `pnpm fit:greedy --game clash` refits these by self-play.

/** Worth is in elixir, and distances are in tiles. A depth is counted from the bot's own end. */
export const WEIGHTS = {
  // Which cards it likes, where 1 is indifference, and how much that counts in attack and in defence.
  strength: 0.59,
  splash: 0.71,
  hindering: 1.6,
  range: 1.1,
  flying: 0.7,
  ram: 1.3,
  swarm: 0.43,
  size: 2.1,
  speed: 0.64,
  building: 1.7,
  attackTaste: 1.6,
  defenceTaste: 0.3,
  // When to defend.
  /** An enemy this far short of the river counts as attacking. */
  alarm: 2.8,
  /** Towers deal with an attack worth less than this. */
  harmless: 0.95,
  /** The share of a defender's worth that counts against an attack. */
  guard: 0.38,
  /** A troop that is this far past the leading attacker will not turn back for it. */
  past: 4.8,
  // With what.
  /** The force that a card adds to its side, what it would kill alone, and what its blasts would. */
  together: 1.4,
  alone: 0.86,
  blast: 1.2,
  /** How much a tower takes part in a defence, and in a fight that is yet to come. */
  towerHelp: 0.56,
  distantHelp: 0.31,
  /** In ticks: how long a side lasts with no troops, and the most that one card adds. */
  grace: 51,
  horizon: 190,
  headStart: 1.1,
  /** What counts of splash within a group, and beyond it. */
  crowd: 1.6,
  spill: 0.47,
  shooting: 2,
  /** As multiples of the enemies' worth: the force that is enough, and that beyond which more is of no use. */
  safety: 4.3,
  overkill: 3.6,
  cost: 0.85,
  /** For each elixir that a counter must still be waited for. */
  wait: 3.7,
  buildingDefence: 0.97,
  // Where: the gap to the attacker, the step towards the middle, and the depth not to go beyond.
  meleeGap: 2.8,
  meleeInwards: 2.2,
  meleeDepth: 7.5,
  swarmGap: 1.2,
  swarmInwards: 1.9,
  swarmDepth: 7,
  rangedGap: 0.66,
  rangedInwards: 4.5,
  rangedDepth: 12,
  /** A melee troop is dropped on a shooter that has come this far past the river bank. */
  pounce: 0.89,
  /** A melee troop is held back until the attacker is this near to its place. */
  patience: 10,
  /** In ticks: how far ahead an attacker's walk is allowed for. */
  foresight: 8.3,
  /** The gap to an attacker that is busy or cannot hit back. */
  safeGap: 0.61,
  safeDepth: 9.6,
  /** A troop that makes straight for a tower is met this far forward, and counts for this much more. */
  ramDepth: 11,
  ramFear: 1.5,
  fortDepth: 14,
  fortOffset: 0.4,
  // When to attack.
  /** Elixir short of a full gauge at which it starts. */
  slack: 0.25,
  /** Troops worth this much are joined by the next card, and backed before the gauge is full. */
  worthFollowing: 4.4,
  worthBacking: 6,
  /** How far short of the river a push is backed before the gauge is full. */
  backingGap: 5,
  /** The elixir kept while backing, and more for each that the opponent holds. */
  reserve: 0.18,
  caution: 0.033,
  /** How much an enemy push draws a new troop to its lane, against a push of its own and a hurt tower. */
  meet: 3.8,
  focus: 4.8,
  /** A push whose head is this far past the river's middle is left to itself. */
  abandon: 8.3,
  /** In seconds: how long before the end it spends all that it has. */
  lastCall: 6.7,
  // With what: to lead a push, and to follow one.
  leadHealth: 0.63,
  leadDamage: 0.2,
  leadRanged: 0.31,
  leadRam: 0.42,
  followHealth: 0.24,
  followDamage: 0.42,
  followRanged: 0.49,
  followRam: 0.38,
  matchup: 1.8,
  economy: 1.3,
  siege: 0.83,
  raid: 1.4,
  /** What each elixir that a mirror wastes counts against it, in attack and in defence. */
  surcharge: 4.1,
  defenceSurcharge: 4.8,
  /** For each elixir that a follower must still be waited for. */
  followWait: 0.32,
  // Where.
  slowDepth: 1.8,
  fastDepth: 1.4,
  rangedStart: 1.3,
  meleeBehind: 0.22,
  rangedBehind: 1.1,
  /** In ticks: a faster troop starts as much further back as it gains in this time. */
  catchUp: 53,
  /** How far ahead of a weaker troop a melee troop goes. */
  screen: 1.1,
  /** How far towards the middle a ranged follower goes. */
  flank: 0.85,
  // Spells.
  /** The share of its cost that a spell must win back; less will do when elixir is about to leak. */
  spellReturn: 0.93,
  surplusReturn: 0.78,
  /** Wounding a unit is worth less than its share of killing it. */
  wound: 0.4,
  /** For each tick that a fighter loses or gains, as a share of its worth. */
  tempo: 0.003,
  /** A whole tower's health, when a spell takes it. */
  chip: 15,
  /** What counts of the harm to a unit that is still on its own half. */
  distant: 0.76,
};

export type Weights = typeof WEIGHTS;
