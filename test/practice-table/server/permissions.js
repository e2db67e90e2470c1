import { fieldOf } from "../common/changes.js";

const OWN_USER_FIELDS = ["_id", "flags", "color", "avatar", "character"];

const owns = (user, source) => (source?.ownership?.[user._id] ?? source?.ownership?.default) === 3;

/** Whether the user may do this. `root` is the document whose ownership counts: for a token, its actor. */
export function isAllowed({ user, action, type, source, changes = {}, root, embedded }) {
  if (user.role >= 3) return true;
  const fields = Object.keys(changes).map(fieldOf);
  if (type === "ChatMessage") return source.author === user._id && !fields.includes("author");
  if (type === "Setting") return source.user === user._id;
  if (type === "User") {
    return action === "update" && source._id === user._id && fields.every((field) => OWN_USER_FIELDS.includes(field));
  }
  if (fields.includes("ownership")) return false;
  return (action === "update" || (embedded && type !== "Token")) && owns(user, root);
}
