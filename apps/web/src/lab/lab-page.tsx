import { FolderOpen, ShieldCheck } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Button, ButtonRow } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Alert, Loading } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { Bench } from "./bench.tsx";
import { Doubts } from "./doubts.tsx";
import styles from "./lab.module.css";
import { Start } from "./start.tsx";
import { closeSet, labState, openFile, useLab } from "./store.ts";

/** A file that misses the page's target would otherwise replace the page. */
function useDrop(onFile: (file: File) => void): void {
  useEffect(() => {
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) onFile(file);
    };
    const stop = new AbortController();
    for (const type of ["dragover", "drop"] as const) addEventListener(type, take, { signal: stop.signal });
    return () => stop.abort();
  }, [onFile]);
}

export default function LabPage(): ReactNode {
  const { work, reading, isReading, isKept, problem } = useLab();
  const [pending, setPending] = useState<{ run(): void } | null>(null);
  const leave = (run: () => void): void => (labState().work?.typed.size ? setPending({ run }) : run());
  useDrop((file) => leave(() => void openFile(file)));

  const tools = work && (
    <Button className={styles.tool} onClick={() => leave(closeSet)}>
      <FolderOpen size={18} /> Another set
    </Button>
  );
  return (
    <Page title="Balance lab" wide tools={tools}>
      <Alert>{!isKept && "This browser will not store your work, so download the sheet before you leave."}</Alert>
      {work && reading?.sheet && reading.game ? (
        <Bench work={work} reading={reading} sheet={reading.sheet} gameName={reading.game} />
      ) : (
        <>
          <Alert>{problem}</Alert>
          {work && reading ? (
            <Doubts source={work.source} reading={reading} />
          ) : isReading ? (
            <Loading>Reading…</Loading>
          ) : (
            <Start />
          )}
        </>
      )}
      <p className={styles.privacy}>
        <ShieldCheck size={18} /> Your sheet stays in this browser. Its cards leave only if you play them in an online
        match.
      </p>
      {pending && (
        <Dialog title="Leave this set?" onClose={() => setPending(null)}>
          <p>The lab holds one set at a time. Edits that you have not downloaded will be lost.</p>
          <ButtonRow>
            <Button look="primary" onClick={() => setPending(null)}>
              Keep working
            </Button>
            <Button
              onClick={() => {
                setPending(null);
                pending.run();
              }}
            >
              Discard my edits
            </Button>
          </ButtonRow>
        </Dialog>
      )}
    </Page>
  );
}
