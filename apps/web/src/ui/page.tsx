import clsx from "clsx";
import { ArrowLeft } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { StorageWarning } from "../storage/warning.tsx";
import { LinkButton } from "./button.tsx";
import styles from "./page.module.css";

export interface WayBack {
  readonly href: string;
  readonly label: string;
}

const HOME: WayBack = { href: "/", label: "Home" };
export const TO_LAB: WayBack = { href: "/lab", label: "Back to the lab" };

interface TopBarProps {
  readonly title: string;
  /** Where the arrow leads. */
  readonly back?: WayBack;
  readonly children?: ReactNode;
}

/** Names the screen, and takes the focus there, as loading a page would. */
export function TopBar({ title, back = HOME, children }: TopBarProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${title} · Deckwright`;
    heading.current?.focus();
  }, [title]);
  return (
    <header className={styles.bar}>
      <LinkButton look="icon" href={back.href} aria-label={back.label}>
        <ArrowLeft />
      </LinkButton>
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </header>
  );
}

interface PageProps extends TopBarProps {
  readonly wide?: boolean;
  readonly tools?: ReactNode;
}

export function Page({ title, back, wide = false, tools, children }: PageProps): ReactNode {
  return (
    <div className={clsx(styles.page, wide && styles.wide)}>
      <TopBar title={title} back={back}>
        {tools}
      </TopBar>
      <main>
        <div className={styles.warning}>
          <StorageWarning />
        </div>
        {children}
      </main>
    </div>
  );
}

export function Panel({ title, children }: Omit<TopBarProps, "back">): ReactNode {
  return (
    <section className={styles.panel}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
