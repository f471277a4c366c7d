import { ObjectType } from "type-graphql";
import { cardsOf } from "../card.ts";
import { Event } from "../match/event.ts";
import { Match } from "../match/match.ts";
import type { Presenter } from "../match/presenter.ts";

@ObjectType("HostedMatch", {
  implements: Match,
  description: "A match of a game module that the operator hosts. Read its `view`, and `act` on its `actions`.",
})
class HostedMatch extends Match {}

@ObjectType("HostedEvent", { implements: Event, description: "An event of a hosted game module. Read its `data`." })
class HostedEvent extends Event {}

export const hostedPresenter: Presenter = { Match: HostedMatch, Event: HostedEvent, cards: cardsOf };
