import { button, element } from "../html.js";

/** The selected tokens join the combat in view, or a new one. */
async function addSelected() {
  const combat = game.combats.viewed ?? (await Combat.create({ scene: canvas.scene.id, active: true }));
  const tokens = canvas.tokens.controlled.filter((token) => !combat.getCombatantsByToken(token).length);
  const data = tokens.map(({ document: { id, parent, actorId, hidden } }) => ({
    tokenId: id,
    sceneId: parent.id,
    actorId,
    hidden,
  }));
  await combat.createEmbeddedDocuments("Combatant", data);
}

function row({ name, initiative, hidden, isDefeated }) {
  const notes = [initiative, hidden && "hidden", isDefeated && "defeated"].filter((note) => note || note === 0);
  return element("li", { class: "combatant" }, [name, ...notes].join(", "));
}

export function combatTracker() {
  const combat = game.combats.viewed;
  const controls = game.user.isGM && [
    button({ onclick: addSelected }, "Add selected tokens to combat"),
    combat && button({ onclick: () => combat.delete() }, "End Combat"),
  ];
  return [
    element(
      "header",
      { class: "combat-tracker-header", role: "none" },
      element("strong", {}, combat ? `Round ${combat.round}` : "No Encounter"),
    ),
    element("ol", { class: "combat-tracker" }, combat?.turns.filter(({ visible }) => visible).map(row)),
    element("div", { class: "combat-controls" }, controls),
  ];
}
