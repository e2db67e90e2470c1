/** Scout (Player1) against one NPC. Everyone is ordinary: a check is 2d10 + 2, and then comes the die for fatigue. */
export const CHASE = {
  rules: "distance",
  gap: 4,
  escape: 8,
  prey: [{ id: "scout", name: "Scout", owners: ["Player1"] }],
  hunters: [{ id: "guard", name: "Guard" }],
};

/** Faces of the Urban table. One can hide at the crowd, and not at the fence. */
export const CROWD = 6;
export const FENCE = 7;
export const MANHOLE = 11;
export const SPLIT = 20;
