// Names that promises, JSON, Handlebars and test tools try on any object.
const PROBED = new Set(["then", "toJSON", "toHTML", "asymmetricMatch", "$$typeof", "nodeType", "__esModule"]);

/** Something that would go wrong, or warn, on Foundry. Tests collect these from the console. */
export function fault(message) {
  console.error(`[practice table] ${message}`);
}

/** Records a fault and throws it, so that catching the error does not hide it. */
export function refuse(message) {
  fault(message);
  throw new Error(message);
}

export const unknownMember = (name) => refuse(`${name} is not on the practice table: unknown, deprecated or removed.`);

function guard(target, nameOf, optional = []) {
  return new Proxy(target, {
    get(object, key, receiver) {
      if (typeof key === "symbol" || key in object) return Reflect.get(object, key, receiver);
      const onPrototype = typeof receiver === "object" && Object.hasOwn(receiver, "constructor");
      if (PROBED.has(key) || optional.includes(key) || onPrototype) return undefined;
      return unknownMember(`${nameOf(receiver)}${key}`);
    },
  });
}

/** An object whose missing members throw by name. Those in `optional` read as undefined. */
export const strict = (name, members, optional) => guard(members, () => `${name}.`, optional);

/** The same for a class, its subclasses and their instances. Members that exist cost nothing extra. */
export function strictClass(Class) {
  const inherited = (object) => Object.create(Object.getPrototypeOf(object));
  Object.setPrototypeOf(
    Class.prototype,
    guard(inherited(Class.prototype), (instance) => `${instance.constructor.name}#`),
  );
  // A derived class finds its parent's constructor through its own prototype, which must stay callable.
  const parent = Object.getPrototypeOf(Class);
  Object.setPrototypeOf(
    Class,
    guard(parent, (Subclass) => `${Subclass.name}.`),
  );
  return Class;
}

/** Makes the named members of an otherwise open object throw. */
export function withhold(object, prefix, names) {
  for (const name of names) {
    Object.defineProperty(object, name, {
      configurable: true,
      get: () => unknownMember(prefix + name),
      set(value) {
        Object.defineProperty(this, name, { value, writable: true, configurable: true, enumerable: true });
      },
    });
  }
}
