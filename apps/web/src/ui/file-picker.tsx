import type { LucideIcon } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import styles from "./file-picker.module.css";

type OnFile = (file: File) => Promise<void>;

/** Takes a file that is dropped anywhere on the page, which it would otherwise replace. */
export function useDrop(onFile: OnFile): void {
  useEffect(() => {
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) void onFile(file);
    };
    const stop = new AbortController();
    for (const type of ["dragover", "drop"] as const) addEventListener(type, take, { signal: stop.signal });
    return () => stop.abort();
  }, [onFile]);
}

interface PickerProps {
  readonly Icon: LucideIcon;
  readonly title: string;
  readonly accept?: string;
  readonly children: ReactNode;
  readonly onFile: OnFile;
}

/** Its page must call `useDrop` too. */
export function FilePicker({ Icon, title, accept, children, onFile }: PickerProps): ReactNode {
  const [isDragging, setDragging] = useState(false);
  async function take(input: HTMLInputElement): Promise<void> {
    if (input.files?.[0]) await onFile(input.files[0]);
    // So that the same file, once mended, can be chosen again.
    input.value = "";
  }
  return (
    <label
      className={styles.drop}
      data-dragging={isDragging}
      onDragOver={() => setDragging(true)}
      onDragLeave={() => setDragging(false)}
      onDrop={() => setDragging(false)}
    >
      <Icon size={44} />
      <strong>{title}</strong>
      <span>{children}</span>
      <input type="file" className="unseen" accept={accept} onChange={({ target }) => take(target)} />
    </label>
  );
}
