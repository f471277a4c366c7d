import {
  type DocumentNode,
  type FieldNode,
  type GraphQLSchema,
  getNullableType,
  isListType,
  Kind,
  type SelectionNode,
  type SelectionSetNode,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from "graphql";

/** A selection's size, with its fragments written out. */
export interface Size {
  depth: number;
  aliases: number;
  /** A point for each field, times the assumed length of each list that it is in. */
  cost: number;
  fields: number;
  rootFields: number;
}

const LIST_LENGTH = 10;
/** The schema's own lists nest deeply, and most are nearly empty. */
const SCHEMA_LIST_LENGTH = 5;

const nothing = (): Size => ({ depth: 0, aliases: 0, cost: 0, fields: 0, rootFields: 0 });

function listLengths(schema: GraphQLSchema, document: DocumentNode): Map<FieldNode, number> {
  const lengths = new Map<FieldNode, number>();
  const types = new TypeInfo(schema);
  function Field(field: FieldNode): void {
    if (!isListType(getNullableType(types.getType()))) return;
    lengths.set(field, types.getParentType()?.name.startsWith("__") ? SCHEMA_LIST_LENGTH : LIST_LENGTH);
  }
  visit(document, visitWithTypeInfo(types, { Field }));
  return lengths;
}

/**
 * Makes a function that measures the document's selections, in linear time however its fragments multiply.
 * They must have no cycle, but the rest need not be valid, so this can go before validation, which is the dearer.
 */
export function measurer(schema: GraphQLSchema, document: DocumentNode): (set: SelectionSetNode) => Size {
  const lengths = listLengths(schema, document);
  const sizes = new Map<SelectionSetNode, Size>();
  const fragments = new Map<string, SelectionSetNode>();
  for (const node of document.definitions) {
    if (node.kind === Kind.FRAGMENT_DEFINITION) fragments.set(node.name.value, node.selectionSet);
  }

  function sizeOfOne(node: SelectionNode): Size {
    if (node.kind === Kind.FRAGMENT_SPREAD) return sizeOf(fragments.get(node.name.value));
    const inner = sizeOf(node.selectionSet);
    if (node.kind === Kind.INLINE_FRAGMENT) return inner;
    return {
      depth: 1 + inner.depth,
      aliases: (node.alias === undefined ? 0 : 1) + inner.aliases,
      cost: 1 + inner.cost * (lengths.get(node) ?? 1),
      fields: 1 + inner.fields,
      rootFields: 1,
    };
  }

  function sizeOf(set: SelectionSetNode | undefined): Size {
    if (set === undefined) return nothing();
    const known = sizes.get(set);
    if (known !== undefined) return known;
    const size = nothing();
    for (const part of set.selections.map(sizeOfOne)) {
      size.depth = Math.max(size.depth, part.depth);
      for (const sum of ["aliases", "cost", "fields", "rootFields"] as const) size[sum] += part[sum];
    }
    sizes.set(set, size);
    return size;
  }

  return sizeOf;
}
