import { templatePath } from "../foundry/module";
import type { Controls } from "./controls";
import { ChaseWindow } from "./window";

/** A window that lists notices or chapters, and follows what it lists. */
class ListWindow extends ChaseWindow {
  static override DEFAULT_OPTIONS = { classes: ["ct-list"], window: { resizable: true }, position: { width: 520 } };
  static override PARTS = { list: { template: templatePath("list"), scrollable: [".ct-scroll"] } };

  constructor(
    id: string,
    title: string,
    readonly list: (add: Controls["add"]) => object,
  ) {
    super({ id, window: { title } });
  }

  protected override contents(): object {
    return this.list(this.controls.add);
  }
}

export async function showList(name: string, title: string, list: ListWindow["list"]): Promise<void> {
  const id = `chase-tracker-${name}`;
  await foundry.applications.instances.get(id)?.close();
  await new ListWindow(id, title, list).render({ force: true });
}

export function repaintLists(): void {
  for (const window of foundry.applications.instances.values()) if (window instanceof ListWindow) window.repaint();
}
