import { completeSource, SCHEMAS } from "../common/schema.js";
import { idOf } from "../systems/heroes.js";

const COLORS = ["#b3541e", "#8a5cb8", "#2f8f5b", "#3b74c4", "#c23b4e", "#b8901c", "#1c9aa0", "#c0569b"];
const USERS = ["Gamemaster", "Assistant", "Player1", "Player2", "Player3", "Player4", "Player5", "Player6"];

// `at` is in grid spaces from the scene's corner, one pair for each token.
const CAST = [
  { name: "Scout", player: "Player1", agility: 3, perception: 2, health: 12, at: [[9, 3]] },
  { name: "Mage", player: "Player2", agility: 0, perception: 1, health: 8, at: [[8, 4]] },
  { name: "Brawler", player: "Player3", agility: 1, perception: 0, health: 18, at: [[9, 5]] },
  { name: "Driver", player: "Player4", agility: 2, perception: 1, health: 11, at: [[8, 6]] },
  { name: "Healer", player: "Player5", agility: 0, perception: 3, health: 10, at: [[11, 4]] },
  { name: "Minstrel", player: "Player6", agility: 2, perception: 0, health: 9, at: [[11, 6]] },
  {
    name: "Guard",
    folder: "Patrol",
    agility: 1,
    perception: 1,
    health: 9,
    at: [3, 4, 5, 6].map((y) => [3 + (y % 2), y]),
  },
  { name: "Captain", folder: "City Watch", agility: 2, perception: 2, health: 20, at: [[1, 4]] },
  { name: "Duchess Morwen", hiddenAs: "Cloaked Figure", agility: 4, perception: 3, health: 14, at: [[6, 1]] },
];

function sampleActor(member, index, system) {
  const { name, player, folder, hiddenAs } = member;
  const img = `portraits/${index}.svg`;
  return {
    _id: idOf(`actor${index}x`),
    name,
    img,
    ...system.sampleActor(member),
    folder: hiddenAs ? null : idOf(`folder${folder ?? "Party"}`),
    ownership: { default: 0, ...(player && { [idOf(`user${player}`)]: 3 }) },
    prototypeToken: {
      name: hiddenAs ?? name,
      texture: { src: img },
      actorLink: member.at.length === 1,
      disposition: player ? 1 : -1,
      displayName: hiddenAs ? 0 : 30,
    },
  };
}

/** A vehicle, a group or the like. It has no token on the scene. */
function otherActor(actor) {
  return { ...actor, _id: idOf(`actor${actor.name}`), prototypeToken: { name: actor.name, actorLink: true } };
}

function sampleScene(actors) {
  const tokens = CAST.flatMap((member, index) =>
    member.at.map(([x, y], copy) => ({
      ...actors[index].prototypeToken,
      _id: idOf(`token${index}x${copy}x`),
      actorId: actors[index]._id,
      hidden: Boolean(member.hiddenAs),
      x: 400 + x * 100,
      y: 300 + y * 100,
    })),
  );
  return { _id: idOf("sceneMarket"), name: "Market Street", active: true, width: 1400, height: 1000, tokens };
}

/** A fresh world: for each collection's name, a list of sources. */
export function sampleWorld(system, { scene }) {
  const actors = CAST.map((member, index) => sampleActor(member, index, system));
  const folder = (name, parent) => ({
    _id: idOf(`folder${name}`),
    name,
    type: "Actor",
    folder: parent ? idOf(`folder${parent}`) : null,
  });
  const samples = {
    User: USERS.map((name, index) => ({
      _id: idOf(`user${name}`),
      name,
      role: [4, 3][index] ?? 1,
      color: COLORS[index],
      character: actors[CAST.findIndex((member) => member.player === name)]?._id ?? null,
    })),
    Folder: [folder("Party"), folder("City Watch"), folder("Patrol", "City Watch")],
    Actor: [...actors, ...(system.otherActors ?? []).map(otherActor)],
    Scene: scene ? [sampleScene(actors)] : [],
    RollTable: [
      {
        _id: idOf("tableMishaps"),
        name: "Market Mishaps",
        formula: "1d4",
        results: ["Loose geese", "A toppled stall", "Wet cobbles", "A wedding party"].map((name, index) => ({
          name,
          range: [index + 1, index + 1],
        })),
      },
    ],
  };
  const kept = Object.entries(SCHEMAS).filter(([, schema]) => schema.collection);
  return Object.fromEntries(
    kept.map(([type, { collection }]) => [collection, (samples[type] ?? []).map((data) => completeSource(type, data))]),
  );
}
