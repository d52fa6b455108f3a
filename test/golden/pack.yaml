format: 1
id: wet-walls
name: { ru: Мокрые стены, en: Wet walls }
description: A pack that adds, overrides and removes.
attributes:
  - { id: grip, name: { ru: Хватка, en: Grip } }
circumstances:
  - { id: thaw, name: { ru: Оттепель, en: Thaw } }
gear:
  weapons:
    - { id: pick, name: { ru: кирка, en: pick }, type: piercing, damage: d12+4 }
actions:
  - id: climbing
    groups:
      - id: weather
        modifiers:
          - { id: rain, override: true, value: 2 }
          - { id: cramped, remove: true }
core:
  override: true
  name: { ru: Ядро маяка, en: Lighthouse core }
  perMastery: 4
