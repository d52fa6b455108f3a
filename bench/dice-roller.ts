interface DiceRollerPackage {
  readonly DiceRoll: new (notation: string) => { readonly total: number };
}

// Named by a variable, so that the type check passes where the peers are not installed.
const PACKAGE = "@dice-roller/rpg-dice-roller";

/** Parses and rolls with the peer, on its default generator. */
export async function peerRoller(): Promise<(notation: string) => number> {
  const { DiceRoll }: DiceRollerPackage = await import(PACKAGE);
  return (notation) => new DiceRoll(notation).total;
}
