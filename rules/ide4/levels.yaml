# The names are the book's; the summaries are ours. Ids are quoted because YAML reads a bare 00 as 0.
levels:
  - id: "0"
    name: { ru: Без проверки, en: No check }
    summary: { ru: "Получается само собой, d100 не нужен.", en: "It simply works, with no d100." }
  - id: "1"
    name: { ru: Смешной, en: Laughable }
    summary: { ru: "Оплошать можно разве что случайно.", en: "Only a fluke could spoil it." }
  - id: "2"
    name: { ru: Низкий, en: Low }
    summary: { ru: "Справится и новичок.", en: "A beginner can manage it." }
  - id: "3"
    name: { ru: Обычный, en: Ordinary }
    summary: { ru: "Рядовая задача, которая может и не выйти.", en: "An everyday task that can still go wrong." }
  - id: "4"
    name: { ru: Сложный, en: Hard }
    summary: { ru: "Без опыта или везения не обойтись.", en: "It takes experience or a lucky break." }
  - id: "5"
    name: { ru: Профессиональный, en: Professional }
    summary: { ru: "Работа для знатока своего дела.", en: "Work for someone who knows the trade." }
  - id: "6"
    name: { ru: Легендарный, en: Legendary }
    summary: { ru: "О таком потом рассказывают годами.", en: "People will talk about it for years." }
  - id: "7"
    name: { ru: Сюжетная броня, en: Plot armour }
    summary: { ru: "Сюжет бережёт цель, но попытаться можно всегда.", en: "The story protects the target, yet anyone may try." }
  - id: "00"
    name: { ru: Невозможно, en: Impossible }
    summary: { ru: "Так не бывает, и бросок не поможет.", en: "It cannot be done, and no roll will help." }
