export const sumOf = <Item>(items: readonly Item[], valueOf: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + valueOf(item), 0);

/** 0 for no items. */
export const meanOf = <Item>(items: readonly Item[], valueOf: (item: Item) => number): number =>
  sumOf(items, valueOf) / (items.length || 1);
