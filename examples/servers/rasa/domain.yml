version: "3.1"
intents: [order, ask_price, goodbye, other]
entities: [size, topping]
slots:
  size: {type: text, influence_conversation: false, mappings: [{type: from_entity, entity: size}]}
  topping: {type: text, influence_conversation: false, mappings: [{type: from_entity, entity: topping}]}
forms:
  pizza_form:
    required_slots: [size, topping]
responses:
  utter_ask_size:
    - text: How big should your pizza be?
      buttons:
        - {title: Small, payload: small}
        - {title: Medium, payload: medium}
        - {title: Large, payload: large}
  utter_ask_topping:
    - text: Which topping shall we put on it?
  utter_ordered:
    - text: Thanks! I've placed your order for a {size} pizza with {topping}.
  utter_price:
    - text: Every pizza costs 11 euros.
  utter_goodbye:
    - text: Bye for now.
  utter_default:
    - text: Sorry, I didn't catch that.
