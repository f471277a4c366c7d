import clsx from "clsx";
import { ArrowLeft } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { LinkButton } from "./button.tsx";
import styles from "./page.module.css";

interface TopBarProps {
  readonly title: string;
  readonly children?: ReactNode;
}

/** Names the screen, and takes the focus there, as loading a page would. */
export function TopBar({ title, children }: TopBarProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${title} · Deckwright`;
    heading.current?.focus();
  }, [title]);
  return (
    <header className={styles.bar}>
      <LinkButton look="icon" href="/" aria-label="Home">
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

export function Page({ title, wide = false, tools, children }: PageProps): ReactNode {
  return (
    <div className={clsx(styles.page, wide && styles.wide)}>
      <TopBar title={title}>{tools}</TopBar>
      <main>{children}</main>
    </div>
  );
}

export function Panel({ title, children }: TopBarProps): ReactNode {
  return (
    <section className={styles.panel}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
