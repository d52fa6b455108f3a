// Each action's outcome rows, worked out from the chapter and the rulings for a level 3 check with a d10+5 weapon.
// A row reads "consequences @ the row's own dice". Those dice show 3, so a plain hit is 8 and d6 days are 3 days.

const death = "self dying";
const limb = "self +1 accumulate #limb until high-magic";
const maimed = (until: string) => `self +2 accumulate #checks until ${until}`;
const fracture = "self +2 accumulate on endurance,strength until 3-days";
const small = (scope: string, until = "scene") => `self -1 small ${scope}x1 until ${until}`;
const retry = "self retry +1";
const point = "self points 1";
const shared = "self points 1; ally points 1";
const twoPoints = "self points 2 gift 1";
const inspired = "witnesses -1 x1";
const awed = "allies -2 x1";
const threeToday = (scope: string) => `self auto-success on ${scope} x3 until day`;
const hit = (total: number) => `target weapon-damage ${total}`;
const disarm = "target disarmed until turn-spent";
const twoEffects = `${disarm}; target knocked-down until next-turn-end`;
const combatTriumph = [
  `${hit(16)}; ${disarm}; ${point} @ 10`,
  `${hit(16)} past-armour; ${twoEffects}; ${inspired} @ 10`,
  `${hit(24)} past-armour; ${twoEffects}; target broken until repair; ${awed}; ${twoPoints} @ 10`,
];

