export const MODULE_ID = "chase-tracker";

export function modulePath(path: string): string {
  return `modules/${MODULE_ID}/${path}`;
}

/** The module's flags on a document, unchecked. */
export function flagsOf(document: { flags?: object } | null | undefined): Record<string, unknown> {
  const flags = foundry.utils.getProperty(document?.flags ?? {}, MODULE_ID);
  return isRecord(flags) ? flags : {};
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A system can swap in a sheet of the older kind, and `true` is the one way to open either. */
export async function openSheet({ sheet }: { sheet: { render: (force: boolean) => unknown } | null }): Promise<void> {
  await sheet?.render(true);
}

/** The text of a link, for a journal. `target` is a prepared chase's id or a route's UUID. */
export function linkTo(target: string): string {
  return `@ChaseTracker[${target}]`;
}

/** What a runner's own row gives when it is dragged. */
export const RUNNER_DRAG = "chase-tracker.runner";
