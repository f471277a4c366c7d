import { Component, type ReactNode } from "react";
import { Button } from "./button.tsx";
import { Problem } from "./notice.tsx";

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
