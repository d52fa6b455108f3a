import type { ReactNode } from "react";
import type { Language } from "../../base/language.js";
import { CATEGORIES, type Category } from "../../rules/terms.js";
import { categoryName } from "../../text/names.js";
import type { Words } from "../../text/words.js";
import "./odds-bar.css";

export function percent(chance: number, language: Language): string {
  return `${(chance * 100).toLocaleString(language, { maximumFractionDigits: chance < 0.01 ? 2 : 1 })}%`;
}

interface OddsBarProps {
  readonly words: Words;
  readonly categories: Readonly<Record<Category, { readonly value: number }>>;
  /** The bar alone, as an ornament beside a figure. */
  readonly bare?: boolean;
}

export function OddsBar({ words, categories, bare }: OddsBarProps): ReactNode {
  const bar = (
    <span className="odds-bar" aria-hidden>
      {CATEGORIES.map((id) => (
        <span key={id} data-tone={id} style={{ width: `${categories[id].value * 100}%` }} />
      ))}
    </span>
  );
  if (bare) return bar;
  return (
    <div className="odds">
      {bar}
      <ul className="odds-legend plain-list" aria-label={words.pick("Шансы", "Odds")}>
        {CATEGORIES.map((id) => (
          <li key={id} data-tone={id}>
            {categoryName(words, id)} <b>{percent(categories[id].value, words.language)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
