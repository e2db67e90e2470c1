import { fault } from "../../client/strict.js";

function warnOn(holder, prefix, keys) {
  for (const key of keys) {
    const get = () => void fault(`${prefix}${key} is deprecated in dnd5e 6.`);
    Object.defineProperty(holder, key, { get, enumerable: false, configurable: true });
  }
}

/** Version 6 keeps roll bonuses under `rolls` and `roll`, and warns whoever reads them where version 5 has them. */
export function deprecateOldPaths(system) {
  const { abilities, skills = {}, tools = {} } = system;
  if (!abilities) return;
  const moved = (type) => [
    type,
    { bonus: system.bonuses?.abilities?.[type] ?? "", mode: 0, ...system.rolls?.ability?.[type] },
  ];
  system.rolls = { ability: Object.fromEntries(["check", "save", "skill"].map(moved)) };
  system.bonuses = { abilities: {} };
  warnOn(system.bonuses.abilities, "bonuses.abilities.", ["check", "save", "skill"]);
  for (const ability of Object.values(abilities)) {
    warnOn((ability.bonuses = {}), "abilities.*.bonuses.", ["check", "save"]);
    warnOn(ability, "abilities.*.", ["checkBonus", "checkProf", "saveBonus", "saveProf"]);
  }
  for (const skill of [...Object.values(skills), ...Object.values(tools)]) {
    skill.roll = { bonus: skill.bonuses?.check ?? "", ...skill.roll };
    warnOn((skill.bonuses = {}), "skills.*.bonuses.", ["check"]);
  }
}
