import { storeShelf, takeUp } from "../../desk/shelf.js";
import { Host } from "../../host/host.js";
import type { Store } from "../../host/store.js";
import { chapterWording } from "../../packs/installation.js";
import { cryptoDice } from "../../random/dice-sources.js";
import { randomId } from "../../random/random-id.js";
import { DEVICE_PREFIX } from "./ids.js";

export async function deviceHost(store: Store): Promise<Host> {
  const shelf = storeShelf(store);
  const installation = await shelf.read();
  const host = new Host({
    store,
    edition: installation.edition,
    wording: chapterWording(installation),
    die: cryptoDice(),
    now: Date.now,
    newId: () => DEVICE_PREFIX + randomId(),
    onError: console.error,
  });
  shelf.watch(() => void takeUp(host, shelf).catch(console.error));
  return host;
}
