import { InputError, MAX_REPLAY_BYTES, messageOf, parseReplay } from "@deckwright/engine";
import { Clapperboard, Download, FolderOpen } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useMemo, useState } from "react";
import { type RouteComponentProps, useLocation } from "wouter";
import { isBuiltIn, titleOf } from "../games/catalogue.ts";
import { MatchScreen } from "../match/match-screen.tsx";
import { servedGame } from "../online/served-games.ts";
import { Button } from "../ui/button.tsx";
import { FilePicker, useDrop } from "../ui/file-picker.tsx";
import { Alert, Loading } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { plainWords } from "../ui/plain-words.ts";
import { Question } from "../ui/question.tsx";
import { Controls } from "./controls.tsx";
import { finishedMatches, saveReplay } from "./finished.ts";
import { FinishedList } from "./finished-list.tsx";
import { type Handover, handover } from "./handover.ts";
import { hostedRecording } from "./hosted-recording.ts";
import { Playhead } from "./playhead.ts";
import { ReplaySession } from "./replay-session.ts";
import { Timeline } from "./timeline.ts";

interface Opened extends Handover {
  readonly playhead: Playhead;
}

const problemOf = (error: unknown): string => plainWords(messageOf(error));

/** Throws an InputError or a ServerError. */
async function open({ text, seat, back }: Handover): Promise<Opened> {
  const replay = parseReplay(text);
  const recording = isBuiltIn(replay.game) ? new Timeline(text) : await hostedRecording(replay, text);
  return { playhead: new Playhead(recording), text, seat, back };
}

async function openFinished(id: string): Promise<Opened> {
  const match = (await finishedMatches.all()).get(id);
  if (match === undefined) throw new InputError("This browser does not have that match.");
  return open({ text: match.replay, seat: match.seat });
}

async function textOf(file: File): Promise<string> {
  if (file.size > MAX_REPLAY_BYTES) throw new InputError(`A replay is ${MAX_REPLAY_BYTES / 2 ** 20} MB at most.`);
  return file.text();
}

interface ViewerProps {
  readonly opened: Opened;
  onClose(): void;
}

function Viewer({ opened: { playhead, text, seat: firstSeat, back }, onClose }: ViewerProps): ReactNode {
  const [seat, setSeat] = useState(firstSeat);
  const session = useMemo(() => new ReplaySession(playhead, seat), [playhead, seat]);
  useEffect(() => {
    playhead.play();
    return () => playhead.pause();
  }, [playhead]);
  const tools = (
    <>
      <Button
        look="icon"
        aria-label="Save replay"
        title="Save replay"
        onClick={() => saveReplay(session.game.name, text)}
      >
        <Download />
      </Button>
      <Button look="icon" aria-label="Open another replay" title="Open another replay" onClick={onClose}>
        <FolderOpen />
      </Button>
    </>
  );
  return (
    <MatchScreen
      session={session}
      back={back}
      tools={tools}
      footer={<Controls {...{ playhead, session }} onSeat={setSeat} />}
    />
  );
}

/** `id` names one of this browser's finished matches. */
export default function ReplayPage({ params: { id } }: RouteComponentProps<{ id?: string }>): ReactNode {
  const [, navigate] = useLocation();
  const [given] = useState(handover.waiting);
  const [isOpening, setOpening] = useState(given !== null || id !== undefined);
  /** A string says why nothing is. */
  const [shown, setShown] = useState<Opened | string | null>(null);
  /** A file of a hosted game, which is not sent to the server without a yes. */
  const [unsent, setUnsent] = useState<{ readonly game: string; readonly text: string } | null>(null);
  const [round, setRound] = useState(0);

  const show = useCallback(async (opening: Promise<Opened | null>): Promise<void> => {
    setShown(await opening.catch(problemOf));
    setOpening(false);
    // Each replay gets a fresh board.
    setRound((round) => round + 1);
  }, []);
  useEffect(() => {
    handover.waiting = null;
    if (given !== null) void show(open(given));
    else if (id !== undefined) void show(openFinished(id));
  }, [given, id, show]);
  const read = useCallback(
    (file: File): Promise<void> => {
      async function openFile(text: string): Promise<Opened | null> {
        const { game } = parseReplay(text);
        if (isBuiltIn(game)) return open({ text, seat: 0 });
        await servedGame(game);
        setUnsent({ game, text });
        return null;
      }
      return show(textOf(file).then(openFile));
    },
    [show],
  );
  useDrop(read);

  if (isOpening) return <Loading />;
  if (shown !== null && typeof shown !== "string") {
    return (
      <Viewer key={round} opened={shown} onClose={() => (id === undefined ? setShown(null) : navigate("/replay"))} />
    );
  }

  return (
    <Page title="Replays">
      <Alert>{shown}</Alert>
      <FilePicker
        Icon={Clapperboard}
        title={shown === null ? "Choose a replay file" : "Choose another file"}
        accept=".json,application/json"
        onFile={read}
      >
        or drop one here. It is not sent anywhere without asking.
      </FilePicker>
      <FinishedList />
      {unsent !== null && (
        <Question
          title="Send this replay to the server?"
          no="Cancel"
          yes="Send and watch"
          onYes={() => show(open({ text: unsent.text, seat: 0 }))}
          onClose={() => setUnsent(null)}
        >
          Only the server can play {titleOf(unsent.game)}. It does not keep the file.
        </Question>
      )}
    </Page>
  );
}
