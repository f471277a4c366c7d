// What `greedy` cares for, and how much. `pnpm fit:greedy --game clash` refits these by self-play.

/** Worth is in elixir, and distances are in tiles. A depth is counted from the bot's own end. */
export const WEIGHTS = {
  // Which cards it likes, where 1 is indifference, and how much that counts in attack and in defence.
  strength: 0.72,
  splash: 0.63,
  hindering: 2.1,
  range: 0.74,
  flying: 0.54,
  ram: 1.1,
  swarm: 0.31,
  size: 1.9,
  speed: 0.61,
  building: 0.97,
  attackTaste: 1.1,
  defenceTaste: 0.25,
  // When to defend.
  /** An enemy this far short of the river counts as attacking. */
  alarm: 2.1,
  /** Towers deal with an attack worth less than this. */
  harmless: 0.73,
  /** The share of a defender's worth that counts against an attack. */
  guard: 0.48,
  /** A troop that is this far past the leading attacker will not turn back for it. */
  past: 5.6,
  // With what.
  /** The force that a card adds to its side, what it would kill alone, and what its blasts would. */
  together: 1.7,
  alone: 0.61,
  blast: 1.1,
  /** How much a tower takes part in a defence, and in a fight that is yet to come. */
  towerHelp: 0.52,
  distantHelp: 0.44,
  /** In ticks: how long a side lasts with no troops, and the most that one card adds. */
  grace: 46,
  horizon: 110,
  headStart: 0.84,
  /** What counts of splash within a group, and beyond it. */
  crowd: 1.8,
  spill: 0.63,
  shooting: 2.2,
  /** As multiples of the enemies' worth: the force that is enough, and that beyond which more is of no use. */
  safety: 4.1,
  overkill: 3.7,
  cost: 0.83,
  /** For each elixir that a counter must still be waited for. */
  wait: 4.2,
  buildingDefence: 0.74,
  // Where: the gap to the attacker, the step towards the middle, and the depth not to go beyond.
  meleeGap: 2.8,
  meleeInwards: 1.8,
  meleeDepth: 7.8,
  swarmGap: 1.4,
  swarmInwards: 1.5,
  swarmDepth: 7.3,
  rangedGap: 0.44,
  rangedInwards: 5.7,
  rangedDepth: 10,
  /** A melee troop is dropped on a shooter that has come this far past the river bank. */
  pounce: 0.94,
  /** A melee troop is held back until the attacker is this near to its place. */
  patience: 11,
  /** In ticks: how far ahead an attacker's walk is allowed for. */
  foresight: 7.9,
  /** The gap to an attacker that is busy or cannot hit back. */
  safeGap: 0.73,
  safeDepth: 9.2,
  /** A troop that makes straight for a tower is met this far forward, and counts for this much more. */
  ramDepth: 8.9,
  ramFear: 1.2,
  fortDepth: 14,
  fortOffset: 0.37,
  // When to attack.
  /** Elixir short of a full gauge at which it starts. */
  slack: 0.19,
  /** Troops worth this much are joined by the next card, and backed before the gauge is full. */
  worthFollowing: 3.7,
  worthBacking: 5.8,
  /** How far short of the river a push is backed before the gauge is full. */
  backingGap: 4.9,
  /** The elixir kept while backing, and more for each that the opponent holds. */
  reserve: 0.19,
  caution: 0.038,
  /** How much an enemy push draws a new troop to its lane, against a push of its own and a hurt tower. */
  meet: 3.7,
  focus: 5.4,
  /** A push whose head is this far past the river's middle is left to itself. */
  abandon: 8,
  /** In seconds: how long before the end it spends all that it has. */
  lastCall: 5.5,
  // With what: to lead a push, and to follow one.
  leadHealth: 0.54,
  leadDamage: 0.16,
  leadRanged: 0.21,
  leadRam: 0.26,
  followHealth: 0.35,
  followDamage: 0.56,
  followRanged: 0.48,
  followRam: 0.53,
  matchup: 1.5,
  economy: 1,
  siege: 0.85,
  raid: 1.2,
  /** What each elixir that a mirror wastes counts against it, in attack and in defence. */
  surcharge: 5.5,
  defenceSurcharge: 5.7,
  /** For each elixir that a follower must still be waited for. */
  followWait: 0.34,
  // Where.
  slowDepth: 0.96,
  fastDepth: 1.1,
  rangedStart: 0.91,
  meleeBehind: 0.15,
  rangedBehind: 1.2,
  /** In ticks: a faster troop starts as much further back as it gains in this time. */
  catchUp: 40,
  /** How far ahead of a weaker troop a melee troop goes. */
  screen: 1.3,
  /** How far towards the middle a ranged follower goes. */
  flank: 1.1,
  // Spells.
  /** The share of its cost that a spell must win back; less will do when elixir is about to leak. */
  spellReturn: 0.96,
  surplusReturn: 0.76,
  /** Wounding a unit is worth less than its share of killing it. */
  wound: 0.45,
  /** For each tick that a fighter loses or gains, as a share of its worth. */
  tempo: 0.0039,
  /** A whole tower's health, when a spell takes it. */
  chip: 20,
  /** What counts of the harm to a unit that is still on its own half. */
  distant: 0.78,
};

export type Weights = typeof WEIGHTS;
