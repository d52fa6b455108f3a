// Publishes the packs' JSON Schema, for editors.
import { writeFileSync } from "node:fs";
import { packJsonSchema } from "./pack-schema.js";

writeFileSync("schemas/pack.schema.json", `${JSON.stringify(packJsonSchema(), null, 1)}\n`);
