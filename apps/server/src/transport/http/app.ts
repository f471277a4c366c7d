import { fileURLToPath } from "node:url";
import type { ApolloServer } from "@apollo/server";
import cors from "cors";
import express, { type Express, type NextFunction, type Request, type Response } from "express";
import helmet from "helmet";
import type { Database } from "../../store/records.ts";
import type { Access } from "../access.ts";
import type { RequestGate } from "../gate.ts";
import type { Asked } from "../shares/answer.ts";
import { graphqlHandlers } from "./graphql.ts";
import { refuseErrors } from "./refuse.ts";
import { type SiteOptions, siteRoutes } from "./site.ts";

export interface AppOptions extends SiteOptions {
  /** The built product's folder. */
  readonly dist: URL;
}

const PREFLIGHT_SECONDS = 7200;

const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      // The playground's editor writes its own styles, and carries its fonts and icons inline.
      styleSrc: ["'self'", "'unsafe-inline'"],
      fontSrc: ["'self'", "data:"],
      imgSrc: ["'self'", "data:", "blob:"],
      workerSrc: ["'self'", "blob:"],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  },
  xFrameOptions: { action: "deny" },
  // That is for whoever ends TLS.
  strictTransportSecurity: false,
});

/** Every HTTP route. Throws an InputError. */
export function createApp(
  gate: RequestGate,
  access: Access,
  apollo: ApolloServer<Asked>,
  database: Pick<Database, "isWritable">,
  options: AppOptions,
): Express {
  const folder = (name: string): string => fileURLToPath(new URL(name, options.dist));
  const { registry } = gate.metrics;

  function showPlayground(request: Request, response: Response, next: NextFunction): void {
    response.vary("Accept");
    if (request.accepts("json", "html") !== "html") next();
    else response.sendFile("index.html", { root: folder("playground") });
  }

  const app = express().set("etag", false).use(securityHeaders);
  // Before the check of names, as a probe may call the server anything.
  app.get("/healthz", async (_, response) => {
    const status = gate.isStopping ? "stopping" : (await database.isWritable()) ? "ok" : "storage unavailable";
    response.status(status === "ok" ? 200 : 503).json({ status });
  });
  app.use((request, _, next) => {
    access.check(request);
    next();
  });
  app.use(cors({ origin: true, methods: ["GET", "POST"], maxAge: PREFLIGHT_SECONDS }));
  app.get("/graphql", showPlayground);
  app.all("/graphql", graphqlHandlers(gate, access, apollo));
  app.get("/metrics", async (_, response) => void response.type(registry.contentType).send(await registry.metrics()));
  app.use(siteRoutes(folder, gate.shared.limits, options));
  app.get("/", (_, response) => response.redirect("/graphql"));
  app.use((_request, _response, next) => next({ status: 404 }));
  return app.use(refuseErrors(gate));
}
