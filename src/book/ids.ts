import transliterate from "@sindresorhus/transliterate";

const MAX_WORDS = 3;
const MAX_LENGTH = 40;

/** Makes readable ids from Russian names, none of them twice and none of `taken`. */
export function idMaker(taken: Iterable<string> = []): (name: string) => string {
  const used = new Set(taken);
  return (name) => {
    const plain = name.toLowerCase().replaceAll("ё", "е").replace(/[ьъ]/g, "");
    const words =
      transliterate(plain)
        .toLowerCase()
        .match(/[a-z0-9]+/g) ?? [];
    const joined = words.slice(0, MAX_WORDS).join("-").slice(0, MAX_LENGTH);
    const stem = (/^[a-z]/.test(joined) ? joined : `n-${joined}`).replace(/-$/, "");
    let id = stem;
    for (let copy = 2; used.has(id); copy++) id = `${stem}-${copy}`;
    used.add(id);
    return id;
  };
}
