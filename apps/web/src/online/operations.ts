// Everything that the app asks of the server. gql.tada works out each one's types from the schema.
import { initGraphQLTada, type ResultOf } from "gql.tada";
import type { introspection } from "./schema-types.d.ts";

const graphql = initGraphQLTada<{
  introspection: introspection;
  scalars: { ID: string; JSON: unknown };
  disableMasking: true;
}>();

const SUMMARY = graphql(`fragment Summary on Match {
  id game status listed custom turnSeconds closure
  players { seat open bot awaited profile { id } }
}`);

const STATE = graphql(
  `fragment State on Match {
    ...Summary
    seat isCreator code view lastEvent turnSecondsLeft startsIn started winners ending
    turn players { name out timeouts forfeited }
    actions { id number label }
  }`,
  [SUMMARY],
);

const TICKET = graphql("fragment Ticket on Ticket { token code match { id game } }");

export type Summary = ResultOf<typeof SUMMARY>;
export type MatchState = ResultOf<typeof STATE>;
export type Ticket = ResultOf<typeof TICKET>;

export const LOBBY = graphql(
  `query Lobby {
  openMatches(first: 50) { total matches { ...Summary } }
  runningMatches(first: 20) { total matches { ...Summary } }
}`,
  [SUMMARY],
);
export const INVITATION = graphql(
  "query Invitation($code: String!) { invitation(code: $code) { ...Summary settings } }",
  [SUMMARY],
);
export const LISTING = graphql("query Listing($id: ID!) { match(id: $id) { ...Summary settings } }", [SUMMARY]);
export const GAMES = graphql(`query Games {
  games {
    name title minPlayers maxPlayers tickMs bots defaultBot sets viewFields
    settings { name about expects default choices }
    presets { name settings }
    endings { name label }
  }
}`);
export const SET = graphql("query Set($game: String!, $set: String!) { rules(game: $game, set: $set) }");
export const PLAYBACK = graphql(
  "query Playback($game: String!, $replay: String!) { playback(game: $game, replay: $replay) }",
);
export const RULES = graphql("query Rules($id: ID!) { match(id: $id) { rules } }");
export const REPLAY = graphql("query Replay($id: ID!) { match(id: $id) { replay } }");
export const OFFER = graphql("query Offer($id: ID!) { match(id: $id) { rematchSeats } }");

export const CREATE = graphql(
  "mutation Create($input: CreateMatchInput!) { createMatch(input: $input) { ...Ticket } }",
  [TICKET],
);
export const JOIN = graphql(
  "mutation Join($code: String!, $profile: ID, $key: String, $deck: [ID!]) { joinMatch(code: $code, profile: $profile, key: $key, deck: $deck) { ...Ticket } }",
  [TICKET],
);
export const JOIN_OPEN = graphql(
  "mutation JoinOpen($id: ID!, $profile: ID, $key: String, $deck: [ID!]) { joinOpenMatch(id: $id, profile: $profile, key: $key, deck: $deck) { ...Ticket } }",
  [TICKET],
);
export const REMATCH = graphql("mutation Rematch($token: String!) { rematch(token: $token) { ...Ticket } }", [TICKET]);

export const FILL = graphql(
  "mutation Fill($token: String!, $key: String) { fillSeats(token: $token, key: $key) { id } }",
);
export const START = graphql(
  "mutation Start($token: String!, $key: String) { startMatch(token: $token, key: $key) { id } }",
);
export const RESIGN = graphql(
  "mutation Resign($token: String!, $key: String) { resign(token: $token, key: $key) { id } }",
);
export const ACT = graphql(`mutation Act($token: String!, $key: String, $action: ID!) {
  act(token: $token, key: $key, action: $action) { id }
}`);
export const LAY = graphql(`mutation Lay($token: String!, $key: String, $slot: Int!, $x: Int!, $y: Int!) {
  layCard(token: $token, key: $key, slot: $slot, x: $x, y: $y) { id }
}`);

export const STATES = graphql(
  "subscription States($id: ID!, $token: String) { match(id: $id, token: $token) { ...State } }",
  [STATE],
);
export const EVENTS = graphql(`subscription Events($id: ID!, $token: String, $after: Int!, $isHosted: Boolean!) {
  events(match: $id, token: $token, after: $after) { number data text @include(if: $isHosted) }
}`);
