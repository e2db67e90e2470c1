import type { HealthPaths } from "./adapter";

function bar(path: string, more?: Partial<HealthPaths>): HealthPaths {
  return { value: `${path}.value`, max: `${path}.max`, ...more };
}

/** Each was read in the system's own source. A token's first bar is often something else. */
const SYSTEMS: [HealthPaths, string][] = [
  [bar("attributes.hp"), "dcc dungeonworld shadowdark"],
  [bar("attributes.hp", { temp: "attributes.hp.temp" }), "archmage black-flag"],
  [bar("attributes.hp", { temp: "attributes.hp.temp", stamina: "attributes.sp.value" }), "sfrpg"],
  [bar("attributes.hitPoints"), "rqg"],
  [bar("characteristics.health", { countsUp: true }), "demonlord"],
  [bar("derivedAttributes.health"), "coriolis-tgd"],
  [bar("header.health"), "alienrpg"],
  [bar("health"), "deltagreen mausritter worldbuilding"],
  [bar("hitPoints"), "dragonbane yzecoriolis"],
  [bar("hp"), "cairn morkborg ose"],
];

/** Where damage goes in game systems that have no adapter, by the system's id. */
export const HEALTH_OF_SYSTEM: Partial<Record<string, HealthPaths>> = Object.fromEntries(
  SYSTEMS.flatMap(([paths, ids]) => ids.split(" ").map((id) => [id, paths])),
);
