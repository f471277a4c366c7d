// What `greedy` cares for, and how much. `pnpm fit:greedy --game clash` refits these by self-play.

/** Worth is in elixir, and distances are in tiles. A depth is counted from the bot's own end. */
export const WEIGHTS = {
  // Which cards it likes, where 1 is indifference, and how much that counts in attack and in defence.
  strength: 0.67,
  splash: 0.66,
  hindering: 1.6,
  range: 1,
  flying: 0.64,
  ram: 1.5,
  swarm: 0.39,
  size: 2,
  speed: 0.59,
  building: 1.1,
  attackTaste: 1.4,
  defenceTaste: 0.26,
  // When to defend.
  /** An enemy this far short of the river counts as attacking. */
  alarm: 2.6,
  /** Towers deal with an attack worth less than this. */
  harmless: 0.97,
  /** The share of a defender's worth that counts against an attack. */
  guard: 0.35,
  /** A troop that is this far past the leading attacker will not turn back for it. */
  past: 4.4,
  // With what.
  /** The force that a card adds to its side, what it would kill alone, and what its blasts would. */
  together: 1.4,
  alone: 0.83,
  blast: 1.2,
  /** How much a tower takes part in a defence, and in a fight that is yet to come. */
  towerHelp: 0.47,
  distantHelp: 0.33,
  /** In ticks: how long a side lasts with no troops, and the most that one card adds. */
  grace: 56,
  horizon: 140,
  headStart: 1.1,
  /** What counts of splash within a group, and beyond it. */
  crowd: 1.7,
  spill: 0.51,
  shooting: 2.4,
  /** As multiples of the enemies' worth: the force that is enough, and that beyond which more is of no use. */
  safety: 4.6,
  overkill: 3.9,
  cost: 0.78,
  /** For each elixir that a counter must still be waited for. */
  wait: 3.4,
  buildingDefence: 1,
  // Where: the gap to the attacker, the step towards the middle, and the depth not to go beyond.
  meleeGap: 2.6,
  meleeInwards: 2,
  meleeDepth: 7.4,
  swarmGap: 1.3,
  swarmInwards: 1.9,
  swarmDepth: 7.2,
  rangedGap: 0.6,
  rangedInwards: 5.1,
  rangedDepth: 12,
  /** A melee troop is dropped on a shooter that has come this far past the river bank. */
  pounce: 0.88,
  /** A melee troop is held back until the attacker is this near to its place. */
  patience: 9.5,
  /** In ticks: how far ahead an attacker's walk is allowed for. */
  foresight: 8.7,
  /** The gap to an attacker that is busy or cannot hit back. */
  safeGap: 0.65,
  safeDepth: 9.8,
  /** A troop that makes straight for a tower is met this far forward, and counts for this much more. */
  ramDepth: 10,
  ramFear: 1.4,
  fortDepth: 14,
  fortOffset: 0.34,
  // When to attack.
  /** Elixir short of a full gauge at which it starts. */
  slack: 0.21,
  /** Troops worth this much are joined by the next card, and backed before the gauge is full. */
  worthFollowing: 4.2,
  worthBacking: 6,
  /** How far short of the river a push is backed before the gauge is full. */
  backingGap: 4.9,
  /** The elixir kept while backing, and more for each that the opponent holds. */
  reserve: 0.19,
  caution: 0.033,
  /** How much an enemy push draws a new troop to its lane, against a push of its own and a hurt tower. */
  meet: 4.2,
  focus: 4.6,
  /** A push whose head is this far past the river's middle is left to itself. */
  abandon: 8.9,
  /** In seconds: how long before the end it spends all that it has. */
  lastCall: 6.3,
  // With what: to lead a push, and to follow one.
  leadHealth: 0.59,
  leadDamage: 0.23,
  leadRanged: 0.27,
  leadRam: 0.42,
  followHealth: 0.25,
  followDamage: 0.46,
  followRanged: 0.5,
  followRam: 0.59,
  matchup: 1.5,
  economy: 1.1,
  siege: 0.76,
  raid: 1.6,
  /** What each elixir that a mirror wastes counts against it, in attack and in defence. */
  surcharge: 4.3,
  defenceSurcharge: 6.4,
  /** For each elixir that a follower must still be waited for. */
  followWait: 0.29,
  // Where.
  slowDepth: 1.7,
  fastDepth: 1.2,
  rangedStart: 1.2,
  meleeBehind: 0.21,
  rangedBehind: 1.1,
  /** In ticks: a faster troop starts as much further back as it gains in this time. */
  catchUp: 45,
  /** How far ahead of a weaker troop a melee troop goes. */
  screen: 1.1,
  /** How far towards the middle a ranged follower goes. */
  flank: 1,
  // Spells.
  /** The share of its cost that a spell must win back; less will do when elixir is about to leak. */
  spellReturn: 0.94,
  surplusReturn: 0.76,
  /** Wounding a unit is worth less than its share of killing it. */
  wound: 0.4,
  /** For each tick that a fighter loses or gains, as a share of its worth. */
  tempo: 0.0027,
  /** A whole tower's health, when a spell takes it. */
  chip: 20,
  /** What counts of the harm to a unit that is still on its own half. */
  distant: 0.78,
};

export type Weights = typeof WEIGHTS;
