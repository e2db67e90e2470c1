import { oneOf } from "./patterns";

/** How another language asks for a roll. All but `dc` are in lower case and without accents, parted by spaces. */
export interface Language {
  /** A pattern for its words for a DC. */
  dc: string;
  or: string;
  and: string;
  /** What a label follows. */
  to: string;
  roll: string;
  save: string;
  /** Words that only lead up to a check or a DC, or close the order to roll. */
  links: string;
  /** How its words for failing begin. */
  fails: string;
  /** Headers of a spreadsheet's columns. */
  name: string;
  skill: string;
}

export const LANGUAGES: Language[] = [
  {
    dc: "sg|schwierigkeit(?:sgrad)?",
    or: "oder",
    and: "und dann",
    to: "um zum",
    roll: "probe wurf check test",
    save: "rettungswurf",
    links: "auf gegen mit ein eine einen einem einer den muss ablegen bestehen gelingen erfordert erfolgreiche",
    fails: "misserfolg fehlschlag misslingt misslungen scheiter",
    name: "hindernis",
    skill: "fertigkeit",
  },
  {
    dc: "dd|(?:degr[ée] de )?difficult[ée]",
    or: "ou",
    and: "et puis",
    to: "pour",
    roll: "test jet",
    save: "sauvegarde js jds",
    links: "de d un le avec contre doit faire faites reussir reussissez reussi",
    fails: "echec echou",
    name: "nom",
    // Without its accent it is English.
    skill: "compétence",
  },
  {
    dc: "cd|(?:clase de )?dificultad",
    or: "o u",
    and: "y e luego",
    to: "para",
    roll: "prueba tirada chequeo",
    save: "salvacion",
    links: "de un una la con contra debe haz hacer superar supera",
    fails: "fallo falla fracas",
    name: "nombre obstaculo",
    skill: "habilidad",
  },
  {
    dc: "cd|(?:classe de )?dificuldade",
    or: "ou",
    and: "e depois",
    to: "para",
    roll: "teste jogada",
    save: "salvaguarda resistencia salvamento",
    links: "de um uma em com contra deve faca fazer passar bem-sucedido",
    fails: "falha fracass",
    name: "nome obstaculo",
    skill: "pericia",
  },
];

/** A pattern for any of these languages' words of one kind. */
export function inAnyLanguage(kind: "dc" | "name" | "skill"): string {
  return oneOf(...LANGUAGES.map((words) => (kind === "dc" ? words.dc : words[kind].replaceAll(" ", "|"))));
}
