import "reflect-metadata";
import { GraphQLScalarType, valueFromASTUntyped } from "graphql";
import { GraphQLJSON } from "graphql-scalars";
import { Field, registerEnumType } from "type-graphql";

/** The library's own reading of a literal drops a bare word, so `{ draw: random }` would silently set nothing. */
export const Json = new GraphQLScalarType({ ...GraphQLJSON.toConfig(), parseLiteral: valueFromASTUntyped });

type TypeOf = () => object;

/**
 * A field that GraphQL reads as a property. Given a getter's descriptor, type-graphql would wrap the getter in a
 * resolver that converts its root and runs middleware, for each unit of each frame. So the descriptor is withheld.
 */
function property(type: TypeOf, description: string, nullable: boolean): PropertyDecorator {
  return (prototype, key) => Field(type, { description, nullable, simple: true })(prototype, key);
}

/** A property or getter that is never null. */
export const Always = (type: TypeOf, description: string): PropertyDecorator => property(type, description, false);

/** A property or getter that may be null or undefined. */
export const Maybe = (type: TypeOf, description: string): PropertyDecorator => property(type, description, true);

/** Registers an enum from its values' descriptions. Each value stands for its own name. */
export function enumOf<V extends string>(name: string, description: string, about: Record<V, string>): Record<V, V> {
  const names = Object.keys(about) as V[];
  const values = Object.fromEntries(names.map((value) => [value, value]));
  const valuesConfig = Object.fromEntries(names.map((value) => [value, { description: about[value] }]));
  registerEnumType(values, { name, description, valuesConfig });
  return values as Record<V, V>;
}
