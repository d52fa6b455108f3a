# An attribute alone. Its outcome tables are in a chapter that we do not have, so it gives the category only.
id: plain
name: { ru: "Проверка атрибута", en: "Attribute check" }
doing: { ru: "Делает что-то ещё", en: "Doing something else" }
use:
  ru: "Исход неясен, но ни одно из действий к делу не подходит. Бросок даёт только категорию, остальное рассказывает мастер."
  en: "The outcome is in doubt, but none of the actions fits. The roll gives a category, and the GM tells the rest."
enough:
  ru: "Всегда, когда задаче не нужны особые модификаторы и таблицы исходов."
  en: "Whenever the task needs no special modifiers or outcome tables."
houseExamples: true
levels:
  - { id: "0", examples: { ru: "Поднять ведро воды", en: "Lift a bucket of water" } }
  - { id: "1", examples: { ru: "Вспомнить имя вчерашнего попутчика", en: "Recall the name of yesterday's travelling companion" } }
  - { id: "2", examples: { ru: "Сдвинуть тяжёлый сундук", en: "Shift a heavy chest" } }
  - { id: "3", examples: { ru: "Найти тайник в кабинете", en: "Find a hiding place in a study" } }
  - { id: "4", examples: { ru: "Не уснуть вторую ночь в карауле", en: "Stay awake for a second night on watch" } }
  - { id: "5", examples: { ru: "Разгадать посольский шифр", en: "Break an embassy's cipher" } }
  - { id: "6", examples: { ru: "Удержать падающую решётку ворот", en: "Hold up a falling portcullis" } }
  - { id: "7", examples: { ru: "Раскусить главного злодея при первой встрече", en: "See through the arch-villain at first meeting" } }
  - { id: "00", examples: { ru: "Сдвинуть гору плечом", en: "Shoulder a mountain aside" } }
