import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ALLOWED_TAGS } from "../practice-table/common/allowed-html.js";

const STORED = ["chat/card", "chat/part", "story/line", "story/roll", "story/journal"];

test.each(STORED)("Foundry's server strips no tag of %s", (name) => {
  const tags = [...readFileSync(`templates/${name}.hbs`, "utf8").matchAll(/<([a-z]\w*)/g)].map(([, tag]) => tag);
  expect(tags.filter((tag) => !ALLOWED_TAGS.includes(tag))).toEqual([]);
});
