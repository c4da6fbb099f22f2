# Written by `callersim fit`, which replaces it on the next fit into this folder.
# Words from the calls appear only if at least 3 different callers used them.
format: 1
source: fitted on DSTC2 train (Henderson, Thomson and Williams 2014), 1,612 calls by 138 callers
wer: 0.248
speakers: 0.32
hypotheses: 3
mendable: 0.649
mend: 0.313
confidence:
  right: [0.117, 0.357, 0.49, 0.612, 0.717, 0.798, 0.859, 0.904, 0.94, 0.962, 0.976, 0.986, 0.992, 0.996,
    0.998, 0.999, 1.0]
  one_error: [0.107, 0.202, 0.249, 0.286, 0.334, 0.395, 0.446, 0.498, 0.545, 0.6, 0.657, 0.726, 0.795,
    0.861, 0.922, 0.972, 1.0]
  more_errors: [0.102, 0.147, 0.176, 0.206, 0.241, 0.273, 0.304, 0.345, 0.389, 0.44, 0.497, 0.564, 0.625,
    0.689, 0.753, 0.843, 0.999]
  decay: 0.338
overlooks: {inform: 0.077, request: 0.096, confirm: 0.816, affirm: 0.169, thankyou: 0.976, bye: 0.004,
  reqalts: 0.144}
