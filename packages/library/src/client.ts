// `deckwright/client`: what a GraphQL client's cache must know of the server's API. It imports nothing.

/** The types behind each interface, without which a fragment on `Match` or `Event` matches nothing. */
export const possibleTypes: Record<"Match" | "Event", string[]> = {
  Match: ["ClashMatch", "DuelMatch", "FishMatch", "HostedMatch"],
  Event: ["ClashEvent", "DuelEvent", "FishEvent", "HostedEvent", "TimedOutEvent"],
};

type Stored = Record<string, never>;

/** The part of Apollo Client's options for a field that is used here. */
interface MergeOptions {
  mergeObjects(existing: Stored, incoming: Stored): Stored;
}

/** For a list that never changes its order, so that two queries for different fields of it keep each other's. */
const byPosition = {
  merge(existing: readonly Stored[] | undefined, incoming: readonly Stored[], options: MergeOptions): Stored[] {
    return incoming.map((item, i) => (existing?.[i] ? options.mergeObjects(existing[i], item) : item));
  },
};

/** Its ids are unique only within one set, match or step. */
const local = { keyFields: false } as const;

/** For Apollo Client: `new InMemoryCache(cacheSettings)`. */
export const cacheSettings = {
  possibleTypes,
  typePolicies: {
    Action: local,
    Card: local,
    CardEdit: local,
    CardEffect: local,
    Creature: local,
    MetaShare: local,
    UnfixedCard: local,
    Unit: local,
    Arena: { merge: true },
    Match: { fields: { cards: byPosition, players: byPosition } },
    Query: { fields: { cards: byPosition } },
  },
} as const;
