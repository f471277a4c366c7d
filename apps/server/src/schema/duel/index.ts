import { cardsOf } from "../card.ts";
import type { Presenter } from "../match/presenter.ts";
import { DuelEvent } from "./event.ts";
import { DuelMatch } from "./match.ts";

export const duelPresenter: Presenter = { Match: DuelMatch, Event: DuelEvent, cards: cardsOf };
