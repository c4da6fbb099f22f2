tasks:
  order_pizza:
    slots:
      size: [small, medium, large]
      topping: [ham, mushroom, pepperoni]
    requests: [price]
