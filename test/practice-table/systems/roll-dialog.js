/** Asks how to roll a d20. Gives 1, 0 or -1 for the edge, or null if the dialog is closed. `edge` is the default. */
export async function askEdge(title, edge, [better, worse]) {
  const choices = [
    { action: "advantage", label: better, value: 1 },
    { action: "normal", label: "Normal", value: 0 },
    { action: "disadvantage", label: worse, value: -1 },
  ];
  const chosen = await foundry.applications.api.DialogV2.wait({
    classes: ["system-roll-dialog"],
    window: { title },
    position: { width: 400 },
    buttons: choices.map(({ action, label, value }) => ({ action, label, default: value === edge })),
  });
  return choices.find(({ action }) => action === chosen)?.value ?? null;
}

export const d20Formula = (edge, bonus) =>
  `${["2d20kl", "1d20", "2d20kh"][edge + 1]} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;
