import { refuse } from "../base/refusal.js";
import { GM, type Principal } from "../campaign/commit.js";
import type { Table } from "../host/table.js";
import { matchName } from "../rules/match-name.js";
import { openHost } from "./open-host.js";

export interface CampaignOptions {
  readonly data?: string;
  readonly database?: string;
  readonly campaign?: string;
  readonly players?: boolean;
}

export function viewerFor({ players }: CampaignOptions): Principal {
  return players ? { role: "player", name: "", characters: [] } : GM;
}

/** Opens the campaign that `--campaign` names, by name or id, for as long as `work` takes. */
export async function withCampaign<Value>(
  options: CampaignOptions,
  work: (table: Table) => Promise<Value>,
): Promise<Value> {
  if (!options.campaign) {
    refuse(
      "campaign-missing",
      "Укажите кампанию: --campaign НАЗВАНИЕ. Список: ide4 campaigns.",
      "Name a campaign with --campaign NAME. See ide4 campaigns.",
    );
  }
  const host = await openHost(options);
  try {
    const known = (await host.store.list()).map(({ id, name }) => ({
      value: id,
      names: [name, id],
      shown: { ru: `${name} (${id})`, en: `${name} (${id})` },
    }));
    const missing = { ru: "Нет кампании", en: "There is no campaign" };
    return await work(await host.open(matchName(options.campaign, known, { code: "no-campaign", missing })));
  } finally {
    await host.close();
  }
}
