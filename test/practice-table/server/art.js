const svg = (body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="256" height="256">${body}</svg>`;

const HELMET = '<path d="M19 27a13 14 0 0 1 26 0zM30.500 26h3v9h-3z" fill="#aab2bd"/>';

// Background, clothes, skin and headwear, in the order of the sample actors.
const SITTERS = [
  ["#bfe0c4", "#2f6b45", "#e8b98f", '<path d="M18 26q4-15 16-13t14 12q-16-6-30 1zM38 14l12-8-6 12z" fill="#27573a"/>'],
  ["#c5d3f2", "#34499a", "#f0cfae", '<path d="M12 24l11-3L35 1l6 20 11 3z" fill="#2a3a80"/>'],
  ["#f2c6c0", "#8f2f2f", "#a86b45", '<path d="M20 20h24v4H20zM43 22l8 7-3 2z" fill="#c4303c"/>'],
  ["#f0e0a8", "#7a5a22", "#d9a273", '<path d="M12 24q4-4 10-4l2-9h16l2 9q6 0 10 4z" fill="#553c17"/>'],
  ["#b8e4e4", "#f4f1e6", "#7d4e33", '<path d="M17 40q-3-27 15-27t15 27q-2-19-15-19T17 40z" fill="#fff"/>'],
  ["#f0c8e2", "#8e3a74", "#f2c9a4", '<path d="M17 23q0-13 20-11t9 11q-14-4-29 0z" fill="#6d2559"/>'],
  ["#c9ccd4", "#59616e", "#dcae88", HELMET],
  ["#e6c9a8", "#7c2a22", "#c68f68", `<path d="M30 15q-2-12 14-10-8 3-8 10z" fill="#c4303c"/>${HELMET}`],
  [
    "#6c6580",
    "#25212f",
    "#4b4458",
    '<path d="M14 48q-2-30 18-39 20 9 18 39l-8-6q4-18-10-20-14 2-10 20z" fill="#25212f"/>',
  ],
];

function portrait([background, clothes, skin, headwear]) {
  return svg(`<path d="M0 0h64v64H0z" fill="${background}"/><path d="M8 64q2-21 24-21t24 21z" fill="${clothes}"/>
    <circle cx="32" cy="30" r="12" fill="${skin}"/><g fill="#222"><circle cx="27" cy="30" r="1.400"/>
    <circle cx="37" cy="30" r="1.400"/></g>${headwear}`);
}

const die = (color) =>
  svg(`<path d="M32 4l24 14v28L32 60 8 46V18zM32 17l14 24H18z" fill="none" stroke="${color}" stroke-width="4"/>`);

// An item's background, and the lines that are drawn on it.
const EMBLEMS = {
  net: ["#5b6b3a", "M12 24l28 28M16 12l36 36M30 12l22 22M52 24L24 52M48 12L12 48M34 12L12 34"],
  smoke: ["#55596b", "M20 52q-10-10 0-20t0-20M32 52q-10-10 0-20t0-20M44 52q-10-10 0-20t0-20"],
  spark: ["#4a3f9a", "M32 8l6 18 18 6-18 6-6 18-6-18-18-6 18-6z"],
  flame: ["#a8431c", "M32 8q2 12 12 22a14 14 0 1 1-25 2q5 2 6 6 6-12 7-30z"],
  blade: ["#7a3030", "M52 12L22 42M14 34l16 16M22 42L12 52"],
  bow: ["#2f6b45", "M22 8q28 24 0 48zM10 32h44l-7-6m7 6l-7 6"],
  gun: ["#3d4450", "M10 20h44v9H30l-4 19H14l4-19h-8z"],
  rope: ["#7a5a22", "M32 56V12m-8 0h16M14 34q2 16 18 16t18-16"],
  flask: ["#1f7474", "M24 10h16M27 10v16L14 52h36L37 26V10M20 42h24"],
  boot: ["#8a6a12", "M26 12h14v24l14 8v8H26zM8 24h12M8 34h12M8 44h12"],
  note: ["#8e3a74", "M26 46V16l22-5v30a5 5 0 1 1-1-3M26 46a5 5 0 1 1-1-3"],
};

function emblem([background, lines]) {
  return svg(`<path d="M0 0h64v64H0z" fill="${background}"/>
    <path d="${lines}" fill="none" stroke="#fff" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>`);
}

/** Pictures by address. The `icons/svg` ones stand in for files that every Foundry has. */
export const ART = new Map([
  ...SITTERS.map((sitter, index) => [`/portraits/${index}.svg`, portrait(sitter)]),
  ...Object.entries(EMBLEMS).map(([name, drawing]) => [`/emblems/${name}.svg`, emblem(drawing)]),
  ["/icons/svg/mystery-man.svg", portrait(["#ccc", "#555", "#555", ""])],
  ["/icons/svg/d20-black.svg", die("#000")],
  ...["d20", "d20-grey", "dice-target", "item-bag", "book"].map((name) => [`/icons/svg/${name}.svg`, die("#999")]),
  ["/favicon.ico", die("#c9593f")],
]);
