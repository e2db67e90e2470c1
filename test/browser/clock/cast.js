/** Scout (Player1) and Mage (Player2) against two NPCs. Everyone is average: a check is 1d6 + 3. */
export const CHASE = {
  rules: "clock",
  prey: [
    { id: "scout", name: "Scout", owners: ["Player1"] },
    { id: "mage", name: "Mage", owners: ["Player2"] },
  ],
  hunters: [
    { id: "guard", name: "Guard" },
    { id: "captain", name: "Captain" },
  ],
};
