category: lists
tests:
  - sentences: ["Stick parsnips on the shopping list", "We're out of parsnips, put them on the shopping list", "I need to buy parsnips"]
    expect_changes: {todo.shopping: {state: 4, open_items: [butter, leeks, tea bags, parsnips]}}
  - sentences: ["Add oats, golden syrup and raisins to the shopping list"]
    expect_changes: {todo.shopping: {state: 6, open_items: [butter, leeks, tea bags, oats, golden syrup, raisins]}}
  - sentences: ["Put walking boots on my packing list"]
    expect_changes: {todo.packing: {state: 2, open_items: [passport, walking boots]}}
  - {sentences: ["Run through the shopping list for me", "What have we got on the shopping list so far?"], expect_words: [butter, leeks, tea bags], forbid_words: [passport]}
  - {sentences: ["How many things are there on the shopping list now?"], expect_words: [["3", three]]}
  - {sentences: ["Are leeks on the shopping list?"], expect_words: [["yes", leeks]], forbid_words: ["no"]}
  - sentences: ["Tick the leeks off the shopping list", "Take leeks off the shopping list", "I've bought the leeks, cross them off"]
    expect_changes: {todo.shopping: {state: 2, open_items: [butter, tea bags]}}
  - sentences: ["Wipe the whole packing list"]
    expect_changes: {todo.packing: 0}
  - sentences: ["Take anchovies off the shopping list"]
    expect_words: [anchovies]
  - steps:
      - {say: "Put sun cream on the list", expect_outcome: question}
      - {say: "The packing one", expect_changes: {todo.packing: {state: 2, open_items: [passport, sun cream]}}}
  - steps:
      - {say: "Add marmalade to the shopping list", expect_changes: {todo.shopping: 4}}
      - {say: "Whoops, undo that please", expect_changes: {todo.shopping: {state: 3, open_items: [butter, leeks, tea bags]}}}
  - steps:
      - say: "Start a new list called allotment"
      - say: "Add seed potatoes to the allotment list"
      - {say: "Read out the allotment list", expect_words: [seed potatoes]}