/** Rows stand in the chapter's order. The d6's last row only leads on to the d8, so it has no entry. */
export const OUTCOMES: Record<string, Record<string, string[]>> = {
  melee: {
    tragedy: [
      "self +1 x1 until fight",
      "self foe-damage 8 past-armour; self unarmoured until target-turn-end @ 10",
      `self foe-damage 13; ${fracture} @ 10 6`,
    ],
    devil: [limb, maimed("30-days,magic"), "weakest-ally foe-damage 8 @ 10", death],
    failure: [""],
    partial: [
      `${hit(8)}; target extra-check without bonuses @ 10`,
      `${hit(5)} @ 10`,
      `${hit(8)}; self +1 x1 until fight @ 10`,
      `${hit(5)} @ 10`,
    ],
    success: [`${hit(8)}; ${small("", "fight")} @ 10`],
    triumph: combatTriumph,
  },
  ranged: {
    tragedy: ["self jammed until turn-spent; self +1 x1", "target extra-check -1", "self broken until fight"],
    devil: [limb, "self +2 accumulate on fine-motor,perception until treatment", "ally dice-damage 3 @ 6", death],
    failure: [""],
    partial: [
      `${hit(8)}; target extra-check without penalties @ 10`,
      `${hit(5)} @ 10`,
      `${hit(8)}; self +1 on ranged x1 until short-rest @ 10`,
      `${hit(5)} @ 10`,
    ],
    success: [`${hit(8)}; ${small("on ranged ", "fight")} @ 10`],
    triumph: combatTriumph,
  },
  health: {
    tragedy: [
      "patient +1 accumulate on endurance,recovery until skilled-care",
      `patient dice-damage 3; ${retry} @ 6`,
      "patient dying; self score composure,reason -1 until 3-days @ 6",
    ],
    devil: [
      "self out-of-action until 3-days @ 6",
      "self +1 on composure,fine-motor until rehabilitation",
      "prompt",
      death,
    ],
    failure: [retry],
    partial: [
      "prompt",
      "patient +1 accumulate #checks until long-rest,treatment",
      "self +1 until short-rest",
      "patient needs-watching until 1-hours; patient timer until 1-hours",
    ],
    success: [small("on health ")],
    triumph: [
      point,
      `patient score endurance +1 until 30-days; ${inspired}; ${shared}`,
      `${awed}; ${threeToday("health")}; ${twoPoints}`,
    ],
  },
  initiative: {
    tragedy: [
      "self last; self +1 x1 until fight",
      "self last; self +2 x1 until fight",
      "self last; self +3 x1 until fight; self no-bonuses until first-turn",
    ],
    devil: [
      "self last; self +1 accumulate #limb until 3-days @ 6",
      `self last; ${maimed("treatment")}`,
      "self last; ally initiative-shift -2",
      `self last; ${death}`,
    ],
    failure: ["self initiative 7 @ 20"],
    partial: [
      "self initiative 21; ally initiative-shift -2 @ 12 12",
      "self initiative 16 @ 12 12",
      "self initiative 26; self +1 x1 until fight @ 20 20",
      "self initiative 24; foe initiative-overtake +2 @ 20 20",
    ],
    success: [`self initiative 26; self ignore lingering until first-turn; ${small("", "fight")} @ 20 20`],
    triumph: [
      `self initiative 33; ${point} @ 100 100`,
      `self initiative 43; witnesses initiative-shift +5; ${shared} @ 100 100`,
      `self first; self -2 until first-turn; allies initiative-shift +10; ${twoPoints}`,
    ],
  },
  negotiation: {
    tragedy: [retry, "self ban; self attitude wary", "self +2 on social #region until 3-days @ 6"],
    devil: ["self +1 on social #region until reputation", "prompt", "prompt", death],
    failure: [retry],
    partial: ["prompt", "prompt", "self +1 on social x1 until scene", "self timer until 3-hours,secured @ 6"],
    success: [small("on social ")],
    triumph: [
      point,
      `onlookers -1 on social x1; ${shared}`,
      `witnesses -2 on social x1; ${threeToday("social <=3")}; ${twoPoints}`,
    ],
  },
  lockpicking: {
    tragedy: [retry, "place ban until forced", "self dice-damage 3 @ 6"],
    devil: ["self +1 accumulate on fine-motor until high-magic", maimed("treatment"), "prompt", death],
    failure: [retry],
    partial: [
      "prompt",
      "prompt",
      "self +1 on lockpicking|fine-motor x1 until short-rest",
      "self timer until 3-minutes,scene @ 6",
    ],
    success: [small("on lockpicking ")],
    triumph: [point, `self -1 on lockpicking #mechanism; ${shared}`, `${threeToday("lockpicking")}; ${twoPoints}`],
  },
  stealth: {
    tragedy: ["place +1 on stealth #location x1", "self timer until next-turn-end", "prompt"],
    devil: ["self arrested until release", `${maimed("treatment")}; self arrested until release`, "prompt", death],
    failure: [retry],
    partial: [
      "self timer until 3-minutes @ 10",
      "prompt",
      "self +1 on stealth x1",
      "self +1 accumulate on stealth until scene",
    ],
    success: [small("on stealth ")],
    triumph: [
      `self auto-success on stealth <=3 until 10-real-minutes; ${point}`,
      `self auto-success on stealth #route until scene; witnesses -1 on stealth x1; ${shared}`,
      `self auto-success on stealth until scene; ${awed}; ${twoPoints}`,
    ],
  },
  climbing: {
    tragedy: [
      "self dice-damage 3; self +1 on climbing x1 @ 3",
      "self dice-damage 3; self stunned until next-turn-end @ 6",
      `${fracture}; self needs-carrying until rescue @ 6`,
    ],
    devil: [limb, maimed("long-treatment"), "prompt", death],
    failure: [retry],
    partial: ["prompt", "prompt", "self +1 on climbing|strength x1 until long-rest", "prompt"],
    success: [small("on climbing ")],
    triumph: [
      `place -1 on climbing alliesOnly #route; ${point}`,
      `place auto-success on climbing alliesOnly #route; ${inspired}; ${shared}`,
      `${awed}; ${threeToday("climbing")}; ${twoPoints}`,
    ],
  },
  luck: {
    tragedy: [
      "self +1 on luck x1 until 1-hours",
      "self ban until scene",
      "self +2 accumulate on strength until 3-days @ 6",
    ],
    devil: ["self +2 on luck until 3-days,ritual @ 6", "prompt", "prompt", death],
    failure: ["self +1 on luck x1 until 1-hours"],
    partial: ["prompt", "prompt", "self +1 x1 until short-rest", "self doom devil on luck x1 until 3-hours @ 6"],
    success: [small("on luck ")],
    triumph: [point, `${inspired}; ${shared}`, `${threeToday("luck")}; ${awed}; ${twoPoints}`],
  },
};

const between = (what: string) => `Нечто среднее между ${what}`;
const LIMB = between("травмой и потерей конечности");
const NAME = between("травмой и потерей репутации");
const WOUNDS = "Тяжёлые увечья";
const GRAVE = "Тяжёлые последствия";
const ALLIES = "Неприятности для союзников";
const EVERYONE = `${ALLIES} и невинных`;

/** The d8's titles differ by action, all but the last. */
export const DEVIL_TITLES: Record<string, string[]> = {
  melee: [LIMB, WOUNDS, ALLIES],
  ranged: [LIMB, WOUNDS, EVERYONE],
  health: [NAME, GRAVE, EVERYONE],
  initiative: [LIMB, WOUNDS, ALLIES],
  negotiation: [NAME, GRAVE, EVERYONE],
  lockpicking: [LIMB, WOUNDS, EVERYONE],
  stealth: [between("травмой и потерей свободы"), GRAVE, EVERYONE],
  climbing: [LIMB, WOUNDS, EVERYONE],
  luck: [between("невезением и проклятием"), GRAVE, EVERYONE],
};
