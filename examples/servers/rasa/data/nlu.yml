version: "3.1"
nlu:
  - lookup: size
    examples: |
      - small
      - medium
      - large
  - lookup: topping
    examples: |
      - ham
      - mushroom
      - pepperoni
  - intent: order
    examples: |
      - i want to order a pizza
      - i would like a [large](size) pizza with [ham](topping)
      - [small](size)
      - [medium](size)
      - [large](size)
      - [ham](topping)
      - [mushroom](topping)
      - [pepperoni](topping)
      - [small](size) size please
      - the size is [medium](size)
      - with [mushroom](topping) topping
      - no [pepperoni](topping)
      - i need it with [large](size) size
      - how about [ham](topping)
      - i said [small](size)
  - intent: ask_price
    examples: |
      - price
      - price please
      - what is the price
      - can i have the price
      - could you tell me the price
      - i need the price
      - and the price
      - how much is it
  - intent: goodbye
    examples: |
      - bye
      - goodbye
      - good bye
      - thank you goodbye
      - thanks bye
      - okay thank you good bye
  - intent: other
    examples: |
      - um
      - hello
      - hang on a moment
      - what
      - yes
      - help
