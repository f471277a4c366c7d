import "graphiql/setup-workers/vite";
import "graphiql/style.css";
import "./page.css";
import { useGraphiQL, useGraphiQLActions } from "@graphiql/react";
import { createGraphiQLFetcher } from "@graphiql/toolkit";
import { GraphiQL } from "graphiql";
import { createClient } from "graphql-ws";
import { useEffect } from "react";
import { createRoot } from "react-dom/client";
import { EXAMPLES } from "./examples.ts";

const url = new URL("/graphql", location.href).href;
const fetcher = createGraphiQLFetcher({
  url,
  wsClient: createClient({ url: url.replace(/^http/, "ws") }),
  enableIncrementalDelivery: false,
});

/** GraphiQL stops a subscription when another tab is chosen, but lets it write into a tab that is added. */
function StopWithTab(): null {
  const tab = useGraphiQL(({ tabs, activeTabIndex }) => tabs[activeTabIndex]?.id);
  const { stop } = useGraphiQLActions();
  useEffect(() => (tab === undefined ? undefined : stop), [tab, stop]);
  return null;
}

createRoot(document.getElementById("root") as HTMLElement).render(
  <GraphiQL fetcher={fetcher} defaultTabs={EXAMPLES.map((query) => ({ query }))} defaultEditorToolsVisibility={false}>
    <GraphiQL.Logo>
      Deckwright
      <StopWithTab />
    </GraphiQL.Logo>
  </GraphiQL>,
);
