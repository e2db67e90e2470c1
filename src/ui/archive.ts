import { adoptChase, deleteChase, downloadChase } from "../foundry/archive";
import { say, t } from "../foundry/i18n";
import { everyStored, isAsleep, isSound, rawChases, type DamagedChase, type StoredChase } from "../foundry/store";
import { allSteps, chaseOf } from "../rules/timeline";
import type { Control, Controls, Notice } from "./controls";
import { showList } from "./list-window";
import { prompt } from "./prompt";

type AnyChase = StoredChase | DamagedChase;

/** Everything stored that is not being played. Every client downloads it all, so the GM should know of it. */
export function shelvedChases(): AnyChase[] {
  return everyStored().filter(
    (chase) =>
      !isSound(chase) ||
      chase.copiedFrom !== undefined ||
      isAsleep(chase) ||
      chaseOf(chase.timeline).status !== "running",
  );
}

function confirmDeletion(chases: AnyChase[]): Promise<void> {
  const run = async (): Promise<void> => {
    for (const chase of chases) await deleteChase(chase);
  };
  const intro = say({ key: "archive.confirm", count: chases.length });
  return prompt({
    key: "delete",
    title: t("archive.delete"),
    intro,
    buttons: [
      { label: t("archive.delete"), icon: "trash", run },
      { label: t("common.cancel"), run: () => true },
    ],
  });
}

function describe(chase: AnyChase): Pick<Notice, "icon" | "text" | "urgent"> {
  const scene = chase.scene.name;
  if (!isSound(chase))
    return { icon: "triangle-exclamation", urgent: true, text: t("damage.report", { scene, cause: chase.problem }) };
  const { name, terrain, status } = chaseOf(chase.timeline);
  const date = new Date(allSteps(chase.timeline)[0]?.entry.at ?? 0).toLocaleDateString(game.i18n.lang);
  const size = Math.ceil(JSON.stringify(rawChases(chase.scene)[chase.id]).length / 1000);
  const standing = chase.copiedFrom
    ? t("archive.copied")
    : status === "running"
      ? t("archive.asleep")
      : t(`ending.${status}`);
  return {
    icon: chase.copiedFrom ? "clone" : "flag-checkered",
    text: t("archive.row", { name: name || terrain.name, scene, date, size, standing }),
  };
}

export function archiveNotice(chase: AnyChase, add: Controls["add"], open: (id: string) => unknown): Notice {
  const control = (name: string, rest: Omit<Control, "key">): Control => ({
    key: `${name}-${chase.scene.id}-${chase.id}`,
    ...rest,
  });
  const controls = [
    control("download", { label: t("archive.download"), icon: "download", run: () => downloadChase(chase) }),
    control("delete", { label: t("archive.delete"), icon: "trash", run: () => confirmDeletion([chase]) }),
  ];
  if (isSound(chase) && chase.copiedFrom)
    controls.unshift(
      control("adopt", { label: t("archive.adopt"), icon: "play", run: async () => open(await adoptChase(chase)) }),
    );
  else if (isSound(chase) && !isAsleep(chase))
    controls.unshift(control("open", { label: t("archive.open"), icon: "eye", run: () => open(chase.id) }));
  return { ...describe(chase), controls: controls.map(add) };
}

export async function showArchive(open: (id: string) => unknown): Promise<void> {
  await showList("archive", t("archive.title"), (add) => {
    const shelved = shelvedChases();
    const ended = shelved.filter((chase) => isSound(chase) && chaseOf(chase.timeline).status !== "running");
    const controls =
      ended.length > 1
        ? [
            add({
              key: "delete-ended",
              label: t("archive.deleteEnded"),
              icon: "trash",
              run: () => confirmDeletion(ended),
            }),
          ]
        : [];
    return {
      intro: t(shelved.length > 0 ? "archive.intro" : "archive.empty"),
      notices: shelved.map((chase) => archiveNotice(chase, add, open)),
      controls,
    };
  });
}
