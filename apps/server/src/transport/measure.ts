import {
  type DocumentNode,
  type FieldNode,
  type GraphQLSchema,
  getNullableType,
  isListType,
  isObjectType,
  Kind,
  type SelectionNode,
  type SelectionSetNode,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from "graphql";

/** A selection's size, with its fragments written out. */
export interface SelectionSize {
  depth: number;
  aliases: number;
  directives: number;
  /** Each field's points, times the assumed length of each list that it is in. */
  cost: number;
  /** The same, leaving out what is inside lists, which is counted as they resolve. */
  points: number;
  fields: number;
  rootFields: number;
}

interface Price {
  readonly points: number;
  /** How many times the fields below it are assumed to be read. */
  readonly length: number;
  readonly isList: boolean;
}

const LIST_LENGTH = 10;
/** The schema's own lists nest deeply, and most are nearly empty. */
const SCHEMA_LIST_LENGTH = 5;

/** Whole documents in one field, and long lists. An interface's entry holds for all that implement it. */
export const COSTLY_FIELDS = new Map<string, Partial<Price>>([
  ["Match.view", { points: 500 }],
  ["Match.rules", { points: 1000 }],
  ["Query.rules", { points: 1000 }],
  ["Query.playback", { points: 20_000 }],
  ["Match.replay", { points: 1000 }],
  ["Simulation.json", { points: 1000 }],
  ["SimulationResult.json", { points: 1000 }],
  ["Match.cards", { length: 100 }],
  ["ClashMatch.legalTiles", { length: 200 }],
]);

const nothing = (): SelectionSize => ({
  depth: 0,
  aliases: 0,
  directives: 0,
  cost: 0,
  points: 0,
  fields: 0,
  rootFields: 0,
});

function pricesOf(schema: GraphQLSchema, document: DocumentNode): Map<FieldNode, Price> {
  const prices = new Map<FieldNode, Price>();
  const types = new TypeInfo(schema);
  function Field(field: FieldNode): void {
    const parent = types.getParentType();
    const kinds = isObjectType(parent) ? [parent, ...parent.getInterfaces()] : [parent];
    const costly = kinds.map((kind) => COSTLY_FIELDS.get(`${kind?.name}.${field.name.value}`)).find(Boolean);
    const length = parent?.name.startsWith("__") ? SCHEMA_LIST_LENGTH : LIST_LENGTH;
    const isList = isListType(getNullableType(types.getType()));
    prices.set(field, { points: 1, length: isList ? length : 1, isList, ...costly });
  }
  visit(document, visitWithTypeInfo(types, { Field }));
  return prices;
}

/**
 * Makes a function that measures the document's selections, in linear time however its fragments multiply.
 * They must have no cycle, but the rest need not be valid, so this can go before validation, which costs more.
 */
export function measurer(schema: GraphQLSchema, document: DocumentNode): (set?: SelectionSetNode) => SelectionSize {
  const prices = pricesOf(schema, document);
  const sizes = new Map<SelectionSetNode, SelectionSize>();
  const fragments = new Map<string, SelectionSetNode>();
  for (const node of document.definitions) {
    if (node.kind === Kind.FRAGMENT_DEFINITION) fragments.set(node.name.value, node.selectionSet);
  }

  function sizeOfOne(node: SelectionNode): SelectionSize {
    if (node.kind === Kind.FRAGMENT_SPREAD) return sizeOf(fragments.get(node.name.value));
    const inner = sizeOf(node.selectionSet);
    if (node.kind === Kind.INLINE_FRAGMENT) return inner;
    const { points, length, isList } = prices.get(node) as Price;
    return {
      depth: 1 + inner.depth,
      aliases: (node.alias === undefined ? 0 : 1) + inner.aliases,
      directives: inner.directives,
      cost: points + inner.cost * length,
      points: points + (isList ? 0 : inner.points),
      fields: 1 + inner.fields,
      rootFields: 1,
    };
  }

  function sizeOf(set: SelectionSetNode | undefined): SelectionSize {
    if (set === undefined) return nothing();
    const known = sizes.get(set);
    if (known !== undefined) return known;
    const size = nothing();
    for (const { directives } of set.selections) size.directives += directives?.length ?? 0;
    for (const part of set.selections.map(sizeOfOne)) {
      size.depth = Math.max(size.depth, part.depth);
      for (const sum of ["aliases", "directives", "cost", "points", "fields", "rootFields"] as const)
        size[sum] += part[sum];
    }
    sizes.set(set, size);
    return size;
  }

  return sizeOf;
}
