import { CircleHelp, Flag, Trophy } from "lucide-react";
import { type ComponentType, lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { LISTINGS, titleOf } from "../games/catalogue.ts";
import type { Session } from "../session/session.ts";
import { useFrame } from "../session/session.ts";
import { keep, recall } from "../storage.ts";
import { Button, ButtonRow } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Loading, Problem } from "../ui/notice.tsx";
import { TopBar } from "../ui/page.tsx";
import styles from "./match-screen.module.css";
import { ResultDialog } from "./result-dialog.tsx";

export interface MatchScreenProps {
  readonly session: Session;
  /** In the top bar. */
  readonly tools?: ReactNode;
  /** Over the middle of the board, for whatever holds the match up. */
  readonly overlay?: ReactNode;
  /** Under the board. */
  readonly footer?: ReactNode;
  /** In the result's dialog. */
  readonly again?: ReactNode;
  /** Gives the text of the finished match's replay. Without it, no result's dialog opens. */
  replay?(): Promise<string | null>;
  onResign?(): void;
  /** Only for a match that can wait while a dialog hides the board. It then opens with the rules, the first time. */
  onCovered?(isCovered: boolean): void;
}

/** The result waits this long, so that the last move can be seen. */
const LAST_MOVE_MS = 1000;

interface Screens {
  /** Fills the space that it is given, and never scrolls the page. */
  readonly Board: ComponentType<{ readonly session: Session }>;
  readonly HowToPlay: ComponentType;
}

/** By game. Each is fetched when it is first shown. */
const SCREENS = new Map(
  LISTINGS.map(({ name }): [string, Screens] => {
    const part = <K extends keyof Screens>(key: K): Promise<{ default: Screens[K] }> =>
      import(`../games/${name}/board.tsx`).then((screens: Screens) => ({ default: screens[key] }));
    return [name, { Board: lazy(() => part("Board")), HowToPlay: lazy(() => part("HowToPlay")) }];
  }),
);

type Opened = "help" | "resign" | "result" | null;

/** What stands around every board, wherever its match runs. */
export function MatchScreen(props: MatchScreenProps): ReactNode {
  const { session, tools, overlay, footer, again, replay, onResign, onCovered } = props;
  const { name } = session.game;
  const { outcome, seats } = useFrame(session);
  const [opened, setOpened] = useState<Opened>(onCovered && recall(`seen.${name}`) === null ? "help" : null);
  const [beganUnfinished] = useState(outcome === null);
  const hasResult = outcome !== null && replay !== undefined;
  useEffect(() => onCovered?.(opened !== null), [opened, onCovered]);
  useEffect(() => {
    if (!hasResult) return;
    const waits = beganUnfinished && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (!waits) return setOpened("result");
    const timer = setTimeout(() => setOpened("result"), LAST_MOVE_MS);
    return () => clearTimeout(timer);
  }, [hasResult, beganUnfinished]);

  const screens = SCREENS.get(name);
  if (screens === undefined) return <Problem title="No screen for this game">The app cannot draw “{name}”.</Problem>;
  const close = (): void => {
    if (opened === "help") keep(`seen.${name}`, true);
    setOpened(null);
  };
  const resign = (): void => {
    close();
    onResign?.();
  };
  return (
    <div className={styles.screen}>
      <TopBar title={titleOf(name)}>
        {tools}
        <Button look="icon" aria-label="How to play" title="How to play" onClick={() => setOpened("help")}>
          <CircleHelp />
        </Button>
        {onResign && session.canAct && outcome === null && (
          <Button look="icon" aria-label="Resign" title="Resign" onClick={() => setOpened("resign")}>
            <Flag />
          </Button>
        )}
        {hasResult && (
          <Button look="icon" aria-label="Result" title="Result" onClick={() => setOpened("result")}>
            <Trophy />
          </Button>
        )}
      </TopBar>
      <main className={styles.board}>
        <Suspense fallback={<Loading />}>
          <screens.Board key={session.seat} session={session} />
        </Suspense>
        {overlay && <div className={styles.overlay}>{overlay}</div>}
      </main>
      {footer}
      {opened === "help" && (
        <Dialog title={`How to play ${titleOf(name)}`} onClose={close}>
          <Suspense>
            <screens.HowToPlay />
          </Suspense>
          <Button look="primary" onClick={close}>
            Got it
          </Button>
        </Dialog>
      )}
      {opened === "resign" && (
        <Dialog title="Give up this match?" onClose={close}>
          <ButtonRow>
            <Button onClick={close}>Play on</Button>
            <Button look="primary" onClick={resign}>
              Resign
            </Button>
          </ButtonRow>
        </Dialog>
      )}
      {opened === "result" && hasResult && (
        <ResultDialog {...{ session, seats, outcome, again, replay }} onClose={close} />
      )}
    </div>
  );
}
