import "@fontsource-variable/fredoka/wght.css";
import "./theme.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app.tsx";
import { keepOffline } from "./install/updates.tsx";

if (import.meta.env.PROD) addEventListener("load", keepOffline);

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
