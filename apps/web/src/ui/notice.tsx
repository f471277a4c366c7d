import { TriangleAlert } from "lucide-react";
import { Component, type ReactNode } from "react";
import { Button, ButtonRow, LinkButton } from "./button.tsx";
import styles from "./notice.module.css";

export function Loading({ children = "Shuffling…" }: { readonly children?: ReactNode }): ReactNode {
  return (
    <p className={styles.loading} role="status">
      {children}
    </p>
  );
}

interface ProblemProps {
  readonly title: string;
  readonly children: ReactNode;
  /** Buttons, beside the one that leads home. */
  readonly waysOn?: ReactNode;
}

/** A whole screen that says what went wrong. */
export function Problem({ title, children, waysOn }: ProblemProps): ReactNode {
  return (
    <main className={styles.problem}>
      <TriangleAlert size={44} />
      <h1>{title}</h1>
      <p role="alert">{children}</p>
      <ButtonRow>
        {waysOn}
        <LinkButton href="/">Home</LinkButton>
      </ButtonRow>
    </main>
  );
}

/** Says what went wrong, at the place where it did. Nothing without children. */
export function Alert({ children }: { readonly children: ReactNode }): ReactNode {
  return children ? (
    <p className={styles.alert} role="alert">
      <TriangleAlert size={18} />
      <span>{children}</span>
    </p>
  ) : null;
}

interface State {
  readonly error: Error | null;
}

/** Most often it catches a part of the app that could not be fetched. */
export class Boundary extends Component<{ readonly children: ReactNode }, State> {
  override state: State = { error: null };

  static getDerivedStateFromError(error: Error): State {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (error === null) return this.props.children;
    const reload = (
      <Button look="primary" onClick={() => location.reload()}>
        Reload
      </Button>
    );
    return (
      <Problem title="This screen could not be shown" waysOn={reload}>
        {error.message}
      </Problem>
    );
  }
}
