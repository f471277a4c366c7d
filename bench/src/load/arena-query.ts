/** All that changes in a match of Clash, as a player's screen draws it. */
export const ARENA = `subscription ($id: ID!, $token: String) {
  match(id: $id, token: $token) {
    status winners lastEvent
    ... on ClashMatch {
      tick secondsLeft overtime crowns
      gauges { seat elixir progress speed }
      hand { slot cost playable card { id } }
      next { id }
      units { id card seat x y radius health maxHealth building flying deploying stunned asleep attacking target }
      shots { card seat spell x y toX toY }
    }
  }
}`;
