import type { ReactNode } from "react";

export default function HowToPlay(): ReactNode {
  return null;
}
