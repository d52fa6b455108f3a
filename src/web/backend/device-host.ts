import { plainEdition } from "../../host/edition.js";
import { Host } from "../../host/host.js";
import type { Store } from "../../host/store.js";
import { cryptoDice } from "../../random/dice-sources.js";
import { builtin } from "../../rules/builtin.js";
import { DEVICE_PREFIX, randomId } from "./ids.js";

export function deviceHost(store: Store): Host {
  return new Host({
    store,
    edition: plainEdition(builtin.rules),
    wording: builtin.wording,
    die: cryptoDice(),
    now: Date.now,
    newId: () => DEVICE_PREFIX + randomId(),
    onError: console.error,
  });
}
