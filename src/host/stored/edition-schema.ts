import { z } from "zod";
import { rulesSchema } from "../../rules/rules-schema.js";
import type { Edition } from "../edition.js";
import { bilingual, line, text } from "./primitives.js";

const wording = z.record(text, text);

export const editionSchema = z.object({
  rules: rulesSchema,
  packs: z.array(z.object({ name: line, title: bilingual, source: z.string() })),
  wording: z.object({ ru: wording, en: wording }),
}) satisfies z.ZodType<Edition>;
