import { CircleHelp, Flag, Trophy } from "lucide-react";
import { type ComponentType, lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { LISTINGS, titleOf } from "../games/catalogue.ts";
import type { Session } from "../session/session.ts";
import { useFrame } from "../session/session.ts";
import { keep, recall } from "../storage/local.ts";
import { StorageWarning } from "../storage/warning.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Loading } from "../ui/notice.tsx";
import { TopBar, type WayBack } from "../ui/page.tsx";
import { Question } from "../ui/question.tsx";
import styles from "./match-screen.module.css";
import { ResultDialog } from "./result-dialog.tsx";

export interface MatchScreenProps {
  readonly session: Session;
  readonly back?: WayBack;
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
  /** In the result's dialog. A board need not have one. */
  readonly Score: ComponentType<{ readonly session: Session }>;
}

/** The folder of the board that draws any other game. */
const HOSTED = "hosted";

/** Each is fetched when it is first shown. */
function screensIn(folder: string): Screens {
  const part = <K extends keyof Screens>(key: K): Promise<{ default: Screens[K] }> =>
    import(`../games/${folder}/board.tsx`).then((screens: Partial<Screens>) => ({
      default: (screens[key] ?? (() => null)) as Screens[K],
    }));
  return {
    Board: lazy(() => part("Board")),
    HowToPlay: lazy(() => part("HowToPlay")),
    Score: lazy(() => part("Score")),
  };
}

const SCREENS = new Map(LISTINGS.map(({ name }) => [name, screensIn(name)]));
const HOSTED_SCREENS = screensIn(HOSTED);

type Opened = "help" | "resign" | "result" | null;

/** What stands around every board, wherever its match runs. */
export function MatchScreen(props: MatchScreenProps): ReactNode {
  const { session, back, tools, overlay, footer, again, replay, onResign, onCovered } = props;
  const { name, title = titleOf(name) } = session.game;
  const { outcome, seats, isOut } = useFrame(session);
  const [opened, setOpened] = useState<Opened>(onCovered && recall(`seen.${name}`) === null ? "help" : null);
  const [beganUnfinished] = useState(outcome === null && !isOut);
  // Whoever is out has their result, though the others play on. The match's own follows when they have finished.
  const ending = replay === undefined ? null : outcome !== null ? "over" : isOut ? "out" : null;
  useEffect(() => onCovered?.(opened !== null), [opened, onCovered]);
  useEffect(() => {
    if (ending === null) return;
    const waits = beganUnfinished && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (!waits) return setOpened("result");
    const timer = setTimeout(() => setOpened("result"), LAST_MOVE_MS);
    return () => clearTimeout(timer);
  }, [ending, beganUnfinished]);

  const screens = SCREENS.get(name) ?? HOSTED_SCREENS;
  const close = (): void => {
    if (opened === "help") keep(`seen.${name}`, true);
    setOpened(null);
  };

  return (
    <div className={styles.screen}>
      <TopBar title={title} back={back}>
        {tools}
        <Button look="icon" aria-label="How to play" title="How to play" onClick={() => setOpened("help")}>
          <CircleHelp />
        </Button>
        {onResign && session.canAct && outcome === null && !isOut && (
          <Button look="icon" aria-label="Resign" title="Resign" onClick={() => setOpened("resign")}>
            <Flag />
          </Button>
        )}
        {ending !== null && (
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
      <StorageWarning />
      {opened === "help" && (
        <Dialog title={`How to play ${title}`} onClose={close}>
          <Suspense>
            <screens.HowToPlay />
          </Suspense>
          <Button look="primary" onClick={close}>
            Got it
          </Button>
        </Dialog>
      )}
      {opened === "resign" && onResign && (
        <Question title="Give up this match?" no="Play on" yes="Resign" onYes={onResign} onClose={close} />
      )}
      {opened === "result" && replay !== undefined && (
        <ResultDialog {...{ session, seats, outcome, again, replay }} onClose={close}>
          <Suspense>
            <screens.Score session={session} />
          </Suspense>
        </ResultDialog>
      )}
    </div>
  );
}
