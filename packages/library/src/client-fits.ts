// Never run: it fails the type check if a TypeScript user's Apollo Client would refuse the settings.
import type { InMemoryCacheConfig } from "@apollo/client";
import { cacheSettings } from "./client.ts";

cacheSettings satisfies InMemoryCacheConfig;