phantom: 0.771
phantoms: {ok: 103, can: 20, 'no': 19, 'yes': 17, the: 16, hi: 15, and: 14, cheap: 12, in: 12, i: 10,
  what: 9, is: 9, um: 7, it: 6, you: 5, i'm: 5, could: 5, thank: 5, food: 5, uh: 5, hello: 5, any: 4,
  looking: 4, hum: 4, post: 3, good: 3, greek: 3, what's: 3, bye: 3, oh: 3, hmm: 3}
moved: 0.0
domain_words: [address, afford, afghan, african, allright, american, anywhere, area, asian, australasian,
  australian, average, aware, b, bar, barbeque, basque, beer, belgian, binh, bistro, bites, brazilian,
  british, budget, cafe, caffe, cambridge, canapes, cantonese, caribbean, cash, castle, catalan, central,
  centre, charge, cheap, cheaper, cherry, chinese, chiquito, christmas, city, cocktail, code, collect,
  correct, corsica, court, creative, crossover, cuban, curry, da, danish, delete, dine, dish, drinks,
  e, east, eastern, efes, english, entrance, erm, european, expensive, f, fell, food, foods, french, fun,
  fusion, fyne, gastro, gastropub, german, god, golden, goodbye, greek, guest, guide, ha, halal, hearing,
  hill, house, huge, hum, hungarian, huntingdon, indian, indonesian, inexpensive, interesting, international,
  internet, irish, italian, j, jamaican, japanese, k, kind, king, korean, kosher, la, lebanese, located,
  m, malaysian, mall, margherita, mediterranean, menu, mexican, mm, moderate, moderately, modern, moroccan,
  name, north, northern, number, of, okey, options, oriental, p, panasian, parking, part, particular,
  pass, peas, perfect, persian, phone, phones, pickerel, pizza, plea, plies, ply, polish, polynesian,
  portuguese, post, price, priced, pricerange, prices, pub, range, re, reduce, repeat, restaurant, restaurants,
  romanian, russian, s, sala, scandinavian, schools, scottish, sea, seafood, sells, seoul, serve, served,
  serves, serving, singaporean, sir, sort, sounds, south, southern, spanish, spell, sri, st, stated, steakhouse,
  style, swedish, swiss, telephone, thai, thailand, thanh, the, thong, tiny, totally, tours, towards,
  tower, town, traditional, tree, turkish, tuscan, type, u, uhm, unusual, vegetarian, venetian, vietnamese,
  wanna, welsh, west, western, whatever, world, ya, yep]
seldom: [actually, afford, african, again, ah, all, allright, also, although, anywhere, are, asking, at,
  australasian, australian, average, aware, b, back, bad, bar, barbeque, basque, be, because, been, beer,
  before, being, belgian, better, binh, bistro, bites, budget, but, cafe, caffe, call, called, cambridge,
  can't, canapes, cannot, cantonese, car, caribbean, cash, castle, catalan, central, changed, charge,
  cheaper, cherry, child, chiquito, christmas, city, close, cocktail, coffee, collect, cool, correct,
  corsica, cost, court, creative, crossover, cuban, curry, da, danish, day, days, delete, did, different,
  dine, dish, done, down, drinks, e, eastern, eat, efes, eighteen, end, english, enough, entrance, er,
  erm, every, everything, f, far, fast, fell, few, fine, first, five, foods, free, from, full, fun, fusion,
  fyne, gastro, german, go, god, golden, gone, got, great, greek, guest, guide, ha, halal, hear, hearing,
  hello, help, her, here, hill, hmm, house, huge, hum, huntingdon, i'll, if, indonesian, inexpensive,
  interesting, internet, irish, it's, its, j, japanese, just, k, king, know, kosher, la, let's, light,
  little, located, look, m, malaysian, mall, margherita, mean, menu, middle, mind, mm, more, moroccan,
  most, much, my, name, near, needs, never, new, night, nor, northern, now, 'off', oh, okey, old, 'on',
  one, only, options, or, order, other, others, out, over, p, panasian, parking, particular, pass, pay,
  peas, perfect, persian, phones, pickerel, pizza, place, plea, plies, ply, polish, polynesian, pounds,
  pretty, pricerange, prices, probably, problem, quite, re, reach, reading, really, reduce, repeat, rest,
  restaurants, right, road, romanian, russian, s, sala, say, saying, says, scandinavian, school, schools,
  scottish, sea, seafood, see, sells, seoul, served, she, shop, side, singaporean, sir, so, some, something,
  sorry, sort, sound, sounds, southern, spell, sri, st, start, stated, stay, steakhouse, stop, street,
  style, sure, swiss, system, tea, telephone, tell, telling, thailand, thanh, thanks, that's, them, then,
  there's, these, they, think, this, thong, those, though, thought, three, through, time, tiny, told,
  tonight, too, totally, tours, toward, towards, tower, traditional, tree, try, trying, u, uhm, understand,
  unusual, use, using, vegetarian, venetian, very, wanna, was, we, well, welsh, western, whatever, when,
  where's, whether, which, while, who, why, will, with, working, world, wrong, ya, year, yep, you'll,
  your, yourself]
follows:
  ^: {thank: 1498, what: 822, i: 724, i'm: 507, phone: 486, what's: 469, 'yes': 351, can: 340, address: 317,
    and: 313, how: 290, is: 233, any: 232, the: 230, okay: 193, ok: 181, 'no': 151, cheap: 144, uh: 124,
    anything: 109, expensive: 104, post: 95, don't: 90, doesn't: 82, north: 82, hi: 80, moderate: 77,
    it: 74, a: 73, moderately: 71, type: 70, um: 69, in: 69, south: 66, price: 64, east: 62, indian: 59,
    may: 57, west: 56, italian: 50, goodbye: 50, chinese: 49, could: 42, asian: 42, $: 41, looking: 41,
    european: 41, i'd: 40, you: 37, british: 36, does: 35, area: 33, good: 32, where: 31, yeah: 30, mediterranean: 29,
    that: 27, do: 26, restaurant: 26, right: 25, centre: 24, are: 24, ah: 23, turkish: 23, vietnamese: 23,
    korean: 22, thai: 21, spanish: 20, portuguese: 20, french: 20, modern: 19, gastro: 19, gastropub: 18,
    oh: 17, international: 17, cantonese: 16, food: 16, that's: 15, not: 15, great: 15, hello: 15, to: 15,
    there: 14, give: 13, greek: 13, call: 13, telephone: 13, polynesian: 12, bye: 12, mexican: 12, pub: 11,
    for: 10, polish: 10, which: 10, sorry: 10, english: 10, creative: 10, an: 10, irish: 10, care: 9,
    traditional: 9, danish: 9, seafood: 9, australian: 9, corsica: 9, canapes: 9, vegetarian: 8, cheaper: 8,
    world: 8, but: 8, well: 8, barbeque: 8, scandinavian: 8, halal: 8, just: 8, 'on': 8, caribbean: 8,
    japanese: 7, cherry: 7, jamaican: 7, eastern: 7, part: 7, please: 7, christmas: 7, persian: 7, romanian: 7,
    basque: 6, cuban: 6, unusual: 6, kosher: 6, serving: 6, budget: 6, hmm: 6, belgian: 6, german: 6,
    repeat: 6, or: 6, american: 5, range: 5, bistro: 5, tuscan: 5, swedish: 5, about: 5, need: 5, anywhere: 5,
    stop: 5, so: 5, every: 5, tell: 5, bar: 5, welsh: 5, malaysian: 5, cool: 5, you'll: 5, of: 5, brazilian: 4,
    moroccan: 4, lebanese: 4, have: 4, afghan: 4, with: 4, oriental: 4, correct: 4, am: 4, start: 4, want: 4,
    african: 4, venetian: 4, russian: 3, where's: 3, sure: 3, hungarian: 3, steakhouse: 3, try: 3, code: 3,
    swiss: 3, town: 3, asking: 3, like: 3, very: 3, should: 3, dish: 3, scottish: 3}
  a: {restaurant: 358, moderately: 197, cheap: 168, expensive: 107, $: 25, cheaper: 10, moderate: 9, korean: 8,
    chinese: 6, vietnamese: 5, indian: 5, polynesian: 4, european: 4, asian: 4, modern: 4, bar: 3, portuguese: 3}
  about: {indian: 50, the: 49, chinese: 37, asian: 32, italian: 27, european: 26, a: 25, portuguese: 18,
    british: 17, vietnamese: 15, korean: 13, modern: 12, $: 12, turkish: 10, french: 9, north: 8, in: 8,
    price: 8, spanish: 7, mediterranean: 6, thai: 6, gastropub: 6, any: 6, one: 4, greek: 4, international: 3}
  address: {$: 924, and: 178, phone: 71, please: 33, the: 20, of: 10, for: 6}
  afghan: {food: 6, $: 3}
  african: {food: 13, $: 3}
  again: {$: 7}
  ah: {how: 3, i: 3}
  all: {$: 7}
  allright: {$: 3}
  am: {looking: 71, $: 7}
  american: {food: 19, $: 13}
  an: {expensive: 42, moderately: 8, asian: 4}
  and: {the: 206, phone: 136, post: 74, address: 36, what's: 32, $: 31, price: 28, what: 25, it: 25, area: 15,
    type: 10, i: 8, that: 3, their: 3, a: 3}
  another: {restaurant: 3}
  any: {$: 124, area: 52, kind: 31, part: 24, price: 20, food: 19, type: 15, other: 10, restaurant: 9,
    address: 4}
  anything: {else: 238, $: 11}
  anywhere: {$: 5}
  are: {there: 18, $: 3, you: 3, restaurant: 3}
  area: {$: 149, is: 18, that: 14, of: 12}
  asian: {oriental: 76, food: 16, $: 14}
  australasian: {$: 3}
  australian: {food: 7, $: 6}
  austrian: {food: 3}
  back: {$: 4}
  bad: {$: 8}
  bar: {$: 16}
  barbeque: {food: 6, $: 4}
  basque: {food: 14, $: 3}
  be: {in: 17, $: 6, cheap: 3}
  belgian: {food: 9, $: 4}
  bistro: {food: 5, $: 5}
  brazilian: {$: 4}
  british: {food: 59, $: 13, restaurant: 4}
  but: {i: 3}
  bye: {$: 578, bye: 5}
  call: {$: 6, them: 5}
  called: {$: 7}
  can: {i: 294, you: 54, $: 15, have: 8, call: 4, food: 4, the: 4, be: 3, address: 3}
  canapes: {food: 9, $: 4}
  cannot: {$: 5}
  cantonese: {$: 11, food: 10}
  care: {$: 378, about: 17}
  caribbean: {food: 14, $: 5}
  centre: {$: 55, of: 29, part: 15, that: 9, area: 6}
  cheap: {restaurant: 243, $: 85, price: 14, food: 5}
  cheaper: {restaurant: 12, $: 5}
  cherry: {$: 6}
  chinese: {food: 83, $: 37, restaurant: 5}
  christmas: {food: 11}
  city: {$: 5}
  code: {$: 310, please: 12, of: 6}
  cool: {$: 4}
  correct: {$: 6}
  corsica: {food: 10, $: 7}
  cost: {$: 3}
  could: {you: 21, i: 18}
  creative: {food: 19}
  crossover: {food: 6}
  cuban: {food: 14, $: 3}
  danish: {food: 16, $: 6}
  dish: {$: 4}
  do: {you: 27, they: 26, not: 6}
  does: {it: 58, not: 3, the: 3}
  doesnt: {matter: 158}
  dont: {care: 400, $: 14, want: 9, mind: 5, know: 4}
  east: {part: 153, $: 62, of: 12}
  eastern: {$: 14}
  else: {$: 243}
  english: {food: 18, $: 5}
  european: {food: 74, $: 57, type: 5}
  expensive: {restaurant: 187, $: 81, expensive: 5, price: 4}
  find: {a: 94, an: 7, $: 4}
  fine: {$: 4}
  food: {$: 1480, in: 47, does: 34, do: 23, is: 21, restaurant: 8, please: 5, i: 4, that: 3}
  for: {a: 529, $: 31, an: 25, cheap: 12, restaurant: 8, expensive: 7, that: 6, in: 6, world: 5, moderately: 5,
    food: 4, swedish: 3, type: 3, hungarian: 3}
  free: {food: 3}
  french: {food: 37, $: 13}
  from: {$: 3}
  full: {$: 5}
  fusion: {food: 11}
  gastro: {pub: 19, $: 7}
  gastropub: {$: 27, food: 12, restaurant: 3}
  german: {food: 13, $: 3}
  get: {the: 57, a: 4, $: 3}
  give: {me: 41}
  go: {back: 4}
  good: {bye: 537, $: 20, i: 4}
  goodbye: {$: 1026, thank: 4, bye: 4}
  great: {$: 5, thank: 4}
  greek: {food: 19, $: 6, restaurant: 3}
  halal: {$: 7, food: 6}
  have: {the: 225, a: 21, their: 10, its: 10, $: 6, what: 3, anything: 3}
  hello: {$: 8}
  help: {$: 11}
  hi: {i'm: 39, i: 15, $: 7, i'd: 6, am: 3}
  hill: {$: 7}
  how: {about: 318}
  hungarian: {food: 11}
  i: {don't: 347, have: 253, want: 179, get: 75, am: 75, need: 72, would: 62, like: 21, $: 18, find: 9,
    looking: 9, do: 6, i: 4, will: 3}
  id: {like: 55}
  im: {looking: 580, not: 7, sorry: 3}
  in: {the: 721, any: 35, north: 29, $: 26, east: 12, south: 12, west: 9, town: 8, eastern: 4, a: 4, centre: 3,
    ok: 3}
  indian: {food: 94, $: 38, type: 7, restaurant: 6}
  indonesian: {food: 8}
  international: {food: 25, $: 11}
  irish: {food: 11, $: 5}
  is: {the: 489, there: 173, it: 64, that: 39, $: 19, their: 13, a: 3, served: 3}
  it: {doesn't: 71, serve: 47, $: 34, should: 34, in: 19, is: 8, expensive: 6, moderately: 4, cheap: 3,
    called: 3}
  italian: {food: 52, $: 40, restaurant: 3}
  its: {address: 13, phone: 9}
  jamaican: {food: 9, $: 5}
  japanese: {food: 12, $: 8}
  kind: {of: 56, $: 16}
  know: {$: 9, the: 3}
  korean: {food: 43, $: 19, restaurant: 9}
  kosher: {food: 11, $: 3}
  lebanese: {food: 9, $: 4}
  like: {a: 71, to: 35, the: 5, an: 4, $: 4}
  looking: {for: 679, $: 14, looking: 3, a: 3}
  malaysian: {food: 9, $: 3}
  matter: {$: 155}
  may: {i: 58}
  me: {the: 26, a: 7, $: 4}
  mean: {$: 5}
  mediterranean: {food: 30, $: 19}
  menu: {$: 11}
  mexican: {food: 13, $: 8, restaurant: 3}
  middle: {$: 4}
  mind: {$: 5}
  moderate: {$: 64, price: 18, priced: 11, restaurant: 7, please: 4}
  moderately: {priced: 283, price: 28, $: 15}
  modern: {european: 45}
  moroccan: {food: 7}
  name: {$: 5}
  need: {a: 40, the: 9, $: 7, to: 4, an: 3}
  needs: {to: 3}
  'no': {$: 110, i: 9, i'm: 5, thank: 4, for: 3, any: 3}
  north: {part: 170, $: 78, american: 26, of: 13}
  not: {$: 6, care: 5, area: 4, matter: 3}
  now: {$: 7}
  number: {$: 1177, and: 131, please: 53, of: 7, for: 6, price: 3}
  of: {town: 718, food: 292, the: 34, $: 12, that: 5, it: 5, hill: 4, a: 4, restaurant: 3}
  oh: {$: 4}
  ok: {$: 40, thank: 32, ok: 17, i: 10, what's: 10, can: 7, what: 7, good: 5, thanks: 4, there: 3, and: 3,
    the: 3, of: 3, i'm: 3, part: 3, that's: 3}
  okay: {thank: 45, $: 29, can: 22, how: 15, what's: 12, and: 11, what: 8, uh: 6, phone: 4, i: 3, address: 3}
  'on': {the: 10, $: 7}
  one: {$: 15, that: 5}
  options: {$: 4}
  or: {$: 5}
  oriental: {$: 51, food: 18, type: 7, restaurant: 5}
  other: {restaurant: 6}
  over: {$: 4}
  part: {of: 654, $: 81}
  persian: {food: 8}
  phone: {number: 1349, $: 7}
  please: {$: 145}
  polish: {food: 9, $: 5}
  polynesian: {food: 13, $: 4}
  portuguese: {food: 35, $: 24}
  post: {code: 325, $: 4}
  price: {range: 229, $: 51, restaurant: 14}
  priced: {restaurant: 228, $: 39, in: 8}
  pub: {$: 19, food: 12}
  range: {$: 221, please: 5}
  repeat: {that: 9, $: 3}
  rest: {$: 4}
  restaurant: {in: 638, $: 276, that: 205, serving: 54, and: 22, with: 10, serves: 8, the: 4, south: 4,
    that's: 4, what: 4, west: 4, please: 3, east: 3, you: 3}
  right: {$: 27}
  romanian: {food: 9, $: 5}
  russian: {food: 5}
  scandinavian: {food: 7, $: 4}
  school: {$: 13}
  scottish: {food: 7}
  sea: {food: 4}
  seafood: {$: 17}
  see: {$: 3}
  serve: {$: 57, thai: 4, gastropub: 3}
  served: {$: 5}
  serves: {$: 27, european: 12, french: 11, korean: 10, portuguese: 10, turkish: 10, chinese: 9, cuban: 8,
    danish: 7, vietnamese: 7, basque: 7, indian: 7, british: 7, spanish: 7, mediterranean: 7, seafood: 6,
    traditional: 6, greek: 6, international: 6, asian: 5, italian: 5, thai: 5, unusual: 5, creative: 5,
    hungarian: 4, english: 4, german: 4, belgian: 4, corsica: 4, african: 4, japanese: 4, lebanese: 3,
    caribbean: 3, tuscan: 3, afghan: 3, polynesian: 3, gastro: 3, malaysian: 3, scottish: 3, bistro: 3,
    canapes: 3, gastropub: 3, vegetarian: 3, welsh: 3}
  serving: {$: 7, corsica: 3, british: 3, international: 3, italian: 3, turkish: 3, fusion: 3, world: 3,
    french: 3, indian: 3}
  shop: {$: 5}
  should: {serve: 20, be: 17}
  side: {of: 6}
  so: {$: 8}
  some: {$: 3}
  something: {in: 5}
  sorry: {$: 8}
  south: {part: 203, $: 54, of: 16}
  southern: {$: 3}
  spanish: {food: 24, $: 16, restaurant: 6}
  start: {over: 4, $: 3}
  steakhouse: {food: 5, $: 4}
  stop: {$: 5}
  swedish: {food: 8, $: 3}
  swiss: {food: 8}
  tea: {shop: 5}
  telephone: {number: 25, $: 4}
  tell: {me: 5, $: 5}
  thai: {food: 36, $: 10}
  thailand: {$: 4}
  thank: {you: 1625, $: 3}
  that: {serves: 323, $: 73, serve: 5, that: 4, very: 4, there's: 4, one: 3, the: 3, in: 3, there: 3}
  thats: {ok: 3, right: 3}
  the: {address: 817, phone: 625, south: 197, north: 167, post: 149, east: 146, west: 126, price: 107,
    centre: 82, area: 42, $: 40, type: 17, restaurant: 13, telephone: 13, cheap: 13, town: 12, moderately: 11,
    menu: 9, the: 8, number: 6, eastern: 6, korean: 6, moderate: 5, food: 5, expensive: 4, city: 4, any: 3,
    name: 3}
  their: {address: 28, phone: 12}
  them: {$: 5}
  then: {$: 9}
  there: {anything: 127, $: 49, any: 38, a: 8, another: 6}
  they: {serve: 25}
  to: {find: 86, the: 6, eat: 4, a: 4, be: 4, $: 4, go: 3, thank: 3}
  town: {$: 596, that: 84, serving: 22, please: 7, and: 6}
  traditional: {food: 13, $: 6}
  turkish: {food: 29, $: 22, restaurant: 4}
  tuscan: {food: 4, $: 4}
  type: {of: 240, $: 11}
  uh: {$: 17, what's: 15, i'm: 15, i: 12, thank: 7, 'no': 6, a: 5, centre: 5, the: 5, doesn't: 3, is: 3,
    can: 3, in: 3}
  um: {$: 31, thank: 3, what's: 3, i: 3, is: 3, how: 3, it: 3, yeah: 3}
  unusual: {food: 10}
  use: {$: 3}
  vegetarian: {food: 9, $: 6}
  venetian: {food: 4, $: 3}
  vietnamese: {food: 43, $: 13}
  want: {a: 62, to: 61, the: 9, an: 7, $: 6, indian: 4, chinese: 4, find: 3}
  well: {$: 11}
  welsh: {food: 10, $: 3}
  west: {part: 147, $: 40, of: 7}
  western: {$: 4}
  what: {is: 496, about: 125, type: 97, kind: 40, area: 37, part: 17, $: 15, are: 7, the: 6, price: 4}
  whats: {the: 522, their: 17, its: 8, what's: 4, $: 4}
  where: {$: 19, is: 15, it: 3}
  which: {$: 3}
  who: {$: 5}
  will: {$: 8}
  with: {the: 3}
  world: {food: 18, $: 4}
  would: {like: 64}
  yeah: {$: 22, i'm: 4, i: 4}
  'yes': {$: 308, i: 8, that: 6, i'm: 6, in: 6}
  you: {goodbye: 977, good: 510, $: 102, bye: 30, have: 27, give: 20, repeat: 12, can: 9, cannot: 7, restaurant: 5,
    know: 4, food: 4, the: 4, i: 4, ok: 4, a: 3, what: 3, don't: 3, for: 3, all: 3, find: 3, that's: 3,
    to: 3}
  youll: {good: 6}
  your: {$: 3}
after:
  clean:
    '[$]':
      kept: 6118
      inserted: 78
      insertions: {food: 11, please: 8, and: 7, of: 5}
    address [$]:
      kept: 663
      inserted: 11
      insertions: {please: 5}
    american [$]: {kept: 11, inserted: 1}
    any [$]: {kept: 111, inserted: 1}
    anything [$]: {kept: 5, inserted: 1}
    area [$]: {kept: 85, inserted: 2}
    british [$]: {kept: 10, inserted: 1}
    cantonese [$]: {kept: 7}
    care [$]: {kept: 334, inserted: 3}
    cheap [$]: {kept: 67, inserted: 2}
    chinese [$]: {kept: 24, inserted: 1}
    code [$]: {kept: 198, inserted: 2}
    east [$]: {kept: 44, inserted: 1}
    else [$]: {kept: 212, inserted: 1}
    european [$]: {kept: 40}
    expensive [$]: {kept: 67, inserted: 2}
    food [$]: {kept: 871, inserted: 6}
    french [$]: {kept: 11}
    gastropub [$]: {kept: 19}
    goodbye [$]: {kept: 118, inserted: 1}
    indian [$]: {kept: 31}
    international [$]: {kept: 5, inserted: 1}
    irish [$]: {kept: 3, inserted: 1}
    italian [$]: {kept: 33}
    kind [$]: {kept: 15, inserted: 1}
    korean [$]: {kept: 14, inserted: 1}
    matter [$]: {kept: 123}
    mediterranean [$]: {kept: 17, inserted: 1}
    mexican [$]: {kept: 6}
    moderate [$]: {kept: 57}
    moderately [$]: {kept: 10, inserted: 1}
    north [$]: {kept: 51}
    number [$]:
      kept: 894
      inserted: 6
      insertions: {and: 3}
    okay [$]: {kept: 19}
    oriental [$]: {kept: 43, inserted: 2}
    part [$]: {kept: 22}
    please [$]: {kept: 44, inserted: 1}
    portuguese [$]: {kept: 18}
    price [$]: {kept: 11}
    priced [$]: {kept: 26}
    range [$]: {kept: 155}
    restaurant [$]: {kept: 135, inserted: 1}
    right [$]: {kept: 23}
    serve [$]: {kept: 25}
    serves [$]: {kept: 10, inserted: 2}
    serving [$]: {kept: 3, inserted: 1}
    south [$]: {kept: 44, inserted: 1}
    spanish [$]: {kept: 10}
    thai [$]: {kept: 6}
    that [$]: {kept: 16}
    the [$]: {kept: 6}
    town [$]: {kept: 263, inserted: 1}
    turkish [$]: {kept: 16}
    type [$]: {kept: 6}
    um [$]: {kept: 6}
    vietnamese [$]: {kept: 11, inserted: 1}
    west [$]: {kept: 34}
    yes [$]: {kept: 267, inserted: 2}
    you [$]: {kept: 52, inserted: 7}
    '[*]':
      kept: 25990
      substituted: 2966
      deleted: 1051
      inserted: 967
      heard_as: {goodbye: 840, can: 121, the: 116, ok: 90, a: 79, and: 72, centre: 69, i: 68, good: 61,
        'no': 57, what: 56, 'yes': 41, what's: 39, that: 33, any: 31, uh: 31, price: 30, in: 27, thank: 23,
        hi: 23, is: 22, gastro: 22, restaurant: 21, um: 20, ah: 18, type: 17, where: 17, chinese: 16,
        i'm: 16, yeah: 16, cheaper: 15, okay: 14, bye: 13, cheap: 12, could: 12, does: 12, it: 12, post: 12,
        oh: 11, for: 11, are: 11, an: 11, eastern: 11, there: 11, danish: 11, address: 10, barbeque: 10,
        of: 10, which: 9, to: 9, great: 9, that's: 9, about: 8, pub: 8, moderate: 8, hello: 8, how: 8,
        don't: 7, well: 7, do: 7, you: 7, want: 7, please: 7, area: 7, canapes: 7, phone: 7, sorry: 6,
        serve: 6, english: 6, its: 6, their: 6, polish: 6, greek: 6, halal: 6, very: 6, call: 6, i'd: 6,
        'on': 6, care: 5, but: 5, serves: 5, kind: 5, indian: 5, doesn't: 5, need: 5, so: 5, moderately: 5,
        town: 5, north: 5, food: 5, bar: 5, not: 5, you'll: 4, basque: 4, asian: 4, european: 4, stop: 4,
        every: 4, expensive: 4, spanish: 4, portuguese: 4, school: 4, tell: 4, like: 4, your: 4, allright: 4,
        menu: 4, have: 3, cannot: 3, range: 3, cantonese: 3, may: 3, number: 3, budget: 3, sure: 3, irish: 3,
        who: 3, british: 3, give: 3, or: 3, just: 3, am: 3, southern: 3, belgian: 3, cherry: 3, looking: 3,
        scottish: 3, welsh: 3}
      insertions: {i: 115, the: 101, ok: 77, a: 69, uh: 50, and: 44, can: 42, hi: 41, i'm: 37, what: 28,
        in: 24, post: 16, is: 14, to: 13, could: 12, thank: 12, yeah: 12, you: 11, of: 11, um: 10, 'yes': 9,
        it: 9, that: 8, not: 8, do: 7, what's: 7, 'no': 7, call: 7, hmm: 6, cheap: 5, okay: 5, phone: 4,
        give: 4, for: 4, care: 4, oh: 3, hello: 3, how: 3, where: 3, should: 3, any: 3, doesn't: 3, sorry: 3,
        about: 3}
    '[?]':
      kept: 41
      substituted: 116
      deleted: 31
      inserted: 38
      heard_as: {'no': 8, i: 4, european: 4, expensive: 4, restaurant: 4, address: 4, can: 3, indian: 3,
        moderately: 3, portuguese: 3, the: 3, that: 3}
      insertions: {ok: 4, can: 3, is: 3}
    ^ [?]:
      kept: 15
      substituted: 65
      deleted: 18
      inserted: 33
      heard_as: {'no': 7, i: 4}
      insertions: {ok: 4, can: 3}
    ^ [?] $:
      kept: 5
      substituted: 37
      deleted: 4
      inserted: 20
      heard_as: {'no': 7}
      insertions: {ok: 3}
    ^ [?] ?: {substituted: 2, deleted: 1, inserted: 1}
    ^ [?] food: {substituted: 6, inserted: 4}
    ^ [?] thank: {kept: 1, substituted: 1, inserted: 1}
    ^ [?] you: {substituted: 3, deleted: 1, inserted: 1}
    a [?]: {kept: 2, substituted: 5}
    about [?]: {kept: 1, substituted: 5, inserted: 1}
    and [?]: {substituted: 1, deleted: 2}
    for [?]: {kept: 1, deleted: 2}
    i [?]: {substituted: 3}
    modern [?]:
      substituted: 3
      heard_as: {european: 3}
    modern [?] $:
      substituted: 3
      heard_as: {european: 3}
    okay [?]: {kept: 1, substituted: 4}
    serves [?]: {substituted: 6, deleted: 2}
    serves [?] $: {substituted: 5, deleted: 1}
    the [?]: {kept: 3, substituted: 2}
    the [?] $: {kept: 2, substituted: 1}
    '[a]':
      kept: 504
      substituted: 34
      deleted: 19
      inserted: 7
      heard_as: {the: 7, an: 6, uh: 3}
    ^ [a]: {kept: 18, substituted: 13, deleted: 1, inserted: 4}
    ^ [a] cheap: {kept: 6, substituted: 3, deleted: 1, inserted: 1}
    ^ [a] moderately: {kept: 1, substituted: 3, inserted: 1}
    ^ [a] restaurant: {kept: 10, substituted: 2, inserted: 2}
    about [a]: {kept: 17, substituted: 1, deleted: 1}
    about [a] gastropub: {kept: 1, substituted: 1, deleted: 1}
    about [a] restaurant: {kept: 9}
    find [a]: {kept: 45}
    find [a] restaurant: {kept: 19}
    for [a]: {kept: 309, substituted: 8, deleted: 12, inserted: 1}
    for [a] ?: {kept: 3}
    for [a] cheap: {kept: 78, deleted: 4, inserted: 1}
    for [a] moderate: {kept: 3}
    for [a] moderately: {kept: 81, substituted: 4}
    for [a] restaurant: {kept: 131, substituted: 3, deleted: 4}
    get [a]: {kept: 2, substituted: 2, deleted: 1}
    have [a]: {kept: 4, substituted: 1}
    like [a]: {kept: 30, substituted: 1, inserted: 1}
    like [a] cheap: {kept: 7, inserted: 1}
    like [a] moderately: {kept: 5}
    like [a] restaurant: {kept: 13}
    me [a]: {kept: 3}
    need [a]: {kept: 25, substituted: 1}
    need [a] cheap: {kept: 7, substituted: 1}
    need [a] restaurant: {kept: 14}
    there [a]: {kept: 2, substituted: 1, deleted: 2}
    want [a]: {kept: 47, substituted: 3}
    want [a] cheap: {kept: 8, substituted: 1}
    want [a] moderately: {kept: 10, substituted: 1}
    '[about]': {kept: 411, substituted: 6, deleted: 3, inserted: 2}
    care [about]: {kept: 11}
    how [about]: {kept: 282, substituted: 2}
    how [about] a: {kept: 15}
    how [about] asian: {kept: 27, substituted: 2}
    how [about] chinese: {kept: 21}
    how [about] european: {kept: 14}
    how [about] indian: {kept: 34}
    how [about] italian: {kept: 19}
    how [about] korean: {kept: 13}
    how [about] portuguese: {kept: 10}
    how [about] thai: {kept: 13}
    how [about] the: {kept: 12}
    how [about] vietnamese: {kept: 16}
    what [about]: {kept: 115, substituted: 4, deleted: 3, inserted: 2}
    what [about] ?: {kept: 3, substituted: 1, inserted: 1}
    what [about] asian: {kept: 5}
    what [about] british: {kept: 6}
    what [about] chinese: {kept: 11}
    what [about] european: {kept: 7}
    what [about] gastropub: {kept: 3}
    what [about] indian: {kept: 13}
    what [about] italian: {kept: 9, substituted: 1}
    what [about] korean: {kept: 3, deleted: 1}
    what [about] thai: {kept: 7}
    what [about] the: {kept: 6, substituted: 2}
    what [about] turkish: {kept: 3}
    what [about] vietnamese: {kept: 7}
    '[addre]':
      substituted: 4
      inserted: 1
      heard_as: {address: 3}
    the [addre]: {substituted: 3}
    the [addre] $: {substituted: 3}
    '[address]':
      kept: 876
      substituted: 24
      deleted: 5
      inserted: 68
      insertions: {the: 33, i: 9, and: 7, ok: 5}
    ^ [address]:
      kept: 298
      substituted: 21
      deleted: 2
      inserted: 63
      insertions: {the: 31, i: 9, and: 6, ok: 5}
    ^ [address] $:
      kept: 259
      substituted: 20
      deleted: 2
      inserted: 57
      insertions: {the: 26, i: 9, and: 6, ok: 5}
    ^ [address] and: {kept: 24, substituted: 1, inserted: 4}
    ^ [address] phone: {kept: 15, inserted: 2}
    and [address]: {kept: 22, inserted: 2}
    and [address] $: {kept: 18, inserted: 2}
    and [address] please: {kept: 4}
    the [address]: {kept: 535, substituted: 1, deleted: 3, inserted: 1}
    the [address] $: {kept: 380, substituted: 1, deleted: 2, inserted: 1}
    the [address] and: {kept: 110}
    the [address] phone: {kept: 24, deleted: 1}
    the [address] please: {kept: 13}
    their [address]: {kept: 15, substituted: 1}
    their [address] $: {kept: 13, substituted: 1}
    '[afghan]': {kept: 6, substituted: 4, inserted: 1}
    ^ [afghan]: {kept: 4, substituted: 4, inserted: 1}
    ^ [afghan] $: {kept: 3, substituted: 2, inserted: 1}
    ^ [afghan] food: {kept: 1, substituted: 2}
    '[african]': {kept: 11, substituted: 1, inserted: 2}
    ^ [african]: {kept: 4, inserted: 2}
    ^ [african] food: {kept: 3, inserted: 2}
    serves [african]: {kept: 3}
    serves [african] food: {kept: 3}
    '[again]': {kept: 3, substituted: 1, deleted: 1}
    '[ah]': {kept: 1, substituted: 15, deleted: 4}
    ^ [ah]: {kept: 1, substituted: 14, deleted: 3}
    '[alright]': {substituted: 9, deleted: 2}
    ^ [alright]: {substituted: 9, deleted: 2}
    ^ [alright] thank: {substituted: 4}
    '[am]': {kept: 10}
    i [am]: {kept: 10}
    '[american]': {kept: 28, substituted: 1, inserted: 2}
    ^ [american]: {kept: 5}
    ^ [american] $: {kept: 5}
    north [american]: {kept: 21, substituted: 1, inserted: 1}
    north [american] $: {kept: 7, inserted: 1}
    north [american] food: {kept: 12}
    north [american] type: {kept: 2, substituted: 1}
    '[an]':
      kept: 37
      substituted: 73
      deleted: 9
      inserted: 2
      heard_as: {a: 64, and: 3}
    ^ [an]: {kept: 3, substituted: 3}
    ^ [an] expensive: {kept: 3, substituted: 2}
    about [an]: {kept: 2, substituted: 2}
    find [an]:
      kept: 4
      substituted: 6
      heard_as: {a: 6}
    find [an] expensive:
      kept: 4
      substituted: 6
      heard_as: {a: 6}
    for [an]:
      kept: 16
      substituted: 42
      deleted: 4
      inserted: 1
      heard_as: {a: 41}
    for [an] expensive:
      kept: 14
      substituted: 42
      deleted: 4
      inserted: 1
      heard_as: {a: 41}
    have [an]: {substituted: 6}
    like [an]:
      kept: 2
      substituted: 5
      deleted: 1
      inserted: 1
      heard_as: {a: 5}
    like [an] expensive:
      kept: 2
      substituted: 5
      deleted: 1
      heard_as: {a: 5}
    need [an]: {kept: 3, substituted: 2}
    need [an] expensive: {kept: 3, substituted: 2}
    there [an]: {kept: 1, substituted: 2, deleted: 1}
    want [an]:
      kept: 4
      substituted: 4
      deleted: 1
      heard_as: {a: 4}
    want [an] expensive:
      kept: 4
      substituted: 4
      heard_as: {a: 4}
    '[and]':
      kept: 389
      substituted: 28
      deleted: 84
      inserted: 4
      heard_as: {in: 5, can: 5, the: 4, any: 3}
    ^ [and]:
      kept: 180
      substituted: 18
      deleted: 44
      inserted: 1
      heard_as: {in: 5, can: 3, any: 3}
    ^ [and] ?: {kept: 2, deleted: 1}
    ^ [and] can: {kept: 2, deleted: 4}
    ^ [and] phone: {kept: 3, substituted: 1, deleted: 1}
    ^ [and] post: {kept: 3}
    ^ [and] price: {kept: 3}
    ^ [and] the:
      kept: 103
      substituted: 7
      deleted: 5
      heard_as: {any: 3}
    ^ [and] their: {kept: 13, deleted: 1, inserted: 1}
    ^ [and] what: {kept: 20, substituted: 3, deleted: 16}
    ^ [and] whats: {kept: 23, substituted: 2, deleted: 15}
    address [and]:
      kept: 116
      substituted: 4
      deleted: 13
      inserted: 2
      heard_as: {the: 3}
    address [and] phone:
      kept: 82
      substituted: 3
      deleted: 12
      inserted: 1
      heard_as: {the: 3}
    address [and] post: {kept: 16}
    address [and] postcode: {kept: 2, inserted: 1}
    address [and] the: {kept: 5, deleted: 1}
    number [and]: {kept: 78, substituted: 3, deleted: 6, inserted: 1}
    number [and] address: {kept: 24, substituted: 2, deleted: 3, inserted: 1}
    number [and] area: {kept: 7}
    number [and] post: {kept: 33, substituted: 1, deleted: 1}
    number [and] price: {kept: 10}
    number [and] type: {kept: 3}
    okay [and]: {kept: 9, substituted: 3, deleted: 8}
    okay [and] the: {kept: 3}
    okay [and] what: {kept: 1, substituted: 1, deleted: 1}
    you [and]: {kept: 2, deleted: 10}
    you [and] good: {kept: 2, deleted: 9}
    '[another]': {kept: 7, substituted: 5, inserted: 6}
    there [another]: {kept: 5, substituted: 2}
    '[any]':
      kept: 255
      substituted: 29
      deleted: 9
      inserted: 4
      heard_as: {can: 5, and: 5, in: 4}
    ^ [any]:
      kept: 215
      substituted: 25
      deleted: 6
      inserted: 4
      heard_as: {can: 5, and: 5, in: 4}
    ^ [any] $:
      kept: 110
      substituted: 16
      deleted: 2
      inserted: 2
      heard_as: {and: 5}
    ^ [any] area: {kept: 20, substituted: 2, inserted: 2}
    ^ [any] food: {kept: 6, substituted: 1, deleted: 1}
    ^ [any] kind: {kept: 29, substituted: 1}
    ^ [any] part: {kept: 18, substituted: 2}
    ^ [any] price: {kept: 15, deleted: 1}
    ^ [any] range: {kept: 2, substituted: 1}
    ^ [any] type: {kept: 13}
    about [any]: {kept: 4, substituted: 2}
    in [any]: {kept: 13, deleted: 1}
    in [any] area: {kept: 13, deleted: 1}
    there [any]: {kept: 20, deleted: 1}
    there [any] other: {kept: 10}
    '[anything]':
      kept: 224
      substituted: 22
      deleted: 1
      inserted: 9
      heard_as: {any: 9, 'no': 4, in: 4}
    ^ [anything]:
      kept: 98
      substituted: 15
      deleted: 1
      inserted: 9
      heard_as: {'no': 4, in: 4}
    ^ [anything] $: {kept: 5, substituted: 1, inserted: 2}
    ^ [anything] else:
      kept: 92
      substituted: 13
      deleted: 1
      inserted: 6
      heard_as: {'no': 4, in: 4}
    have [anything]: {kept: 3}
    have [anything] else: {kept: 3}
    there [anything]:
      kept: 121
      substituted: 7
      heard_as: {any: 7}
    there [anything] else:
      kept: 118
      substituted: 7
      heard_as: {any: 7}
    '[anywhere]': {kept: 3, substituted: 1}
    ^ [anywhere]: {kept: 3, substituted: 1}
    '[are]': {kept: 13, substituted: 6, deleted: 6}
    ^ [are]: {kept: 12, substituted: 3, deleted: 5}
    ^ [are] there: {kept: 11, substituted: 2, deleted: 5}
    '[area]':
      kept: 118
      substituted: 9
      inserted: 4
      heard_as: {every: 4}
    ^ [area]:
      kept: 23
      substituted: 7
      inserted: 4
      heard_as: {every: 4}
    ^ [area] $: {kept: 22, substituted: 5, inserted: 4}
    and [area]: {kept: 9}
    and [area] $: {kept: 8}
    any [area]: {kept: 37}
    any [area] $: {kept: 30}
    the [area]: {kept: 22, substituted: 1}
    what [area]: {kept: 24, substituted: 1}
    what [area] $: {kept: 4, substituted: 1}
    what [area] is: {kept: 17}
    what [area] of: {kept: 3}
    '[asian]': {kept: 70, substituted: 6, deleted: 6, inserted: 8}
    ^ [asian]: {kept: 37, substituted: 5, deleted: 4, inserted: 2}
    ^ [asian] $: {kept: 5, substituted: 2, deleted: 2, inserted: 2}
    ^ [asian] food: {kept: 2, substituted: 2, deleted: 1}
    ^ [asian] oriental: {kept: 30, substituted: 1}
    about [asian]: {kept: 27, substituted: 1, deleted: 1, inserted: 3}
    about [asian] food: {kept: 3, substituted: 1, deleted: 1, inserted: 1}
    about [asian] oriental: {kept: 24, inserted: 2}
    '[australian]': {kept: 9, substituted: 1, inserted: 1}
    ^ [australian]: {kept: 8, inserted: 1}
    ^ [australian] $: {kept: 5}
    ^ [australian] food: {kept: 3, inserted: 1}
    '[austrian]': {kept: 4, substituted: 1}
    ^ [austrian]: {kept: 2, substituted: 1}
    '[back]': {kept: 3, substituted: 1}
    '[barbecue]':
      substituted: 12
      inserted: 5
      heard_as: {barbeque: 10}
    ^ [barbecue]:
      substituted: 10
      inserted: 4
      heard_as: {barbeque: 8}
    ^ [barbecue] $:
      substituted: 5
      inserted: 2
      heard_as: {barbeque: 4}
    ^ [barbecue] food:
      substituted: 5
      inserted: 2
      heard_as: {barbeque: 4}
    '[basque]': {kept: 5, substituted: 3, inserted: 1}
    ^ [basque]: {kept: 3, substituted: 3, inserted: 1}
    ^ [basque] food: {kept: 2, substituted: 1}
    '[be]': {kept: 6}
    should [be]: {kept: 5}
    '[belgian]': {kept: 4}
    ^ [belgian]: {kept: 3}
    '[belgium]':
      substituted: 3
      inserted: 2
      heard_as: {belgian: 3}
    ^ [belgium]:
      substituted: 3
      inserted: 2
      heard_as: {belgian: 3}
    ^ [belgium] food: {substituted: 1, inserted: 2}
    '[bistro]': {kept: 7, substituted: 3}
    ^ [bistro]: {kept: 4, substituted: 2}
    ^ [bistro] $: {kept: 2, substituted: 2}
    '[bout]':
      substituted: 6
      deleted: 1
      heard_as: {about: 6}
    how [bout]:
      substituted: 6
      heard_as: {about: 6}
    '[brazilian]': {kept: 4, substituted: 1, inserted: 1}
    ^ [brazilian]: {kept: 4, inserted: 1}
    ^ [brazilian] $: {kept: 3}
    '[breath]': {substituted: 8, deleted: 15}
    ^ [breath]: {substituted: 8, deleted: 15}
    ^ [breath] im: {substituted: 2, deleted: 1}
    ^ [breath] thank: {deleted: 4}
    '[british]': {kept: 59, substituted: 1, inserted: 1}
    ^ [british]: {kept: 34, substituted: 1, inserted: 1}
    ^ [british] $: {kept: 10, substituted: 1, inserted: 1}
    ^ [british] food: {kept: 24}
    about [british]: {kept: 15}
    serves [british]: {kept: 5}
    '[bye]': {kept: 447, substituted: 6, deleted: 2, inserted: 2}
    ^ [bye]: {kept: 4, substituted: 4}
    ^ [bye] $: {kept: 4, substituted: 4}
    good [bye]: {kept: 437, substituted: 2, deleted: 2, inserted: 1}
    you [bye]: {kept: 6, inserted: 1}
    you [bye] $: {kept: 5, inserted: 1}
    '[can]':
      kept: 190
      substituted: 47
      deleted: 44
      inserted: 3
      heard_as: {and: 28, could: 4, thank: 3}
    ^ [can]:
      kept: 171
      substituted: 46
      deleted: 39
      inserted: 2
      heard_as: {and: 27, could: 4, thank: 3}
    ^ [can] i:
      kept: 154
      substituted: 42
      deleted: 39
      inserted: 2
      heard_as: {and: 27, thank: 3}
    ^ [can] you: {kept: 17, substituted: 4}
    okay [can]: {kept: 13, substituted: 1}
    okay [can] i: {kept: 13, substituted: 1}
    uh [can]: {kept: 2, inserted: 1}
    uh [can] i: {kept: 2, inserted: 1}
    '[canapes]':
      kept: 4
      substituted: 4
      deleted: 1
      inserted: 1
      heard_as: {can: 4}
    ^ [canapes]:
      kept: 2
      substituted: 4
      deleted: 1
      heard_as: {can: 4}
    ^ [canapes] food: {kept: 1, substituted: 2, deleted: 1}
    '[cantonese]': {kept: 16, substituted: 2, inserted: 2}
    ^ [cantonese]: {kept: 13, substituted: 2, inserted: 1}
    ^ [cantonese] $: {kept: 7, substituted: 1, inserted: 1}
    ^ [cantonese] food: {kept: 6, substituted: 1}
    '[care]': {kept: 356, substituted: 5, inserted: 1}
    ^ [care]: {kept: 2, substituted: 1}
    ^ [care] $: {kept: 2, substituted: 1}
    dont [care]: {kept: 349, substituted: 3, inserted: 1}
    dont [care] about: {kept: 10}
    not [care]: {kept: 5, substituted: 1}
    not [care] $: {kept: 4, substituted: 1}
    '[caribbean]': {kept: 12, substituted: 1, inserted: 2}
    ^ [caribbean]: {kept: 8, inserted: 2}
    ^ [caribbean] food: {kept: 8, inserted: 2}
    '[catalan]': {kept: 3, substituted: 8, inserted: 1}
    ^ [catalan]: {kept: 1, substituted: 8, inserted: 1}
    '[center]':
      substituted: 68
      inserted: 7
      heard_as: {centre: 66}
    ^ [center]:
      substituted: 20
      inserted: 5
      heard_as: {centre: 19}
    ^ [center] $:
      substituted: 19
      inserted: 4
      heard_as: {centre: 18}
    the [center]:
      substituted: 46
      inserted: 1
      heard_as: {centre: 45}
    the [center] $:
      substituted: 11
      heard_as: {centre: 11}
    the [center] of:
      substituted: 16
      heard_as: {centre: 16}
    the [center] part:
      substituted: 6
      heard_as: {centre: 6}
    the [center] that:
      substituted: 8
      inserted: 1
      heard_as: {centre: 7}
    '[central]': {substituted: 1, inserted: 2}
    '[cheap]':
      kept: 252
      substituted: 22
      deleted: 1
      inserted: 14
      heard_as: {cheaper: 13}
      insertions: {a: 6, ok: 3}
    ^ [cheap]:
      kept: 129
      substituted: 13
      inserted: 11
      heard_as: {cheaper: 5}
      insertions: {ok: 3}
    ^ [cheap] $: {kept: 62, substituted: 7, inserted: 3}
    ^ [cheap] price: {kept: 4}
    ^ [cheap] restaurant: {kept: 58, substituted: 5, inserted: 7}
    a [cheap]:
      kept: 107
      substituted: 7
      deleted: 1
      heard_as: {cheaper: 6}
    a [cheap] restaurant:
      kept: 101
      substituted: 7
      deleted: 1
      heard_as: {cheaper: 6}
    for [cheap]: {kept: 1, substituted: 1, inserted: 2}
    it [cheap]: {kept: 3}
    it [cheap] $: {kept: 3}
    the [cheap]: {kept: 3}
    the [cheap] price: {kept: 3}
    '[chinese]':
      kept: 85
      substituted: 15
      deleted: 1
      inserted: 3
      heard_as: {thank: 6}
    ^ [chinese]:
      kept: 36
      substituted: 10
      deleted: 1
      inserted: 1
      heard_as: {thank: 6}
    ^ [chinese] $:
      kept: 18
      substituted: 6
      heard_as: {thank: 3}
    ^ [chinese] food: {kept: 17, substituted: 4, deleted: 1}
    about [chinese]: {kept: 30, substituted: 1, inserted: 1}
    about [chinese] $: {kept: 5, substituted: 1}
    about [chinese] food: {kept: 25, inserted: 1}
    serves [chinese]: {kept: 5}
    serves [chinese] food: {kept: 5}
    serving [chinese]: {kept: 2, substituted: 1}
    '[christmas]': {kept: 8, substituted: 2, inserted: 1}
    ^ [christmas]: {kept: 6, substituted: 1, inserted: 1}
    '[code]': {kept: 208, deleted: 2}
    post [code]: {kept: 206, deleted: 2}
    '[correct]': {kept: 3, substituted: 2}
    ^ [correct]: {kept: 2, substituted: 2}
    '[corsica]': {kept: 12, inserted: 4}
    ^ [corsica]: {kept: 7, inserted: 3}
    ^ [corsica] $: {kept: 5}
    ^ [corsica] food: {kept: 2, inserted: 3}
    serves [corsica]: {kept: 2, inserted: 1}
    '[could]':
      kept: 15
      substituted: 52
      deleted: 4
      heard_as: {can: 45}
    ^ [could]:
      kept: 15
      substituted: 51
      deleted: 4
      heard_as: {can: 44}
    ^ [could] i:
      kept: 10
      substituted: 48
      deleted: 3
      heard_as: {can: 42}
    ^ [could] you: {kept: 5, substituted: 1, deleted: 1}
    '[creative]': {kept: 15, substituted: 4, inserted: 1}
    ^ [creative]: {kept: 10, substituted: 2, inserted: 1}
    ^ [creative] food: {kept: 10, substituted: 1, inserted: 1}
    '[crossover]': {kept: 4, substituted: 1}
    '[cuban]': {kept: 9, substituted: 1, inserted: 4}
    ^ [cuban]: {kept: 4, inserted: 4}
    ^ [cuban] $: {kept: 2, inserted: 4}
    serves [cuban]: {kept: 4, substituted: 1}
    serves [cuban] food: {kept: 4}
    '[danish]':
      kept: 6
      substituted: 5
      inserted: 1
      heard_as: {english: 3}
    ^ [danish]:
      kept: 2
      substituted: 5
      inserted: 1
      heard_as: {english: 3}
    ^ [danish] food:
      substituted: 5
      inserted: 1
      heard_as: {english: 3}
    serves [danish]: {kept: 3}
    '[do]':
      kept: 33
      substituted: 11
      deleted: 16
      inserted: 1
      heard_as: {does: 7}
    ^ [do]: {kept: 11, substituted: 1, deleted: 9}
    ^ [do] they: {kept: 1, deleted: 2}
    food [do]:
      kept: 16
      substituted: 10
      deleted: 5
      heard_as: {does: 7}
    food [do] they:
      kept: 16
      substituted: 10
      deleted: 5
      heard_as: {does: 7}
    i [do]: {kept: 5, deleted: 2}
    i [do] not: {kept: 5, deleted: 2}
    '[does]': {kept: 49, substituted: 6, deleted: 7}
    ^ [does]: {kept: 27, substituted: 2, deleted: 4}
    food [does]: {kept: 20, substituted: 4, deleted: 3}
    food [does] it: {kept: 19, substituted: 1, deleted: 3}
    food [does] the: {kept: 1, substituted: 2}
    '[doesnt]':
      kept: 124
      inserted: 3
      insertions: {it: 3}
    ^ [doesnt]: {kept: 65, inserted: 2}
    it [doesnt]: {kept: 59}
    '[dont]':
      kept: 363
      substituted: 12
      deleted: 5
      inserted: 14
      insertions: {i: 13}
    ^ [dont]:
      kept: 82
      substituted: 10
      deleted: 1
      inserted: 14
      insertions: {i: 13}
    ^ [dont] care:
      kept: 81
      substituted: 8
      deleted: 1
      inserted: 12
      insertions: {i: 11}
    i [dont]: {kept: 281, substituted: 2, deleted: 4}
    i [dont] care: {kept: 272, substituted: 2, deleted: 1}
    i [dont] want: {kept: 4, deleted: 1}
    '[east]':
      kept: 127
      substituted: 20
      deleted: 3
      inserted: 8
      heard_as: {eastern: 7}
      insertions: {the: 3}
    ^ [east]:
      kept: 60
      substituted: 17
      deleted: 3
      inserted: 6
      heard_as: {eastern: 4}
    ^ [east] $:
      kept: 44
      substituted: 17
      deleted: 3
      inserted: 6
      heard_as: {eastern: 4}
    ^ [east] part: {kept: 15}
    restaurant [east]: {kept: 2, inserted: 1}
    the [east]: {kept: 63, substituted: 2}
    the [east] of: {kept: 3}
    the [east] part: {kept: 59, substituted: 1}
    '[else]': {kept: 215, substituted: 3, deleted: 2, inserted: 1}
    anything [else]: {kept: 210, substituted: 2, deleted: 2, inserted: 1}
    what [else]: {kept: 2, substituted: 1}
    '[english]': {kept: 10, inserted: 4}
    ^ [english]: {kept: 3, inserted: 4}
    ^ [english] food: {kept: 3, inserted: 2}
    '[european]': {kept: 106, substituted: 6, deleted: 1, inserted: 12}
    ^ [european]: {kept: 37, substituted: 3, deleted: 1, inserted: 10}
    ^ [european] $: {kept: 18, substituted: 1, inserted: 2}
    ^ [european] food: {kept: 17, substituted: 2, inserted: 8}
    about [european]: {kept: 21}
    about [european] food: {kept: 18}
    modern [european]: {kept: 35, substituted: 3}
    modern [european] $: {kept: 18, substituted: 1}
    modern [european] food: {kept: 14, substituted: 2}
    serves [european]: {kept: 5}
    serves [european] food: {kept: 4}
    '[expensive]':
      kept: 150
      substituted: 13
      deleted: 4
      inserted: 31
      insertions: {a: 9, ok: 6}
    ^ [expensive]:
      kept: 98
      substituted: 13
      deleted: 3
      inserted: 29
      insertions: {a: 7, ok: 6}
    ^ [expensive] $:
      kept: 58
      substituted: 9
      deleted: 1
      inserted: 11
      insertions: {ok: 5}
    ^ [expensive] price: {kept: 2, inserted: 1}
    ^ [expensive] restaurant:
      kept: 31
      substituted: 3
      inserted: 12
      insertions: {a: 4}
    a [expensive]: {kept: 3, deleted: 1}
    a [expensive] restaurant: {kept: 3, deleted: 1}
    an [expensive]: {kept: 34}
    an [expensive] restaurant: {kept: 33}
    for [expensive]: {kept: 1, inserted: 2}
    it [expensive]: {kept: 6}
    it [expensive] $: {kept: 6}
    '[find]': {kept: 63, substituted: 12, deleted: 1, inserted: 5}
    ^ [find]: {kept: 7, substituted: 11, deleted: 1, inserted: 5}
    ^ [find] a: {kept: 1, substituted: 2, inserted: 3}
    i [find]: {kept: 3}
    i [find] a: {kept: 3}
    to [find]: {kept: 53, substituted: 1}
    to [find] a: {kept: 41, substituted: 1}
    to [find] an: {kept: 10}
    '[fine]': {kept: 3, substituted: 2}
    '[food]':
      kept: 993
      substituted: 35
      deleted: 25
      inserted: 11
      heard_as: {school: 4, for: 3, that: 3}
      insertions: {of: 5}
    ^ [food]: {kept: 10, substituted: 14, deleted: 2, inserted: 2}
    ^ [food] $: {kept: 8, substituted: 13, deleted: 1, inserted: 2}
    afghan [food]: {kept: 2, substituted: 1}
    afghan [food] $: {kept: 2, substituted: 1}
    african [food]: {kept: 8, substituted: 2}
    african [food] $: {kept: 7, substituted: 2}
    american [food]: {kept: 14}
    american [food] $: {kept: 14}
    any [food]: {kept: 6}
    asian [food]: {kept: 6, deleted: 1}
    asian [food] $: {kept: 5, deleted: 1}
    australian [food]: {kept: 3}
    basque [food]: {kept: 4}
    belgian [food]: {kept: 3}
    bistro [food]: {kept: 4, deleted: 1}
    bistro [food] $: {kept: 2, deleted: 1}
    british [food]: {kept: 45}
    british [food] $: {kept: 42}
    canapes [food]: {kept: 2, deleted: 1}
    canapes [food] $: {kept: 2, deleted: 1}
    cantonese [food]: {kept: 7, substituted: 1, deleted: 1}
    caribbean [food]: {kept: 11, deleted: 1}
    chinese [food]: {kept: 51, substituted: 2, deleted: 1}
    christmas [food]: {kept: 7, substituted: 1}
    corsica [food]: {kept: 7}
    corsica [food] $: {kept: 7}
    creative [food]: {kept: 14, deleted: 1}
    crossover [food]: {kept: 4}
    cuban [food]: {kept: 7}
    cuban [food] $: {kept: 7}
    danish [food]: {kept: 2, substituted: 1}
    danish [food] $: {kept: 2, substituted: 1}
    english [food]: {kept: 8, deleted: 1}
    english [food] $: {kept: 5, deleted: 1}
    english [food] in: {kept: 3}
    european [food]: {kept: 53, substituted: 2, deleted: 4}
    european [food] $: {kept: 52, substituted: 2, deleted: 3}
    french [food]: {kept: 27, substituted: 1}
    fusion [food]: {kept: 6}
    fusion [food] $: {kept: 6}
    gastropub [food]: {kept: 8}
    gastropub [food] $: {kept: 7}
    german [food]: {kept: 7, deleted: 1}
    greek [food]: {kept: 10}
    greek [food] $: {kept: 9}
    hungarian [food]: {kept: 8}
    indian [food]: {kept: 74, inserted: 1}
    indian [food] $: {kept: 72, inserted: 1}
    indonesian [food]: {kept: 3}
    international [food]: {kept: 15, substituted: 2}
    irish [food]: {kept: 5}
    irish [food] $: {kept: 5}
    italian [food]: {kept: 43, substituted: 1, deleted: 1}
    jamaican [food]: {kept: 5, deleted: 1}
    jamaican [food] $: {kept: 5, deleted: 1}
    japanese [food]: {kept: 6, deleted: 2}
    japanese [food] $: {kept: 5, deleted: 2}
    korean [food]: {kept: 21, deleted: 1}
    korean [food] $: {kept: 21, deleted: 1}
    kosher [food]: {kept: 5}
    kosher [food] $: {kept: 5}
    lebanese [food]: {kept: 3}
    malaysian [food]: {kept: 5}
    mediterranean [food]: {kept: 22, inserted: 1}
    mediterranean [food] $: {kept: 22, inserted: 1}
    mexican [food]: {kept: 10}
    mexican [food] $: {kept: 10}
    moroccan [food]: {kept: 6}
    moroccan [food] $: {kept: 6}
    of [food]: {kept: 208, substituted: 6}
    of [food] does: {kept: 27}
    of [food] is: {kept: 16, substituted: 1}
    oriental [food]: {kept: 9}
    oriental [food] $: {kept: 9}
    persian [food]: {kept: 7}
    persian [food] $: {kept: 7}
    polish [food]: {kept: 4}
    polynesian [food]: {kept: 8}
    portuguese [food]: {kept: 19, substituted: 1, deleted: 1}
    portuguese [food] $: {kept: 18, deleted: 1}
    romanian [food]: {kept: 3}
    scandinavian [food]: {kept: 5}
    scandinavian [food] $: {kept: 5}
    scottish [food]: {kept: 3}
    spanish [food]: {kept: 11, deleted: 1}
    swedish [food]: {kept: 6}
    swedish [food] $: {kept: 6}
    swiss [food]: {kept: 6}
    swiss [food] $: {kept: 6}
    thai [food]: {kept: 29}
    thai [food] $: {kept: 28}
    traditional [food]: {kept: 10}
    traditional [food] $: {kept: 9}
    turkish [food]: {kept: 20, deleted: 1, inserted: 1}
    tuscan [food]: {kept: 3, deleted: 2}
    tuscan [food] $: {kept: 3, deleted: 2}
    type [food]:
      inserted: 4
      insertions: {of: 4}
    type [food] $:
      inserted: 4
      insertions: {of: 4}
    unusual [food]: {kept: 6}
    unusual [food] $: {kept: 6}
    vegetarian [food]: {kept: 5}
    vegetarian [food] $: {kept: 5}
    vietnamese [food]: {kept: 28}
    vietnamese [food] $: {kept: 28}
    welsh [food]: {kept: 5}
    welsh [food] $: {kept: 5}
    world [food]: {kept: 10}
    world [food] $: {kept: 9}
    '[for]': {kept: 483, substituted: 5, deleted: 6}
    ^ [for]: {kept: 2, deleted: 3}
    ^ [for] a: {kept: 2, deleted: 1}
    looking [for]: {kept: 478, substituted: 4, deleted: 3}
    looking [for] a: {kept: 328, substituted: 4}
    looking [for] an: {kept: 63, deleted: 1}
    looking [for] moderately: {kept: 6}
    looking [for] thai: {kept: 6}
    '[french]': {kept: 40, substituted: 4, inserted: 3}
    ^ [french]: {kept: 20, substituted: 2, inserted: 2}
    ^ [french] $: {kept: 8, substituted: 2, inserted: 1}
    ^ [french] food: {kept: 12, inserted: 1}
    about [french]: {kept: 7, substituted: 2, inserted: 1}
    about [french] food: {kept: 6, substituted: 1}
    serves [french]: {kept: 6}
    serves [french] food: {kept: 4}
    serving [french]: {kept: 3}
    serving [french] food: {kept: 3}
    '[fusion]': {kept: 6, inserted: 1}
    '[gastropub]':
      kept: 31
      substituted: 17
      deleted: 1
      inserted: 5
      heard_as: {gastro: 17}
    ^ [gastropub]:
      kept: 16
      substituted: 13
      deleted: 1
      inserted: 5
      heard_as: {gastro: 13}
    ^ [gastropub] $:
      kept: 13
      substituted: 9
      deleted: 1
      inserted: 3
      heard_as: {gastro: 9}
    ^ [gastropub] food:
      kept: 3
      substituted: 3
      inserted: 1
      heard_as: {gastro: 3}
    about [gastropub]: {kept: 5, substituted: 1}
    '[german]': {kept: 10, substituted: 2}
    ^ [german]: {kept: 6, substituted: 2}
    serves [german]: {kept: 3}
    serves [german] food: {kept: 3}
    '[get]': {kept: 50, substituted: 2, inserted: 1}
    i [get]: {kept: 50, substituted: 2, inserted: 1}
    i [get] a: {kept: 5}
    i [get] the: {kept: 41, substituted: 2}
    i [get] their: {kept: 3}
    '[give]': {kept: 18, substituted: 1}
    you [give]: {kept: 9}
    you [give] me: {kept: 8}
    '[go]': {kept: 2, substituted: 2}
    ^ [go]: {kept: 2, substituted: 2}
    '[good]':
      kept: 447
      substituted: 859
      deleted: 20
      inserted: 7
      heard_as: {goodbye: 840, ok: 4, can: 3, cannot: 3}
    ^ [good]:
      kept: 25
      substituted: 45
      deleted: 3
      inserted: 3
      heard_as: {goodbye: 37}
    ^ [good] bye:
      kept: 23
      substituted: 42
      deleted: 3
      inserted: 3
      heard_as: {goodbye: 37}
    okay [good]: {kept: 2, substituted: 1}
    you [good]:
      kept: 419
      substituted: 810
      deleted: 17
      inserted: 3
      heard_as: {goodbye: 799, cannot: 3}
    you [good] bye:
      kept: 418
      substituted: 809
      deleted: 17
      inserted: 3
      heard_as: {goodbye: 798, cannot: 3}
    '[goodbye]':
      kept: 119
      substituted: 62
      deleted: 1
      heard_as: {good: 58, bye: 3}
    ^ [goodbye]: {kept: 7, substituted: 2}
    you [goodbye]:
      kept: 112
      substituted: 60
      deleted: 1
      heard_as: {good: 57, bye: 3}
    you [goodbye] $:
      kept: 112
      substituted: 60
      deleted: 1
      heard_as: {good: 57, bye: 3}
    '[great]': {kept: 6, deleted: 2}
    ^ [great]: {kept: 6, deleted: 2}
    '[greek]': {kept: 16, substituted: 1}
    ^ [greek]: {kept: 12, substituted: 1}
    ^ [greek] $: {kept: 5, substituted: 1}
    ^ [greek] food: {kept: 7}
    '[halal]': {kept: 4}
    '[have]': {kept: 178, substituted: 1, deleted: 3}
    i [have]: {kept: 166, substituted: 1, deleted: 2}
    i [have] a: {kept: 5, deleted: 1}
    i [have] an: {kept: 6}
    i [have] its: {kept: 6}
    i [have] the: {kept: 143, deleted: 1}
    you [have]: {kept: 10}
    '[hello]': {kept: 4, substituted: 5, deleted: 5, inserted: 2}
    ^ [hello]: {kept: 4, substituted: 5, deleted: 5, inserted: 1}
    ^ [hello] $: {kept: 2, substituted: 1, deleted: 1, inserted: 1}
    ^ [hello] welcome: {substituted: 2, deleted: 1}
    '[hi]':
      kept: 15
      substituted: 5
      deleted: 2
      inserted: 1
      heard_as: {i: 3}
    ^ [hi]:
      kept: 15
      substituted: 5
      deleted: 2
      inserted: 1
      heard_as: {i: 3}
    ^ [hi] i: {kept: 3, deleted: 1}
    ^ [hi] im:
      kept: 11
      substituted: 4
      deleted: 1
      inserted: 1
      heard_as: {i: 3}
    '[how]':
      kept: 291
      substituted: 37
      deleted: 21
      inserted: 7
      heard_as: {ok: 8, pub: 7, i: 5, what: 3}
    ^ [how]:
      kept: 276
      substituted: 35
      deleted: 21
      inserted: 3
      heard_as: {ok: 8, pub: 7, i: 5, what: 3}
    ^ [how] about:
      kept: 270
      substituted: 30
      deleted: 20
      inserted: 3
      heard_as: {ok: 8, pub: 7, i: 4}
    ^ [how] bout: {kept: 5, substituted: 2}
    okay [how]: {kept: 10, substituted: 2, inserted: 4}
    okay [how] about: {kept: 9, substituted: 2, inserted: 4}
    um [how]: {kept: 3}
    um [how] about: {kept: 3}
    '[hungarian]':
      kept: 10
      substituted: 2
      inserted: 10
      insertions: {and: 6}
    ^ [hungarian]:
      kept: 3
      substituted: 1
      inserted: 8
      insertions: {and: 6}
    ^ [hungarian] $:
      kept: 1
      inserted: 5
      insertions: {and: 4}
    ^ [hungarian] food: {kept: 2, substituted: 1, inserted: 3}
    for [hungarian]: {kept: 3}
    for [hungarian] food: {kept: 3}
    '[i]':
      kept: 760
      substituted: 25
      deleted: 63
      inserted: 35
      heard_as: {hi: 9, i'm: 5, i'd: 4}
      insertions: {uh: 11, can: 7, hi: 6, yeah: 4}
    ^ [i]:
      kept: 521
      substituted: 23
      deleted: 51
      inserted: 35
      heard_as: {hi: 9, i'm: 5}
      insertions: {uh: 11, can: 7, hi: 6, yeah: 4}
    ^ [i] ?: {kept: 3, substituted: 1}
    ^ [i] am:
      kept: 10
      substituted: 5
      deleted: 8
      inserted: 1
      heard_as: {hi: 5}
    ^ [i] do: {kept: 7, substituted: 1, deleted: 1}
    ^ [i] dont: {kept: 285, substituted: 1, deleted: 10, inserted: 6}
    ^ [i] need: {kept: 39, substituted: 8, deleted: 14, inserted: 7}
    ^ [i] want:
      kept: 133
      substituted: 5
      deleted: 14
      inserted: 14
      insertions: {hi: 4, uh: 4}
    ^ [i] would:
      kept: 43
      substituted: 2
      deleted: 4
      inserted: 7
      insertions: {can: 3}
    can [i]: {kept: 163, deleted: 10}
    can [i] find: {kept: 3}
    can [i] get: {kept: 48, deleted: 2}
    can [i] have: {kept: 110, deleted: 6}
    could [i]: {kept: 10}
    could [i] have: {kept: 10}
    hi [i]: {kept: 3}
    may [i]: {kept: 54}
    may [i] have: {kept: 49}
    no [i]: {kept: 3}
    okay [i]: {kept: 2, deleted: 1}
    '[id]':
      kept: 37
      substituted: 21
      deleted: 1
      inserted: 13
      heard_as: {i: 15}
      insertions: {hi: 4}
    ^ [id]:
      kept: 36
      substituted: 19
      deleted: 1
      inserted: 13
      heard_as: {i: 13}
      insertions: {hi: 4}
    ^ [id] like:
      kept: 36
      substituted: 19
      deleted: 1
      inserted: 13
      heard_as: {i: 13}
      insertions: {hi: 4}
    '[im]':
      kept: 458
      substituted: 15
      deleted: 20
      inserted: 96
      heard_as: {i: 7, can: 3}
      insertions: {i: 39, hi: 23, uh: 12, can: 5, ok: 4}
    ^ [im]:
      kept: 437
      substituted: 15
      deleted: 17
      inserted: 94
      heard_as: {i: 7, can: 3}
      insertions: {i: 37, hi: 23, uh: 12, can: 5, ok: 4}
    ^ [im] looking:
      kept: 432
      substituted: 13
      deleted: 16
      inserted: 94
      heard_as: {i: 6}
      insertions: {i: 37, hi: 23, uh: 12, can: 5, ok: 4}
    ^ [im] sorry: {kept: 3, substituted: 1}
    hi [im]: {kept: 10, inserted: 1}
    hi [im] looking: {kept: 10, inserted: 1}
    no [im]: {kept: 4, deleted: 1, inserted: 1}
    no [im] looking: {kept: 4, inserted: 1}
    '[in]': {kept: 398, substituted: 12, deleted: 23, inserted: 5}
    ^ [in]: {kept: 24, substituted: 6, deleted: 5, inserted: 4}
    ^ [in] the: {kept: 24, substituted: 6, deleted: 4, inserted: 3}
    about [in]: {kept: 7}
    be [in]: {kept: 5}
    be [in] the: {kept: 5}
    food [in]: {kept: 27, deleted: 1}
    it [in]: {kept: 12, substituted: 2, deleted: 4}
    it [in] $: {kept: 4, substituted: 2, deleted: 4}
    it [in] the: {kept: 8}
    priced [in]: {kept: 4, substituted: 1}
    priced [in] the: {kept: 4, substituted: 1}
    restaurant [in]: {kept: 308, substituted: 2, deleted: 13, inserted: 1}
    restaurant [in] any: {kept: 11}
    restaurant [in] north: {kept: 4}
    restaurant [in] the: {kept: 283, substituted: 1, deleted: 13, inserted: 1}
    restaurant [in] west: {kept: 3}
    yes [in]: {kept: 4}
    yes [in] the: {kept: 4}
    '[indian]': {kept: 113, substituted: 12, inserted: 6}
    ^ [indian]: {kept: 56, substituted: 9, inserted: 3}
    ^ [indian] $: {kept: 20, substituted: 4, inserted: 1}
    about [indian]: {kept: 45, substituted: 1, inserted: 1}
    about [indian] $: {kept: 10}
    about [indian] food: {kept: 31, substituted: 1, inserted: 1}
    serves [indian]: {kept: 3, substituted: 1}
    serves [indian] food: {kept: 2, substituted: 1}
    '[indonesian]': {kept: 3, inserted: 1}
    '[international]': {kept: 26, substituted: 1, inserted: 4}
    ^ [international]: {kept: 16, substituted: 1, inserted: 4}
    ^ [international] $: {kept: 4}
    ^ [international] food: {kept: 11, substituted: 1, inserted: 4}
    about [international]: {kept: 3}
    '[irish]': {kept: 9}
    ^ [irish]: {kept: 7}
    '[is]':
      kept: 692
      substituted: 20
      deleted: 48
      inserted: 4
      heard_as: {its: 4}
    ^ [is]: {kept: 196, substituted: 13, deleted: 35, inserted: 3}
    ^ [is] it: {kept: 28, substituted: 2, deleted: 7, inserted: 1}
    ^ [is] that: {kept: 3, deleted: 2}
    ^ [is] there: {kept: 164, substituted: 10, deleted: 26, inserted: 2}
    area [is]: {kept: 14, substituted: 1, deleted: 2}
    area [is] it: {kept: 13, deleted: 2}
    care [is]: {kept: 2, deleted: 1}
    care [is] there: {kept: 2, deleted: 1}
    food [is]: {kept: 12, substituted: 1, deleted: 3}
    food [is] it: {kept: 8, substituted: 1, deleted: 3}
    food [is] that: {kept: 4}
    okay [is]: {kept: 1, substituted: 1, deleted: 2}
    what [is]: {kept: 451, substituted: 4, deleted: 4, inserted: 1}
    what [is] the: {kept: 424, substituted: 4, deleted: 3, inserted: 1}
    what [is] their: {kept: 19, deleted: 1}
    where [is]: {kept: 7}
    where [is] it: {kept: 5}
    '[it]':
      kept: 157
      substituted: 16
      deleted: 14
      inserted: 2
      heard_as: {that: 12}
    ^ [it]: {kept: 62, substituted: 1, deleted: 10, inserted: 1}
    ^ [it] should: {kept: 4}
    and [it]: {kept: 5}
    and [it] should: {kept: 5}
    does [it]: {kept: 43, substituted: 2}
    does [it] serve: {kept: 42, substituted: 2}
    is [it]:
      kept: 41
      substituted: 12
      deleted: 2
      inserted: 1
      heard_as: {that: 11}
    is [it] $:
      kept: 5
      substituted: 8
      deleted: 1
      heard_as: {that: 8}
    is [it] cheap: {kept: 3}
    is [it] expensive: {kept: 6}
    is [it] in: {kept: 17, substituted: 2, deleted: 1}
    is [it] moderately: {kept: 4, substituted: 1}
    '[italian]':
      kept: 81
      substituted: 16
      inserted: 14
      insertions: {ok: 5}
    ^ [italian]:
      kept: 49
      substituted: 15
      inserted: 11
      insertions: {ok: 5}
    ^ [italian] $: {kept: 24, substituted: 9, inserted: 3}
    ^ [italian] food: {kept: 25, substituted: 6, inserted: 6}
    about [italian]: {kept: 26, inserted: 2}
    about [italian] $: {kept: 9, inserted: 1}
    about [italian] food: {kept: 17, inserted: 1}
    '[its]':
      kept: 8
      substituted: 13
      deleted: 1
      heard_as: {the: 12}
    have [its]:
      kept: 2
      substituted: 4
      heard_as: {the: 4}
    whats [its]:
      kept: 6
      substituted: 7
      heard_as: {the: 7}
    '[jamaican]':
      kept: 10
      substituted: 6
      inserted: 8
      heard_as: {can: 3}
      insertions: {give: 4}
    ^ [jamaican]:
      kept: 7
      substituted: 5
      inserted: 6
      heard_as: {can: 3}
      insertions: {give: 3}
    ^ [jamaican] $: {kept: 4, substituted: 2, inserted: 2}
    ^ [jamaican] food: {kept: 3, substituted: 3, inserted: 4}
    '[japanese]':
      kept: 12
      substituted: 4
      inserted: 7
      insertions: {ok: 5}
    ^ [japanese]:
      kept: 7
      substituted: 3
      inserted: 6
      insertions: {ok: 5}
    ^ [japanese] $: {kept: 4, substituted: 2, inserted: 5}
    ^ [japanese] food: {kept: 3, substituted: 1, inserted: 1}
    serves [japanese]: {kept: 3, substituted: 1}
    serves [japanese] food: {kept: 3}
    '[just]': {kept: 5}
    ^ [just]: {kept: 4}
    '[kind]': {kept: 60, substituted: 5}
    any [kind]: {kept: 27, substituted: 2}
    any [kind] $: {kept: 16, substituted: 2}
    any [kind] of: {kept: 10}
    what [kind]: {kept: 32, substituted: 2}
    '[korean]': {kept: 42, substituted: 9, deleted: 2, inserted: 6}
    ^ [korean]: {kept: 20, substituted: 6, deleted: 1, inserted: 6}
    ^ [korean] $: {kept: 10, substituted: 4, inserted: 3}
    ^ [korean] food: {kept: 9, substituted: 2, deleted: 1, inserted: 3}
    about [korean]: {kept: 13, substituted: 2, deleted: 1}
    about [korean] $: {kept: 4}
    about [korean] food: {kept: 7, substituted: 2, deleted: 1}
    '[kosher]': {kept: 5, substituted: 3, deleted: 1, inserted: 4}
    ^ [kosher]: {kept: 3, substituted: 1, deleted: 1, inserted: 4}
    ^ [kosher] food: {kept: 3, deleted: 1, inserted: 2}
    '[lebanese]': {kept: 6, substituted: 1, inserted: 3}
    ^ [lebanese]: {kept: 4, substituted: 1, inserted: 3}
    ^ [lebanese] $: {kept: 3}
    ^ [lebanese] food: {kept: 1, substituted: 1, inserted: 2}
    '[like]': {kept: 77, substituted: 1}
    id [like]: {kept: 37}
    would [like]: {kept: 39}
    '[looking]':
      kept: 489
      substituted: 10
      deleted: 10
      inserted: 33
      insertions: {i'm: 23}
    ^ [looking]:
      kept: 28
      substituted: 9
      deleted: 10
      inserted: 33
      insertions: {i'm: 23}
    ^ [looking] for:
      kept: 28
      substituted: 9
      deleted: 10
      inserted: 33
      insertions: {i'm: 23}
    am [looking]: {kept: 9}
    am [looking] for: {kept: 9}
    im [looking]: {kept: 451, substituted: 1}
    im [looking] for: {kept: 447, substituted: 1}
    '[malaysian]': {kept: 8, substituted: 2, inserted: 1}
    ^ [malaysian]: {kept: 4, substituted: 2, inserted: 1}
    ^ [malaysian] $: {kept: 2, substituted: 1}
    ^ [malaysian] food: {kept: 2, substituted: 1, inserted: 1}
    '[matter]': {kept: 127}
    doesnt [matter]: {kept: 124}
    '[may]':
      kept: 54
      substituted: 21
      deleted: 23
      inserted: 1
      heard_as: {can: 11}
    ^ [may]:
      kept: 53
      substituted: 21
      deleted: 23
      inserted: 1
      heard_as: {can: 11}
    ^ [may] i:
      kept: 53
      substituted: 21
      deleted: 23
      inserted: 1
      heard_as: {can: 11}
    '[me]': {kept: 18}
    give [me]: {kept: 16}
    '[mediterranean]': {kept: 42, substituted: 3, inserted: 6}
    ^ [mediterranean]: {kept: 28, substituted: 2, inserted: 4}
    ^ [mediterranean] $: {kept: 16, inserted: 3}
    ^ [mediterranean] food: {kept: 12, substituted: 2, inserted: 1}
    about [mediterranean]: {kept: 6, substituted: 1}
    about [mediterranean] food: {kept: 4, substituted: 1}
    serves [mediterranean]: {kept: 3}
    '[mexican]': {kept: 16, substituted: 1, inserted: 3}
    ^ [mexican]: {kept: 12, substituted: 1, inserted: 3}
    ^ [mexican] $: {kept: 6, inserted: 1}
    ^ [mexican] food: {kept: 6, substituted: 1, inserted: 2}
    '[moderate]':
      kept: 81
      substituted: 10
      inserted: 16
      insertions: {what: 3, not: 3}
    ^ [moderate]:
      kept: 71
      substituted: 9
      inserted: 15
      insertions: {what: 3, not: 3}
    ^ [moderate] $:
      kept: 55
      substituted: 4
      inserted: 13
      insertions: {what: 3, not: 3}
    ^ [moderate] price: {kept: 6, substituted: 2, inserted: 1}
    ^ [moderate] priced: {kept: 3}
    ^ [moderate] restaurant: {kept: 3, substituted: 2, inserted: 1}
    a [moderate]: {kept: 4, substituted: 1}
    a [moderate] priced: {kept: 3, substituted: 1}
    '[moderately]':
      kept: 196
      substituted: 9
      deleted: 1
      inserted: 37
      heard_as: {moderate: 5}
      insertions: {a: 14, the: 4, hi: 3}
    ^ [moderately]:
      kept: 69
      substituted: 7
      deleted: 1
      inserted: 30
      heard_as: {moderate: 3}
      insertions: {a: 7, the: 4, hi: 3}
    ^ [moderately] $: {kept: 9, substituted: 3, inserted: 3}
    ^ [moderately] priced:
      kept: 59
      substituted: 4
      deleted: 1
      inserted: 26
      insertions: {a: 5, the: 4, hi: 3}
    a [moderately]: {kept: 118, substituted: 1}
    a [moderately] priced: {kept: 115, substituted: 1}
    for [moderately]:
      kept: 2
      inserted: 5
      insertions: {a: 5}
    for [moderately] priced:
      kept: 2
      inserted: 5
      insertions: {a: 5}
    it [moderately]: {kept: 3, substituted: 1}
    it [moderately] priced: {kept: 3, substituted: 1}
    '[modern]': {kept: 41, substituted: 2, deleted: 2, inserted: 1}
    ^ [modern]: {kept: 18, substituted: 2, deleted: 1}
    ^ [modern] ?: {kept: 3}
    ^ [modern] european: {kept: 15, substituted: 2, deleted: 1}
    about [modern]: {kept: 11, deleted: 1}
    about [modern] european: {kept: 11, deleted: 1}
    '[moroccan]': {kept: 8, substituted: 1, inserted: 4}
    ^ [moroccan]: {kept: 3, inserted: 3}
    ^ [moroccan] food: {kept: 2, inserted: 2}
    '[my]': {kept: 1, substituted: 1, inserted: 1}
    '[need]': {kept: 40, substituted: 2, deleted: 2, inserted: 1}
    i [need]: {kept: 40, substituted: 1, deleted: 2}
    i [need] a: {kept: 26, substituted: 1, deleted: 2}
    i [need] an: {kept: 5}
    '[next]': {kept: 2, substituted: 7, inserted: 1}
    '[no]':
      kept: 86
      substituted: 21
      deleted: 6
      inserted: 4
      heard_as: {well: 3}
    ^ [no]:
      kept: 83
      substituted: 21
      deleted: 6
      inserted: 4
      heard_as: {well: 3}
    ^ [no] $: {kept: 56, substituted: 15, deleted: 1, inserted: 3}
    ^ [no] i: {kept: 3}
    ^ [no] im: {kept: 5, deleted: 1}
    ^ [no] thank: {kept: 2, substituted: 1, deleted: 1}
    ^ [no] the: {kept: 1, deleted: 2}
    '[north]': {kept: 173, substituted: 13, deleted: 5, inserted: 12}
    ^ [north]: {kept: 74, substituted: 13, deleted: 2, inserted: 10}
    ^ [north] $: {kept: 48, substituted: 12, deleted: 2, inserted: 6}
    ^ [north] american: {kept: 16, inserted: 1}
    ^ [north] part: {kept: 9, substituted: 1, inserted: 2}
    about [north]: {kept: 6, deleted: 1}
    about [north] american: {kept: 6, deleted: 1}
    in [north]: {kept: 4, inserted: 1}
    in [north] part: {kept: 4, inserted: 1}
    restaurant [north]: {kept: 2, inserted: 1}
    the [north]: {kept: 85, deleted: 2}
    the [north] of: {kept: 5}
    the [north] part: {kept: 77, deleted: 2}
    '[not]': {kept: 11, inserted: 1}
    do [not]: {kept: 6}
    do [not] care: {kept: 6}
    does [not]: {kept: 3}
    does [not] matter: {kept: 3}
    '[number]': {kept: 1022, substituted: 2, deleted: 2}
    phone [number]: {kept: 1003, substituted: 2, deleted: 2}
    phone [number] and: {kept: 88}
    phone [number] please: {kept: 20}
    telephone [number]: {kept: 17}
    '[of]': {kept: 563, substituted: 4, deleted: 33, inserted: 1}
    address [of]: {kept: 3, substituted: 1, deleted: 1}
    area [of]: {kept: 6, deleted: 1}
    area [of] the: {kept: 3, deleted: 1}
    area [of] town: {kept: 3}
    east [of]: {kept: 5}
    east [of] town: {kept: 5}
    kind [of]: {kept: 42, deleted: 1}
    north [of]: {kept: 3, deleted: 1, inserted: 1}
    north [of] town: {kept: 3, inserted: 1}
    part [of]: {kept: 318, substituted: 1, deleted: 28}
    part [of] $: {kept: 1, deleted: 4}
    part [of] the: {kept: 2, deleted: 1}
    part [of] town: {kept: 315, substituted: 1, deleted: 23}
    south [of]: {kept: 5}
    south [of] town: {kept: 5}
    type [of]: {kept: 173}
    type [of] food: {kept: 172}
    west [of]: {kept: 3, deleted: 1}
    '[oh]': {kept: 2, substituted: 3, deleted: 3, inserted: 1}
    ^ [oh]: {kept: 2, substituted: 3, deleted: 3, inserted: 1}
    '[ok]':
      substituted: 4
      deleted: 2
      heard_as: {okay: 4}
    ^ [ok]:
      substituted: 4
      deleted: 2
      heard_as: {okay: 4}
    '[okay]':
      kept: 167
      substituted: 39
      deleted: 36
      inserted: 13
      heard_as: {ok: 13, and: 3, can: 3}
    ^ [okay]:
      kept: 167
      substituted: 38
      deleted: 36
      inserted: 11
      heard_as: {ok: 12, and: 3, can: 3}
    ^ [okay] $: {kept: 19, substituted: 2, inserted: 2}
    ^ [okay] ?: {kept: 5, substituted: 1}
    ^ [okay] and: {kept: 20, substituted: 5, deleted: 9, inserted: 1}
    ^ [okay] can: {kept: 14, substituted: 1, deleted: 5, inserted: 1}
    ^ [okay] could: {kept: 1, substituted: 1, inserted: 1}
    ^ [okay] good: {kept: 3, substituted: 1, deleted: 1}
    ^ [okay] how: {kept: 16}
    ^ [okay] i: {kept: 3, deleted: 1}
    ^ [okay] is: {kept: 4, substituted: 2, deleted: 1}
    ^ [okay] phone: {kept: 2, substituted: 1}
    ^ [okay] thank:
      kept: 45
      substituted: 4
      deleted: 5
      inserted: 4
      heard_as: {ok: 3}
    ^ [okay] um: {kept: 4, substituted: 1, deleted: 1, inserted: 2}
    ^ [okay] what:
      kept: 7
      substituted: 5
      deleted: 2
      heard_as: {ok: 3}
    ^ [okay] whats: {kept: 11, substituted: 4, deleted: 3}
    '[on]':
      substituted: 6
      deleted: 1
      heard_as: {in: 5}
    restaurant [on]:
      substituted: 4
      heard_as: {in: 4}
    restaurant [on] the:
      substituted: 4
      heard_as: {in: 4}
    '[one]': {kept: 7, substituted: 2, deleted: 1}
    about [one]: {kept: 2, substituted: 1}
    '[oriental]': {kept: 61, substituted: 2}
    asian [oriental]: {kept: 58}
    '[other]': {kept: 8, substituted: 2, deleted: 1, inserted: 2}
    any [other]: {kept: 8, substituted: 1, deleted: 1}
    any [other] restaurants: {kept: 3}
    '[over]': {kept: 3}
    start [over]: {kept: 3}
    '[pan]':
      substituted: 9
      deleted: 6
      heard_as: {an: 3}
    ^ [pan]:
      substituted: 9
      deleted: 5
      heard_as: {an: 3}
    ^ [pan] asian:
      substituted: 8
      deleted: 5
      heard_as: {an: 3}
    '[part]': {kept: 370, substituted: 3, deleted: 9, inserted: 1}
    ^ [part]: {kept: 7, inserted: 1}
    any [part]: {kept: 19}
    east [part]: {kept: 76, deleted: 1}
    north [part]: {kept: 87, substituted: 1, deleted: 3}
    north [part] $: {kept: 3}
    south [part]: {kept: 93, substituted: 1, deleted: 2}
    south [part] $: {kept: 5}
    west [part]: {kept: 81, deleted: 3}
    west [part] $: {kept: 3, deleted: 1}
    west [part] of: {kept: 78, deleted: 2}
    what [part]: {kept: 7, substituted: 1}
    '[persian]': {kept: 8, substituted: 1, inserted: 1}
    ^ [persian]: {kept: 6, substituted: 1, inserted: 1}
    ^ [persian] $: {kept: 1, substituted: 1, inserted: 1}
    ^ [persian] food: {kept: 5}
    '[phone]':
      kept: 1010
      substituted: 20
      deleted: 7
      inserted: 32
      insertions: {the: 10, and: 4, i: 3}
    ^ [phone]:
      kept: 469
      substituted: 18
      deleted: 4
      inserted: 25
      insertions: {the: 7}
    ^ [phone] $: {kept: 2, substituted: 5}
    ^ [phone] number:
      kept: 467
      substituted: 13
      deleted: 4
      inserted: 25
      insertions: {the: 7}
    address [phone]: {kept: 34, deleted: 3, inserted: 4}
    and [phone]: {kept: 84, inserted: 1}
    the [phone]: {kept: 410, substituted: 2, inserted: 2}
    the [phone] number: {kept: 410, substituted: 1, inserted: 2}
    their [phone]: {kept: 6}
    '[please]': {kept: 47, deleted: 5}
    address [please]: {kept: 17, deleted: 1}
    code [please]: {kept: 5, deleted: 1}
    number [please]: {kept: 18, deleted: 2}
    '[polish]': {kept: 5, inserted: 1}
    ^ [polish]: {kept: 4, inserted: 1}
    ^ [polish] food: {kept: 3, inserted: 1}
    '[polynesian]': {kept: 12, inserted: 3}
    ^ [polynesian]: {kept: 9, inserted: 1}
    '[portuguese]':
      kept: 41
      inserted: 10
      insertions: {what: 3}
    ^ [portuguese]: {kept: 17, inserted: 8}
    ^ [portuguese] $: {kept: 7, inserted: 2}
    ^ [portuguese] food: {kept: 10, inserted: 6}
    about [portuguese]: {kept: 13, inserted: 2}
    about [portuguese] $: {kept: 7, inserted: 2}
    about [portuguese] food: {kept: 6}
    serves [portuguese]: {kept: 3}
    serves [portuguese] food: {kept: 3}
    '[post]':
      kept: 208
      substituted: 3
      deleted: 4
      inserted: 8
      insertions: {the: 5}
    ^ [post]: {kept: 79, substituted: 2, deleted: 4, inserted: 3}
    ^ [post] code: {kept: 79, substituted: 1, deleted: 4, inserted: 3}
    and [post]:
      kept: 48
      inserted: 4
      insertions: {the: 4}
    and [post] code:
      kept: 48
      inserted: 4
      insertions: {the: 4}
    the [post]: {kept: 80, substituted: 1}
    the [post] code: {kept: 80, substituted: 1}
    '[postal]':
      substituted: 5
      heard_as: {post: 5}
    '[postcode]':
      inserted: 13
      insertions: {post: 12}
    ^ [postcode]:
      inserted: 7
      insertions: {post: 6}
    ^ [postcode] $:
      inserted: 7
      insertions: {post: 6}
    and [postcode]:
      inserted: 3
      insertions: {post: 3}
    and [postcode] $:
      inserted: 3
      insertions: {post: 3}
    the [postcode]:
      inserted: 3
      insertions: {post: 3}
    the [postcode] $:
      inserted: 3
      insertions: {post: 3}
    '[price]':
      kept: 176
      substituted: 7
      deleted: 4
      inserted: 7
      insertions: {the: 3}
    ^ [price]: {kept: 51, substituted: 6, deleted: 4, inserted: 3}
    ^ [price] $: {kept: 4, substituted: 2, deleted: 1}
    ^ [price] range: {kept: 46, substituted: 3, deleted: 3, inserted: 3}
    and [price]:
      kept: 13
      inserted: 3
      insertions: {the: 3}
    and [price] range:
      kept: 12
      inserted: 3
      insertions: {the: 3}
    any [price]: {kept: 15}
    any [price] range: {kept: 14}
    cheap [price]: {kept: 7}
    cheap [price] range: {kept: 7}
    moderate [price]: {kept: 10}
    moderate [price] range: {kept: 7}
    the [price]: {kept: 73, substituted: 1}
    the [price] range: {kept: 72}
    '[priced]':
      kept: 171
      substituted: 16
      deleted: 1
      inserted: 1
      heard_as: {price: 14}
    moderate [priced]: {kept: 4, substituted: 2}
    moderate [priced] restaurant: {kept: 4}
    moderately [priced]:
      kept: 167
      substituted: 14
      deleted: 1
      inserted: 1
      heard_as: {price: 12}
    moderately [priced] $:
      kept: 26
      substituted: 6
      heard_as: {price: 5}
    moderately [priced] in: {kept: 5}
    moderately [priced] restaurant:
      kept: 126
      substituted: 7
      inserted: 1
      heard_as: {price: 6}
    '[prices]': {substituted: 2, inserted: 1}
    '[range]': {kept: 164, substituted: 1, deleted: 2}
    '[repeat]': {kept: 15}
    you [repeat]: {kept: 11}
    '[rest]': {kept: 3}
    '[restaurant]':
      kept: 639
      substituted: 14
      deleted: 2
      inserted: 24
      heard_as: {what: 4}
      insertions: {a: 10, the: 3}
    ^ [restaurant]:
      kept: 20
      substituted: 8
      inserted: 19
      heard_as: {what: 4}
      insertions: {a: 7, the: 3}
    ^ [restaurant] $: {kept: 4, substituted: 4, inserted: 4}
    ^ [restaurant] in:
      kept: 9
      substituted: 3
      inserted: 11
      insertions: {a: 4}
    ^ [restaurant] south: {kept: 3}
    a [restaurant]: {kept: 213, substituted: 1, inserted: 2}
    a [restaurant] $: {kept: 7, substituted: 1}
    a [restaurant] in: {kept: 138, inserted: 2}
    a [restaurant] serving: {kept: 15}
    a [restaurant] that: {kept: 47}
    cheap [restaurant]: {kept: 160, deleted: 1}
    cheap [restaurant] $: {kept: 46}
    cheap [restaurant] in: {kept: 79, deleted: 1}
    cheap [restaurant] that: {kept: 21}
    chinese [restaurant]: {kept: 4}
    expensive [restaurant]: {kept: 67, substituted: 1}
    expensive [restaurant] $: {kept: 24}
    expensive [restaurant] in: {kept: 19}
    expensive [restaurant] that: {kept: 14}
    italian [restaurant]: {kept: 3}
    korean [restaurant]: {kept: 3}
    moderate [restaurant]: {kept: 4}
    priced [restaurant]: {kept: 127, substituted: 2, deleted: 1}
    priced [restaurant] $: {kept: 20, substituted: 1, deleted: 1}
    priced [restaurant] in: {kept: 68, substituted: 1}
    priced [restaurant] that: {kept: 29}
    spanish [restaurant]: {kept: 3}
    '[restaurants]':
      substituted: 12
      inserted: 1
      heard_as: {restaurant: 12}
    expensive [restaurants]:
      substituted: 4
      heard_as: {restaurant: 4}
    other [restaurants]:
      substituted: 3
      heard_as: {restaurant: 3}
    other [restaurants] $:
      substituted: 3
      heard_as: {restaurant: 3}
    '[right]':
      kept: 24
      substituted: 11
      heard_as: {price: 5, great: 4}
    ^ [right]:
      kept: 23
      substituted: 11
      heard_as: {price: 5, great: 4}
    ^ [right] $:
      kept: 22
      substituted: 11
      heard_as: {price: 5, great: 4}
    '[romanian]': {kept: 8, substituted: 2, deleted: 2, inserted: 4}
    ^ [romanian]: {kept: 7, substituted: 1, deleted: 1, inserted: 2}
    ^ [romanian] $: {kept: 5, substituted: 1}
    ^ [romanian] food: {kept: 2, deleted: 1, inserted: 2}
    for [romanian]: {substituted: 1, deleted: 1, inserted: 1}
    for [romanian] food: {substituted: 1, deleted: 1, inserted: 1}
    '[russian]': {kept: 4, substituted: 1}
    ^ [russian]: {kept: 2, substituted: 1}
    '[scandinavian]': {kept: 10, inserted: 2}
    ^ [scandinavian]: {kept: 8, inserted: 1}
    ^ [scandinavian] $: {kept: 4, inserted: 1}
    ^ [scandinavian] food: {kept: 4}
    '[scottish]': {kept: 5, substituted: 2, inserted: 1}
    ^ [scottish]: {kept: 2, substituted: 1, inserted: 1}
    serves [scottish]: {kept: 2, substituted: 1}
    '[sea]':
      substituted: 7
      deleted: 7
      inserted: 2
      heard_as: {cheap: 4}
    ^ [sea]:
      substituted: 7
      deleted: 5
      inserted: 2
      heard_as: {cheap: 4}
    ^ [sea] food:
      substituted: 7
      deleted: 5
      inserted: 2
      heard_as: {cheap: 4}
    '[seafood]': {kept: 4, substituted: 2, inserted: 2}
    ^ [seafood]: {kept: 4, substituted: 1, inserted: 1}
    '[see]': {substituted: 2, deleted: 1}
    ^ [see]: {substituted: 2, deleted: 1}
    '[serve]':
      kept: 58
      substituted: 11
      deleted: 1
      heard_as: {there: 5}
    ^ [serve]: {kept: 1, substituted: 2}
    it [serve]: {kept: 36, substituted: 5, deleted: 1}
    it [serve] $: {kept: 11, substituted: 5, deleted: 1}
    should [serve]: {kept: 6}
    they [serve]: {kept: 15, substituted: 2}
    '[serves]': {kept: 151, substituted: 8, deleted: 2, inserted: 1}
    ^ [serves]: {kept: 1, substituted: 3, inserted: 1}
    that [serves]: {kept: 150, substituted: 4, deleted: 2}
    that [serves] $: {kept: 12, substituted: 2, deleted: 2}
    that [serves] ?: {kept: 8}
    that [serves] african: {kept: 3}
    that [serves] bistro: {kept: 3}
    that [serves] british: {kept: 4}
    that [serves] chinese: {kept: 5}
    that [serves] corsica: {kept: 3}
    that [serves] cuban: {kept: 5}
    that [serves] danish: {kept: 3}
    that [serves] european: {kept: 5}
    that [serves] french: {kept: 6, substituted: 1}
    that [serves] german: {kept: 3}
    that [serves] indian: {kept: 4}
    that [serves] japanese: {kept: 4}
    that [serves] mediterranean: {kept: 3}
    that [serves] portuguese: {kept: 3}
    that [serves] scottish: {kept: 3}
    that [serves] thai: {kept: 5}
    that [serves] traditional: {kept: 3}
    that [serves] turkish: {kept: 5}
    that [serves] vietnamese: {kept: 5}
    '[serving]': {kept: 43, substituted: 8, inserted: 1}
    ^ [serving]: {kept: 6, substituted: 1, inserted: 1}
    restaurant [serving]: {kept: 24, substituted: 3}
    town [serving]: {kept: 7, substituted: 3}
    '[should]': {kept: 11}
    it [should]: {kept: 10}
    '[singaporean]': {kept: 1, substituted: 1, inserted: 6}
    ^ [singaporean]: {kept: 1, inserted: 4}
    ^ [singaporean] food: {inserted: 4}
    '[something]': {kept: 13, substituted: 1, deleted: 1}
    '[sorry]': {kept: 5}
    im [sorry]: {kept: 3}
    '[south]':
      kept: 149
      substituted: 75
      deleted: 7
      inserted: 14
      heard_as: {'no': 26, ok: 9, stop: 3, hello: 3, um: 3}
      insertions: {the: 5}
    ^ [south]:
      kept: 60
      substituted: 70
      deleted: 6
      inserted: 11
      heard_as: {'no': 26, ok: 9, stop: 3, hello: 3, um: 3}
      insertions: {the: 3}
    ^ [south] $:
      kept: 38
      substituted: 58
      deleted: 5
      inserted: 4
      heard_as: {'no': 23, ok: 9, stop: 3}
    ^ [south] part:
      kept: 18
      substituted: 9
      inserted: 6
      heard_as: {'no': 3}
      insertions: {the: 3}
    restaurant [south]: {kept: 2, deleted: 1}
    the [south]: {kept: 87, substituted: 4}
    the [south] $: {kept: 7, substituted: 2}
    the [south] of: {kept: 3, substituted: 1}
    the [south] part: {kept: 76, substituted: 1}
    '[spanish]':
      kept: 27
      substituted: 27
      deleted: 2
      inserted: 7
      heard_as: {danish: 10, any: 6}
    ^ [spanish]:
      kept: 15
      substituted: 22
      deleted: 2
      inserted: 7
      heard_as: {danish: 7, any: 5}
    ^ [spanish] $: {kept: 8, substituted: 13, deleted: 1, inserted: 3}
    ^ [spanish] food:
      kept: 7
      substituted: 9
      deleted: 1
      inserted: 3
      heard_as: {danish: 4, any: 3}
    about [spanish]: {kept: 6, substituted: 3}
    about [spanish] food: {kept: 4, substituted: 3}
    '[start]': {kept: 3, substituted: 1}
    ^ [start]: {kept: 3}
    ^ [start] over: {kept: 3}
    '[steak]': {substituted: 1, deleted: 2}
    ^ [steak]: {substituted: 1, deleted: 2}
    '[steakhouse]': {kept: 4, inserted: 2}
    '[swedish]': {kept: 10, inserted: 1}
    ^ [swedish]: {kept: 4, inserted: 1}
    ^ [swedish] $: {kept: 3}
    for [swedish]: {kept: 3}
    for [swedish] food: {kept: 3}
    '[swiss]': {kept: 7, deleted: 1}
    ^ [swiss]: {kept: 3, deleted: 1}
    '[telephone]': {kept: 19, substituted: 1, inserted: 1}
    the [telephone]: {kept: 10}
    '[thai]':
      kept: 36
      substituted: 68
      deleted: 8
      inserted: 2
      heard_as: {chinese: 14, type: 12, price: 4, sorry: 3, scottish: 3}
    ^ [thai]:
      kept: 20
      substituted: 46
      deleted: 4
      inserted: 1
      heard_as: {chinese: 10, type: 9}
    ^ [thai] $: {kept: 6, substituted: 19}
    ^ [thai] food:
      kept: 14
      substituted: 24
      deleted: 4
      inserted: 1
      heard_as: {type: 9, chinese: 7}
    about [thai]: {kept: 6, substituted: 10, deleted: 4}
    about [thai] $: {substituted: 2, deleted: 1}
    about [thai] food: {kept: 6, substituted: 8, deleted: 3}
    for [thai]: {kept: 2, substituted: 3, inserted: 1}
    for [thai] food: {kept: 2, substituted: 2, inserted: 1}
    serves [thai]: {kept: 2, substituted: 3}
    serves [thai] food: {kept: 2, substituted: 3}
    '[thank]':
      kept: 1504
      substituted: 40
      deleted: 29
      inserted: 29
      heard_as: {can: 7, could: 3}
      insertions: {ok: 19}
    ^ [thank]:
      kept: 1448
      substituted: 40
      deleted: 27
      inserted: 26
      heard_as: {can: 7, could: 3}
      insertions: {ok: 19}
    ^ [thank] you:
      kept: 1448
      substituted: 39
      deleted: 27
      inserted: 26
      heard_as: {can: 7, could: 3}
      insertions: {ok: 19}
    no [thank]: {kept: 3}
    okay [thank]: {kept: 41, deleted: 1, inserted: 3}
    uh [thank]: {kept: 3}
    '[thanks]': {substituted: 4}
    ^ [thanks]: {substituted: 4}
    '[that]': {kept: 181, substituted: 8, deleted: 9, inserted: 4}
    ^ [that]: {kept: 9, substituted: 4, deleted: 1, inserted: 1}
    area [that]: {kept: 4}
    area [that] serves: {kept: 4}
    is [that]: {kept: 8}
    is [that] $: {kept: 5}
    one [that]: {kept: 5}
    one [that] serves: {kept: 5}
    repeat [that]: {kept: 8}
    repeat [that] $: {kept: 8}
    restaurant [that]: {kept: 103, substituted: 2, deleted: 6}
    restaurant [that] $: {kept: 1, deleted: 2}
    restaurant [that] serves: {kept: 100, substituted: 2, deleted: 4}
    town [that]: {kept: 31, substituted: 1, deleted: 1, inserted: 1}
    yes [that]: {kept: 4}
    yes [that] serves: {kept: 3}
    '[thats]': {kept: 6, substituted: 2, deleted: 3}
    ^ [thats]: {kept: 3, substituted: 1, deleted: 2}
    restaurant [thats]: {kept: 2, deleted: 1}
    '[the]':
      kept: 1554
      substituted: 20
      deleted: 76
      inserted: 5
      heard_as: {their: 5}
    ^ [the]: {kept: 74, substituted: 4, deleted: 31, inserted: 4}
    ^ [the] address: {kept: 24, deleted: 5, inserted: 1}
    ^ [the] area: {kept: 2, deleted: 3}
    ^ [the] east: {kept: 5, substituted: 1, deleted: 1}
    ^ [the] north: {kept: 4, deleted: 3}
    ^ [the] phone: {kept: 15, deleted: 5}
    ^ [the] post: {kept: 3}
    ^ [the] price: {kept: 4}
    ^ [the] south: {kept: 10, deleted: 6}
    ^ [the] west: {kept: 2, deleted: 5, inserted: 2}
    about [the]: {kept: 22, substituted: 2, deleted: 3}
    about [the] address: {kept: 4}
    about [the] center: {kept: 2, deleted: 1}
    about [the] price: {kept: 9}
    about [the] west: {kept: 2, substituted: 1}
    and [the]: {kept: 104, deleted: 8}
    and [the] $: {kept: 1, deleted: 2}
    and [the] address: {kept: 11, deleted: 2}
    and [the] area: {kept: 5}
    and [the] post: {kept: 23}
    and [the] price: {kept: 5}
    and [the] type: {kept: 5}
    get [the]: {kept: 34, substituted: 1, deleted: 6}
    get [the] address: {kept: 20, deleted: 3}
    get [the] phone: {kept: 14, deleted: 2}
    have [the]:
      kept: 140
      substituted: 6
      deleted: 1
      heard_as: {their: 3}
    have [the] address:
      kept: 84
      substituted: 6
      heard_as: {their: 3}
    have [the] phone: {kept: 47, deleted: 1}
    have [the] post: {kept: 6}
    in [the]: {kept: 342, substituted: 2, deleted: 21}
    in [the] center: {kept: 43, substituted: 2, deleted: 1}
    in [the] cheap: {kept: 3}
    in [the] east: {kept: 60, deleted: 3}
    in [the] north: {kept: 83, deleted: 6}
    in [the] south: {kept: 79, deleted: 8}
    in [the] west: {kept: 68, deleted: 2}
    is [the]: {kept: 425, deleted: 1}
    is [the] address: {kept: 202, deleted: 1}
    is [the] phone: {kept: 152}
    is [the] price: {kept: 27}
    me [the]: {kept: 10}
    of [the]: {kept: 5, deleted: 2}
    of [the] venue: {kept: 5}
    whats [the]: {kept: 386, substituted: 2}
    whats [the] phone: {kept: 129, substituted: 1}
    whats [the] post: {kept: 27}
    whats [the] price: {kept: 28}
    '[their]':
      kept: 24
      substituted: 55
      heard_as: {the: 53}
    and [their]:
      kept: 1
      substituted: 12
      heard_as: {the: 12}
    and [their] address: {kept: 1, substituted: 2}
    get [their]:
      substituted: 3
      heard_as: {the: 3}
    is [their]:
      kept: 9
      substituted: 10
      heard_as: {the: 10}
    is [their] address:
      kept: 5
      substituted: 7
      heard_as: {the: 7}
    whats [their]:
      kept: 13
      substituted: 26
      heard_as: {the: 25}
    whats [their] address:
      kept: 9
      substituted: 15
      heard_as: {the: 14}
    whats [their] phone:
      kept: 4
      substituted: 6
      heard_as: {the: 6}
    '[there]':
      kept: 176
      substituted: 11
      deleted: 4
      heard_as: {it: 5}
    are [there]: {kept: 11}
    are [there] any: {kept: 11}
    is [there]:
      kept: 162
      substituted: 10
      deleted: 2
      heard_as: {it: 5}
    is [there] a: {kept: 5, substituted: 2}
    is [there] an: {kept: 4}
    is [there] another: {kept: 7}
    is [there] any: {kept: 9, substituted: 1}
    is [there] anything: {kept: 128, substituted: 5, deleted: 2}
    '[they]': {kept: 19, substituted: 1}
    do [they]: {kept: 17}
    do [they] serve: {kept: 16}
    '[to]': {kept: 58, substituted: 2, deleted: 8}
    like [to]: {kept: 13}
    like [to] find: {kept: 13}
    want [to]: {kept: 41, substituted: 2, deleted: 7}
    want [to] find: {kept: 39, substituted: 1, deleted: 7}
    '[town]': {kept: 324, substituted: 11, deleted: 3, inserted: 1}
    of [town]: {kept: 324, substituted: 11, deleted: 2}
    of [town] $: {kept: 264, substituted: 10, deleted: 2}
    of [town] and: {kept: 2, substituted: 1}
    of [town] serving: {kept: 10}
    of [town] that: {kept: 34}
    '[traditional]': {kept: 14, substituted: 1}
    ^ [traditional]: {kept: 9, substituted: 1}
    ^ [traditional] $: {kept: 4}
    ^ [traditional] food: {kept: 5, substituted: 1}
    serves [traditional]: {kept: 3}
    '[turkish]': {kept: 43, substituted: 4, deleted: 2, inserted: 8}
    ^ [turkish]: {kept: 22, substituted: 4, deleted: 1, inserted: 7}
    ^ [turkish] $: {kept: 13, substituted: 3, inserted: 4}
    ^ [turkish] food: {kept: 9, substituted: 1, inserted: 2}
    a [turkish]: {kept: 3, inserted: 1}
    about [turkish]: {kept: 9}
    about [turkish] $: {kept: 3}
    about [turkish] food: {kept: 5}
    serves [turkish]: {kept: 5}
    serves [turkish] food: {kept: 5}
    '[tuscan]': {kept: 7, deleted: 1, inserted: 3}
    ^ [tuscan]: {kept: 5, deleted: 1, inserted: 3}
    ^ [tuscan] $: {kept: 2, inserted: 1}
    ^ [tuscan] food: {kept: 3, deleted: 1, inserted: 2}
    '[type]':
      kept: 184
      substituted: 14
      deleted: 8
      inserted: 1
      heard_as: {kind: 4}
    ^ [type]: {kept: 52, substituted: 7, deleted: 2}
    ^ [type] of: {kept: 52, substituted: 4, deleted: 2}
    and [type]: {kept: 5}
    and [type] of: {kept: 5}
    any [type]: {kept: 12, substituted: 1, deleted: 1}
    any [type] $: {kept: 5, deleted: 1}
    any [type] of: {kept: 6, substituted: 1}
    european [type]: {kept: 3, deleted: 1}
    indian [type]: {kept: 4}
    oriental [type]: {kept: 5, inserted: 1}
    oriental [type] of: {kept: 5, inserted: 1}
    the [type]: {kept: 12}
    the [type] of: {kept: 12}
    what [type]:
      kept: 82
      substituted: 4
      deleted: 2
      heard_as: {kind: 3}
    what [type] of:
      kept: 82
      substituted: 4
      deleted: 2
      heard_as: {kind: 3}
    '[uh]':
      kept: 47
      substituted: 56
      deleted: 43
      inserted: 5
      heard_as: {ah: 11, ok: 7, um: 5, i: 4, oh: 3, hi: 3}
    ^ [uh]:
      kept: 44
      substituted: 52
      deleted: 43
      inserted: 3
      heard_as: {ah: 10, ok: 7, um: 5, i: 4, oh: 3, hi: 3}
    ^ [uh] $: {kept: 1, substituted: 4}
    ^ [uh] can: {kept: 3, substituted: 1, deleted: 3}
    ^ [uh] cheap: {kept: 1, substituted: 3}
    ^ [uh] how:
      substituted: 4
      deleted: 2
      heard_as: {ah: 3}
    ^ [uh] i: {substituted: 2, deleted: 5}
    ^ [uh] is: {kept: 2, substituted: 1, deleted: 2}
    ^ [uh] it: {kept: 2, substituted: 2, deleted: 3}
    ^ [uh] no: {kept: 3, substituted: 1, deleted: 1}
    ^ [uh] thank: {kept: 3, substituted: 2, deleted: 3}
    ^ [uh] what: {kept: 3, substituted: 4, deleted: 2}
    ^ [uh] whats: {kept: 7, substituted: 3, deleted: 2}
    ^ [uh] yes: {kept: 3, substituted: 9, deleted: 9, inserted: 1}
    '[um]':
      kept: 35
      substituted: 25
      deleted: 8
      inserted: 8
      heard_as: {uh: 4, ok: 3}
    ^ [um]:
      kept: 34
      substituted: 21
      deleted: 8
      inserted: 6
      heard_as: {ok: 3, uh: 3}
    ^ [um] $: {kept: 6, inserted: 1}
    ^ [um] ?: {kept: 1, substituted: 2}
    ^ [um] how: {kept: 3, substituted: 1, deleted: 1}
    ^ [um] i: {kept: 1, substituted: 2, deleted: 3, inserted: 1}
    ^ [um] im: {kept: 2, substituted: 2}
    ^ [um] in: {substituted: 1, inserted: 2}
    ^ [um] is: {kept: 2, substituted: 2}
    ^ [um] it: {kept: 2, substituted: 1}
    ^ [um] moderate: {kept: 2, substituted: 2}
    ^ [um] what: {kept: 4, inserted: 1}
    ^ [um] whats: {kept: 3}
    okay [um]: {substituted: 3, inserted: 1}
    '[unusual]': {kept: 7, inserted: 6}
    ^ [unusual]: {kept: 5, inserted: 6}
    ^ [unusual] food: {kept: 4, inserted: 3}
    '[vegetarian]': {kept: 9}
    ^ [vegetarian]: {kept: 6}
    '[venetian]': {kept: 3, substituted: 2, inserted: 5}
    ^ [venetian]: {kept: 3, substituted: 2, inserted: 5}
    '[venue]':
      substituted: 5
      inserted: 1
      heard_as: {menu: 4}
    the [venue]:
      substituted: 5
      heard_as: {menu: 4}
    the [venue] $:
      substituted: 5
      heard_as: {menu: 4}
    '[vietnamese]':
      kept: 45
      substituted: 12
      deleted: 2
      inserted: 10
      heard_as: {the: 6}
    ^ [vietnamese]: {kept: 22, substituted: 3, deleted: 2, inserted: 5}
    ^ [vietnamese] $: {kept: 6, deleted: 1}
    ^ [vietnamese] food: {kept: 16, substituted: 3, deleted: 1, inserted: 4}
    about [vietnamese]: {kept: 15, substituted: 5, inserted: 3}
    about [vietnamese] $: {kept: 5, substituted: 4, inserted: 1}
    about [vietnamese] food: {kept: 8, substituted: 1, inserted: 2}
    serves [vietnamese]: {kept: 4, substituted: 1}
    serves [vietnamese] food: {kept: 3}
    '[want]':
      kept: 138
      substituted: 6
      inserted: 2
      heard_as: {like: 3}
    ^ [want]: {substituted: 1, inserted: 2}
    dont [want]: {kept: 4}
    i [want]:
      kept: 134
      substituted: 5
      heard_as: {like: 3}
    i [want] $: {kept: 2, substituted: 1}
    i [want] a: {kept: 50, substituted: 3}
    i [want] an: {kept: 9}
    i [want] to: {kept: 50, substituted: 1}
    '[well]': {kept: 1, substituted: 1, deleted: 1, inserted: 1}
    '[welsh]': {kept: 5}
    '[west]':
      kept: 124
      substituted: 44
      deleted: 2
      inserted: 6
      heard_as: {what: 11, where: 9, 'yes': 8, what's: 3}
      insertions: {the: 3}
    ^ [west]:
      kept: 51
      substituted: 39
      deleted: 1
      inserted: 4
      heard_as: {what: 9, where: 9, 'yes': 8, what's: 3}
    ^ [west] $:
      kept: 34
      substituted: 33
      deleted: 1
      inserted: 1
      heard_as: {where: 9, 'yes': 8, what: 4}
    ^ [west] part:
      kept: 16
      substituted: 4
      inserted: 2
      heard_as: {what: 3}
    in [west]: {kept: 2, inserted: 1}
    in [west] part: {kept: 2, inserted: 1}
    restaurant [west]: {kept: 1, substituted: 1, inserted: 1}
    restaurant [west] part: {kept: 1, substituted: 1, inserted: 1}
    the [west]: {kept: 69, substituted: 2, deleted: 1}
    the [west] of: {kept: 3}
    '[what]':
      kept: 752
      substituted: 68
      deleted: 53
      inserted: 7
      heard_as: {what's: 30, ok: 4, how: 4}
    ^ [what]:
      kept: 722
      substituted: 62
      deleted: 50
      inserted: 6
      heard_as: {what's: 28, ok: 4, how: 4}
    ^ [what] $: {kept: 3, substituted: 1}
    ^ [what] about:
      kept: 117
      substituted: 15
      deleted: 5
      inserted: 1
      heard_as: {how: 4}
    ^ [what] area: {kept: 21, substituted: 5}
    ^ [what] else: {kept: 3, substituted: 1, deleted: 1}
    ^ [what] is:
      kept: 452
      substituted: 29
      deleted: 31
      inserted: 4
      heard_as: {what's: 18}
    ^ [what] kind: {kept: 31, substituted: 2, deleted: 4}
    ^ [what] part: {kept: 7, substituted: 1, deleted: 1}
    ^ [what] price: {kept: 2, deleted: 1}
    ^ [what] the:
      substituted: 3
      heard_as: {what's: 3}
    ^ [what] type: {kept: 81, substituted: 3, deleted: 5}
    and [what]: {kept: 19, substituted: 2}
    and [what] area: {kept: 3, substituted: 1}
    and [what] is: {kept: 6, substituted: 1}
    and [what] type: {kept: 7}
    okay [what]: {kept: 3, substituted: 3, inserted: 1}
    okay [what] about: {kept: 2, substituted: 1}
    uh [what]: {kept: 2, substituted: 1}
    um [what]: {kept: 3, deleted: 1}
    '[whats]':
      kept: 442
      substituted: 30
      deleted: 33
      inserted: 7
      heard_as: {what: 13, ok: 4}
    ^ [whats]:
      kept: 394
      substituted: 27
      deleted: 32
      inserted: 5
      heard_as: {what: 11, ok: 4}
    ^ [whats] its: {kept: 13, substituted: 2}
    ^ [whats] the:
      kept: 343
      substituted: 20
      deleted: 30
      inserted: 5
      heard_as: {what: 9, ok: 3}
    ^ [whats] their: {kept: 36, substituted: 3, deleted: 2}
    and [whats]: {kept: 21, substituted: 1, inserted: 1}
    and [whats] the: {kept: 18, inserted: 1}
    and [whats] their: {kept: 3, substituted: 1}
    okay [whats]: {kept: 8, substituted: 1, deleted: 1, inserted: 1}
    uh [whats]: {kept: 8}
    uh [whats] the: {kept: 8}
    um [whats]: {kept: 2, substituted: 1}
    um [whats] the: {kept: 2, substituted: 1}
    '[where]': {kept: 10, deleted: 1}
    ^ [where]: {kept: 9, deleted: 1}
    ^ [where] is: {kept: 6, deleted: 1}
    '[with]': {kept: 5, deleted: 1}
    restaurant [with]: {kept: 5, deleted: 1}
    '[world]': {kept: 11, substituted: 1, inserted: 1}
    ^ [world]: {kept: 6, substituted: 1, inserted: 1}
    for [world]: {kept: 3}
    for [world] food: {kept: 3}
    '[would]':
      kept: 39
      substituted: 2
      deleted: 2
      inserted: 3
      insertions: {i: 3}
    ^ [would]:
      inserted: 3
      insertions: {i: 3}
    i [would]: {kept: 39, substituted: 2, deleted: 2}
    i [would] like: {kept: 39, substituted: 2, deleted: 2}
    '[ye]':
      substituted: 3
      heard_as: {'yes': 3}
    ^ [ye]:
      substituted: 3
      heard_as: {'yes': 3}
    ^ [ye] $:
      substituted: 3
      heard_as: {'yes': 3}
    '[yea]':
      substituted: 17
      deleted: 4
      inserted: 1
      heard_as: {'yes': 13}
    ^ [yea]:
      substituted: 17
      deleted: 4
      inserted: 1
      heard_as: {'yes': 13}
    ^ [yea] $:
      substituted: 12
      heard_as: {'yes': 10}
    ^ [yea] im: {substituted: 1, deleted: 2, inserted: 1}
    '[yeah]':
      kept: 3
      substituted: 6
      heard_as: {'yes': 4}
    ^ [yeah]:
      kept: 3
      substituted: 6
      heard_as: {'yes': 4}
    ^ [yeah] $:
      substituted: 4
      heard_as: {'yes': 4}
    '[yes]':
      kept: 299
      substituted: 10
      inserted: 5
      heard_as: {yeah: 5}
    ^ [yes]:
      kept: 296
      substituted: 10
      inserted: 4
      heard_as: {yeah: 5}
    ^ [yes] $:
      kept: 269
      substituted: 9
      inserted: 2
      heard_as: {yeah: 5}
    ^ [yes] in: {kept: 4}
    ^ [yes] that: {kept: 4}
    '[you]': {kept: 1535, substituted: 4, deleted: 3}
    ^ [you]: {kept: 2, substituted: 2, deleted: 2}
    can [you]: {kept: 17}
    thank [you]: {kept: 1501, substituted: 2, deleted: 1}
    thank [you] $: {kept: 59, substituted: 1, deleted: 1}
    thank [you] good: {kept: 1247, substituted: 1}
    thank [you] goodbye: {kept: 173}
  kept:
    '[$]':
      kept: 2056
      inserted: 35
      insertions: {and: 5, please: 4, in: 3}
    address [$]: {kept: 234, inserted: 2}
    area [$]: {kept: 38, inserted: 1}
    asian [$]: {kept: 6}
    bye [$]: {kept: 57}
    care [$]: {kept: 24, inserted: 1}
    cheap [$]: {kept: 9}
    chinese [$]: {kept: 5}
    east [$]: {kept: 4, inserted: 2}
    else [$]: {kept: 28}
    european [$]: {kept: 9}
    expensive [$]: {kept: 11, inserted: 1}
    food [$]: {kept: 559, inserted: 2}
    gastropub [$]: {kept: 5}
    goodbye [$]: {kept: 14}
    matter [$]: {kept: 28}
    north [$]: {kept: 17, inserted: 1}
    number [$]: {kept: 251, inserted: 6}
    one [$]: {kept: 7}
    oriental [$]: {kept: 5, inserted: 1}
    please [$]: {kept: 57}
    portuguese [$]: {kept: 3, inserted: 1}
    price [$]: {kept: 6}
    priced [$]: {kept: 12}
    serve [$]: {kept: 19, inserted: 1}
    serves [$]: {kept: 9}
    that [$]: {kept: 5}
    the [$]: {kept: 2, inserted: 1}
    there [$]: {kept: 2, inserted: 1}
    town [$]: {kept: 300, inserted: 2}
    yes [$]: {kept: 3, inserted: 1}
    you [$]: {kept: 6, inserted: 1}
    '[*]':
      kept: 6157
      substituted: 450
      deleted: 295
      inserted: 114
      heard_as: {goodbye: 41, the: 40, centre: 31, a: 30, price: 16, that: 12, restaurant: 9, food: 8,
        part: 7, good: 7, about: 7, in: 7, menu: 6, it: 6, for: 6, any: 5, can: 5, there: 5, serves: 5,
        address: 5, their: 4, serve: 4, pub: 4, what: 4, gastro: 4, and: 4, cannot: 3, does: 3, want: 3,
        need: 3, that's: 3, is: 3, basque: 3, chinese: 3, what's: 3, you: 3, i: 3, or: 3, bye: 3}
      insertions: {the: 24, a: 10, of: 9, in: 5, post: 5, that: 4, to: 4}
    '[?]': {kept: 12, substituted: 21, deleted: 13, inserted: 2}
    east [?]: {substituted: 1, deleted: 2}
    serves [?]: {substituted: 8, deleted: 1, inserted: 1}
    serves [?] $: {substituted: 4, deleted: 1, inserted: 1}
    serves [?] food: {substituted: 4}
    serving [?]: {substituted: 2, deleted: 1}
    the [?]: {kept: 3, deleted: 2}
    '[a]': {kept: 193, substituted: 7, deleted: 19, inserted: 4}
    about [a]: {kept: 2, substituted: 1, deleted: 1}
    find [a]: {kept: 35, substituted: 1}
    find [a] cheap: {kept: 4}
    find [a] moderately: {kept: 12, substituted: 1}
    find [a] restaurant: {kept: 19}
    for [a]: {kept: 115, substituted: 4, deleted: 13, inserted: 1}
    for [a] cheap: {kept: 23, deleted: 6}
    for [a] moderately: {kept: 29, substituted: 1, deleted: 2}
    for [a] restaurant: {kept: 54, substituted: 2, deleted: 4, inserted: 1}
    have [a]: {kept: 4, substituted: 1}
    like [a]: {kept: 23, deleted: 1, inserted: 2}
    like [a] cheap: {kept: 7}
    like [a] restaurant: {kept: 12, inserted: 1}
    need [a]: {kept: 7}
    want [a]: {kept: 5, deleted: 3}
    want [a] cheap: {kept: 2, deleted: 2}
    '[about]': {kept: 28}
    how [about]: {kept: 16}
    '[address]': {kept: 193, substituted: 1, deleted: 7, inserted: 4}
    and [address]: {kept: 6}
    the [address]: {kept: 182, deleted: 6, inserted: 3}
    the [address] $: {kept: 108, deleted: 1, inserted: 3}
    the [address] and: {kept: 46, deleted: 5}
    the [address] phone: {kept: 17}
    the [address] please: {kept: 6}
    their [address]: {kept: 2, substituted: 1}
    their [address] $: {kept: 2, substituted: 1}
    '[afghan]': {kept: 4, inserted: 1}
    '[african]': {kept: 2, deleted: 1, inserted: 1}
    '[american]': {kept: 5, inserted: 1}
    north [american]: {kept: 5}
    '[an]':
      kept: 5
      substituted: 28
      deleted: 2
      inserted: 1
      heard_as: {a: 27}
    find [an]: {kept: 1, substituted: 2}
    find [an] expensive: {kept: 1, substituted: 2}
    for [an]:
      kept: 4
      substituted: 22
      deleted: 1
      inserted: 1
      heard_as: {a: 22}
    for [an] expensive:
      kept: 4
      substituted: 22
      deleted: 1
      inserted: 1
      heard_as: {a: 22}
    like [an]:
      substituted: 3
      heard_as: {a: 3}
    like [an] expensive:
      substituted: 3
      heard_as: {a: 3}
    '[and]':
      kept: 113
      substituted: 15
      deleted: 28
      inserted: 3
      heard_as: {the: 9}
    address [and]:
      kept: 51
      substituted: 10
      deleted: 5
      inserted: 2
      heard_as: {the: 8}
    address [and] phone:
      kept: 37
      substituted: 8
      deleted: 4
      inserted: 1
      heard_as: {the: 8}
    address [and] post: {kept: 3, substituted: 1, inserted: 1}
    address [and] price: {kept: 4}
    address [and] the: {kept: 4}
    number [and]: {kept: 44, substituted: 3, deleted: 3}
    number [and] address: {kept: 6, deleted: 1}
    number [and] area: {kept: 5, substituted: 1}
    number [and] post: {kept: 12, substituted: 2, deleted: 1}
    number [and] price: {kept: 8}
    number [and] type: {kept: 6}
    restaurant [and]: {kept: 14, substituted: 1, deleted: 3}
    restaurant [and] it: {kept: 13, deleted: 2}
    town [and]: {kept: 4, substituted: 1, deleted: 1}
    '[another]': {kept: 2, substituted: 5}
    '[any]': {kept: 16, substituted: 1, inserted: 1}
    in [any]: {kept: 12}
    in [any] area: {kept: 9}
    there [any]: {kept: 4}
    '[anything]': {kept: 5, substituted: 1, inserted: 1}
    there [anything]: {kept: 5, substituted: 1, inserted: 1}
    '[area]': {kept: 28, substituted: 1, inserted: 2}
    and [area]: {kept: 4, inserted: 1}
    and [area] $: {kept: 3, inserted: 1}
    any [area]: {kept: 14, inserted: 1}
    any [area] $: {kept: 4}
    any [area] that: {kept: 5}
    the [area]: {kept: 4, substituted: 1}
    the [area] $: {kept: 4}
    what [area]: {kept: 5}
    '[asian]': {kept: 10, substituted: 2}
    serves [asian]: {kept: 4, substituted: 1}
    serves [asian] oriental: {kept: 4}
    '[australian]': {kept: 2, substituted: 2}
    '[basque]': {kept: 4}
    serves [basque]: {kept: 3}
    '[be]': {kept: 11}
    should [be]: {kept: 9}
    '[belgian]': {kept: 4}
    '[bout]':
      substituted: 6
      heard_as: {about: 6}
    how [bout]:
      substituted: 6
      heard_as: {about: 6}
    '[brazilian]': {kept: 3}
    '[british]': {kept: 6, substituted: 1}
    '[bye]': {kept: 35, substituted: 2, deleted: 2}
    good [bye]: {kept: 30, substituted: 2, deleted: 2}
    you [bye]: {kept: 3}
    '[canapes]': {kept: 2, inserted: 1}
    '[cantonese]': {kept: 2, substituted: 1}
    '[care]': {kept: 30}
    dont [care]: {kept: 30}
    '[caribbean]': {kept: 4, substituted: 1}
    '[center]':
      substituted: 31
      deleted: 1
      inserted: 2
      heard_as: {centre: 30}
    the [center]:
      substituted: 30
      deleted: 1
      inserted: 1
      heard_as: {centre: 29}
    the [center] $:
      substituted: 8
      deleted: 1
      heard_as: {centre: 8}
    the [center] of:
      substituted: 12
      heard_as: {centre: 11}
    the [center] part:
      substituted: 4
      heard_as: {centre: 4}
    the [center] that:
      substituted: 4
      inserted: 1
      heard_as: {centre: 4}
    '[cheap]': {kept: 54, substituted: 2, deleted: 2, inserted: 1}
    a [cheap]: {kept: 49, substituted: 2, deleted: 2}
    the [cheap]: {kept: 4}
    the [cheap] price: {kept: 4}
    '[chinese]': {kept: 10, substituted: 2}
    '[code]': {kept: 63, deleted: 1}
    post [code]: {kept: 63, deleted: 1}
    post [code] please: {kept: 5}
    '[corsica]': {kept: 3}
    '[creative]': {kept: 4, substituted: 2}
    serves [creative]: {kept: 3, substituted: 2}
    serves [creative] food: {kept: 2, substituted: 2}
    '[cuban]': {kept: 6, substituted: 1}
    serves [cuban]: {kept: 4}
    serves [cuban] food: {kept: 4}
    '[danish]': {kept: 6}
    '[do]': {kept: 7, substituted: 2, deleted: 2}
    food [do]: {kept: 7, substituted: 2, deleted: 1}
    '[does]': {kept: 3}
    food [does]: {kept: 3}
    '[doesnt]': {kept: 5}
    it [doesnt]: {kept: 5}
    '[dont]': {kept: 17, substituted: 1, deleted: 1, inserted: 1}
    i [dont]: {kept: 17, substituted: 1, deleted: 1, inserted: 1}
    i [dont] care: {kept: 16, substituted: 1, inserted: 1}
    '[east]': {kept: 76, substituted: 1, deleted: 1, inserted: 2}
    the [east]: {kept: 76, substituted: 1, deleted: 1}
    the [east] $: {kept: 4, deleted: 1}
    the [east] part: {kept: 63, substituted: 1}
    '[else]': {kept: 24, deleted: 2}
    anything [else]: {kept: 24, deleted: 2}
    '[european]': {kept: 16, substituted: 2}
    about [european]: {kept: 3, substituted: 1}
    modern [european]: {kept: 6, substituted: 1}
    modern [european] food: {kept: 3}
    serves [european]: {kept: 6}
    serves [european] food: {kept: 6}
    '[expensive]': {kept: 12, inserted: 1}
    an [expensive]: {kept: 8}
    an [expensive] restaurant: {kept: 8}
    '[find]': {kept: 31, substituted: 2, inserted: 1}
    to [find]: {kept: 29, substituted: 2}
    to [find] $: {kept: 2, substituted: 1}
    to [find] a: {kept: 25, substituted: 1}
    '[food]':
      kept: 352
      substituted: 17
      deleted: 19
      inserted: 9
      insertions: {of: 3}
    afghan [food]: {kept: 3}
    afghan [food] $: {kept: 3}
    african [food]: {kept: 5}
    african [food] $: {kept: 4}
    american [food]: {kept: 4}
    american [food] $: {kept: 4}
    asian [food]: {kept: 8}
    asian [food] $: {kept: 6}
    basque [food]: {kept: 4}
    basque [food] $: {kept: 4}
    belgian [food]: {kept: 3}
    belgian [food] $: {kept: 3}
    british [food]: {kept: 11}
    british [food] $: {kept: 11}
    caribbean [food]: {kept: 3, deleted: 1}
    caribbean [food] $: {kept: 3, deleted: 1}
    chinese [food]: {kept: 13, substituted: 1, deleted: 1, inserted: 1}
    chinese [food] $: {kept: 11, deleted: 1, inserted: 1}
    christmas [food]: {kept: 3, substituted: 1}
    christmas [food] $: {kept: 3, substituted: 1}
    corsica [food]: {kept: 3}
    corsica [food] $: {kept: 3}
    creative [food]: {kept: 4}
    creative [food] $: {kept: 4}
    cuban [food]: {kept: 7, deleted: 1}
    cuban [food] $: {kept: 6, deleted: 1}
    danish [food]: {kept: 7}
    danish [food] $: {kept: 7}
    english [food]: {kept: 5, deleted: 1}
    english [food] $: {kept: 4, deleted: 1}
    european [food]: {kept: 17, substituted: 1, deleted: 1}
    french [food]: {kept: 9, substituted: 1}
    french [food] $: {kept: 9, substituted: 1}
    fusion [food]: {kept: 3}
    fusion [food] $: {kept: 3}
    gastropub [food]: {kept: 3}
    german [food]: {kept: 2, substituted: 1}
    german [food] $: {kept: 2, substituted: 1}
    hungarian [food]: {kept: 3}
    hungarian [food] $: {kept: 3}
    indian [food]: {kept: 16, substituted: 3, deleted: 1}
    international [food]: {kept: 8, substituted: 1, deleted: 2}
    italian [food]: {kept: 9, deleted: 1}
    italian [food] $: {kept: 9, deleted: 1}
    jamaican [food]: {kept: 4}
    jamaican [food] $: {kept: 4}
    japanese [food]: {kept: 5, inserted: 1}
    japanese [food] $: {kept: 5, inserted: 1}
    korean [food]: {kept: 10, substituted: 1, deleted: 1}
    korean [food] $: {kept: 8, substituted: 1, deleted: 1}
    kosher [food]: {kept: 4}
    kosher [food] $: {kept: 3}
    lebanese [food]: {kept: 6, deleted: 1}
    lebanese [food] $: {kept: 6, deleted: 1}
    malaysian [food]: {kept: 4}
    malaysian [food] $: {kept: 4}
    mediterranean [food]: {kept: 6}
    mediterranean [food] $: {kept: 6}
    mexican [food]: {kept: 3}
    mexican [food] $: {kept: 3}
    of [food]: {kept: 44, substituted: 2, deleted: 1}
    of [food] $: {kept: 26, substituted: 1}
    of [food] do: {kept: 9, deleted: 1}
    of [food] does: {kept: 3}
    of [food] is: {kept: 5, substituted: 1}
    oriental [food]: {kept: 6}
    oriental [food] $: {kept: 5}
    polynesian [food]: {kept: 3}
    polynesian [food] $: {kept: 3}
    portuguese [food]: {kept: 13}
    portuguese [food] $: {kept: 13}
    romanian [food]: {kept: 5}
    russian [food]: {kept: 3, inserted: 1}
    russian [food] $: {kept: 2, inserted: 1}
    spanish [food]: {kept: 11}
    spanish [food] $: {kept: 11}
    swiss [food]: {kept: 2, substituted: 1}
    swiss [food] $: {kept: 2, substituted: 1}
    thai [food]: {kept: 5}
    thai [food] $: {kept: 4}
    traditional [food]: {kept: 3, substituted: 1, deleted: 2}
    traditional [food] $: {kept: 3, substituted: 1, deleted: 2}
    turkish [food]: {kept: 9, deleted: 1}
    turkish [food] $: {kept: 9, deleted: 1}
    type [food]:
      substituted: 1
      inserted: 3
      insertions: {of: 3}
    type [food] $:
      substituted: 1
      inserted: 3
      insertions: {of: 3}
    unusual [food]: {kept: 4}
    unusual [food] $: {kept: 4}
    vegetarian [food]: {kept: 3, substituted: 1, deleted: 1}
    vegetarian [food] $: {kept: 2, substituted: 1, deleted: 1}
    venetian [food]: {kept: 2, deleted: 1}
    venetian [food] $: {kept: 2, deleted: 1}
    vietnamese [food]: {kept: 12}
    vietnamese [food] $: {kept: 12}
    world [food]: {kept: 7, deleted: 1}
    world [food] $: {kept: 6, deleted: 1}
    '[for]': {kept: 185, substituted: 4, deleted: 2}
    looking [for]: {kept: 182, substituted: 3, deleted: 2}
    looking [for] a: {kept: 126, substituted: 2, deleted: 2}
    looking [for] an: {kept: 28, substituted: 1}
    '[french]': {kept: 6}
    '[fusion]': {kept: 3}
    '[gastropub]':
      kept: 4
      substituted: 3
      heard_as: {gastro: 3}
    '[german]': {kept: 3}
    '[get]': {kept: 15, substituted: 2}
    i [get]: {kept: 15, substituted: 2}
    i [get] the: {kept: 11, substituted: 2}
    '[give]': {kept: 11}
    you [give]: {kept: 10}
    '[good]':
      kept: 19
      substituted: 50
      deleted: 2
      inserted: 1
      heard_as: {goodbye: 41}
    you [good]:
      kept: 19
      substituted: 46
      deleted: 1
      inserted: 1
      heard_as: {goodbye: 40}
    you [good] bye:
      kept: 19
      substituted: 46
      inserted: 1
      heard_as: {goodbye: 40}
    '[goodbye]':
      kept: 9
      substituted: 8
      heard_as: {good: 6}
    you [goodbye]:
      kept: 8
      substituted: 7
      heard_as: {good: 5}
    you [goodbye] $:
      kept: 8
      substituted: 7
      heard_as: {good: 5}
    '[have]': {kept: 73, substituted: 6, deleted: 1, inserted: 1}
    i [have]: {kept: 67, substituted: 5, inserted: 1}
    i [have] a: {kept: 4}
    i [have] the: {kept: 51, substituted: 3, inserted: 1}
    i [have] their: {kept: 4}
    you [have]: {kept: 6, deleted: 1}
    '[hungarian]': {kept: 2, inserted: 1}
    '[i]': {kept: 18, substituted: 1, deleted: 4, inserted: 1}
    can [i]: {kept: 15, deleted: 3, inserted: 1}
    can [i] get: {kept: 8, deleted: 1}
    can [i] have: {kept: 6, deleted: 1}
    '[im]': {kept: 5, deleted: 1}
    '[in]': {kept: 338, substituted: 5, deleted: 16, inserted: 2}
    be [in]: {kept: 9}
    be [in] the: {kept: 9}
    food [in]: {kept: 16, deleted: 1}
    restaurant [in]: {kept: 303, substituted: 4, deleted: 13, inserted: 1}
    restaurant [in] any: {kept: 9}
    restaurant [in] south: {kept: 4}
    restaurant [in] the: {kept: 278, substituted: 4, deleted: 13, inserted: 1}
    '[indian]': {kept: 10, substituted: 3}
    '[international]': {kept: 6, inserted: 1}
    serves [international]: {kept: 4}
    serves [international] food: {kept: 3}
    '[irish]': {kept: 2, substituted: 2}
    '[is]': {kept: 21, deleted: 4}
    area [is]: {kept: 2, deleted: 1}
    food [is]: {kept: 4, deleted: 1}
    food [is] it: {kept: 2, deleted: 1}
    what [is]: {kept: 14, deleted: 1}
    '[it]':
      kept: 19
      substituted: 9
      deleted: 3
      inserted: 1
      heard_as: {that: 6}
    and [it]: {kept: 14, substituted: 2}
    and [it] should: {kept: 13, substituted: 1}
    does [it]: {kept: 3}
    does [it] serve: {kept: 3}
    is [it]:
      substituted: 5
      heard_as: {that: 5}
    is [it] $:
      substituted: 4
      heard_as: {that: 4}
    '[italian]': {kept: 10, substituted: 1, inserted: 1}
    serves [italian]: {kept: 4}
    serves [italian] food: {kept: 4}
    '[jamaican]': {kept: 1, inserted: 2}
    '[japanese]': {kept: 5, substituted: 1}
    '[korean]': {kept: 12, substituted: 2, inserted: 1}
    a [korean]: {kept: 3}
    a [korean] restaurant: {kept: 3}
    serves [korean]: {kept: 7, substituted: 1}
    serves [korean] food: {kept: 7, substituted: 1}
    '[kosher]': {kept: 3, inserted: 1}
    '[lebanese]': {kept: 3}
    serves [lebanese]: {kept: 3}
    '[like]': {kept: 20}
    id [like]: {kept: 11}
    would [like]: {kept: 9}
    '[looking]': {kept: 70, substituted: 1, inserted: 1}
    am [looking]: {kept: 3}
    im [looking]: {kept: 67, substituted: 1, inserted: 1}
    '[malaysian]': {kept: 2, inserted: 1}
    '[matter]': {kept: 26}
    doesnt [matter]: {kept: 26}
    '[me]': {kept: 15, deleted: 1}
    give [me]: {kept: 15}
    '[mexican]': {kept: 5}
    '[moderate]': {kept: 2, substituted: 1, inserted: 1}
    '[moderately]': {kept: 58, substituted: 1, inserted: 7}
    a [moderately]: {kept: 52, substituted: 1, inserted: 3}
    for [moderately]: {kept: 1, inserted: 2}
    for [moderately] priced: {kept: 1, inserted: 2}
    '[modern]': {kept: 2, substituted: 1}
    '[need]': {kept: 7}
    i [need]: {kept: 7}
    '[north]':
      kept: 70
      substituted: 2
      deleted: 1
      inserted: 8
      insertions: {the: 7}
    in [north]:
      kept: 2
      inserted: 7
      insertions: {the: 7}
    the [north]: {kept: 65, substituted: 2, deleted: 1, inserted: 1}
    the [north] $: {kept: 8, deleted: 1}
    the [north] part: {kept: 52, substituted: 1, inserted: 1}
    the [north] side: {kept: 3, substituted: 1}
    '[number]': {kept: 333, substituted: 1, deleted: 1, inserted: 1}
    phone [number]: {kept: 326, substituted: 1, deleted: 1}
    phone [number] $: {kept: 237, substituted: 1}
    phone [number] and: {kept: 47, deleted: 1}
    phone [number] please: {kept: 34}
    '[of]': {kept: 383, substituted: 4, deleted: 41, inserted: 1}
    east [of]: {kept: 4, deleted: 1}
    kind [of]: {kept: 4}
    kind [of] food: {kept: 4}
    part [of]: {kept: 320, substituted: 3, deleted: 36}
    part [of] $: {deleted: 8}
    part [of] town: {kept: 319, substituted: 3, deleted: 27}
    side [of]: {kept: 4}
    side [of] town: {kept: 4}
    south [of]: {kept: 6, deleted: 1}
    type [of]: {kept: 35, deleted: 1}
    '[on]': {kept: 2, substituted: 2, deleted: 1}
    '[one]': {kept: 3, deleted: 1}
    '[oriental]': {kept: 17, substituted: 1}
    asian [oriental]: {kept: 17, substituted: 1}
    asian [oriental] $: {kept: 6, substituted: 1}
    asian [oriental] food: {kept: 6}
    asian [oriental] restaurant: {kept: 3}
    '[other]': {kept: 2, inserted: 1}
    any [other]: {kept: 2, inserted: 1}
    '[part]': {kept: 314, substituted: 5, deleted: 14, inserted: 2}
    east [part]: {kept: 71, substituted: 1, deleted: 4}
    east [part] of: {kept: 70, deleted: 3}
    north [part]: {kept: 75, substituted: 2, deleted: 4, inserted: 1}
    south [part]: {kept: 104, substituted: 1, deleted: 4, inserted: 1}
    south [part] $: {substituted: 1, deleted: 1, inserted: 1}
    south [part] of: {kept: 104, deleted: 3}
    west [part]: {kept: 62, substituted: 1, deleted: 2}
    '[phone]': {kept: 179, substituted: 1, deleted: 2, inserted: 3}
    address [phone]: {kept: 20, deleted: 1, inserted: 1}
    and [phone]: {kept: 37, inserted: 1}
    the [phone]: {kept: 117, substituted: 1, deleted: 1, inserted: 1}
    their [phone]: {kept: 4}
    '[please]': {kept: 51, substituted: 3, deleted: 4}
    address [please]: {kept: 10, deleted: 1}
    address [please] $: {kept: 10, deleted: 1}
    code [please]: {kept: 5, substituted: 1}
    code [please] $: {kept: 5, substituted: 1}
    number [please]: {kept: 30, substituted: 1, deleted: 3}
    '[portuguese]': {kept: 9, inserted: 1}
    serves [portuguese]: {kept: 7}
    serves [portuguese] food: {kept: 6}
    '[post]': {kept: 37, inserted: 1}
    and [post]: {kept: 15, inserted: 1}
    the [post]: {kept: 21}
    '[postcode]':
      inserted: 4
      insertions: {post: 4}
    '[price]': {kept: 45, substituted: 5, deleted: 1}
    and [price]: {kept: 12, substituted: 1}
    and [price] range: {kept: 11}
    any [price]: {kept: 5, substituted: 1}
    any [price] range: {kept: 4}
    cheap [price]: {kept: 4}
    cheap [price] range: {kept: 3}
    expensive [price]: {kept: 2, substituted: 1}
    moderate [price]: {kept: 5, substituted: 1}
    moderate [price] range: {kept: 4}
    the [price]: {kept: 15, substituted: 1, deleted: 1}
    '[priced]':
      kept: 110
      substituted: 12
      deleted: 2
      heard_as: {price: 12}
    moderate [priced]: {kept: 3}
    moderate [priced] restaurant: {kept: 3}
    moderately [priced]:
      kept: 107
      substituted: 12
      deleted: 2
      heard_as: {price: 12}
    moderately [priced] $:
      kept: 10
      substituted: 3
      heard_as: {price: 3}
    moderately [priced] in: {kept: 3, substituted: 1}
    moderately [priced] restaurant:
      kept: 84
      substituted: 8
      heard_as: {price: 8}
    '[range]': {kept: 60, deleted: 3}
    price [range]: {kept: 60, deleted: 3}
    '[restaurant]': {kept: 450, substituted: 3, deleted: 1, inserted: 1}
    a [restaurant]: {kept: 115, substituted: 1, deleted: 1}
    a [restaurant] in: {kept: 80}
    a [restaurant] serving: {kept: 7}
    a [restaurant] that: {kept: 25, substituted: 1}
    cheap [restaurant]: {kept: 78}
    expensive [restaurant]: {kept: 114, substituted: 1}
    expensive [restaurant] $: {kept: 17, substituted: 1}
    expensive [restaurant] in: {kept: 51}
    expensive [restaurant] that: {kept: 32}
    priced [restaurant]: {kept: 95, substituted: 1, inserted: 1}
    priced [restaurant] $: {kept: 17, inserted: 1}
    priced [restaurant] and: {kept: 4}
    priced [restaurant] in: {kept: 53, substituted: 1}
    priced [restaurant] that: {kept: 15}
    '[restaurants]':
      substituted: 6
      heard_as: {restaurant: 6}
    '[russian]': {kept: 4}
    '[sea]': {kept: 1, deleted: 4, inserted: 1}
    serves [sea]: {deleted: 4}
    serves [sea] food: {deleted: 4}
    '[serve]':
      kept: 22
      substituted: 10
      inserted: 2
      heard_as: {serves: 4}
    it [serve]: {kept: 1, substituted: 3, inserted: 2}
    it [serve] $: {kept: 1, substituted: 2, inserted: 2}
    should [serve]: {kept: 11}
    that [serve]:
      kept: 1
      substituted: 5
      heard_as: {serves: 4}
    they [serve]: {kept: 8, substituted: 1}
    they [serve] $: {kept: 8, substituted: 1}
    '[serves]': {kept: 154, substituted: 6, deleted: 2, inserted: 2}
    that [serves]: {kept: 153, substituted: 6, deleted: 2, inserted: 1}
    that [serves] $: {kept: 8, substituted: 2, deleted: 1}
    that [serves] ?: {kept: 8, substituted: 1}
    that [serves] asian: {kept: 4}
    that [serves] australian: {kept: 3}
    that [serves] basque: {kept: 3}
    that [serves] creative: {kept: 5}
    that [serves] cuban: {kept: 4, substituted: 1}
    that [serves] european: {kept: 6}
    that [serves] gastropub: {kept: 3}
    that [serves] indian: {kept: 4}
    that [serves] international: {kept: 3}
    that [serves] italian: {kept: 4}
    that [serves] korean: {kept: 8}
    that [serves] portuguese: {kept: 7}
    that [serves] sea: {kept: 4}
    that [serves] thai: {kept: 5}
    that [serves] traditional: {kept: 3}
    that [serves] turkish: {kept: 3}
    that [serves] vietnamese: {kept: 3}
    '[serving]': {kept: 43, substituted: 4, deleted: 3}
    restaurant [serving]: {kept: 25, substituted: 2, deleted: 3}
    restaurant [serving] world: {kept: 3}
    town [serving]: {kept: 15, substituted: 2}
    town [serving] $: {kept: 2, substituted: 1}
    '[should]': {kept: 16}
    it [should]: {kept: 16}
    '[side]':
      kept: 6
      substituted: 4
      deleted: 1
      heard_as: {part: 3}
    '[something]': {kept: 5, substituted: 1}
    '[south]':
      kept: 93
      substituted: 4
      deleted: 2
      inserted: 3
      insertions: {the: 3}
    in [south]:
      kept: 2
      substituted: 1
      inserted: 3
      insertions: {the: 3}
    in [south] part: {kept: 2, inserted: 2}
    the [south]: {kept: 91, substituted: 1, deleted: 2}
    the [south] of: {kept: 5}
    the [south] part: {kept: 84, deleted: 2}
    '[spanish]': {kept: 7, substituted: 1}
    serves [spanish]: {kept: 4}
    serves [spanish] food: {kept: 4}
    '[thai]': {kept: 3, substituted: 9, deleted: 1, inserted: 1}
    serves [thai]: {kept: 2, substituted: 3}
    serves [thai] food: {kept: 2, substituted: 3}
    '[thank]': {kept: 3}
    '[that]':
      kept: 149
      substituted: 13
      deleted: 10
      inserted: 4
      heard_as: {that's: 3}
    area [that]: {kept: 5, substituted: 1}
    area [that] serves: {kept: 4, substituted: 1}
    is [that]: {kept: 3, substituted: 1}
    is [that] $: {kept: 3}
    restaurant [that]: {kept: 91, substituted: 4, deleted: 6, inserted: 3}
    restaurant [that] serves: {kept: 90, substituted: 2, deleted: 6, inserted: 3}
    town [that]: {kept: 46, substituted: 2, deleted: 2, inserted: 1}
    town [that] serves: {kept: 44, substituted: 2, deleted: 1, inserted: 1}
    '[thats]': {kept: 3, substituted: 2}
    town [thats]: {kept: 1, substituted: 2}
    '[the]':
      kept: 479
      substituted: 14
      deleted: 47
      inserted: 1
      heard_as: {their: 4}
    about [the]: {kept: 7, deleted: 1}
    about [the] price: {kept: 4}
    and [the]: {kept: 4, deleted: 6}
    get [the]: {kept: 12}
    get [the] address: {kept: 9}
    have [the]: {kept: 56, substituted: 6, deleted: 2, inserted: 1}
    have [the] address: {kept: 31, substituted: 4, deleted: 2, inserted: 1}
    have [the] phone: {kept: 23}
    in [the]: {kept: 315, substituted: 4, deleted: 31}
    in [the] $: {kept: 3, deleted: 2}
    in [the] center: {kept: 26, substituted: 1, deleted: 1}
    in [the] east: {kept: 71, substituted: 1, deleted: 5}
    in [the] north: {kept: 64, substituted: 1, deleted: 15}
    in [the] south: {kept: 91, substituted: 1, deleted: 4}
    in [the] west: {kept: 49, deleted: 4}
    is [the]: {kept: 17, deleted: 1}
    is [the] address: {kept: 4, deleted: 1}
    is [the] phone: {kept: 5}
    is [the] price: {kept: 5}
    me [the]: {kept: 11, substituted: 1, deleted: 1}
    me [the] address: {kept: 8, deleted: 1}
    me [the] phone: {kept: 3}
    of [the]: {kept: 4}
    of [the] venue: {kept: 3}
    on [the]: {kept: 4}
    whats [the]: {kept: 47, substituted: 2, deleted: 4}
    whats [the] address: {kept: 20, substituted: 1, deleted: 1}
    whats [the] phone: {kept: 15, substituted: 1}
    whats [the] post: {kept: 4, deleted: 1}
    whats [the] price: {kept: 4, deleted: 2}
    '[their]':
      kept: 2
      substituted: 12
      heard_as: {the: 12}
    have [their]:
      kept: 1
      substituted: 4
      heard_as: {the: 4}
    have [their] phone:
      kept: 1
      substituted: 3
      heard_as: {the: 3}
    whats [their]:
      kept: 1
      substituted: 4
      heard_as: {the: 4}
    whats [their] phone:
      kept: 1
      substituted: 4
      heard_as: {the: 4}
    '[there]': {kept: 7, deleted: 1}
    is [there]: {kept: 6, deleted: 1}
    is [there] anything: {kept: 3}
    '[they]': {kept: 7, deleted: 1}
    do [they]: {kept: 7}
    do [they] serve: {kept: 6}
    '[to]': {kept: 26, deleted: 2}
    like [to]: {kept: 15}
    like [to] find: {kept: 14}
    want [to]: {kept: 11, deleted: 2}
    '[town]':
      kept: 376
      substituted: 14
      deleted: 2
      inserted: 6
      heard_as: {the: 5}
    of [town]:
      kept: 375
      substituted: 13
      deleted: 2
      inserted: 3
      heard_as: {the: 5}
    of [town] $:
      kept: 286
      substituted: 11
      deleted: 1
      inserted: 3
      heard_as: {the: 5}
    of [town] and: {kept: 6}
    of [town] serving: {kept: 17, substituted: 1}
    of [town] that: {kept: 51, deleted: 1}
    '[traditional]': {kept: 5}
    serves [traditional]: {kept: 3}
    '[turkish]': {kept: 8}
    '[type]': {kept: 24, substituted: 3, deleted: 1, inserted: 2}
    and [type]: {kept: 3, substituted: 1, deleted: 1, inserted: 2}
    and [type] of: {kept: 3, substituted: 1, deleted: 1, inserted: 2}
    indian [type]: {kept: 3}
    what [type]: {kept: 7, substituted: 1}
    what [type] of: {kept: 7, substituted: 1}
    '[unusual]': {kept: 3}
    '[vegetarian]': {kept: 4}
    '[venue]':
      substituted: 6
      heard_as: {menu: 6}
    the [venue]:
      substituted: 4
      heard_as: {menu: 4}
    the [venue] $:
      substituted: 4
      heard_as: {menu: 4}
    '[vietnamese]': {kept: 3}
    serves [vietnamese]: {kept: 3}
    '[want]': {kept: 22, deleted: 1, inserted: 1}
    i [want]: {kept: 19, deleted: 1, inserted: 1}
    i [want] a: {kept: 6, deleted: 1}
    i [want] to: {kept: 9, inserted: 1}
    '[welsh]': {kept: 2, inserted: 1}
    '[west]': {kept: 57, substituted: 3, deleted: 3, inserted: 1}
    the [west]: {kept: 51, substituted: 2, deleted: 3}
    the [west] part: {kept: 48, substituted: 2, deleted: 1}
    '[with]': {kept: 8, substituted: 1, deleted: 1}
    '[world]': {kept: 6}
    '[would]': {kept: 7, deleted: 1}
    i [would]: {kept: 7, deleted: 1}
    '[you]': {kept: 84, deleted: 1}
    thank [you]: {kept: 77}
  substituted:
    '[$]':
      kept: 1384
      inserted: 242
      insertions: {bye: 61, you: 14, i: 11, that: 8, the: 8, pub: 8, please: 7, can: 6, food: 6, code: 5,
        is: 4, it: 4, of: 4, looking: 3, there: 3, uh: 3, yeah: 3, 'on': 3}
    a [$]: {kept: 14, inserted: 1}
    about [$]: {kept: 4}
    address [$]: {kept: 20}
    again [$]: {kept: 3}
    all [$]: {kept: 4}
    allright [$]: {kept: 3}
    and [$]: {kept: 17, inserted: 2}
    are [$]: {kept: 3, inserted: 4}
    area [$]: {kept: 18, inserted: 2}
    australasian [$]: {kept: 3}
    bad [$]: {kept: 6}
    barbeque [$]: {kept: 4}
    belgian [$]: {kept: 3}
    bye [$]: {kept: 18, inserted: 1}
    call [$]: {kept: 3}
    called [$]: {kept: 6}
    can [$]:
      kept: 11
      inserted: 16
      insertions: {i: 7, you: 5}
    care [$]: {kept: 19}
    centre [$]: {kept: 49, inserted: 1}
    cheap [$]: {kept: 8}
    cheaper [$]: {kept: 3}
    chinese [$]: {kept: 6}
    city [$]: {kept: 3, inserted: 1}
    code [$]: {kept: 41, inserted: 1}
    cool [$]: {kept: 3}
    correct [$]: {kept: 3}
    dont [$]: {kept: 9, inserted: 3}
    east [$]: {kept: 7}
    eastern [$]: {kept: 13, inserted: 1}
    european [$]: {kept: 4}
    food [$]: {kept: 18}
    for [$]: {kept: 18, inserted: 4}
    full [$]: {kept: 5}
    gastro [$]:
      kept: 6
      inserted: 12
      insertions: {pub: 8}
    go [$]: {kept: 2, inserted: 1}
    good [$]:
      kept: 13
      inserted: 69
      insertions: {bye: 61}
    hello [$]: {kept: 5}
    help [$]: {kept: 11}
    hi [$]: {kept: 3, inserted: 1}
    hill [$]: {kept: 5}
    in [$]: {kept: 12, inserted: 1}
    indian [$]: {kept: 3}
    is [$]: {kept: 13, inserted: 1}
    it [$]: {kept: 19}
    know [$]: {kept: 3}
    korean [$]: {kept: 3}
    like [$]: {kept: 2, inserted: 1}
    looking [$]: {kept: 8, inserted: 2}
    mean [$]: {kept: 3}
    menu [$]: {kept: 11}
    moderate [$]: {kept: 4, inserted: 2}
    need [$]: {kept: 7, inserted: 2}
    no [$]: {kept: 46, inserted: 1}
    not [$]: {kept: 6}
    now [$]: {kept: 7}
    number [$]: {kept: 14}
    of [$]: {kept: 3}
    oh [$]: {kept: 4}
    ok [$]: {kept: 27, inserted: 2}
    on [$]: {kept: 4}
    one [$]: {kept: 3}
    or [$]: {kept: 3, inserted: 1}
    part [$]: {kept: 3}
    please [$]: {kept: 20, inserted: 1}
    polish [$]: {kept: 4}
    post [$]:
      kept: 1
      inserted: 4
      insertions: {code: 4}
    price [$]: {kept: 28, inserted: 2}
    prices [$]: {kept: 2, inserted: 1}
    pub [$]: {kept: 8}
    range [$]: {kept: 10}
    restaurant [$]: {kept: 19, inserted: 2}
    right [$]: {kept: 3}
    school [$]: {kept: 13}
    seafood [$]: {kept: 11}
    serve [$]: {kept: 12}
    served [$]: {kept: 3}
    serves [$]: {kept: 4}
    shop [$]: {kept: 3, inserted: 1}
    some [$]: {kept: 3}
    sorry [$]: {kept: 6}
    southern [$]: {kept: 3}
    spanish [$]: {kept: 2, inserted: 1}
    start [$]: {kept: 3}
    steakhouse [$]: {kept: 3}
    stop [$]: {kept: 4}
    thank [$]:
      kept: 2
      inserted: 7
      insertions: {you: 7}
    that [$]: {kept: 37}
    thats [$]: {kept: 3, inserted: 1}
    the [$]: {kept: 17, inserted: 15}
    them [$]: {kept: 4}
    then [$]: {kept: 5}
    there [$]: {kept: 35}
    to [$]: {kept: 3, inserted: 3}
    town [$]: {kept: 18, inserted: 2}
    uh [$]: {kept: 9}
    um [$]: {kept: 19}
    use [$]: {kept: 3}
    want [$]: {kept: 4}
    well [$]: {kept: 8}
    western [$]: {kept: 4}
    what [$]: {kept: 8, inserted: 2}
    whats [$]: {kept: 3, inserted: 1}
    who [$]: {kept: 5, inserted: 2}
    will [$]: {kept: 5}
    yeah [$]: {kept: 17}
    yes [$]: {kept: 36}
    you [$]: {kept: 24, inserted: 6}
    your [$]: {kept: 3, inserted: 3}
    '[*]':
      kept: 1484
      substituted: 972
      deleted: 1318
      inserted: 193
      heard_as: {the: 48, you: 45, a: 27, i: 24, it: 23, is: 20, looking: 19, there: 19, code: 19, ok: 18,
        for: 17, that: 14, don't: 14, good: 14, need: 14, please: 12, want: 12, of: 12, am: 11, have: 11,
        what: 11, bar: 11, what's: 10, in: 10, town: 10, price: 9, care: 9, to: 9, any: 9, post: 8, that's: 8,
        help: 7, type: 7, yeah: 7, like: 7, number: 7, not: 6, range: 6, centre: 6, shop: 6, school: 6,
        pub: 6, their: 6, its: 6, serve: 6, can: 5, thank: 5, um: 5, restaurant: 5, with: 5, area: 5,
        i'm: 5, afford: 5, them: 5, serves: 5, 'on': 5, gastro: 5, cherry: 5, you'll: 5, go: 5, your: 5,
        know: 4, are: 4, phone: 4, should: 4, part: 4, near: 4, bye: 4, call: 4, so: 4, very: 4, some: 4,
        where: 4, will: 4, now: 4, cheaper: 4, east: 4, find: 4, correct: 3, served: 3, or: 3, get: 3,
        goodbye: 3, cheap: 3, about: 3, eastern: 3, called: 3, be: 3, full: 3, and: 3, which: 3, food: 3,
        'no': 3}
      insertions: {of: 23, you: 17, the: 17, i: 13, would: 10, is: 9, pub: 9, it: 7, any: 5, in: 4, good: 4,
        kind: 3, and: 3, don't: 3, a: 3, to: 3, that: 3}
    '[?]':
      kept: 10
      substituted: 49
      deleted: 9
      inserted: 2
      heard_as: {you: 3, is: 3}
    i [?]: {substituted: 1, deleted: 1, inserted: 1}
    the [?]: {kept: 2, substituted: 4}
    '[a]':
      kept: 23
      substituted: 24
      deleted: 22
      inserted: 3
      heard_as: {you: 5}
    like [a]: {kept: 3}
    thank [a]:
      kept: 2
      substituted: 3
      heard_as: {you: 3}
    that [a]: {kept: 1, substituted: 1, deleted: 1}
    the [a]: {deleted: 4}
    you [a]: {kept: 1, substituted: 2, inserted: 1}
    '[about]':
      kept: 8
      substituted: 38
      deleted: 14
      inserted: 1
      heard_as: {ok: 7, want: 4, 'on': 3}
    how [about]: {kept: 5}
    i [about]: {kept: 1, substituted: 8}
    ok [about]:
      substituted: 8
      deleted: 1
      inserted: 1
      heard_as: {ok: 5}
    pub [about]: {substituted: 7}
    pub [about] indian: {substituted: 3}
    whats [about]: {substituted: 1, deleted: 4}
    whats [about] the: {substituted: 1, deleted: 4}
    '[address]': {kept: 68, substituted: 15, deleted: 9}
    that [address]: {substituted: 2, deleted: 2}
    that [address] $: {substituted: 1, deleted: 2}
    thats [address]: {substituted: 1, deleted: 2}
    the [address]: {kept: 43, substituted: 1, deleted: 1}
    the [address] $: {kept: 36, substituted: 1}
    the [address] and: {kept: 6, deleted: 1}
    their [address]: {kept: 9}
    their [address] $: {kept: 6}
    '[am]': {kept: 2, substituted: 3, deleted: 1}
    hi [am]: {kept: 2, substituted: 3}
    hi [am] looking: {kept: 2, substituted: 3}
    '[an]':
      kept: 1
      substituted: 9
      deleted: 3
      inserted: 1
      heard_as: {a: 4}
    '[and]':
      kept: 6
      substituted: 8
      deleted: 7
      inserted: 2
      heard_as: {the: 3}
    centre [and]: {kept: 1, deleted: 1, inserted: 1}
    centre [and] it: {kept: 1, deleted: 1, inserted: 1}
    that [and]: {substituted: 2, deleted: 1}
    '[any]': {kept: 11, substituted: 4, inserted: 1}
    '[anything]':
      kept: 5
      substituted: 11
      deleted: 2
      heard_as: {you: 4}
    '[area]':
      kept: 11
      substituted: 1
      inserted: 8
      insertions: {the: 7}
    centre [area]: {kept: 4}
    centre [area] $: {kept: 4}
    '[asian]': {kept: 17, substituted: 6, deleted: 3, inserted: 3}
    an [asian]: {kept: 4}
    '[bout]': {substituted: 3}
    '[british]': {kept: 7}
    '[bye]':
      kept: 6
      substituted: 24
      deleted: 903
      inserted: 5
      heard_as: {i: 4}
    cannot [bye]: {substituted: 1, deleted: 4}
    goodbye [bye]: {kept: 3, substituted: 2, deleted: 894, inserted: 2}
    goodbye [bye] $: {kept: 3, substituted: 1, deleted: 890, inserted: 2}
    ok [bye]: {deleted: 3, inserted: 1}
    ok [bye] $: {deleted: 3, inserted: 1}
    '[can]': {kept: 6, substituted: 2, deleted: 2}
    '[care]': {kept: 3, substituted: 15, deleted: 5, inserted: 1}
    can [care]: {substituted: 4}
    can [care] $: {substituted: 4}
    ok [care]: {substituted: 4, deleted: 3}
    ok [care] $: {substituted: 2, deleted: 3}
    '[center]': {substituted: 8, deleted: 2}
    '[cheap]':
      kept: 10
      substituted: 8
      deleted: 1
      inserted: 1
      heard_as: {cheaper: 4}
    '[chinese]': {kept: 11, substituted: 7}
    '[code]': {kept: 7, substituted: 7}
    post [code]: {kept: 6}
    post [code] $: {kept: 5}
    '[do]': {substituted: 6, deleted: 4}
    '[doesnt]': {kept: 5, inserted: 1}
    '[dont]': {substituted: 3, inserted: 2}
    '[east]': {kept: 2, substituted: 3}
    '[else]':
      kept: 4
      substituted: 25
      deleted: 13
      inserted: 4
      heard_as: {help: 7, the: 4}
    any [else]: {kept: 1, substituted: 4, inserted: 4}
    any [else] $: {kept: 1, substituted: 4, inserted: 4}
    in [else]:
      substituted: 8
      deleted: 2
      heard_as: {the: 4}
    in [else] $:
      substituted: 8
      deleted: 2
      heard_as: {the: 4}
    no [else]: {deleted: 6}
    no [else] $: {deleted: 6}
    you [else]: {substituted: 3, deleted: 1}
    you [else] $: {substituted: 3, deleted: 1}
    '[european]': {kept: 6, substituted: 4, inserted: 2}
    '[expensive]': {kept: 98, substituted: 7, deleted: 5, inserted: 2}
    a [expensive]: {kept: 91, deleted: 3, inserted: 2}
    a [expensive] restaurant: {kept: 89, deleted: 2, inserted: 2}
    '[find]': {substituted: 7, deleted: 4, inserted: 1}
    '[fine]': {kept: 2, inserted: 1}
    '[food]':
      kept: 182
      substituted: 122
      deleted: 20
      inserted: 68
      heard_as: {code: 10, it: 9, for: 7, please: 5, good: 5, looking: 5, you: 5, school: 4, afford: 4,
        a: 4, need: 3, so: 3, full: 3, to: 3}
      insertions: {of: 20, you: 8, pub: 8, it: 5, any: 3}
    and [food]: {kept: 2, substituted: 2, inserted: 2}
    and [food] $: {kept: 2, substituted: 1, inserted: 1}
    any [food]: {kept: 7, substituted: 1, deleted: 2}
    any [food] $: {kept: 7, substituted: 1, deleted: 2}
    area [food]: {kept: 1, deleted: 1, inserted: 3}
    area [food] $: {kept: 1, deleted: 1, inserted: 3}
    barbeque [food]: {kept: 6}
    barbeque [food] $: {kept: 6}
    basque [food]: {kept: 6}
    basque [food] $: {kept: 5}
    be [food]: {kept: 1, substituted: 1, deleted: 1}
    be [food] $: {kept: 1, substituted: 1, deleted: 1}
    belgian [food]: {kept: 3}
    belgian [food] $: {kept: 3}
    can [food]: {kept: 4, substituted: 4, inserted: 8}
    can [food] $: {kept: 4, substituted: 4, inserted: 8}
    cantonese [food]: {kept: 2, deleted: 1}
    cantonese [food] $: {kept: 2, deleted: 1}
    cheap [food]: {kept: 2, substituted: 4}
    cheap [food] $: {kept: 2, substituted: 4}
    chinese [food]: {kept: 16}
    chinese [food] $: {kept: 16}
    danish [food]: {kept: 7}
    danish [food] $: {kept: 7}
    english [food]: {kept: 5}
    english [food] $: {kept: 5}
    european [food]: {kept: 3}
    for [food]: {kept: 2, substituted: 1}
    free [food]: {kept: 2, deleted: 1}
    free [food] $: {kept: 2, deleted: 1}
    gastro [food]:
      substituted: 1
      inserted: 8
      insertions: {pub: 8}
    gastro [food] $:
      substituted: 1
      inserted: 8
      insertions: {pub: 8}
    german [food]: {kept: 4}
    german [food] $: {kept: 4}
    greek [food]: {kept: 7, inserted: 1}
    greek [food] $: {kept: 7, inserted: 1}
    hi [food]: {substituted: 2, deleted: 1}
    i [food]: {kept: 1, substituted: 6}
    i [food] $: {kept: 1, substituted: 5}
    in [food]: {kept: 1, substituted: 2, inserted: 1}
    in [food] $: {kept: 1, substituted: 2, inserted: 1}
    indian [food]: {kept: 3}
    indian [food] $: {kept: 3}
    irish [food]: {kept: 4}
    irish [food] $: {kept: 4}
    is [food]:
      kept: 1
      substituted: 7
      heard_as: {it: 3}
    is [food] $:
      kept: 1
      substituted: 7
      heard_as: {it: 3}
    it [food]: {substituted: 3, inserted: 1}
    it [food] $: {substituted: 2, inserted: 1}
    korean [food]: {kept: 9}
    korean [food] $: {kept: 8}
    looking [food]: {kept: 1, substituted: 2}
    looking [food] $: {kept: 1, substituted: 2}
    need [food]: {substituted: 2, inserted: 2}
    need [food] $: {substituted: 2, inserted: 2}
    of [food]: {kept: 6, substituted: 1}
    of [food] $: {kept: 6, substituted: 1}
    ok [food]: {kept: 2, substituted: 6, inserted: 1}
    ok [food] $: {kept: 2, substituted: 3, inserted: 1}
    please [food]: {kept: 2, deleted: 2}
    please [food] $: {kept: 2, deleted: 2}
    post [food]:
      substituted: 10
      heard_as: {code: 9}
    post [food] $:
      substituted: 9
      heard_as: {code: 8}
    price [food]: {kept: 2, substituted: 5}
    price [food] $: {kept: 2, substituted: 5}
    pub [food]: {kept: 4}
    pub [food] $: {kept: 3}
    scottish [food]: {kept: 3}
    scottish [food] $: {kept: 3}
    the [food]: {kept: 3, substituted: 2, inserted: 6}
    the [food] $: {kept: 3, substituted: 2, inserted: 6}
    type [food]:
      kept: 1
      substituted: 1
      inserted: 15
      insertions: {of: 15}
    type [food] $:
      kept: 1
      substituted: 1
      inserted: 15
      insertions: {of: 15}
    welsh [food]: {kept: 3}
    welsh [food] $: {kept: 3}
    you [food]: {kept: 2, substituted: 6}
    you [food] $: {kept: 2, substituted: 6}
    '[for]': {kept: 8, substituted: 13, deleted: 5, inserted: 1}
    '[french]': {kept: 5, substituted: 2}
    '[gastropub]': {kept: 4, substituted: 1}
    '[get]': {substituted: 4, deleted: 12}
    is [get]: {substituted: 1, deleted: 8}
    is [get] the: {deleted: 8}
    '[good]': {kept: 7, substituted: 9, deleted: 6}
    '[goodbye]': {substituted: 8, deleted: 1, inserted: 3}
    '[have]': {kept: 6, substituted: 5, deleted: 8, inserted: 2}
    '[how]': {kept: 11, substituted: 1, deleted: 1}
    ah [how]: {kept: 3}
    ah [how] about: {kept: 3}
    '[i]':
      kept: 71
      substituted: 19
      deleted: 44
      inserted: 2
      heard_as: {is: 8}
    and [i]: {kept: 1, substituted: 2, deleted: 27}
    and [i] get: {substituted: 1, deleted: 4}
    and [i] have: {substituted: 1, deleted: 22}
    can [i]: {kept: 59, deleted: 2}
    can [i] get: {kept: 4}
    can [i] have: {kept: 54}
    does [i]: {substituted: 2, deleted: 1}
    may [i]: {kept: 3}
    may [i] have: {kept: 3}
    thank [i]: {deleted: 3}
    thank [i] get: {deleted: 3}
    '[id]': {kept: 4, substituted: 2, deleted: 1}
    '[im]':
      kept: 7
      substituted: 10
      deleted: 2
      inserted: 1
      heard_as: {am: 7}
    i [im]:
      substituted: 9
      heard_as: {am: 7}
    i [im] looking:
      substituted: 9
      heard_as: {am: 7}
    '[in]': {kept: 28, substituted: 10, deleted: 7, inserted: 1}
    restaurant [in]: {kept: 8}
    restaurant [in] the: {kept: 8}
    that [in]: {kept: 1, deleted: 2}
    that [in] $: {kept: 1, deleted: 2}
    '[indian]': {kept: 15, substituted: 5, deleted: 2, inserted: 1}
    '[is]':
      kept: 7
      substituted: 14
      deleted: 32
      inserted: 2
      heard_as: {what's: 3, the: 3}
    i [is]: {kept: 1, substituted: 2}
    whats [is]: {substituted: 2, deleted: 22, inserted: 1}
    whats [is] the: {deleted: 20, inserted: 1}
    '[it]': {kept: 4, substituted: 12, deleted: 8}
    the [it]: {substituted: 2, deleted: 1}
    '[italian]': {kept: 2, substituted: 2, inserted: 1}
    '[its]': {substituted: 3, deleted: 4}
    '[kind]': {kept: 1, deleted: 1, inserted: 1}
    '[korean]': {kept: 2, substituted: 3}
    '[lebanese]': {kept: 3, substituted: 1}
    '[like]':
      kept: 19
      substituted: 6
      deleted: 1
      inserted: 9
      insertions: {would: 9}
    i [like]:
      kept: 12
      inserted: 9
      insertions: {would: 9}
    i [like] a:
      kept: 7
      inserted: 5
      insertions: {would: 5}
    i [like] to:
      kept: 3
      inserted: 3
      insertions: {would: 3}
    '[looking]': {kept: 78, substituted: 9, inserted: 1}
    am [looking]: {kept: 56}
    am [looking] for: {kept: 56}
    i [looking]: {kept: 3, substituted: 3, inserted: 1}
    i [looking] for: {kept: 3, substituted: 2, inserted: 1}
    im [looking]: {kept: 15}
    im [looking] for: {kept: 14}
    '[matter]': {kept: 3, substituted: 2}
    '[mediterranean]': {kept: 2, substituted: 1}
    '[moderate]': {kept: 5, substituted: 1, deleted: 1}
    '[moderately]': {kept: 28, substituted: 3}
    an [moderately]: {kept: 7, substituted: 1}
    the [moderately]: {kept: 3}
    the [moderately] priced: {kept: 3}
    '[modern]': {kept: 2, inserted: 1}
    '[need]': {substituted: 7, deleted: 3}
    '[north]': {kept: 5, substituted: 4, deleted: 1, inserted: 2}
    '[number]':
      kept: 13
      substituted: 20
      deleted: 5
      inserted: 2
      heard_as: {there: 6, them: 3}
    call [number]:
      kept: 1
      substituted: 3
      heard_as: {them: 3}
    call [number] $:
      kept: 1
      substituted: 3
      heard_as: {them: 3}
    the [number]: {kept: 4}
    the [number] $: {kept: 4}
    them [number]: {substituted: 2, deleted: 1}
    them [number] $: {substituted: 2, deleted: 1}
    '[of]':
      kept: 48
      substituted: 16
      deleted: 25
      inserted: 1
      heard_as: {post: 3, pub: 3}
    centre [of]: {kept: 25, deleted: 4}
    centre [of] town: {kept: 25, deleted: 3}
    kind [of]: {kept: 5}
    kind [of] food: {kept: 4}
    part [of]: {kept: 7}
    part [of] town: {kept: 7}
    post [of]: {deleted: 3}
    post [of] town: {deleted: 3}
    price [of]: {kept: 1, deleted: 2}
    price [of] town: {kept: 1, deleted: 2}
    type [of]: {kept: 5}
    type [of] food: {kept: 5}
    '[one]': {kept: 6, substituted: 5, deleted: 2}
    '[over]': {substituted: 4, deleted: 2}
    '[part]': {kept: 43, substituted: 19, deleted: 13, inserted: 2}
    centre [part]: {kept: 13}
    centre [part] of: {kept: 13}
    dont [part]: {kept: 1, substituted: 1, deleted: 1}
    eastern [part]: {kept: 1, deleted: 2}
    eastern [part] of: {kept: 1, deleted: 2}
    no [part]: {substituted: 2, deleted: 2}
    no [part] of: {substituted: 1, deleted: 2}
    ok [part]: {kept: 1, substituted: 1, deleted: 1}
    south [part]: {kept: 3}
    south [part] of: {kept: 3}
    what [part]: {kept: 9, substituted: 2, deleted: 1}
    whats [part]: {substituted: 2, deleted: 1}
    whats [part] of: {substituted: 2, deleted: 1}
    where [part]: {substituted: 1, deleted: 1, inserted: 1}
    where [part] of: {substituted: 1, deleted: 1, inserted: 1}
    '[phone]': {kept: 78, substituted: 7, deleted: 1, inserted: 1}
    the [phone]: {kept: 69}
    the [phone] number: {kept: 69}
    '[please]': {kept: 5, substituted: 1, deleted: 1}
    '[portuguese]': {kept: 4, substituted: 1}
    '[post]': {kept: 11, substituted: 2}
    the [post]: {kept: 8}
    the [post] code: {kept: 8}
    '[price]': {kept: 10, substituted: 1, inserted: 2}
    the [price]: {kept: 7}
    the [price] range: {kept: 7}
    '[priced]': {kept: 9, substituted: 9, deleted: 2, inserted: 3}
    moderate [priced]: {kept: 3, substituted: 1, deleted: 2}
    moderate [priced] restaurant: {kept: 3, deleted: 1}
    moderately [priced]: {kept: 3}
    '[pub]': {deleted: 3}
    gastropub [pub]: {deleted: 3}
    gastropub [pub] $: {deleted: 3}
    '[range]': {kept: 1, substituted: 6, deleted: 4}
    '[restaurant]': {kept: 89, substituted: 22, deleted: 3, inserted: 8}
    a [restaurant]: {kept: 9, substituted: 1}
    a [restaurant] in: {kept: 4}
    a [restaurant] that: {kept: 2, substituted: 1}
    are [restaurant]: {kept: 2, deleted: 1}
    cheaper [restaurant]: {kept: 11, substituted: 3, deleted: 2}
    cheaper [restaurant] $: {kept: 3, substituted: 2, deleted: 2}
    cheaper [restaurant] in: {kept: 6, substituted: 1}
    i [restaurant]: {kept: 2, substituted: 2}
    price [restaurant]: {kept: 12, substituted: 4, inserted: 1}
    price [restaurant] $: {kept: 3, substituted: 2}
    price [restaurant] in: {kept: 7, substituted: 2, inserted: 1}
    the [restaurant]: {kept: 5, inserted: 1}
    you [restaurant]: {kept: 3, substituted: 1}
    '[restaurants]': {substituted: 2, inserted: 1}
    '[serve]':
      kept: 11
      substituted: 17
      deleted: 1
      heard_as: {there: 4, served: 3}
    is [serve]:
      substituted: 4
      heard_as: {served: 3}
    is [serve] $:
      substituted: 4
      heard_as: {served: 3}
    it [serve]: {kept: 7, substituted: 1}
    it [serve] $: {kept: 7, substituted: 1}
    that [serve]: {kept: 1, substituted: 5}
    that [serve] $: {kept: 1, substituted: 2}
    the [serve]: {kept: 1, substituted: 2}
    '[serves]':
      kept: 4
      substituted: 18
      deleted: 3
      inserted: 1
      heard_as: {there: 3}
    it [serves]: {kept: 1, substituted: 2, inserted: 1}
    thats [serves]: {substituted: 6, deleted: 1}
    thats [serves] $: {substituted: 3}
    '[serving]': {kept: 3, substituted: 1, inserted: 1}
    '[should]': {kept: 5, substituted: 3, deleted: 1}
    '[something]': {kept: 2, substituted: 1, deleted: 1}
    '[south]': {kept: 3, substituted: 6, deleted: 2, inserted: 1}
    '[spanish]': {kept: 5, substituted: 2}
    '[thai]':
      kept: 2
      substituted: 8
      deleted: 1
      inserted: 1
      heard_as: {type: 3}
    what [thai]:
      substituted: 3
      heard_as: {type: 3}
    what [thai] food:
      substituted: 3
      heard_as: {type: 3}
    '[thank]': {kept: 27, substituted: 1, inserted: 2}
    ok [thank]: {kept: 6, inserted: 1}
    ok [thank] you: {kept: 6, inserted: 1}
    '[that]':
      kept: 22
      substituted: 12
      deleted: 2
      inserted: 3
      heard_as: {that's: 3}
    centre [that]: {kept: 8, substituted: 1, inserted: 3}
    centre [that] serves: {kept: 8, substituted: 1, inserted: 2}
    for [that]: {kept: 2, substituted: 1}
    restaurant [that]: {kept: 5}
    restaurant [that] serve: {kept: 4}
    '[the]':
      kept: 103
      substituted: 30
      deleted: 28
      inserted: 8
      heard_as: {don't: 3}
      insertions: {is: 6}
    address [the]: {kept: 4}
    and [the]: {kept: 22, substituted: 1, deleted: 2}
    and [the] address: {kept: 11}
    and [the] phone: {kept: 5, deleted: 1}
    any [the]: {substituted: 2, deleted: 3}
    any [the] address: {substituted: 1, deleted: 2}
    have [the]: {kept: 4, substituted: 1}
    i [the]:
      substituted: 3
      heard_as: {don't: 3}
    in [the]: {kept: 8, deleted: 1}
    in [the] east: {kept: 4, deleted: 1}
    is [the]: {kept: 5, substituted: 3, deleted: 2, inserted: 1}
    its [the]: {deleted: 4}
    its [the] address: {deleted: 4}
    need [the]: {kept: 5, substituted: 1}
    need [the] address: {kept: 5}
    ok [the]: {kept: 3}
    on [the]: {kept: 3}
    the [the]: {kept: 3}
    uh [the]: {kept: 3}
    what [the]:
      kept: 1
      substituted: 1
      deleted: 2
      inserted: 6
      insertions: {is: 6}
    what [the] address:
      substituted: 1
      inserted: 5
      insertions: {is: 5}
    what [the] phone: {kept: 1, deleted: 1, inserted: 1}
    whats [the]: {kept: 11}
    whats [the] address: {kept: 6}
    you [the]: {kept: 2, substituted: 3}
    you [the] address: {kept: 2, substituted: 2}
    '[their]': {kept: 2, substituted: 5, deleted: 1, inserted: 1}
    '[there]': {kept: 2, substituted: 7, deleted: 7}
    the [there]: {kept: 1, substituted: 2}
    '[they]':
      kept: 3
      substituted: 14
      deleted: 1
      heard_as: {it: 8}
    does [they]:
      kept: 1
      substituted: 8
      heard_as: {it: 8}
    does [they] serve:
      kept: 1
      substituted: 8
      heard_as: {it: 8}
    '[to]': {kept: 6, substituted: 7, deleted: 4}
    '[town]': {kept: 3, substituted: 17, deleted: 2, inserted: 3}
    for [town]: {kept: 1, substituted: 1, deleted: 1}
    '[turkish]': {kept: 4, substituted: 1, deleted: 1}
    '[type]': {kept: 7, substituted: 3, inserted: 1}
    '[venue]': {substituted: 4, deleted: 1}
    '[vietnamese]': {kept: 4, substituted: 1}
    '[want]': {kept: 3, substituted: 3, deleted: 2}
    '[was]': {substituted: 1, deleted: 2}
    '[west]': {kept: 1, substituted: 3, deleted: 2}
    '[what]': {kept: 10, substituted: 7, inserted: 3}
    and [what]: {kept: 2, substituted: 1}
    ok [what]: {kept: 1, substituted: 2, inserted: 2}
    '[whats]': {kept: 21, substituted: 3, deleted: 1}
    and [whats]: {kept: 5}
    and [whats] the: {kept: 5}
    ok [whats]: {kept: 4}
    ok [whats] the: {kept: 3}
    '[would]': {substituted: 1, deleted: 4}
    id [would]: {deleted: 4}
    id [would] like: {deleted: 4}
    '[you]':
      kept: 21
      substituted: 31
      deleted: 9
      inserted: 2
      heard_as: {you'll: 5, yeah: 4}
    and [you]: {substituted: 4}
    can [you]: {kept: 7, deleted: 1}
    can [you] good: {kept: 4, deleted: 1}
    could [you]: {kept: 7}
    could [you] give: {kept: 3}
    do [you]: {kept: 3}
    ok [you]: {substituted: 3, inserted: 1}
  deleted:
    '[$]': {kept: 1267}
    '[*]':
      kept: 809
      substituted: 588
      deleted: 571
      heard_as: {and: 28, the: 25, ok: 22, goodbye: 18, that: 15, i: 13, you: 12, i'm: 12, what: 12, is: 12,
        seafood: 11, uh: 10, for: 10, what's: 8, can: 8, okay: 8, thank: 8, a: 7, price: 7, 'no': 6, of: 6,
        um: 6, telephone: 5, centre: 5, please: 5, food: 5, to: 5, post: 5, that's: 4, in: 4, could: 4,
        with: 4, looking: 4, don't: 4, or: 4, pub: 4, steakhouse: 4, address: 4, 'yes': 4, cherry: 3,
        call: 3, 'on': 3, serves: 3, area: 3, here: 3, there: 3, ah: 3, good: 3, any: 3, anything: 3,
        are: 3, not: 3}
    '[?]': {kept: 2, substituted: 27, deleted: 12}
    ^ [?]: {substituted: 7, deleted: 3}
    ^ [?] $: {substituted: 4, deleted: 1}
    '[a]': {kept: 17, substituted: 19, deleted: 16}
    ^ [a]: {kept: 10, substituted: 7, deleted: 6}
    ^ [a] moderately: {kept: 4, substituted: 3}
    ^ [a] restaurant: {kept: 6, substituted: 4, deleted: 2}
    i [a]: {substituted: 2, deleted: 2}
    want [a]: {kept: 1, substituted: 2}
    '[about]': {kept: 4, substituted: 13, deleted: 9}
    ^ [about]: {kept: 4, substituted: 13, deleted: 8}
    ^ [about] european: {kept: 1, substituted: 2, deleted: 1}
    ^ [about] indian: {kept: 1, substituted: 2, deleted: 1}
    ^ [about] the: {substituted: 1, deleted: 6}
    '[address]': {kept: 33, substituted: 5, deleted: 6}
    ^ [address]: {kept: 7, substituted: 1, deleted: 1}
    ^ [address] $: {kept: 5, substituted: 1, deleted: 1}
    its [address]: {kept: 6}
    number [address]: {kept: 2, deleted: 2}
    number [address] $: {kept: 2, deleted: 2}
    '[am]':
      substituted: 9
      heard_as: {i'm: 9}
    ^ [am]:
      substituted: 9
      heard_as: {i'm: 9}
    ^ [am] looking:
      substituted: 8
      heard_as: {i'm: 8}
    '[an]':
      kept: 2
      substituted: 8
      heard_as: {a: 5}
    ^ [an]: {kept: 1, substituted: 2}
    '[and]': {kept: 7, deleted: 19}
    ^ [and]: {kept: 4, deleted: 10}
    address [and]: {kept: 2, deleted: 1}
    the [and]: {deleted: 7}
    the [and] phone: {deleted: 5}
    '[any]': {kept: 1, substituted: 2, deleted: 1}
    '[anything]': {kept: 15, substituted: 5, deleted: 1}
    ^ [anything]: {kept: 9, substituted: 2}
    ^ [anything] else: {kept: 9, substituted: 2}
    '[area]': {kept: 6, deleted: 2}
    '[asian]': {kept: 3, substituted: 5}
    ^ [asian]: {kept: 3, substituted: 4}
    '[bye]': {kept: 15, substituted: 11, deleted: 2}
    ^ [bye]: {substituted: 2, deleted: 1}
    ^ [bye] $: {substituted: 2, deleted: 1}
    you [bye]: {kept: 14, substituted: 5}
    you [bye] $: {kept: 14, substituted: 5}
    '[can]': {kept: 13, substituted: 5, deleted: 8}
    ^ [can]: {kept: 9, substituted: 5, deleted: 8}
    ^ [can] i: {kept: 8, substituted: 4, deleted: 8}
    '[care]': {kept: 1, substituted: 5}
    ^ [care]: {substituted: 5}
    ^ [care] $: {substituted: 4}
    '[center]':
      substituted: 4
      deleted: 2
      heard_as: {centre: 4}
    '[cheap]': {kept: 20, substituted: 2, deleted: 1}
    for [cheap]: {kept: 9, substituted: 1}
    for [cheap] restaurant: {kept: 8}
    '[chinese]': {kept: 2, substituted: 1}
    '[code]': {kept: 1, substituted: 5}
    ^ [code]: {substituted: 4}
    ^ [code] $: {substituted: 4}
    '[do]': {substituted: 4, deleted: 2}
    '[doesnt]': {kept: 12, substituted: 2}
    ^ [doesnt]: {kept: 9, substituted: 1}
    uh [doesnt]: {kept: 2, substituted: 1}
    '[dont]':
      substituted: 7
      deleted: 4
      heard_as: {can: 3}
    ^ [dont]:
      substituted: 6
      deleted: 4
      heard_as: {can: 3}
    ^ [dont] care:
      substituted: 5
      deleted: 4
      heard_as: {can: 3}
    '[east]': {kept: 10, substituted: 3, deleted: 2}
    in [east]: {kept: 7, substituted: 2}
    in [east] part: {kept: 6, substituted: 2}
    restaurant [east]: {kept: 1, substituted: 1, deleted: 1}
    '[else]': {kept: 1, substituted: 4}
    '[european]': {kept: 5, substituted: 1, deleted: 1}
    ^ [european]: {kept: 3, substituted: 1}
    ^ [european] $: {kept: 2, substituted: 1}
    '[expensive]': {kept: 13, substituted: 2}
    for [expensive]: {kept: 6}
    for [expensive] restaurant: {kept: 6}
    '[find]': {kept: 6, substituted: 7, deleted: 8}
    i [find]: {kept: 1, substituted: 2}
    i [find] a: {kept: 1, substituted: 2}
    want [find]: {kept: 3, substituted: 2, deleted: 4}
    want [find] a: {kept: 3, substituted: 1, deleted: 3}
    '[food]':
      kept: 21
      substituted: 30
      deleted: 11
      heard_as: {seafood: 11, price: 3}
    ^ [food]:
      kept: 4
      substituted: 14
      deleted: 4
      heard_as: {seafood: 5}
    ^ [food] $:
      kept: 4
      substituted: 13
      deleted: 3
      heard_as: {seafood: 5}
    serves [food]:
      kept: 1
      substituted: 5
      heard_as: {seafood: 5}
    serves [food] $:
      kept: 1
      substituted: 5
      heard_as: {seafood: 5}
    '[for]':
      substituted: 7
      deleted: 8
      heard_as: {what: 3}
    ^ [for]:
      substituted: 7
      deleted: 6
      heard_as: {what: 3}
    ^ [for] a: {substituted: 4, deleted: 5}
    '[french]': {kept: 1, substituted: 1, deleted: 1}
    '[get]':
      kept: 1
      substituted: 14
      deleted: 18
      heard_as: {you: 4}
    ^ [get]: {kept: 1, substituted: 8, deleted: 6}
    ^ [get] the: {kept: 1, substituted: 7, deleted: 4}
    and [get]: {substituted: 1, deleted: 5}
    and [get] the: {substituted: 1, deleted: 5}
    can [get]: {substituted: 1, deleted: 2}
    thank [get]:
      substituted: 3
      heard_as: {you: 3}
    '[give]': {kept: 3, deleted: 1}
    ^ [give]: {kept: 2, deleted: 1}
    '[good]':
      kept: 6
      substituted: 20
      deleted: 7
      heard_as: {goodbye: 18}
    ^ [good]:
      kept: 1
      substituted: 7
      deleted: 1
      heard_as: {goodbye: 5}
    ^ [good] bye:
      kept: 1
      substituted: 6
      heard_as: {goodbye: 5}
    you [good]:
      kept: 3
      substituted: 12
      deleted: 3
      heard_as: {goodbye: 12}
    you [good] bye:
      kept: 3
      substituted: 12
      deleted: 2
      heard_as: {goodbye: 12}
    '[goodbye]': {kept: 5, deleted: 1}
    '[have]':
      kept: 9
      substituted: 27
      deleted: 34
      heard_as: {and: 11, the: 3}
    ^ [have]:
      kept: 3
      substituted: 25
      deleted: 6
      heard_as: {and: 11}
    ^ [have] the:
      kept: 1
      substituted: 19
      deleted: 5
      heard_as: {and: 10}
    and [have]: {kept: 1, substituted: 1, deleted: 20}
    and [have] the: {kept: 1, deleted: 17}
    can [have]: {kept: 2, deleted: 5}
    can [have] the: {kept: 1, deleted: 5}
    '[house]':
      substituted: 4
      heard_as: {steakhouse: 4}
    '[how]': {kept: 6, substituted: 1}
    ^ [how]: {kept: 5, substituted: 1}
    ^ [how] about: {kept: 3, substituted: 1}
    '[i]':
      kept: 28
      substituted: 16
      deleted: 58
      heard_as: {is: 3}
    ^ [i]:
      kept: 24
      substituted: 15
      deleted: 50
      heard_as: {is: 3}
    ^ [i] dont: {kept: 9}
    ^ [i] get: {kept: 5, substituted: 4, deleted: 14}
    ^ [i] have: {kept: 6, substituted: 10, deleted: 31}
    ^ [i] need: {kept: 1, deleted: 2}
    ^ [i] want: {kept: 2, deleted: 1}
    '[im]': {kept: 8, substituted: 1, deleted: 1}
    ^ [im]: {kept: 7, substituted: 1}
    ^ [im] looking: {kept: 7, substituted: 1}
    '[in]': {kept: 12, substituted: 8, deleted: 7}
    ^ [in]: {kept: 7, deleted: 2}
    ^ [in] the: {kept: 7, deleted: 2}
    area [in]: {deleted: 3}
    area [in] $: {deleted: 3}
    '[is]':
      kept: 5
      substituted: 17
      deleted: 18
      heard_as: {and: 5}
    ^ [is]:
      kept: 5
      substituted: 13
      deleted: 18
      heard_as: {and: 5}
    ^ [is] the:
      kept: 3
      substituted: 10
      deleted: 18
      heard_as: {and: 4}
    ^ [is] there: {kept: 2, substituted: 2}
    '[it]':
      kept: 5
      substituted: 13
      deleted: 19
      heard_as: {that: 6}
    ^ [it]: {kept: 2, substituted: 8, deleted: 5}
    ^ [it] in: {substituted: 1, deleted: 4}
    ^ [it] serve: {substituted: 4, deleted: 1}
    food [it]: {kept: 2, substituted: 2, deleted: 3}
    food [it] $: {substituted: 2, deleted: 2}
    food [it] serve: {kept: 2, deleted: 1}
    town [it]: {substituted: 1, deleted: 2}
    '[kind]': {kept: 1, substituted: 2, deleted: 1}
    '[korean]': {kept: 2, deleted: 1}
    '[like]': {kept: 9, substituted: 2, deleted: 2}
    ^ [like]: {kept: 1, substituted: 2, deleted: 1}
    ^ [like] a: {substituted: 2, deleted: 1}
    i [like]: {kept: 2, deleted: 1}
    id [like]: {kept: 4}
    id [like] to: {kept: 3}
    '[looking]': {kept: 12, substituted: 4, deleted: 4}
    ^ [looking]: {kept: 10, substituted: 3, deleted: 3}
    ^ [looking] for: {kept: 9, substituted: 2, deleted: 3}
    '[me]': {substituted: 2, deleted: 1}
    '[moderately]': {kept: 7}
    '[need]': {kept: 1, substituted: 10, deleted: 6}
    ^ [need]: {kept: 1, substituted: 9, deleted: 6}
    ^ [need] a: {substituted: 4, deleted: 6}
    ^ [need] to: {substituted: 3}
    '[no]': {kept: 1, substituted: 2}
    ^ [no]: {kept: 1, substituted: 2}
    '[north]': {kept: 25, substituted: 6, deleted: 5}
    ^ [north]: {kept: 3, substituted: 3}
    ^ [north] part: {kept: 1, substituted: 2}
    in [north]: {kept: 20, substituted: 1}
    in [north] $: {kept: 3}
    in [north] part: {kept: 15, substituted: 1}
    restaurant [north]: {substituted: 1, deleted: 3}
    '[number]': {kept: 2, substituted: 4, deleted: 7}
    ^ [number]: {kept: 1, substituted: 4}
    ^ [number] $: {kept: 1, substituted: 4}
    address [number]: {deleted: 5}
    address [number] and: {deleted: 3}
    '[of]':
      kept: 14
      substituted: 16
      deleted: 27
      heard_as: {for: 3}
    ^ [of]: {substituted: 4, deleted: 2}
    ^ [of] food: {substituted: 3, deleted: 2}
    east [of]: {kept: 1, substituted: 2, deleted: 1}
    east [of] town: {kept: 1, substituted: 1, deleted: 1}
    north [of]: {kept: 6, deleted: 2}
    north [of] town: {kept: 6, deleted: 1}
    south [of]: {kept: 3, deleted: 2}
    south [of] town: {kept: 3, deleted: 1}
    the [of]: {kept: 1, deleted: 2}
    west [of]: {kept: 2, deleted: 2}
    west [of] town: {kept: 2, deleted: 2}
    what [of]: {substituted: 1, deleted: 2}
    '[part]': {substituted: 6, deleted: 9}
    restaurant [part]: {substituted: 1, deleted: 3}
    the [part]: {substituted: 5, deleted: 1}
    the [part] of: {substituted: 5, deleted: 1}
    '[phone]': {kept: 49, substituted: 3, deleted: 3}
    ^ [phone]: {kept: 10, substituted: 2, deleted: 1}
    and [phone]: {kept: 8}
    and [phone] number: {kept: 8}
    its [phone]: {kept: 3}
    its [phone] number: {kept: 3}
    the [phone]: {kept: 6}
    the [phone] number: {kept: 6}
    '[post]': {kept: 8, substituted: 1}
    '[price]': {kept: 8, substituted: 5}
    ^ [price]: {kept: 2, substituted: 1}
    '[priced]': {kept: 2, substituted: 1}
    '[range]': {kept: 1, substituted: 3}
    ^ [range]: {kept: 1, substituted: 2}
    '[restaurant]': {kept: 34, substituted: 2, deleted: 7}
    ^ [restaurant]: {kept: 2, substituted: 1, deleted: 1}
    a [restaurant]: {kept: 5, deleted: 1}
    for [restaurant]: {kept: 7, deleted: 1}
    for [restaurant] in: {kept: 7, deleted: 1}
    '[serve]': {substituted: 9, deleted: 4}
    '[serves]': {kept: 10, substituted: 5, deleted: 7}
    restaurant [serves]: {kept: 5, substituted: 1, deleted: 4}
    '[south]':
      kept: 16
      substituted: 10
      deleted: 1
      heard_as: {ok: 3}
    ^ [south]: {kept: 3, substituted: 4}
    ^ [south] $: {kept: 2, substituted: 3}
    in [south]: {kept: 9, substituted: 3}
    in [south] part: {kept: 9, substituted: 2}
    restaurant [south]: {kept: 2, deleted: 1}
    '[thai]': {kept: 1, substituted: 2, deleted: 1}
    '[thank]': {kept: 18, substituted: 5}
    ^ [thank]: {kept: 11, substituted: 5}
    goodbye [thank]: {kept: 4}
    goodbye [thank] you: {kept: 4}
    '[that]': {kept: 5, substituted: 5, deleted: 10}
    ^ [that]: {substituted: 1, deleted: 4}
    ^ [that] in: {deleted: 3}
    '[the]':
      kept: 124
      substituted: 31
      deleted: 57
      heard_as: {that's: 3, that: 3}
    ^ [the]: {kept: 52, substituted: 14, deleted: 18}
    ^ [the] address: {kept: 28, substituted: 8, deleted: 4}
    ^ [the] north: {kept: 1, deleted: 3}
    ^ [the] phone: {kept: 19, substituted: 2, deleted: 7}
    and [the]: {kept: 20, substituted: 1, deleted: 2}
    and [the] address: {kept: 9, substituted: 1}
    and [the] phone: {kept: 10, deleted: 1}
    can [the]: {kept: 3, substituted: 1, deleted: 3}
    is [the]: {kept: 9}
    is [the] address: {kept: 6}
    its [the]: {deleted: 5}
    its [the] phone: {deleted: 3}
    restaurant [the]: {kept: 3, substituted: 6, deleted: 17}
    restaurant [the] center: {kept: 2, substituted: 1}
    restaurant [the] east: {deleted: 3}
    restaurant [the] north: {substituted: 2, deleted: 4}
    restaurant [the] south: {substituted: 3, deleted: 3}
    restaurant [the] west: {kept: 1, deleted: 5}
    what [the]: {kept: 3, substituted: 1, deleted: 1}
    what [the] address: {kept: 3}
    whats [the]: {kept: 24, deleted: 1}
    whats [the] address: {kept: 10}
    whats [the] phone: {kept: 10}
    whats [the] post: {kept: 3}
    '[their]':
      kept: 2
      substituted: 7
      heard_as: {the: 7}
    ^ [their]:
      substituted: 3
      heard_as: {the: 3}
    ^ [their] phone:
      substituted: 3
      heard_as: {the: 3}
    '[there]': {kept: 8, substituted: 11, deleted: 14}
    ^ [there]: {kept: 7, substituted: 11, deleted: 13}
    ^ [there] a: {kept: 1, substituted: 1, deleted: 1}
    ^ [there] any: {kept: 2, substituted: 2, deleted: 1}
    ^ [there] anything: {kept: 3, substituted: 8, deleted: 11}
    '[they]': {kept: 1, substituted: 6, deleted: 5}
    food [they]: {kept: 1, substituted: 3, deleted: 2}
    '[to]': {kept: 2, substituted: 4, deleted: 8}
    ^ [to]: {substituted: 2, deleted: 5}
    ^ [to] find: {substituted: 2, deleted: 2}
    '[town]':
      kept: 8
      substituted: 30
      deleted: 56
      heard_as: {'on': 3}
    centre [town]: {kept: 1, substituted: 2}
    centre [town] $: {kept: 1, substituted: 2}
    part [town]: {substituted: 11, deleted: 39}
    part [town] $: {substituted: 9, deleted: 38}
    post [town]: {substituted: 3}
    post [town] $: {substituted: 3}
    west [town]: {substituted: 1, deleted: 2}
    west [town] $: {substituted: 1, deleted: 2}
    '[type]': {kept: 7, substituted: 1, deleted: 4}
    ^ [type]: {kept: 7, substituted: 1, deleted: 2}
    ^ [type] of: {kept: 7, deleted: 2}
    '[um]': {kept: 3}
    '[want]':
      kept: 2
      substituted: 10
      deleted: 6
      heard_as: {what: 3}
    ^ [want]: {kept: 1, substituted: 8, deleted: 6}
    ^ [want] a: {kept: 1, substituted: 2, deleted: 2}
    ^ [want] to: {substituted: 4, deleted: 3}
    '[west]':
      kept: 11
      substituted: 7
      deleted: 2
      heard_as: {what: 4}
    ^ [west]: {kept: 4, substituted: 1}
    ^ [west] part: {kept: 2, substituted: 1}
    in [west]: {kept: 6}
    in [west] part: {kept: 5}
    restaurant [west]: {kept: 1, substituted: 3, deleted: 1}
    restaurant [west] part: {kept: 1, substituted: 3, deleted: 1}
    '[what]':
      kept: 21
      substituted: 6
      deleted: 1
      heard_as: {what's: 4}
    ^ [what]:
      kept: 20
      substituted: 6
      heard_as: {what's: 4}
    ^ [what] about: {kept: 1, substituted: 2}
    ^ [what] area: {kept: 3}
    ^ [what] is:
      kept: 10
      substituted: 4
      heard_as: {what's: 4}
    ^ [what] type: {kept: 5}
    '[whats]': {kept: 28, substituted: 1}
    ^ [whats]: {kept: 25}
    ^ [whats] the: {kept: 22}
    '[would]': {substituted: 2, deleted: 2}
    ^ [would]: {substituted: 2, deleted: 2}
    ^ [would] like: {substituted: 2, deleted: 2}
    '[yes]': {kept: 1, substituted: 5, deleted: 6}
    ^ [yes]: {kept: 1, substituted: 5, deleted: 6}
    ^ [yes] $: {kept: 1, substituted: 2}
    '[you]': {kept: 19, substituted: 7, deleted: 14}
    ^ [you]: {kept: 19, substituted: 7, deleted: 12}
    ^ [you] good: {kept: 13, substituted: 5, deleted: 4}
    ^ [you] have: {kept: 3, substituted: 1, deleted: 3}
  inserted:
    '[$]':
      kept: 355
      inserted: 130
      insertions: {the: 12, of: 8, town: 8, number: 6, i: 5, have: 5, phone: 4, part: 4, please: 3, food: 3,
        address: 3, post: 3, code: 3, south: 3, for: 3}
    a [$]: {kept: 5, inserted: 1}
    and [$]:
      kept: 8
      inserted: 7
      insertions: {phone: 3}
    bye [$]: {kept: 62, inserted: 1}
    call [$]: {kept: 3}
    can [$]:
      kept: 2
      inserted: 5
      insertions: {i: 4}
    food [$]: {kept: 22}
    for [$]: {kept: 4, inserted: 2}
    have [$]: {kept: 2, inserted: 5}
    hi [$]: {kept: 3}
    i [$]:
      kept: 5
      inserted: 11
      insertions: {have: 5}
    in [$]:
      kept: 1
      inserted: 5
      insertions: {the: 4}
    is [$]: {kept: 5}
    it [$]: {kept: 4, inserted: 2}
    of [$]:
      kept: 5
      inserted: 14
      insertions: {town: 7, the: 3}
    ok [$]: {kept: 6}
    one [$]: {kept: 4}
    part [$]:
      kept: 4
      inserted: 5
      insertions: {of: 5}
    phone [$]:
      inserted: 6
      insertions: {number: 6}
    please [$]: {kept: 22}
    post [$]:
      inserted: 3
      insertions: {code: 3}
    pub [$]: {kept: 11}
    south [$]: {kept: 2, inserted: 2}
    that [$]: {kept: 6, inserted: 4}
    the [$]:
      kept: 9
      inserted: 13
      insertions: {south: 3}
    there [$]: {kept: 7}
    town [$]: {kept: 8, inserted: 1}
    uh [$]: {kept: 5, inserted: 1}
    where [$]: {kept: 3}
    yeah [$]: {kept: 4}
    you [$]: {kept: 16, inserted: 1}
    '[*]':
      kept: 657
      substituted: 617
      inserted: 307
      heard_as: {am: 51, code: 24, the: 22, area: 19, you: 18, i: 17, can: 15, and: 13, in: 12, korean: 12,
        don't: 10, there: 10, post: 10, that: 9, it: 9, address: 8, is: 8, good: 8, care: 8, looking: 8,
        a: 6, need: 6, are: 5, east: 5, for: 5, town: 5, please: 5, where: 4, bye: 4, to: 4, restaurant: 4,
        number: 4, 'no': 4, want: 4, any: 4, price: 4, eastern: 4, uh: 4, do: 4, ok: 4, centre: 4, have: 4,
        cheap: 3, i'm: 3, food: 3, thank: 3, what: 3, mean: 3, it's: 3, again: 3, me: 3, shop: 3, of: 3,
        irish: 3, what's: 3, 'on': 3, dish: 3, get: 3, very: 3, serve: 3, thanks: 3}
      insertions: {the: 46, i: 33, you: 18, a: 13, don't: 9, it: 9, is: 9, ok: 9, need: 7, can: 6, of: 6,
        want: 5, have: 5, to: 4, me: 4, post: 4, should: 4, am: 4, about: 3, like: 3, cheap: 3, be: 3,
        get: 3, not: 3, pub: 3, looking: 3}
    '[?]':
      kept: 1
      substituted: 41
      inserted: 12
      heard_as: {can: 3, korean: 3}
    and [?]: {substituted: 1, inserted: 2}
    can [?]: {substituted: 3}
    is [?]: {substituted: 3}
    ok [?]: {kept: 1, substituted: 3}
    ok [?] $: {kept: 1, substituted: 2}
    the [?]: {substituted: 3}
    the [?] $: {substituted: 3}
    you [?]: {substituted: 3}
    '[a]': {kept: 9, substituted: 5, inserted: 7}
    for [a]: {kept: 3}
    to [a]: {substituted: 1, inserted: 2}
    '[about]': {substituted: 3}
    '[address]':
      kept: 49
      substituted: 23
      inserted: 14
      insertions: {the: 4}
    and [address]:
      kept: 3
      substituted: 1
      inserted: 3
      insertions: {the: 3}
    and [address] $:
      kept: 3
      substituted: 1
      inserted: 3
      insertions: {the: 3}
    i [address]: {substituted: 8, inserted: 2}
    i [address] $: {substituted: 7, inserted: 2}
    ok [address]: {kept: 1, substituted: 2, inserted: 3}
    ok [address] $: {kept: 1, substituted: 2, inserted: 3}
    the [address]: {kept: 38}
    the [address] $: {kept: 32}
    '[african]': {kept: 2, substituted: 1, inserted: 3}
    '[an]': {kept: 1, substituted: 3, inserted: 1}
    '[and]': {kept: 1, substituted: 8, inserted: 1}
    of [and]: {kept: 1, substituted: 3, inserted: 1}
    the [and]: {substituted: 3}
    '[another]': {substituted: 6, inserted: 1}
    '[any]': {kept: 4, substituted: 2}
    in [any]: {kept: 3}
    in [any] area: {kept: 3}
    '[anything]': {kept: 1, substituted: 9, inserted: 2}
    '[area]': {kept: 10, substituted: 4, inserted: 1}
    the [area]: {kept: 8, inserted: 1}
    the [area] $: {kept: 7, inserted: 1}
    '[asian]': {kept: 3, substituted: 8, inserted: 5}
    a [asian]: {kept: 2, inserted: 1}
    the [asian]: {kept: 1, substituted: 1, inserted: 1}
    '[barbecue]': {substituted: 5, inserted: 2}
    '[bye]': {kept: 3, substituted: 4}
    '[center]':
      substituted: 9
      inserted: 2
      heard_as: {centre: 4, care: 3}
    dont [center]:
      substituted: 3
      heard_as: {care: 3}
    dont [center] $:
      substituted: 3
      heard_as: {care: 3}
    '[cheap]': {kept: 12, substituted: 4, inserted: 7}
    a [cheap]: {kept: 8}
    a [cheap] restaurant: {kept: 5}
    ok [cheap]: {kept: 1, substituted: 1, inserted: 1}
    '[chinese]': {substituted: 3, inserted: 1}
    '[corsica]': {kept: 1, substituted: 3, inserted: 4}
    '[doesnt]': {kept: 4}
    it [doesnt]: {kept: 3}
    it [doesnt] matter: {kept: 3}
    '[dont]': {kept: 16, substituted: 1, inserted: 1}
    i [dont]: {kept: 16}
    i [dont] care: {kept: 14}
    '[east]': {kept: 5, substituted: 5, inserted: 4}
    in [east]: {kept: 2, inserted: 1}
    the [east]: {kept: 2, substituted: 2}
    '[else]': {substituted: 5}
    in [else]: {substituted: 4}
    in [else] $: {substituted: 4}
    '[english]': {kept: 2, substituted: 2, inserted: 1}
    '[european]': {kept: 4, substituted: 10, inserted: 5}
    you [european]: {substituted: 3, inserted: 1}
    you [european] food: {substituted: 3, inserted: 1}
    '[expensive]': {kept: 15, substituted: 19, inserted: 10}
    a [expensive]: {kept: 10}
    a [expensive] restaurant: {kept: 4}
    expensive [expensive]: {kept: 3}
    ok [expensive]: {substituted: 4, inserted: 2}
    ok [expensive] $: {substituted: 4, inserted: 1}
    '[find]': {kept: 4, substituted: 3, inserted: 1}
    '[food]':
      kept: 58
      substituted: 30
      inserted: 20
      heard_as: {for: 4, code: 3}
      insertions: {of: 4}
    any [food]: {kept: 3, substituted: 1}
    any [food] $: {kept: 3, substituted: 1}
    i [food]: {substituted: 1, inserted: 2}
    i [food] $: {substituted: 1, inserted: 2}
    it [food]: {substituted: 4, inserted: 1}
    it [food] $: {substituted: 4}
    of [food]: {kept: 31, substituted: 1}
    of [food] $: {kept: 31, substituted: 1}
    post [food]:
      substituted: 3
      heard_as: {code: 3}
    post [food] $:
      substituted: 3
      heard_as: {code: 3}
    pub [food]: {kept: 8}
    pub [food] $: {kept: 8}
    you [food]: {kept: 2, substituted: 6}
    you [food] $: {kept: 2, substituted: 6}
    '[french]': {substituted: 3, inserted: 1}
    '[gastropub]': {substituted: 5, inserted: 1}
    '[good]': {kept: 2, substituted: 6}
    '[have]': {kept: 3}
    '[how]': {kept: 4, substituted: 3, inserted: 1}
    '[hungarian]':
      substituted: 11
      inserted: 7
      heard_as: {area: 8}
      insertions: {the: 5}
    and [hungarian]:
      substituted: 1
      inserted: 5
      insertions: {the: 5}
    the [hungarian]:
      substituted: 5
      heard_as: {area: 5}
    '[i]': {kept: 34, substituted: 4, inserted: 2}
    can [i]: {kept: 8, inserted: 1}
    can [i] would: {kept: 3}
    hi [i]: {kept: 6}
    hi [i] want: {kept: 4}
    uh [i]: {kept: 11}
    uh [i] want: {kept: 4}
    yeah [i]: {kept: 4}
    '[id]': {kept: 7, substituted: 6, inserted: 2}
    hi [id]: {kept: 4, substituted: 1}
    hi [id] like: {kept: 4, substituted: 1}
    '[im]':
      kept: 49
      substituted: 48
      inserted: 12
      heard_as: {am: 46}
      insertions: {i: 8}
    can [im]:
      substituted: 1
      inserted: 4
      insertions: {i: 4}
    can [im] looking:
      substituted: 1
      inserted: 4
      insertions: {i: 4}
    hi [im]: {kept: 22, inserted: 1}
    hi [im] looking: {kept: 22, inserted: 1}
    i [im]:
      kept: 3
      substituted: 44
      inserted: 1
      heard_as: {am: 44}
    i [im] looking:
      kept: 3
      substituted: 44
      inserted: 1
      heard_as: {am: 44}
    ok [im]: {kept: 3, inserted: 2}
    ok [im] looking: {kept: 3, inserted: 2}
    uh [im]: {kept: 12}
    uh [im] looking: {kept: 12}
    yeah [im]: {kept: 2, substituted: 1}
    yeah [im] looking: {kept: 2, substituted: 1}
    '[in]': {kept: 6, substituted: 2, inserted: 5}
    '[indian]': {kept: 5, substituted: 2, inserted: 1}
    '[international]': {kept: 4, substituted: 1}
    '[is]': {kept: 2, substituted: 4}
    '[it]': {kept: 2, substituted: 1, inserted: 2}
    '[italian]':
      kept: 2
      substituted: 14
      inserted: 3
      heard_as: {in: 3}
    i [italian]: {kept: 1, substituted: 3}
    ok [italian]: {substituted: 4, inserted: 1}
    the [italian]: {kept: 1, substituted: 2}
    '[jamaican]':
      kept: 2
      substituted: 8
      inserted: 4
      insertions: {me: 4}
    give [jamaican]:
      substituted: 1
      inserted: 4
      insertions: {me: 4}
    give [jamaican] food:
      substituted: 1
      inserted: 3
      insertions: {me: 3}
    me [jamaican]: {substituted: 5}
    me [jamaican] food: {substituted: 3}
    '[japanese]': {kept: 3, substituted: 4, inserted: 6}
    ok [japanese]: {kept: 2, substituted: 1, inserted: 3}
    '[korean]': {kept: 2, substituted: 5}
    '[kosher]': {kept: 2, substituted: 3}
    '[lebanese]': {substituted: 3}
    '[like]': {kept: 9}
    would [like]: {kept: 9}
    '[looking]': {kept: 32, substituted: 3, inserted: 6}
    i [looking]: {kept: 1, inserted: 2}
    i [looking] for: {kept: 1, inserted: 2}
    im [looking]: {kept: 24}
    im [looking] for: {kept: 24}
    '[mediterranean]': {kept: 2, substituted: 4, inserted: 2}
    '[mexican]': {kept: 2, substituted: 1}
    '[moderate]':
      kept: 4
      substituted: 13
      inserted: 7
      heard_as: {area: 7}
    a [moderate]: {kept: 3}
    i [moderate]: {substituted: 1, inserted: 2}
    i [moderate] $: {substituted: 1, inserted: 2}
    not [moderate]:
      substituted: 3
      heard_as: {area: 3}
    not [moderate] $:
      substituted: 3
      heard_as: {area: 3}
    what [moderate]:
      substituted: 3
      heard_as: {area: 3}
    what [moderate] $:
      substituted: 3
      heard_as: {area: 3}
    '[moderately]':
      kept: 33
      substituted: 11
      inserted: 7
      insertions: {a: 3}
    a [moderately]: {kept: 18, substituted: 1}
    a [moderately] priced: {kept: 16}
    hi [moderately]: {kept: 2, substituted: 1}
    hi [moderately] priced: {kept: 2, substituted: 1}
    the [moderately]: {kept: 4}
    the [moderately] priced: {kept: 4}
    '[moroccan]': {kept: 1, substituted: 4, inserted: 2}
    '[no]': {substituted: 4, inserted: 1}
    '[north]': {kept: 14, substituted: 8, inserted: 5}
    the [north]: {kept: 10, substituted: 1}
    the [north] $: {kept: 3}
    the [north] part: {kept: 6, substituted: 1}
    '[number]': {kept: 1, substituted: 2}
    '[of]': {kept: 3}
    '[okay]': {kept: 2, substituted: 11, inserted: 3}
    '[other]': {substituted: 3}
    '[part]': {kept: 4, substituted: 1, inserted: 1}
    '[phone]':
      kept: 23
      substituted: 13
      inserted: 18
      insertions: {the: 4}
    and [phone]: {kept: 4, inserted: 1}
    and [phone] number: {kept: 4, inserted: 1}
    i [phone]: {substituted: 2, inserted: 4}
    i [phone] number: {substituted: 2, inserted: 4}
    the [phone]: {kept: 16}
    the [phone] number: {kept: 16}
    '[polynesian]': {kept: 2, substituted: 1, inserted: 1}
    '[portuguese]': {kept: 3, substituted: 8, inserted: 2}
    what [portuguese]: {substituted: 3, inserted: 1}
    '[post]': {kept: 8, substituted: 1, inserted: 2}
    the [post]: {kept: 7}
    the [post] code: {kept: 7}
    '[postcode]':
      substituted: 17
      inserted: 2
      heard_as: {code: 17}
    post [postcode]:
      substituted: 17
      heard_as: {code: 17}
    post [postcode] $:
      substituted: 17
      heard_as: {code: 17}
    '[price]': {kept: 7, substituted: 2}
    the [price]: {kept: 5}
    the [price] range: {kept: 4}
    '[priced]': {kept: 1, substituted: 3}
    '[restaurant]': {kept: 28, substituted: 5, inserted: 3}
    a [restaurant]: {kept: 13}
    a [restaurant] in: {kept: 9}
    the [restaurant]: {kept: 4}
    the [restaurant] in: {kept: 3}
    '[romanian]': {kept: 3, substituted: 1}
    '[sea]': {kept: 1, substituted: 2}
    '[serves]': {kept: 1, substituted: 3, inserted: 1}
    '[singaporean]':
      substituted: 7
      inserted: 6
      heard_as: {korean: 7}
    the [singaporean]:
      substituted: 4
      heard_as: {korean: 4}
    '[south]': {kept: 11, substituted: 7, inserted: 4}
    the [south]: {kept: 9}
    the [south] part: {kept: 7}
    '[spanish]': {kept: 3, substituted: 4, inserted: 2}
    '[thai]': {kept: 2, substituted: 2, inserted: 1}
    '[thank]': {kept: 29, substituted: 2, inserted: 7}
    ok [thank]: {kept: 20, inserted: 1}
    ok [thank] you: {kept: 20, inserted: 1}
    '[that]':
      kept: 5
      substituted: 6
      inserted: 2
      heard_as: {it: 3}
    and [that]:
      substituted: 3
      heard_as: {it: 3}
    '[the]': {kept: 11, substituted: 3, inserted: 2}
    is [the]: {kept: 6}
    is [the] address: {kept: 5}
    '[town]': {kept: 7, substituted: 3, inserted: 1}
    of [town]: {kept: 5}
    of [town] $: {kept: 5}
    '[turkish]': {kept: 1, substituted: 7, inserted: 1}
    '[tuscan]': {substituted: 3}
    '[type]': {kept: 4}
    '[uh]': {kept: 1, substituted: 4, inserted: 1}
    '[um]': {kept: 3, substituted: 5, inserted: 3}
    '[unusual]': {kept: 1, substituted: 6, inserted: 5}
    you [unusual]: {kept: 1, substituted: 2}
    you [unusual] food: {kept: 1, substituted: 2}
    '[venetian]': {kept: 1, substituted: 4, inserted: 2}
    the [venetian]: {kept: 1, substituted: 2}
    '[vietnamese]': {kept: 6, substituted: 4, inserted: 3}
    a [vietnamese]: {kept: 3}
    a [vietnamese] food: {kept: 3}
    '[want]': {kept: 3}
    '[west]': {kept: 5, substituted: 2, inserted: 2}
    the [west]: {kept: 5, substituted: 1}
    the [west] part: {kept: 4}
    '[what]': {kept: 7, substituted: 3, inserted: 10}
    '[whats]': {kept: 7, inserted: 1}
    '[would]': {kept: 3}
    i [would]: {kept: 3}
    '[yes]': {kept: 2, substituted: 3, inserted: 15}
