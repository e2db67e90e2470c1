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

/** Pictures by address. The `icons/svg` ones stand in for files that every Foundry has. */
export const ART = new Map([
  ...SITTERS.map((sitter, index) => [`/portraits/${index}.svg`, portrait(sitter)]),
  ["/icons/svg/mystery-man.svg", portrait(["#ccc", "#555", "#555", ""])],
  ["/icons/svg/d20-black.svg", die("#000")],
  ...["d20", "d20-grey", "dice-target", "item-bag", "book"].map((name) => [`/icons/svg/${name}.svg`, die("#999")]),
  ["/favicon.ico", die("#c9593f")],
]);
