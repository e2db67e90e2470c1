import { bySide, type Side } from "../../basics/fields";
import { groupName } from "../../engine/runners/groups";
import { peopleIn } from "../../engine/state/chase";
import type { Perspective } from "../../engine/visibility/perspective";
import { t } from "../../foundry/i18n";
import type { StoredChase } from "../../foundry/storage/stored-chase";

// Most chases have no title of their own, so a past one also goes by who ran, and when.

export function castOf(perspective: Perspective): string {
  const names = (side: Side): string =>
    groupName(
      peopleIn(perspective.chase)
        .filter((runner) => runner.side === side)
        .map(({ id }) => perspective.identify(id)),
    );
  return t("archive.cast", bySide(names));
}

/** When it was last played. */
export function dateOf({ timeline }: StoredChase): string {
  return new Date(timeline.now.head.entry.at).toLocaleString(game.i18n.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
}
