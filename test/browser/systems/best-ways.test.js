import { expect, test } from "vitest";
import { approachesAt, specOfApproach } from "../../../src/engine/state/approaches";
import { TERRAINS, typicalOf } from "../../rules/support/parties.js";
import { LOOKUPS, terrainOf } from "../../rules/support/play.js";
import { cast, heroes, logOf, sitAlone, startChase } from "../support/index.js";

test.each(["dnd5e", "pf2e"])(
  "O7: in %s, no hero's best check is the same at more than two thirds of a terrain's rows",
  async (system) => {
    const { table, gm } = await sitAlone({ system, players: 0 });
    const id = await startChase(gm, { rules: "points", prey: heroes(6), hunters: [cast("Captain")] });
    const { options, runners } = logOf(table, id)[0].setup;
    for (const kind of TERRAINS) {
      const setting = { ...options, terrain: terrainOf(kind) };
      const rows = [...new Set(typicalOf(kind))];
      for (const hero of runners.filter(({ side }) => side === "prey")) {
        // Checks that are equally good each count as the best.
        const best = rows.flatMap((row) => {
          const specs = approachesAt(row, setting, "task").map((way) => specOfApproach(way, setting, hero, LOOKUPS));
          const most = Math.max(...specs.map(({ bonus }) => bonus));
          return [...new Set(specs.filter(({ bonus }) => bonus === most).map(({ about }) => about.check))];
        });
        const most = Math.max(...best.map((check) => best.filter((one) => one === check).length));
        expect(most / rows.length, `${hero.name} in ${kind}`).toSatisfy((share) => share > 0 && share <= 2 / 3);
      }
    }
  },
);
