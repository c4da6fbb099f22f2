version: "3.1"
rules:
  - rule: start or change an order
    steps: [{intent: order}, {action: pizza_form}, {active_loop: pizza_form}]
  - rule: place the order
    condition: [{active_loop: pizza_form}]
    steps:
      - action: pizza_form
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: utter_ordered
  - rule: give the price
    steps: [{intent: ask_price}, {action: utter_price}]
  - rule: say goodbye
    steps: [{intent: goodbye}, {action: utter_goodbye}]
  - rule: anything else
    steps: [{intent: other}, {action: utter_default}]
