import { FolderOpen, ShieldCheck } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useShallow } from "zustand/react/shallow";
import { Button, ButtonRow } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { useDrop } from "../ui/file-picker.tsx";
import { Loading } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { Bench } from "./bench.tsx";
import { Unopened } from "./doubts.tsx";
import styles from "./lab.module.css";
import { switchTo } from "./sets.ts";
import { Start, takeSheet } from "./start.tsx";
import { StatusBar } from "./status-bar.tsx";
import { attempt, openSetOf, update, useLab } from "./store.ts";

function Asking(): ReactNode {
  const question = useLab((state) => state.question);
  if (question === null) return null;
  const close = (): void => update({ question: null });
  return (
    <Dialog title={question.title} onClose={close}>
      <p>{question.text}</p>
      <ButtonRow>
        {question.offers.map(({ label, run }, i) => (
          <Button
            key={label}
            look={i === 0 ? "primary" : "plain"}
            onClick={() => {
              close();
              void attempt(run);
            }}
          >
            {label}
          </Button>
        ))}
      </ButtonRow>
    </Dialog>
  );
}

export default function LabPage(): ReactNode {
  // Not the whole state, in which a run's progress changes many times a second.
  const [work, reading, isOpening] = useLab(
    useShallow((state) => [state.work, state.reading, state.isOpening] as const),
  );
  const set = useMemo(() => openSetOf(work, reading), [work, reading]);
  useDrop(takeSheet);

  const tools = work && (
    <Button className={styles.tool} onClick={() => attempt(() => switchTo(null))}>
      <FolderOpen size={18} /> Another set
    </Button>
  );
  return (
    <Page title="Balance lab" wide tools={tools}>
      {set ? (
        <Bench key={set.work.id} set={set} />
      ) : (
        <>
          {work && reading ? (
            <Unopened work={work} reading={reading} />
          ) : work || isOpening ? (
            <Loading>Reading…</Loading>
          ) : (
            <Start />
          )}
          <StatusBar />
        </>
      )}
      <p className={styles.privacy}>
        <ShieldCheck size={18} /> Your sheet stays in this browser. Its cards leave only if you play them in an online
        match.
      </p>
      <Asking />
    </Page>
  );
}
