chapter: Words
x-note: hi
cards:
  - id: hall
    text: "Hall {card back}. 2d6 \\{icon x}"
    steps: [{add: {count: 1, d6: 1, a-1: 1}}, {set: {2d6: 1, 10: 1}}, {if: "count >= 1 and d6 == 1 and a-1 > -1 and 2d6>0", then: [{draw: item}]}, {challenge: roll, text: Try, win: [{say: Yes}], lose: [{danger: 1}]}]
    choices: [{text: On, to: back, if: "has item and 10 >= 1"}, {text: No, to: any, if: otherwise}, {text: B, to: any, if: "flag == 0 and not has all"}]
  - {id: back, text: B., steps: [{discard: item},{draw: all}], choices: [{text: On, to: any}]}
  - {id: any, text: End., goal: true, returns: [{text: Again, to: hall}]}
clues:
  - {id: item, kind: item, name: Thing, text: T., booster: {type: roll, bonus: 1}}
  - {id: all, kind: item, name: All, text: T., use: [{add: {flag: 1}}]}
