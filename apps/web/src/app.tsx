import { lazy, type ReactNode, Suspense } from "react";
import { Route, Router, Switch } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { Home } from "./home/home.tsx";
import { Boundary, Loading, Problem } from "./ui/notice.tsx";

const Setup = lazy(() => import("./setup/setup-page.tsx"));
const Lobby = lazy(() => import("./online/lobby-page.tsx"));
const Join = lazy(() => import("./online/join-page.tsx"));
const OnlineMatch = lazy(() => import("./online/match-page.tsx"));
const Replay = lazy(() => import("./replay/replay-page.tsx"));
const Decks = lazy(() => import("./decks/decks-page.tsx"));
const DeckBuilder = lazy(() => import("./decks/builder-page.tsx"));
const Lab = lazy(() => import("./lab/lab-page.tsx"));
const LocalMatch = lazy(() => import("./local/local-page.tsx"));

/** Routes follow the `#`, so any static host can serve the app, and a join code reaches no server's log. */
export function App(): ReactNode {
  const [location] = useHashLocation();
  return (
    <Router hook={useHashLocation}>
      <Boundary key={location}>
        <Suspense fallback={<Loading />}>
          <Switch>
            <Route path="/" component={Home} />
            <Route path="/new/:game/:variant?" component={Setup} />
            <Route path="/play/:game" component={LocalMatch} />
            <Route path="/online" component={Lobby} />
            <Route path="/join/:code" component={Join} />
            <Route path="/open/:id" component={Join} />
            <Route path="/match/:id" component={OnlineMatch} />
            <Route path="/replay/:id?" component={Replay} />
            <Route path="/decks/:game/:variant?" component={Decks} />
            <Route path="/deck/:game/:id" component={DeckBuilder} />
            <Route path="/shared-deck/:game/:code" component={DeckBuilder} />
            <Route path="/lab" component={Lab} />
            <Route>
              <Problem title="Nothing here">This link leads nowhere. It may be cut short.</Problem>
            </Route>
          </Switch>
        </Suspense>
      </Boundary>
    </Router>
  );
}
