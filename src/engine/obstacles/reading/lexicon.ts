import { memo } from "../../../basics/memo";
import type { Term, Vocabulary } from "../vocabulary";
import { checkFinder, indexOf, type CheckFinder } from "./terms";
import { tokenise, type Token } from "./tokens";

/** A vocabulary made ready for one reading, which looks at each sentence several times. */
export interface Lexicon {
  findCheck: CheckFinder;
  tokenise: (sentence: string) => Token[];
  /** By all their names. */
  conditions: Map<string, Term>;
}

function remembered<Value>(compute: (words: string) => Value): (words: string) => Value {
  const known = memo<Value>();
  return (words) => known(words, () => compute(words));
}

export function lexiconOf(vocabulary: Vocabulary): Lexicon {
  const findCheck = remembered(checkFinder(vocabulary));
  return {
    findCheck,
    tokenise: remembered((sentence) => tokenise(sentence, findCheck)),
    conditions: indexOf(vocabulary.conditions),
  };
}
