import type { ReactNode } from "react";
import { Button, ButtonRow } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

interface Answers {
  readonly children?: ReactNode;
  onYes(): void;
  onClose(): void;
}

interface QuestionProps extends Answers {
  readonly title: string;
  /** The words on the two buttons. */
  readonly no: string;
  readonly yes: string;
}

/** Asked before what cannot be taken back. The harmless answer comes first, and so has the focus. */
export function Question({ title, no, yes, children, onYes, onClose }: QuestionProps): ReactNode {
  const confirm = (): void => {
    onClose();
    onYes();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      {children && <p>{children}</p>}
      <ButtonRow>
        <Button onClick={onClose}>{no}</Button>
        <Button look="primary" onClick={confirm}>
          {yes}
        </Button>
      </ButtonRow>
    </Dialog>
  );
}

/** `what` completes "Delete …?", and the children say what goes with it. */
export function DeleteQuestion({ what, children, ...answers }: Answers & { readonly what: string }): ReactNode {
  return (
    <Question title={`Delete ${what}?`} no="Keep it" yes="Delete" {...answers}>
      {children} This cannot be undone.
    </Question>
  );
}
