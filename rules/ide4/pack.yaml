id: ide4
name: { ru: "IDE4, глава «Действия»", en: "IDE4, the Actions chapter" }

# In the chapter's order. Each is a file in actions/.
actions: [melee, ranged, health, initiative, negotiation, lockpicking, stealth, climbing, luck, plain]

categories:
  - { id: tragedy, name: { ru: Трагедия, en: Tragedy } }
  - { id: failure, name: { ru: Провал, en: Failure } }
  - { id: partial, name: { ru: Средне, en: Partial } }
  - { id: success, name: { ru: Успех, en: Success } }
  - { id: triumph, name: { ru: Триумф, en: Triumph } }

tags:
  - id: limb
    name: { ru: повреждённая конечность, en: the injured limb }
    question: { ru: "Какая конечность пострадала?", en: "Which limb is hurt?" }
    presets:
      - { id: right-arm, name: { ru: правая рука, en: right arm } }
      - { id: left-arm, name: { ru: левая рука, en: left arm } }
      - { id: right-leg, name: { ru: правая нога, en: right leg } }
      - { id: left-leg, name: { ru: левая нога, en: left leg } }
  - id: checks
    name: { ru: по выбору мастера, en: as the GM names }
    question: { ru: "Каким проверкам это мешает?", en: "Which checks does it hinder?" }
  - id: region
    name: { ru: эти края или этот круг, en: this region or circle }
    question: { ru: "В каких краях или в каком кругу?", en: "In which region or circle?" }
  - id: mechanism
    name: { ru: такой же замок, en: the same kind of lock }
    question: { ru: "Что это за замок?", en: "What kind of lock is it?" }
  - id: weakness
    name: { ru: найденная слабость, en: the weakness found }
    question: { ru: "В чём слабость противника?", en: "What is the foe's weakness?" }
  - { id: deceit, name: { ru: попытка обмануть, en: an attempt to deceive } }
  - { id: intimidation, name: { ru: попытка запугать, en: an attempt to intimidate } }
  - { id: route, name: { ru: тот же маршрут, en: the same route }, follows: task }
  - { id: location, name: { ru: то же место, en: the same place }, follows: scene }

# Each reads on after «пока не» or "until".
endings:
  - { id: high-magic, name: { ru: исцелит высшая магия, en: high magic heals it } }
  - { id: magic, name: { ru: исцелит магия, en: magic heals it } }
  - { id: treatment, name: { ru: вылечат, en: it is treated } }
  - { id: long-treatment, name: { ru: пройдут месяцы лечения, en: months of treatment are over } }
  - { id: skilled-care, name: { ru: поможет умелый лекарь, en: a skilled healer helps } }
  - { id: rehabilitation, name: { ru: вернётся душевный покой, en: peace of mind is restored } }
  - { id: reputation, name: { ru: вернётся доброе имя, en: the good name is won back } }
  - { id: ritual, name: { ru: снимут чарами или обрядом, en: a spell or a rite lifts it } }
  - { id: repair, name: { ru: починят, en: it is repaired } }
  - { id: release, name: { ru: выйдет на свободу, en: they are free again } }
  - { id: rescue, name: { ru: вынесут в безопасное место, en: they are carried to safety } }
  - { id: forced, name: { ru: выломают замок, en: the lock is forced } }
  - { id: secured, name: { ru: закрепят уговор, en: the deal is secured } }

causes:
  - { id: injury, name: { ru: ранение, en: injury } }
  - { id: fatigue, name: { ru: усталость, en: fatigue } }
  - { id: pressure, name: { ru: угрозы и оскорбления, en: threats and insults } }
  - { id: distraction, name: { ru: внезапный шум и помехи, en: sudden noise and distractions } }
  - { id: fear, name: { ru: страх высоты и паника, en: vertigo and panic } }

circumstances:
  - { id: fair, name: { ru: Ясно и тихо, en: Clear and calm } }
  - { id: rain, name: { ru: Дождь, en: Rain } }
  - { id: downpour, name: { ru: Ливень, en: Downpour } }
  - { id: storm, name: { ru: Буря, en: Storm } }
  - { id: fog, name: { ru: Туман, en: Fog } }
  - { id: cold, name: { ru: Холод, en: Cold } }
  - { id: bright, name: { ru: Яркий свет, en: Bright light } }
  - { id: dim, name: { ru: Полумрак, en: Dim light } }
  - { id: dark, name: { ru: Темнота, en: Darkness } }
  - { id: noisy, name: { ru: Шум, en: Din } }
  - { id: cramped, name: { ru: Теснота, en: Cramped } }
  - { id: crowd, name: { ru: Людно, en: Crowded } }
