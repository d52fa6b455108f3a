import { SearchX } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { attempt } from "../../base/refusal.js";
import { searchReference } from "../../text/search.js";
import type { Words } from "../../text/words.js";
import { useText } from "../i18n/text.js";
import { EmptyState } from "../ui/empty-state.js";
import { PlaceLink } from "./place.js";
import { REFERENCE_TEXT } from "./reference-text.js";

const MOST_SHOWN = 60;

export function SearchResults({ words, query }: { readonly words: Words; readonly query: string }): ReactNode {
  const text = useText(REFERENCE_TEXT);
  const found = useMemo(() => attempt(() => searchReference(words, query)), [words, query]);
  const hits = found.ok ? found.value : [];
  const shown = hits.slice(0, MOST_SHOWN);
  const hint = found.ok ? text.nothingHint : found.refusal.message[words.language];
  return (
    <>
      <div role="status" className="muted small">
        {hits.length > 0 ? (
          text.found(hits.length, shown.length)
        ) : (
          <EmptyState icon={SearchX} title={text.nothing} hint={hint} />
        )}
      </div>
      <ul className="plain-list ref-hits">
        {shown.map((hit) => (
          <li key={`${hit.action.id}/${hit.kind}/${hit.id}`}>
            <PlaceLink to={hit.kind === "action" ? [hit.id] : [hit.action.id, hit.kind, hit.id]}>
              <span className="eyebrow">
                {hit.action.name} · {text.kinds[hit.kind]}
              </span>
              <span className="ref-entry-title">{hit.title}</span>
              <span className="muted">{hit.text}</span>
            </PlaceLink>
          </li>
        ))}
      </ul>
    </>
  );
}
