# An example of ours, to show the format. It is not IDE4's own rule.
# Low rolls are good, and scores run 1–20:  ide4 core load examples/roll-under.yaml
core:
  name: { ru: пример броска «под значение», en: example roll-under core }
  # Labels it as a stand-in wherever its odds show. Leave it out of the game's real rule.
  house: true
  rollUnder: true
  scores: { min: 1, max: 20, usual: 10 }
  maxMastery: 5
  perScore: 2
  perMastery: 4
  perExcess: 5
  levels:
    - { id: 1, triumph: 1-10, successUpTo: 80, partialUpTo: 90, tragedy: 00 }
    - { id: 2, triumph: 1-7, successUpTo: 65, partialUpTo: 80, tragedy: 99-00 }
    - { id: 3, triumph: 1-5, successUpTo: 50, partialUpTo: 70, tragedy: 98-00 }
    - { id: 4, triumph: 1-3, successUpTo: 35, partialUpTo: 60, tragedy: 97-00 }
    - { id: 5, triumph: 1-2, successUpTo: 25, partialUpTo: 50, tragedy: 96-00 }
    - { id: 6, triumph: 1, successUpTo: 15, partialUpTo: 40, tragedy: 95-00 }
    - { id: 7, successUpTo: 1, tragedy: 91-00, unadjusted: true }
