// Format 1 wrote an entry's JSON in shorthand: a word of this list as `$` and its place, and a string that the entry had
// already spelt out as `#` and its place.

/** Stored chases depend on each word's place, so this list never changes. */
export const WORDS = `
  prev request user at kind step facts command do is by id side prey hunters runner rolls total faces bonus check seenBy
  acted tactic cost action success scored change obstacle state stateSet how edge text what
  undo redo amends run evade contest attack pass hold held free target mark band aside against search fatigue
  label skill tag story weakness helpers carry fumble exploded fate source typed chat waived message
  poor average good exceptional extraordinary legendary hit surge deed deedDone deedMarked deedCancelled carried
  obstaclePlaced obstacleGone why attempted ignored tn due maker hazard name hide rows
  initiative first turnBegan turnEnded roundEnded roundBegan winner clock
  drawn answered dash pursue slipped resolved positions found escaped caught mixed hid ended outcome
  handLowered checkOpened checkClosed slot answer
`
  .trim()
  .split(/\s+/)
  .map((word) => `"${word}"`);

const RADIX = 36;
const STRING_OR_CODE = /"(?:[^"\\]|\\.)*"|([$#])([0-9a-z]+)/g;

/** A code that stands for nothing is left as it is, and so fails to parse as JSON. */
export function spellOutFormat1(shorthand: string): string {
  const spelt: string[] = [];
  return shorthand.replace(STRING_OR_CODE, (match, sign: string | undefined, place: string) => {
    if (sign) return (sign === "$" ? WORDS : spelt)[parseInt(place, RADIX)] ?? match;
    spelt.push(match);
    return match;
  });
}
