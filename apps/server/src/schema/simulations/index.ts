import "reflect-metadata";
import { SimulationResolver, SimulationResultResolver } from "./resolvers.ts";

export const simulationResolvers = [SimulationResolver, SimulationResultResolver] as const;
