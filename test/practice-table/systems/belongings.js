// What the cast carry in the systems that have no adapter: a name, an emblem of server/art.js, and a description.
const BELONGINGS = {
  Scout: [
    ["Throwing net", "net", "Weighted at the corners, to wrap round a pair of legs."],
    ["Smoke pellets", "smoke", "Each fills an alley with grey smoke."],
    ["Sling", "bow", "It carries a pebble across a square."],
  ],
  Mage: [
    ["Blink charm", "spark", "Its wearer is suddenly a few strides further on."],
    ["Ember wand", "flame", "It spits a hot coal."],
  ],
  Brawler: [
    ["Cudgel", "blade", "A length of blackthorn."],
    ["Bolas", "net", "Three stones on a cord."],
  ],
  Driver: [
    ["Whip", "rope", "Long enough to reach the lead horse."],
    ["Grappling hook", "rope", "With ten yards of line."],
  ],
  Healer: [
    ["Sleeping powder", "smoke", "One breath of it brings on a yawn, and two a nap."],
    ["Bracing tonic", "flask", "It puts the spring back into tired legs."],
  ],
  Minstrel: [
    ["Bag of marbles", "spark", "Very bad on cobbles."],
    ["Tin whistle", "note", "Every dog in the street comes running."],
  ],
  Captain: [["Crossbow", "bow", "The property of the City Watch."]],
};

export const emblemOf = (name) => `emblems/${name}.svg`;

export const belongingsOf = (who) =>
  (BELONGINGS[who] ?? []).map(([name, emblem, words]) => ({
    name,
    img: emblemOf(emblem),
    description: `<p>${words}</p>`,
  }));
