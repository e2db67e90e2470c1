import { notify, t } from "../../foundry/i18n";
import { linkTo } from "../../foundry/module";
import { explained, type Controls } from "../parts/controls";
import { layout, type Piece, type Pieces } from "../parts/layout";

// How a link gets from the set-up into a journal page. It travels as plain text, which any editor takes.

const sourcePiece = layout<{ link: string; content: Pieces }>("setup/link-source");

export function draggableAs(target: string, content: Pieces): Piece {
  return sourcePiece({ link: linkTo(target), content });
}

export function copyLinkButton(controls: Controls, target: string, name: string): Piece {
  const press = async (): Promise<void> => {
    // eslint-disable-next-line no-restricted-properties -- this is Foundry's helper, which also works without HTTPS
    await game.clipboard.copyPlainText(linkTo(target));
    notify("info", t("link.copied"));
  };
  return controls.button({
    ...explained("link.copy", { name }),
    key: `link-${target}`,
    icon: "link",
    bare: true,
    press,
  });
}

export function startLinkDrag({ target, dataTransfer }: DragEvent): void {
  const link = (target as Partial<HTMLElement>).dataset?.chaseLink;
  if (link) dataTransfer?.setData("text/plain", link);
}
