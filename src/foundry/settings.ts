import * as v from "valibot";
import { MODULE_ID } from "./module";

export function registerSettings(): void {
  const choice = { config: true, type: Boolean, default: false } as const;
  game.settings.register(MODULE_ID, "askDefence", {
    ...choice,
    scope: "world",
    name: "CHASE_TRACKER.settings.askDefence.name",
    hint: "CHASE_TRACKER.settings.askDefence.hint",
  });
  game.settings.register(MODULE_ID, "playersType", {
    ...choice,
    scope: "world",
    name: "CHASE_TRACKER.settings.playersType.name",
    hint: "CHASE_TRACKER.settings.playersType.hint",
  });
  game.settings.register(MODULE_ID, "systemRolls", {
    ...choice,
    scope: "client",
    name: "CHASE_TRACKER.settings.systemRolls.name",
    hint: "CHASE_TRACKER.settings.systemRolls.hint",
  });
  game.settings.register(MODULE_ID, "lastSetup", { scope: "world", config: false, type: Object, default: {} });
  for (const list of ["profiles", "prepared", "deletedCards"] as const)
    game.settings.register(MODULE_ID, list, { scope: "world", config: false, type: Array, default: [] });
}

function hasId(stored: unknown, id: string): boolean {
  return v.is(v.object({ id: v.literal(id) }), stored);
}

/** A world setting that holds things with ids. Items that it cannot read are left as they are. */
export class StoredList<Item extends { id: string }> {
  constructor(
    readonly key: "profiles" | "prepared",
    readonly schema: v.GenericSchema<unknown, Item>,
  ) {}

  all(): Item[] {
    return game.settings.get(MODULE_ID, this.key).flatMap((item) => {
      const result = v.safeParse(this.schema, item);
      return result.success ? [result.output] : [];
    });
  }

  /** Changes several items in one write, each where it stands. */
  async replace(items: Item[]): Promise<void> {
    if (items.length === 0) return;
    const changed = (stored: unknown): unknown => items.find(({ id }) => hasId(stored, id)) ?? stored;
    await game.settings.set(MODULE_ID, this.key, game.settings.get(MODULE_ID, this.key).map(changed));
  }

  /** Replaces the item with this id, or with no item removes it. */
  async put(id: string, item?: Item): Promise<void> {
    const others = game.settings.get(MODULE_ID, this.key).filter((stored) => !hasId(stored, id));
    await game.settings.set(MODULE_ID, this.key, item ? [...others, item] : others);
  }
}
