import { expandObject, getProperty, isPlainObject, mergeObject } from "../common/utils.js";
import { config, isV14 } from "./state.js";
import { fault, strict } from "./strict.js";

// Foundry passes plain titles through `localize` too, so only text shaped like a key can be missing.
const KEY = /^[A-Za-z][\w-]+(\.[\w-]*)*\.[\w-]+$/;
const translations = {};
/** English, for whatever the user's language lacks. */
const fallback = {};
const lookUp = (key) => getProperty(translations, key) ?? getProperty(fallback, key);

function translate(key) {
  const text = lookUp(key);
  if (typeof text === "string") return text;
  if (KEY.test(key)) fault(`Missing translation: ${key}`);
  return key;
}

function format(key, data = {}) {
  return translate(key).replace(/{([^}]+)}/g, (placeholder, name) => {
    if (data[name] === undefined) fault(`The translation ${key} was given no value for ${placeholder}.`);
    return data[name];
  });
}

export const i18n = strict("game.i18n", {
  lang: config.lang,
  translations,
  format,
  has: (key, orEnglish = true) => typeof (orEnglish ? lookUp(key) : getProperty(translations, key)) === "string",
  getListFormatter: ({ style = "long", type = "conjunction" } = {}) =>
    new Intl.ListFormat(config.lang, { style, type }),
  localize(key, data) {
    if (data && !isV14) fault(`game.i18n.localize takes no data on v13 (${key}).`);
    return data && isV14 ? format(key, data) : translate(key);
  },
});

/** For the table's own words and a game system's. */
export const addTranslations = (words) => void mergeObject(translations, expandObject(words));

/** The typings allow only texts and objects in a language file. */
function checked(words) {
  for (const value of Object.values(words)) {
    if (typeof value !== "string" && !isPlainObject(value)) throw new Error(`${JSON.stringify(value)} is no text.`);
    if (typeof value !== "string") checked(value);
  }
  return words;
}

async function load(lang, into) {
  const { id, languages = [] } = config.manifest;
  for (const { path } of languages.filter((language) => language.lang === lang)) {
    try {
      mergeObject(into, expandObject(checked(await (await fetch(`modules/${id}/${path}`)).json())));
    } catch (error) {
      fault(`Cannot read the translations in ${path}: ${error.message}`);
    }
  }
}

export async function loadTranslations() {
  await Promise.all([load(i18n.lang, translations), i18n.lang !== "en" && load("en", fallback)]);
}
