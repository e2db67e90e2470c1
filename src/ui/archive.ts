import { adoptChase, deleteChase, downloadChase, salvageChase, soundLength } from "../foundry/archive";
import { say, t } from "../foundry/i18n";
import { everyStored, isAsleep, isSound, rawChases, type DamagedChase, type StoredChase } from "../foundry/store";
import { plural } from "../rules/phrase";
import { chaseOf } from "../rules/timeline";
import { confirmDeletion, showPanel } from "./panel";
import { asShown } from "./tracker/shown";
import type { Contents } from "./window";

type AnyChase = StoredChase | DamagedChase;

function discard(chases: AnyChase[]): Promise<void> {
  return confirmDeletion(say(plural("archive.confirm", chases.length)), async () => {
    for (const chase of chases) await deleteChase(chase);
  });
}

function describe(chase: AnyChase): object[] {
  const { id, scene } = chase;
  const row = { chase, chases: [chase], key: `${scene.id}-${id}`, scene: scene.name };
  if (!isSound(chase))
    return [
      chase.setAside ? { ...row, setAside: true } : { ...row, problem: chase.problem, sound: soundLength(chase) },
    ];
  const { name, terrain, status } = chaseOf(asShown(chase).timeline);
  const asleep = isAsleep(chase);
  if (status === "running" && !chase.copiedFrom && !asleep) return [];
  const date = new Date(chase.timeline.now.head.entry.at).toLocaleDateString(game.i18n.lang);
  return [
    {
      ...row,
      name: name || terrain.name,
      status,
      asleep,
      date,
      size: Math.ceil(JSON.stringify(rawChases(scene)[id]).length / 1000),
    },
  ];
}

/** Everything stored that is not being played. Every client downloads it all, so the GM should know of it. */
export function archiveContents(open: (id: string) => unknown): Required<Contents> {
  const ended = everyStored().filter((chase) => isSound(chase) && chaseOf(chase.timeline).status !== "running");
  return {
    // Lazy, since measuring every stored chase is not for each repaint of the tracker.
    shelved: () => everyStored().flatMap(describe),
    ended,
    actions: {
      open,
      discard,
      download: downloadChase,
      salvage: async (chase: DamagedChase) => open(await salvageChase(chase)),
      adopt: async (chase: StoredChase) => open(await adoptChase(chase)),
      archive: () =>
        showPanel({ form: "archive", title: t("archive.title"), lasting: true, contents: () => archiveContents(open) }),
    },
  };
}
