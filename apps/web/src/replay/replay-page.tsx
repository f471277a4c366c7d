import { InputError, MAX_REPLAY_BYTES, messageOf } from "@deckwright/engine";
import clsx from "clsx";
import { Clapperboard, FolderOpen } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useMemo, useState } from "react";
import { MatchScreen } from "../match/match-screen.tsx";
import { Button } from "../ui/button.tsx";
import { Alert } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { Controls } from "./controls.tsx";
import { type Handover, handover } from "./handover.ts";
import { Playhead } from "./playhead.ts";
import styles from "./replay.module.css";
import { ReplaySession } from "./replay-session.ts";
import { Timeline } from "./timeline.ts";

interface Opened {
  readonly playhead: Playhead;
  readonly seat: number | null;
}

function open({ text, seat }: Handover): Opened | string {
  try {
    return { playhead: new Playhead(new Timeline(text)), seat };
  } catch (error) {
    return messageOf(error);
  }
}

async function textOf(file: File): Promise<string> {
  if (file.size > MAX_REPLAY_BYTES) throw new InputError(`A replay is ${MAX_REPLAY_BYTES / 2 ** 20} MB at most.`);
  return file.text();
}

/** Takes a file that is dropped anywhere on the page, and says whether one is over it. */
function useDrop(onFile: (file?: File) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") onFile(event.dataTransfer?.files[0]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, [onFile]);
  return isOver;
}

function Viewer({ playhead, seat, onChange }: Opened & { onChange(opened: Opened | null): void }): ReactNode {
  const session = useMemo(() => new ReplaySession(playhead, seat), [playhead, seat]);
  useEffect(() => {
    playhead.play();
    return () => playhead.pause();
  }, [playhead]);
  const another = (
    <Button look="icon" aria-label="Open another replay" title="Open another replay" onClick={() => onChange(null)}>
      <FolderOpen />
    </Button>
  );
  const controls = <Controls {...{ playhead, session }} onSeat={(seat) => onChange({ playhead, seat })} />;
  return <MatchScreen session={session} tools={another} footer={controls} />;
}

export default function ReplayPage(): ReactNode {
  const [shown, setShown] = useState(() => handover.waiting && open(handover.waiting));
  const [round, setRound] = useState(0);
  useEffect(() => {
    handover.waiting = null;
  }, []);
  const read = useCallback(async (file?: File): Promise<void> => {
    if (file === undefined) return;
    setShown(await textOf(file).then((text) => open({ text, seat: 0 }), messageOf));
    // A fresh board, and a fresh field, which would not notice the same file twice.
    setRound((round) => round + 1);
  }, []);
  const isOver = useDrop(read);
  if (shown !== null && typeof shown !== "string") return <Viewer key={round} {...shown} onChange={setShown} />;
  return (
    <Page title="Replays">
      <Alert>{shown}</Alert>
      <label className={clsx(styles.drop, isOver && styles.over)}>
        <Clapperboard size={56} />
        <strong>{shown === null ? "Choose a replay file" : "Choose another file"}</strong>
        or drop one here. It stays in this browser.
        <input
          key={round}
          className="unseen"
          type="file"
          accept=".json,application/json"
          onChange={({ target }) => read(target.files?.[0])}
        />
      </label>
      <p className={styles.hint}>Every finished match offers “Watch replay” and “Save replay”.</p>
    </Page>
  );
}
