import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "wouter";
import styles from "./button.module.css";

interface Look {
  /** `icon` needs an `aria-label`. */
  readonly look?: "primary" | "plain" | "icon";
}

export function Button({ look = "plain", className, ...rest }: Look & ComponentProps<"button">): ReactNode {
  return <button type="button" className={clsx(styles.button, styles[look], className)} {...rest} />;
}

export function LinkButton({
  look = "plain",
  className,
  ...rest
}: Look & ComponentProps<"a"> & { href: string }): ReactNode {
  return <Link className={clsx(styles.button, styles[look], className)} {...rest} />;
}

export function ButtonRow({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
