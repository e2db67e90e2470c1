import { saySentences, t } from "../../foundry/i18n";
import { closeAppeal } from "../../foundry/transport/appeals";
import { describeAppeal, grantAppeal, subjectName } from "../gm/appeals";
import type { Piece } from "../parts/layout";
import { notice } from "../parts/notice";
import { confirming } from "../parts/prompt";
import type { Tracker } from "./tracker";

export function appealNotices(tracker: Tracker): Piece[] {
  const { isGM, gm } = tracker;
  return tracker.appeals().map((appeal) =>
    notice({
      icon: "scale-balanced",
      tone: isGM ? "urgent" : undefined,
      text: gm
        ? saySentences(describeAppeal(gm, appeal), gm)
        : tracker.t("appeal.waiting", { name: subjectName(appeal.runner) }),
      isNews: true,
      buttons: [
        gm &&
          tracker.button({
            ...confirming(appeal.needsUndo ? "appeal.undo" : "appeal.accept"),
            key: `grant-${appeal.id}`,
            press: (request) => grantAppeal(gm, appeal, request),
          }),
        tracker.button({
          label: t(isGM ? "appeal.decline" : "appeal.withdraw"),
          key: `decline-${appeal.id}`,
          press: () => closeAppeal(appeal, appeal.user !== game.user),
        }),
      ],
    }),
  );
}
