category: list-items
context_room: Kitchen
tests:
  - sentences: ["Scrap the marmalade and write lemon curd in its place", "That marmalade entry wants to be lemon curd"]
    expect_changes: {todo.shopping: {state: 3, open_items: [lemon curd, two leeks, rawlplugs]}}
    expect_words: [marmalade, lemon curd]
  - sentences: ["Bump the two leeks up to five"]
    expect_changes: {todo.shopping: {state: 3, open_items: [marmalade, five leeks, rawlplugs]}}
  - sentences: ["Alter anchovies to sardines on the list, would you?"]
    expect_outcome: refused
    expect_words: [anchovies]
  - steps:
      - {say: "Jot twine on the shed list", expect_changes: {todo.shed: {state: 2, open_items: [creosote, twine]}}}
      - {say: "Hang on, have that say garden wire", expect_changes: {todo.shed: {state: 2, open_items: [creosote, garden wire]}}}
      - {say: "Oh, undo that one", expect_changes: {todo.shed: {state: 2, open_items: [creosote, twine]}}}
  - sentences: ["Shunt the rawlplugs across to the shed list", "Rawlplugs aren't shopping, move them to the shed list"]
    expect_changes:
      todo.shopping: {state: 2, open_items: [marmalade, two leeks]}
      todo.shed: {state: 2, open_items: [creosote, rawlplugs]}
  - sentences: ["Move the creosote across to the shed list"]
    expect_words: [already]
  - steps:
      - {say: "Could the creosote go on a different list?", expect_outcome: question}
      - say: "The shopping one, please"
        expect_changes:
          todo.shopping: {state: 4, open_items: [marmalade, two leeks, rawlplugs, creosote]}
          todo.shed: 0
  # This home has no phone set up.
  - sentences: ["Fire the shopping list over to my mobile", "I'm at the door, buzz the shed list to my phone"]
    expect_outcome: refused
    expect_words: [phone, read]
  - sentences: ["Gran changed her marmalade recipe again"]
    forbid_words: [changed]
