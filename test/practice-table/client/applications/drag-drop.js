export class DragDrop {
  constructor({ dragSelector, dropSelector, permissions = {}, callbacks = {} } = {}) {
    Object.assign(this, { dragSelector, dropSelector, permissions, callbacks });
  }

  static get implementation() {
    return this;
  }

  can(action, selector) {
    return this.permissions[action]?.(selector) ?? true;
  }

  callback(event, action) {
    return this.callbacks[action]?.(event);
  }

  /** Handlers are properties, so binding again replaces them. */
  bind(root) {
    const { dragSelector, dropSelector } = this;
    const canDrag = Boolean(dragSelector) && this.can("dragstart", dragSelector);
    for (const node of dragSelector ? root.querySelectorAll(dragSelector) : []) {
      node.draggable = canDrag;
      for (const action of ["dragstart", "dragend"]) {
        node[`on${action}`] = canDrag ? (event) => void this.callback(event, action) : null;
      }
    }
    const canDrop = this.can("drop", dropSelector);
    for (const node of !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll(dropSelector)) {
      for (const action of ["dragover", "drop", "dragenter", "dragleave"]) {
        const handle = (event) => {
          if (action === "dragover" || action === "drop") event.preventDefault();
          this.callback(event, action);
        };
        node[`on${action}`] = canDrop ? handle : null;
      }
    }
    return this;
  }
}
