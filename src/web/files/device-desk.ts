import { campaignDesk, installationDesk, THIS_THREAD } from "../../desk/desks.js";
import type { Desk } from "../../desk/edit.js";
import { storeShelf } from "../../desk/shelf.js";
import type { Host } from "../../host/host.js";

export function deviceDesk(host: Host, campaign: string | null): Desk {
  return campaign === null
    ? installationDesk(host, storeShelf(host.store), THIS_THREAD)
    : campaignDesk(host, campaign, THIS_THREAD);
}
