import * as v from "valibot";
import { migrate, newestFormat, type Migrations } from "../../basics/migrate";
import { parse, unlessRefused } from "../../basics/refusal";
import { MODULE_ID } from "../module";
import { inOwnTurn } from "../transport/turns";

type Stored = Record<string, unknown>;

const Numbered = v.looseObject({ format: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), 1) });

function hasId(stored: unknown, id: string): boolean {
  return v.is(v.object({ id: v.literal(id) }), stored);
}

/** A world setting that holds things with ids, each in a format of its own. Items that it cannot read are left as they are. */
export class StoredList<Item extends { id: string }> {
  constructor(
    readonly key: "profiles" | "deletedProfiles" | "prepared" | "rulings",
    readonly schema: v.GenericSchema<unknown, Item>,
    readonly migrations: Migrations<Stored> = [],
  ) {}

  all(): Item[] {
    return game.settings.get(MODULE_ID, this.key).flatMap((stored) => unlessRefused(() => this.#read(stored)) ?? []);
  }

  #read(stored: unknown): Item {
    const { format, ...data } = parse(Numbered, stored);
    return parse(this.schema, migrate<Stored>(data, format, this.migrations));
  }

  #stamped(item: Item): Stored {
    return { ...item, format: newestFormat(this.migrations) };
  }

  async #change(change: (list: unknown[]) => unknown[]): Promise<void> {
    await inOwnTurn(() => game.settings.set(MODULE_ID, this.key, change(game.settings.get(MODULE_ID, this.key))));
  }

  /** Changes several items in one write, each where it stands. */
  async replace(items: Item[]): Promise<void> {
    if (items.length === 0) return;
    const changed = (stored: unknown): unknown => {
      const item = items.find(({ id }) => hasId(stored, id));
      return item ? this.#stamped(item) : stored;
    };
    await this.#change((list) => list.map(changed));
  }

  /** Replaces the item with this id, or with no item removes it. */
  async put(id: string, item?: Item): Promise<void> {
    const fresh = item ? [this.#stamped(item)] : [];
    await this.#change((list) => [...list.filter((stored) => !hasId(stored, id)), ...fresh]);
  }
}
