// The v13 typings accept much that v14 has removed or deprecated, so those names are listed here.

const ban = (names, message) => names.split(" ").map((name) => ({ name, message }));
const banOn = (object, names, message) => names.split(" ").map((property) => ({ object, property, message }));
const banAnywhere = (names, message) => names.split(" ").map((property) => ({ property, message }));

const NEEDS_HTTPS = "It exists only over HTTPS, which many tables lack.";
const VERSION_SPLIT = "v13 and v14 differ here. Keep it in src/foundry/compat.ts.";

export const bannedGlobals = [
  ...ban(
    "mergeObject deepClone duplicate randomID debounce getProperty setProperty hasProperty expandObject " +
      "flattenObject diffObject filterObject invertObject isEmpty isNewerVersion objectsEqual getType getRoute",
    "v14 has no such global. Use foundry.utils.",
  ),
  ...ban("renderTemplate loadTemplates getTemplate", "Deprecated. Use foundry.applications.handlebars."),
  ...ban("TextEditor DragDrop FormDataExtended ContextMenu", "Deprecated. Use foundry.applications.ux."),
  ...ban("Token", "Deprecated. Use foundry.canvas.placeables.Token."),
  ...ban("Tour", "Deprecated. Use foundry.nue.Tour."),
  ...ban("Dialog Application FormApplication", "Deprecated. Use foundry.applications.api."),
  ...ban("_del _replace _loc", "v13 has no such global."),
  ...ban("caches", NEEDS_HTTPS),
];

export const bannedProperties = [
  ...banOn("foundry", "appv1", "Deprecated. Use foundry.applications.api."),
  ...banAnywhere("CHAT_MESSAGE_TYPES", "v14 has removed it. Use CHAT_MESSAGE_STYLES."),
  ...banOn("scene", "background", "Deprecated in v14."),
  ...banAnywhere("randomUUID", `${NEEDS_HTTPS} Use foundry.utils.randomID().`),
  ...banAnywhere("subtle clipboard locks serviceWorker", NEEDS_HTTPS),
  // A ban on a global would miss the same name reached through the global object.
  ...["window", "globalThis"].flatMap((object) =>
    bannedGlobals.flatMap(({ name, message }) => banOn(object, name, message)),
  ),
];

export const bannedSyntax = [
  {
    selector: "Literal[value='renderChatMessage']",
    message: "This hook is deprecated. Use renderChatMessageHTML.",
  },
  {
    selector:
      "MemberExpression[property.name=/^(ROLL|WHISPER)$/]" +
      ":matches([object.name='CHAT_MESSAGE_STYLES'], [object.property.name='CHAT_MESSAGE_STYLES'])",
    message: "v14 has removed this style. Set the message's rolls or whisper.",
  },
  {
    selector: "Property[key.name='onClick']",
    message: "A control's onClick is deprecated. Use onChange.",
  },
  {
    selector: ":matches(Literal[value=/(^|\\.)(-=|==)/], TemplateElement[value.raw=/(^|\\.)(-=|==)/])",
    message: "v14 deprecates -= and == in an update's keys. Use unsetFlag.",
  },
];

/** Right on v13 and deprecated on v14, so only the file that tells them apart may use them. */
export const v13OnlySyntax = [
  { selector: "MemberExpression[property.name=/^(applyRollMode|rollModes)$/]", message: VERSION_SPLIT },
  { selector: "CallExpression[arguments.0.value='core'] > Literal[value='rollMode']", message: VERSION_SPLIT },
  {
    selector:
      "CallExpression[callee.property.name=/^(create|createDocuments|toMessage|draw|drawMany)$/] > " +
      "ObjectExpression > Property[key.name='rollMode']",
    message: VERSION_SPLIT,
  },
];
