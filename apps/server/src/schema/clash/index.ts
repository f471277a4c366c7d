import { cardsOf } from "../card.ts";
import type { Presenter } from "../match/presenter.ts";
import { ClashEvent } from "./event.ts";
import { ClashMatch } from "./match.ts";

export const clashPresenter: Presenter = { Match: ClashMatch, Event: ClashEvent, cards: cardsOf };
