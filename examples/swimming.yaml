# yaml-language-server: $schema=../schemas/pack.schema.json
# An example of ours: a tenth action, as data alone. It is not in the book.
# Try it:  ide4 check swimming --level 3 --pack examples/swimming.yaml
format: 1
id: swimming
name: { ru: "Плавание (пример домашних правил)", en: "Swimming (example house rules)" }

attributes:
  - { id: breath, name: { ru: Дыхание, en: Breath } }
causes:
  - { id: chill, name: { ru: переохлаждение, en: chill } }
endings:
  - { id: warmed, name: { ru: отогреется у огня, en: they warm up by a fire } }
circumstances:
  - { id: flood, name: { ru: Половодье, en: Flood } }
gear:
  weapons:
    - { id: harpoon, name: { ru: гарпун, en: harpoon }, type: piercing, damage: d8+5, traits: [thrown] }

actions:
  - id: swimming
    name: { ru: Плавание, en: Swimming }
    genitive: Плавания
    doing: { ru: "Плывёт или ныряет", en: "Swimming or diving" }
    use:
      ru: "Персонаж плывёт, ныряет или спасает тонущего там, где не достать до дна."
      en: "The character swims, dives or saves someone from drowning, out of their depth."
    enough:
      ru: "Воды по пояс, и до берега рукой подать."
      en: "The water is waist-deep and the bank is within reach."

    primary:
      - id: endurance
        approach: { ru: "Грести ровно и долго", en: "Keep a long, even stroke" }
        summary:
          ru: "Ты входишь в ритм: следующая проверка Плавания в этой сцене легче на 1."
          en: "You find your rhythm: your next Swimming check in this scene is 1 easier."
        effects:
          - { do: modifier, value: -1, uses: 1, scope: { actions: [swimming] }, until: scene }
      - id: strength
        approach: { ru: "Выгребать против течения", en: "Muscle through the current" }
        summary:
          ru: "Берёшь на буксир одного союзника: ему бросок не нужен."
          en: "You tow one ally, who needs no roll."
        effects:
          - { do: auto-success, who: ally, uses: 1, scope: { actions: [swimming], tag: route }, until: scene }
      - id: breath
        approach: { ru: "Пройти под водой", en: "Go under" }
        summary:
          ru: "По пути замечаешь, что лежит на дне."
          en: "On the way, you notice what lies on the bottom."
        effects:
          - { do: prompt, text: { ru: "Расскажи, что видно на дне.", en: "Describe what can be seen on the bottom." } }
      - id: perception
        approach: { ru: "Читать воду", en: "Read the water" }
        summary:
          ru: "Находишь тихую струю: союзникам этот путь легче на 1 до конца сцены."
          en: "You find slack water: this route is 1 easier for allies until the scene ends."
        effects:
          - { do: modifier, who: place, value: -1, scope: { actions: [swimming], tag: route, alliesOnly: true }, until: scene }

    secondary:
      - id: composure
        approach: { ru: "Не барахтаться", en: "Refuse to thrash" }
        summary:
          ru: "Паника не делает проверку труднее."
          en: "Panic does not make the check harder."
        when: always
        effects:
          - { do: ignore, causes: [fear] }
      - id: tolerance
        approach: { ru: "Терпеть холод", en: "Bear the cold" }
        summary:
          ru: "Холодная вода и переохлаждение не мешают."
          en: "Cold water and chill do not hinder you."
        when: always
        effects:
          - { do: ignore, modifiers: [cold-water, icy-water], causes: [chill] }
      - id: reason
        approach: { ru: "Рассчитать снос", en: "Allow for the drift" }
        summary:
          ru: "Один Арбитриум за сцену достаётся даром."
          en: "One Arbitrium in each scene is free."
        when: always
        oncePer: scene
        effects:
          - { do: free-reroll }
      - id: luck
        approach: { ru: "Довериться волне", en: "Trust the wave" }
        summary:
          ru: "До конца сцены у тебя есть Фатум на один свой кубик."
          en: "Until the scene ends, you hold a Fatum for one of your dice."
        effects:
          - { do: fatum, until: scene }

    groups:
      - id: water
        name: { ru: "Вода", en: "Water" }
        modifiers:
          - { id: still-water, value: -1, label: { ru: "Стоячая вода: пруд, заводь", en: "Still water: a pond, a backwater" } }
          - { id: slow-current, value: 0, label: { ru: "Ленивая река, лёгкая рябь", en: "A lazy river, a light ripple" } }
          - { id: strong-current, value: 1, circumstances: [flood], label: { ru: "Быстрое течение или прибой", en: "A fast current or surf" } }
          - { id: rapids, value: 2, label: { ru: "Пороги, водовороты", en: "Rapids, whirlpools" } }
          - { id: storm-waves, value: 3, circumstances: [storm], label: { ru: "Штормовые волны", en: "Storm waves" } }
      - id: distance
        name: { ru: "Расстояние", en: "Distance" }
        modifiers:
          - { id: few-strokes, value: -1, label: { ru: "До 20 м", en: "Up to 20 m" } }
          - { id: river-width, value: 0, label: { ru: "20–200 м", en: "20–200 m" } }
          - { id: far-shore, value: 1, label: { ru: "От 200 м до 2 км", en: "200 m to 2 km" } }
          - { id: open-water, value: 3, label: { ru: "Берега не видно", en: "No shore in sight" } }
      - id: conditions
        name: { ru: "Условия", en: "Conditions" }
        modifiers:
          - { id: cold-water, value: 1, circumstances: [cold], label: { ru: "Холодная вода", en: "Cold water" } }
          - { id: icy-water, value: 2, label: { ru: "Ледяная вода, шуга", en: "Icy water, slush" } }
          - { id: blind, value: 1, circumstances: [dark, fog], label: { ru: "Темнота, туман или муть", en: "Darkness, fog or murk" } }
          - { id: weeds, value: 1, label: { ru: "Водоросли, сети, коряги", en: "Weeds, nets, snags" } }
      - id: burden
        name: { ru: "Ноша", en: "Burden" }
        modifiers:
          - { id: float, value: -2, label: { ru: "Бревно, бочонок или надутый бурдюк", en: "A log, a keg or an inflated skin" } }
          - { id: stripped, value: 0, label: { ru: "Налегке", en: "Unburdened" } }
          - { id: clothed, value: 1, label: { ru: "В одежде и сапогах", en: "In clothes and boots" } }
          - { id: drowning-person, value: 2, label: { ru: "За тебя цепляется тонущий", en: "A drowning person clings to you" } }
          - { id: armoured, value: 3, label: { ru: "В кольчуге или латах", en: "In mail or plate" } }
      - id: condition
        name: { ru: "Самочувствие", en: "Fitness" }
        modifiers:
          - { id: tired, value: 1, label: { ru: "Усталость", en: "Tired" } }
          - { id: light-wound, value: 1, wound: light, label: { ru: "Лёгкая рана", en: "A light wound" } }
          - { id: heavy-wound, value: 2, wound: heavy, label: { ru: "Тяжёлая рана", en: "A heavy wound" } }

    houseExamples: true
    levels:
      - { id: 0, examples: { ru: "Окунуться у мостков", en: "Take a dip by the jetty" } }
      - { id: 1, examples: { ru: "Доплыть до отвязавшейся лодки", en: "Fetch a boat that has slipped its rope" } }
      - { id: 2, examples: { ru: "Переплыть мельничный пруд", en: "Cross a millpond" } }
      - { id: 3, examples: { ru: "Перебраться через реку; достать кошель со дна", en: "Cross a river; bring a purse up from the bed" } }
      - { id: 4, examples: { ru: "Поднырнуть под решётку в крепостном рву", en: "Duck under the grating in a moat" } }
      - { id: 5, examples: { ru: "Пройти затопленный ход на одном вдохе", en: "Pass a flooded tunnel on one breath" } }
      - { id: 6, examples: { ru: "Переплыть пролив, в котором тонут корабли", en: "Swim a strait that wrecks ships" } }
      - { id: 7, examples: { ru: "Догнать вплавь галеру, на которой уходит злодей", en: "Swim down the galley that carries the villain away" } }
      - { id: 00, examples: { ru: "Подняться вверх по водопаду", en: "Swim up a waterfall" } }

    tables:
      - id: tragedy
        die: 6
        rows:
          - id: mouthful
            faces: 6
            title: { ru: "Полный рот воды", en: "A mouthful" }
            narration:
              ru: "Волна приходит ровно на вдохе. Река оказывается на вкус хуже, чем на вид."
              en: "The wave arrives just as you breathe in. The river tastes even worse than it looks."
            summary:
              ru: "Получаешь d3 урона; следующая проверка Плавания труднее на 1."
              en: "You take d3 damage, and your next Swimming check is 1 harder."
            effects:
              - { do: hurt, dice: d3 }
              - { do: modifier, value: 1, uses: 1, cause: fatigue, scope: { actions: [swimming] } }
          - id: cramp
            faces: [4, 5]
            title: { ru: "Судорога", en: "Cramp" }
            narration:
              ru: "Икру сводит так, будто в неё вцепилась щука. Ты вертишься на месте, забыв, в какой стороне берег."
              en: "Your calf knots as though a pike had it. You spin in place and forget which way the bank is."
            summary:
              ru: "Теряешь ход. Плавание труднее на 2 до короткого отдыха."
              en: "You lose a turn. Swimming is 2 harder until a short rest."
            effects:
              - { do: status, status: stunned, until: next-turn-end }
              - { do: modifier, value: 2, cause: injury, scope: { actions: [swimming] }, until: short-rest }
          - id: swept-away
            faces: [2, 3]
            title: { ru: "Унесло", en: "Swept away" }
            narration:
              ru: "Спутники на берегу делаются всё меньше и машут всё отчаяннее. Останавливает тебя камень."
              en: "Your companions on the bank grow smaller and wave harder. What stops you is a rock."
            summary:
              ru: "Получаешь d6 урона и выбираешься далеко от своих. Всё труднее на 1, пока не отогреешься."
              en: "You take d6 damage and land far from the others. Everything is 1 harder until you warm up."
            effects:
              - { do: hurt, dice: d6 }
              - { do: modifier, value: 1, cause: chill, until: { story: warmed } }
          - id: going-under
            faces: 1
            title: { ru: "Ко дну", en: "Going under" }
            narration:
              ru: "Шум стихает разом. Светлое пятно над головой уменьшается, и мимо плывут твои собственные пузыри."
              en: "The noise stops all at once. The bright patch overhead shrinks, and your own bubbles drift past."
            summary:
              ru: "Бросай d8 Пучины."
              en: "Roll the d8 of the Deep."
            next: deep
      - id: deep
        name: { ru: "Пучина", en: "The Deep" }
        die: 8
        rows:
          - id: washed-ashore
            faces: [6, 8]
            title: { ru: "Выбросило на берег", en: "Washed ashore" }
            narration:
              ru: "Ты приходишь в себя щекой на гальке. Чайка, уже строившая на тебя планы, отходит с обиженным видом."
              en: "You come round with your cheek on the shingle. A gull that had plans for you stalks off, offended."
            summary:
              ru: "Поклажа утонула. На d6 дней Дыхание ниже на 1."
              en: "Your baggage is gone. Breath is 1 lower for d6 days."
            effects:
              - { do: score, attributes: [breath], value: -1, until: { days: d6 } }
              - { do: prompt, text: { ru: "Реши, что из поклажи осталось на дне.", en: "Decide which baggage stays on the bottom." } }
          - id: water-fear
            faces: [4, 5]
            title: { ru: "Страх воды", en: "Dread of water" }
            narration:
              ru: "Тебя откачали, но глубина осталась внутри. Теперь она смотрит на тебя даже из ведра."
              en: "They get the water out of you, but not the depth. Now it looks back at you even from a bucket."
            summary:
              ru: "Плавание труднее на 2, пока не вернётся душевный покой."
              en: "Swimming is 2 harder until peace of mind is restored."
            effects:
              - { do: modifier, value: 2, cause: fear, scope: { actions: [swimming] }, until: { story: rehabilitation } }
          - id: dragged-down
            faces: [2, 3]
            title: { ru: "Вдвоём на дно", en: "Two go down" }
            narration:
              ru: "Кто-то протягивает тебе руку, и ты карабкаешься по нему, как по лестнице. Кто это был, ты поймёшь потом."
              en: "Someone holds out a hand, and you climb them like a ladder. You will work out later who it was."
            summary:
              ru: "Ты и один союзник получаете по d10 урона; тебя придётся нести."
              en: "You and one ally take d10 damage each, and you have to be carried."
            effects:
              - { do: hurt, dice: d10 }
              - { do: hurt, who: ally, dice: d10 }
              - { do: status, status: needs-carrying, until: { story: rescue } }
          - id: drowned
            faces: 1
            title: { ru: "Тихая вода", en: "Still water" }
            narration:
              ru: "Круги расходятся, доходят до берега и кончаются. Остальные ещё долго смотрят на это место."
              en: "The rings spread, reach the bank and end. The others go on watching the spot for a long time."
            summary:
              ru: "Утонул персонаж или его ещё можно откачать, говорит мастер."
              en: "The GM says whether the character has drowned or can still be revived."
            effects:
              - { do: death }
      - id: failure
        rows:
          - id: failure
            title: { ru: "Провал", en: "Failure" }
            summary:
              ru: "Вода возвращает тебя туда, откуда всё началось. Каждый новый заплыв труднее на 1."
              en: "The water puts you back where you began. Each new try is 1 harder."
            effects:
              - { do: retry }
      - id: partial
        die: 4
        rows:
          - id: soaked
            faces: 4
            title: { ru: "Всё промокло", en: "Soaked through" }
            narration:
              ru: "Ты на том берегу. Из сумки выливается полведра воды и выпрыгивает малёк."
              en: "You are across. Half a bucket of water pours from your bag, and a minnow with it."
            summary:
              ru: "Ты у цели, но что-то из вещей испорчено водой."
              en: "You arrive, but the water has ruined something that you carry."
            effects:
              - { do: prompt, text: { ru: "Что размокло: карта, порох, хлеб?", en: "What is ruined: the map, the powder, the bread?" } }
          - id: downstream
            faces: 3
            title: { ru: "Снесло", en: "Downstream" }
            narration:
              ru: "Берег тот самый, а вот место совсем другое. И крапива тут выше головы."
              en: "It is the right bank, but quite the wrong part of it. The nettles here are over your head."
            summary:
              ru: "Ты выбираешься в стороне от цели и теряешь время."
              en: "You land some way off, and lose time."
            effects:
              - { do: prompt, text: { ru: "Расскажи, куда вынесло персонажа.", en: "Say where the character comes ashore." } }
          - id: winded
            faces: 2
            title: { ru: "На последнем вдохе", en: "On the last breath" }
            narration:
              ru: "На сушу ты выходишь на четвереньках и не видишь причин вставать."
              en: "You leave the water on all fours, and see no reason to get up."
            summary:
              ru: "Ты у цели; следующая проверка до короткого отдыха труднее на 1."
              en: "You arrive; your next check before a short rest is 1 harder."
            effects:
              - { do: modifier, value: 1, uses: 1, cause: fatigue, until: short-rest }
          - id: shivering
            faces: 1
            title: { ru: "Зуб на зуб не попадает", en: "Chattering teeth" }
            narration:
              ru: "Ты пытаешься сказать, что вода отличная, но выходит только дробь."
              en: "You try to say that the water is lovely, and produce a drum roll."
            summary:
              ru: "Ты у цели, но Мелкая моторика труднее на 1, пока не отогреешься."
              en: "You arrive, but Fine Motor checks are 1 harder until you warm up."
            effects:
              - { do: modifier, value: 1, cause: chill, scope: { attributes: [fine-motor] }, until: { story: warmed } }
      - id: success
        rows:
          - id: success
            title: { ru: "Успех", en: "Success" }
            summary:
              ru: "Заплыв удался. Следующий заплыв в этой сцене легче на 1."
              en: "You get where you were going. Your next swim in this scene is 1 easier."
            effects:
              - { do: modifier, value: -1, uses: 1, stacking: small, scope: { actions: [swimming] }, until: scene }
      - id: triumph
        die: 20
        rows:
          - id: like-a-fish
            faces: [1, 15]
            title: { ru: "Как рыба", en: "Like a fish" }
            narration:
              ru: "Течение, которое мешает всем, тебя подвозит. Остаётся только вовремя сойти."
              en: "The current that fights everyone else gives you a lift. All you have to do is get off in time."
            summary:
              ru: "Ты у цели и получаешь 1 очко Арбитриума."
              en: "You arrive, and gain 1 Arbitrium point."
            effects:
              - { do: points, amount: 1 }
          - id: ferryman
            faces: [16, 19]
            title: { ru: "Переправа", en: "The crossing" }
            narration:
              ru: "Ты выходишь из воды с концом верёвки в зубах. Остальным достаточно за неё держаться."
              en: "You wade out with a rope in your teeth. The others need only hold on to it."
            summary:
              ru: "Союзники переправляются здесь без бросков. Тебе 1 очко Арбитриума."
              en: "Allies cross here with no roll. You gain 1 Arbitrium point."
            effects:
              - { do: auto-success, who: place, scope: { actions: [swimming], tag: route, alliesOnly: true } }
              - { do: points, amount: 1 }
          - id: river-kin
            faces: 20
            title: { ru: "Родня водяному", en: "Kin to the river" }
            narration:
              ru: "Рыбаки снимают шапки. К вечеру вся деревня будет знать, что у тебя жабры."
              en: "The fishermen take off their caps. By nightfall the whole village will know that you have gills."
            summary:
              ru: "Сегодня три заплыва удаются сами. Тебе 2 очка Арбитриума, одно можно подарить."
              en: "Three swims today succeed by themselves. You gain 2 Arbitrium points, and may give one away."
            effects:
              - { do: auto-success, uses: 3, scope: { actions: [swimming] }, until: day }
              - { do: points, amount: 2, gift: 1 }
