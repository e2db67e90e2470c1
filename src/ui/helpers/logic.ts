import { handlebars } from "./register";

/** Handlebars passes its options last. */
function values(given: unknown[]): unknown[] {
  return given.slice(0, -1);
}

export function registerLogic(): void {
  handlebars.registerHelper({
    eq: (some: unknown, other: unknown) => some === other,
    ne: (some: unknown, other: unknown) => some !== other,
    lt: (some: number, other: number) => some < other,
    gt: (some: number, other: number) => some > other,
    gte: (some: number, other: number) => some >= other,
    not: (value: unknown) => !value,
    and: (...given: unknown[]) => values(given).every(Boolean),
    or: (...given: unknown[]) => values(given).some(Boolean),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    object: ({ hash }: { hash: object }) => hash,
    checked: (value: unknown) => (value ? "checked" : ""),
  });
}
