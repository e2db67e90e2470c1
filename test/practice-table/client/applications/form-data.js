const BUTTONS = ["button", "submit", "reset", "image", "fieldset", "output"];

function cast(value, type) {
  if (Array.isArray(value)) return value.map((one) => cast(one, type));
  if (type === "Number") return value === "" || value === null ? null : Number(value);
  if (type === "Boolean") return value === true || value === "true";
  return type === "JSON" ? JSON.parse(value) : value;
}

function valueOf(field) {
  const type = field.dataset.dtype ?? (["number", "range"].includes(field.type) ? "Number" : undefined);
  if (field.type === "checkbox") {
    if (!field.hasAttribute("value") || type === "Boolean") return field.checked;
    return field.checked ? cast(field.value, type) : null;
  }
  const chosen = field.type === "select-multiple" && [...field.selectedOptions].map((option) => option.value);
  return cast(chosen || field.value, type);
}

/** A form's values, typed, under flat keys. Fields that share a name give an array. */
export class FormDataExtended extends FormData {
  object = {};

  constructor(form, { disabled = false, readonly = true } = {}) {
    super();
    const fields = [...form.elements].filter(
      (field) =>
        field.name &&
        !BUTTONS.includes(field.type) &&
        (disabled || !field.matches(":disabled")) &&
        (readonly || !field.readOnly),
    );
    for (const [name, group] of Map.groupBy(fields, (field) => field.name)) {
      const picked = group.find((field) => field.checked);
      if (group[0].type === "radio") this.object[name] = picked ? valueOf(picked) : null;
      else this.object[name] = group.length > 1 ? group.map(valueOf) : valueOf(group[0]);
      this.set(name, this.object[name]);
    }
  }
}
