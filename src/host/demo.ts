import type { Language } from "../base/language.js";
import { unwrap } from "../base/refusal.js";
import type { Command, CommandOf } from "../campaign/command-schema.js";
import { GM } from "../campaign/commit.js";
import { weaponFromRules } from "../check/gear.js";
import type { Rules } from "../rules/rules-schema.js";
import type { Table } from "./table.js";

type Cast = CommandOf<"add-characters">["characters"];
type Say = (ru: string, en: string) => string;

function arms(rules: Rules, ...presets: string[]): Cast[number]["weapons"] {
  return presets.map((preset) => weaponFromRules(rules, preset));
}

function heroes(rules: Rules, say: Say): Cast {
  return [
    {
      name: say("Мира", "Mira"),
      scores: { strength: 3, "fine-motor": 8, "gross-motor": 7, reflexes: 7, perception: 7, fortitude: 4, luck: 6 },
      skills: [
        { name: say("Отмычки", "Lockpicks"), mastery: 2 },
        { name: say("Тихий шаг", "Soft step"), mastery: 1 },
      ],
      maxHp: 26,
      weapons: arms(rules, "dagger", "bow"),
      armour: "leather",
      arbitrium: 2,
      notes: say("Воровка. Знает все крыши города.", "A thief who knows every roof in town."),
    },
    {
      name: say("Борислав", "Borislav"),
      scores: { strength: 8, endurance: 8, fortitude: 7, valour: 7, "fine-motor": 3, reflexes: 4, charm: 4 },
      skills: [{ name: say("Строевой бой", "Close-order fighting"), mastery: 2 }],
      maxHp: 40,
      weapons: arms(rules, "mace", "spear"),
      armour: "mail",
      arbitrium: 1,
      notes: say("Отставной солдат. Когда-то сам стерёг эти ворота.", "An old soldier who once guarded this gate."),
    },
    {
      name: say("Ясна", "Yasna"),
      scores: { rhetoric: 8, charm: 7, wit: 7, erudition: 8, logic: 7, empathy: 6, strength: 3, endurance: 4 },
      skills: [
        { name: say("Убеждение", "Persuasion"), mastery: 2 },
        { name: say("Врачевание", "Healing"), mastery: 1 },
      ],
      maxHp: 24,
      weapons: arms(rules, "sling"),
      armour: "cloth",
      arbitrium: 2,
      notes: say("Странствующая лекарка. Уговорит кого угодно.", "A travelling healer who can talk anyone round."),
    },
  ];
}

function foes(rules: Rules, say: Say): Cast {
  return [
    {
      name: say("Страж", "Guard"),
      count: 2,
      side: "foes",
      maxHp: 20,
      weapons: arms(rules, "spear"),
      armour: "leather",
    },
    {
      name: say("Капитан стражи", "Watch captain"),
      side: "foes",
      scores: { strength: 7, reflexes: 6, attentiveness: 7, composure: 7 },
      skills: [{ name: say("Фехтование", "Swordplay"), mastery: 2 }],
      maxHp: 36,
      weapons: arms(rules, "sword"),
      armour: "plate",
    },
    {
      name: say("Стрелок на башне", "Tower marksman"),
      side: "foes",
      hidden: true,
      scores: { perception: 7 },
      maxHp: 16,
      weapons: arms(rules, "crossbow"),
      armour: "cloth",
      notes: say("Выдаст себя, когда поднимут тревогу.", "Shows himself once the alarm is raised."),
    },
  ];
}

/** Fills a new campaign with a party, its foes and a scene, by the same commands that a GM would give. */
export async function fillDemo(table: Table, language: Language, newId: () => string): Promise<void> {
  const { rules } = table.book;
  const say: Say = (ru, en) => (language === "ru" ? ru : en);
  const commands: Command[] = [
    { type: "add-characters", characters: heroes(rules, say) },
    { type: "add-characters", characters: foes(rules, say) },
    {
      type: "edit-scene",
      name: say("Ночь у Северных ворот", "Night at the North Gate"),
      circumstances: ["rain", "dim"],
    },
  ];
  for (const command of commands) unwrap(await table.submit(GM, newId(), command));
}
