# Written by `callersim fit`, which replaces it on the next fit into this folder.
# Words from the calls appear only if at least 3 different callers used them.
format: 1
source: fitted on DSTC2 train (Henderson, Thomson and Williams 2014), 1,612 calls by 138 callers
wer: 0.248
evenness: 2.36
burst: 8.17
hypotheses: 3
mend: 0.348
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
insertions: {the: 201, i: 186, ok: 107, a: 97, can: 86, and: 74, good: 71, uh: 54, hi: 50, what: 48, in: 45,
  i'm: 42, of: 42, you: 38, thank: 30, post: 28, is: 26, to: 26, it: 24, gastro: 20, that: 19, don't: 16,
  please: 16, what's: 15, food: 15, for: 15, have: 14, yeah: 14, type: 14, could: 13, phone: 13, um: 12,
  do: 12, not: 12, are: 11, part: 11, hmm: 11, need: 10, cheap: 10, 'yes': 10, any: 9, area: 9, 'no': 9,
  me: 8, pub: 8, where: 8, about: 8, looking: 8, centre: 8, town: 8, call: 8, number: 7, should: 7, want: 7,
  price: 7, but: 6, care: 6, there: 6, that's: 6, restaurant: 6, doesn't: 6, okay: 6, am: 6, address: 6,
  south: 6, serves: 6, how: 5, like: 5, would: 5, give: 5, bar: 5, be: 5, or: 5, code: 5, ah: 4, 'on': 4,
  great: 4, go: 4, which: 4, kind: 4, hello: 4, find: 4, bye: 4, goodbye: 4, oh: 3, priced: 3, all: 3,
  one: 3, free: 3, get: 3, very: 3, from: 3, moderate: 3, their: 3, so: 3, sorry: 3, greek: 3, shop: 3,
  there's: 3}
phantom: 0.771
phantoms: {ok: 103, can: 20, 'no': 19, 'yes': 17, the: 16, hi: 15, and: 14, cheap: 12, in: 12, i: 10,
  what: 9, is: 9, um: 7, it: 6, you: 5, i'm: 5, could: 5, thank: 5, food: 5, uh: 5, hello: 5, any: 4,
  looking: 4, hum: 4, post: 3, good: 3, greek: 3, what's: 3, bye: 3, oh: 3, hmm: 3}
domain_words: [address, afghan, african, american, area, asian, australian, austrian, bar, barbecue, barbeque,
  bask, basque, belgian, belgium, bistro, brazilian, british, canapes, cantonese, caribbean, catalan,
  center, centre, cheap, chinese, christmas, city, code, corsica, creative, crossover, cuban, danish,
  east, english, european, expensive, food, french, fusion, gastropub, german, greek, halal, house, hungarian,
  indian, indonesian, international, irish, italian, jamaican, japanese, kind, korean, kosher, lebanese,
  malaysian, mediterranean, mexican, moderate, moderately, modern, moroccan, north, number, of, oriental,
  part, persian, phone, pizza, polish, polynesian, portuguese, post, postcode, price, priced, range, restaurant,
  romanian, russian, scandinavian, scottish, sea, seafood, singaporean, south, spanish, steak, steakhouse,
  swedish, swiss, thai, the, town, traditional, turkish, tuscan, type, unusual, vegetarian, venetian,
  vietnamese, welsh, west, world]
other_words: {count: 43925, substituted: 5639, deleted: 3212, inserted: 2043}
words:
  the:
    count: 2577
    substituted: 108
    deleted: 201
    inserted: 12
    heard_as: {their: 11, that: 5, any: 5, a: 4, ok: 4, don't: 4, centre: 3, call: 3, i: 3}
  food:
    count: 1915
    substituted: 198
    deleted: 111
    inserted: 45
    heard_as: {code: 14, it: 14, for: 10, a: 10, please: 9, school: 9, good: 7, that: 7, is: 7, the: 5,
      looking: 5, called: 5, there: 5, in: 4, will: 4, full: 4, and: 4, can: 3, who: 3, cool: 3}
  you:
    count: 1730
    substituted: 42
    deleted: 29
    inserted: 14
    heard_as: {you'll: 4, yeah: 3}
  thank:
    count: 1658
    substituted: 56
    deleted: 21
    inserted: 37
    heard_as: {can: 7, goodbye: 4, do: 3, could: 3}
  bye:
    count: 1462
    substituted: 34
    deleted: 922
    inserted: 13
    heard_as: {i: 5}
  good:
    count: 1460
    substituted: 933
    deleted: 46
    inserted: 15
    heard_as: {goodbye: 881, cannot: 5, can: 4, ok: 4, the: 3}
  number:
    count: 1415
    substituted: 26
    deleted: 18
    inserted: 18
    heard_as: {there: 7}
  phone:
    count: 1396
    substituted: 42
    deleted: 15
    inserted: 53
    heard_as: {them: 3}
  address:
    count: 1314
    substituted: 61
    deleted: 34
    inserted: 117
    heard_as: {care: 4, number: 3, centre: 3}
  restaurant:
    count: 1299
    substituted: 44
    deleted: 15
    inserted: 44
    heard_as: {start: 3}
  of:
    count: 1177
    substituted: 64
    deleted: 105
    inserted: 2
    heard_as: {the: 6, that: 5, 'on': 4, for: 4, post: 4, don't: 3, pub: 3}
  i:
    count: 1145
    substituted: 127
    deleted: 109
    inserted: 37
    heard_as: {the: 13, you: 13, i'm: 13, hi: 9, is: 9, can: 7, thank: 5, i'd: 4, ok: 3, what: 3, uh: 3}
  what:
    count: 930
    substituted: 109
    deleted: 30
    inserted: 21
    heard_as: {what's: 26, ok: 9, the: 7, and: 4, with: 4, how: 4, i: 4, that: 3, when: 3, want: 3, like: 3}
  a:
    count: 911
    substituted: 77
    deleted: 90
    inserted: 15
    heard_as: {an: 9, the: 8, uh: 5, area: 3, cheaper: 3}
  is:
    count: 884
    substituted: 62
    deleted: 94
    inserted: 5
    heard_as: {its: 6, the: 6, what's: 3}
  in:
    count: 872
    substituted: 50
    deleted: 41
    inserted: 13
    heard_as: {and: 4, is: 3}
  town:
    count: 856
    substituted: 39
    deleted: 99
    inserted: 20
    heard_as: {hill: 4, care: 4, it: 3}
  part:
    count: 810
    substituted: 41
    deleted: 38
    inserted: 2
    heard_as: {i: 4}
  for:
    count: 727
    substituted: 37
    deleted: 13
    inserted: 5
    heard_as: {a: 4}
  looking:
    count: 722
    substituted: 38
    deleted: 4
    inserted: 42
    heard_as: {what: 3}
  and:
    count: 713
    substituted: 94
    deleted: 104
    inserted: 12
    heard_as: {the: 21, goodbye: 12, in: 5, ok: 4, any: 4, what's: 4, can: 4, that: 3, i: 3}
  im:
    count: 625
    substituted: 83
    deleted: 15
    inserted: 108
    heard_as: {am: 53, i: 7, what: 4, can: 3}
  whats:
    count: 569
    substituted: 38
    deleted: 30
    inserted: 15
    heard_as: {is: 10, what: 5, the: 4, ok: 4}
  about:
    count: 537
    substituted: 52
    deleted: 35
    inserted: 5
    heard_as: {ok: 6, want: 5, the: 4, 'on': 3}
  that:
    count: 437
    substituted: 43
    deleted: 32
    inserted: 12
    heard_as: {that's: 5, the: 4, it: 4}
  dont: {count: 430, substituted: 25, deleted: 9, inserted: 21}
  care: {count: 422, substituted: 17, deleted: 15, inserted: 5}
  cheap:
    count: 391
    substituted: 36
    deleted: 7
    inserted: 29
    heard_as: {cheaper: 17}
  south:
    count: 386
    substituted: 93
    deleted: 21
    inserted: 29
    heard_as: {'no': 27, ok: 10, stop: 3, hello: 3, what: 3, um: 3}
  how:
    count: 377
    substituted: 55
    deleted: 9
    inserted: 16
    heard_as: {i: 7, pub: 6, ok: 5, what: 5, what's: 4, i'm: 3}
  serves:
    count: 374
    substituted: 34
    deleted: 21
    inserted: 10
    heard_as: {serve: 5, there: 4, very: 3}
  have: {count: 354, substituted: 14, deleted: 71, inserted: 1}
  moderately:
    count: 347
    substituted: 25
    inserted: 68
    heard_as: {moderate: 5, please: 3}
  'yes':
    count: 340
    substituted: 25
    deleted: 5
    inserted: 44
    heard_as: {yeah: 6}
  priced:
    count: 339
    substituted: 42
    deleted: 4
    heard_as: {price: 26}
  expensive:
    count: 338
    substituted: 39
    deleted: 11
    inserted: 55
    heard_as: {a: 3, good: 3}
  any:
    count: 335
    substituted: 41
    deleted: 7
    inserted: 14
    heard_as: {and: 5, the: 5, you: 4}
  north: {count: 332, substituted: 32, deleted: 14, inserted: 25}
  can:
    count: 323
    substituted: 81
    deleted: 31
    inserted: 4
    heard_as: {and: 28, could: 5, thank: 3, is: 3}
  anything:
    count: 302
    substituted: 44
    deleted: 8
    inserted: 20
    heard_as: {in: 9, any: 6, 'no': 4, the: 4}
  else:
    count: 298
    substituted: 29
    deleted: 25
    inserted: 2
    heard_as: {help: 8, town: 8}
  code: {count: 294, substituted: 5, deleted: 10, inserted: 7}
  post: {count: 283, substituted: 10, deleted: 1, inserted: 9}
  it:
    count: 282
    substituted: 51
    deleted: 46
    inserted: 7
    heard_as: {that: 18, the: 4, don't: 3}
  price: {count: 271, substituted: 19, deleted: 6, inserted: 9}
  west:
    count: 266
    substituted: 57
    deleted: 11
    inserted: 12
    heard_as: {what: 12, where: 8, 'yes': 8, western: 4, what's: 3}
  type:
    count: 260
    substituted: 28
    deleted: 6
    inserted: 4
    heard_as: {kind: 4, is: 3}
  east:
    count: 258
    substituted: 29
    deleted: 9
    inserted: 28
    heard_as: {eastern: 8}
  okay:
    count: 256
    substituted: 64
    deleted: 23
    inserted: 23
    heard_as: {ok: 9, uh: 6, and: 5, can: 5, the: 3, address: 3}
  there:
    count: 248
    substituted: 27
    deleted: 29
    inserted: 2
    heard_as: {you: 4, it: 4}
  range: {count: 245, substituted: 8, deleted: 11, inserted: 2}
  goodbye:
    count: 217
    substituted: 81
    deleted: 3
    inserted: 70
    heard_as: {bye: 65}
  want:
    count: 196
    substituted: 17
    deleted: 11
    inserted: 4
    heard_as: {like: 3}
  area:
    count: 190
    substituted: 15
    deleted: 2
    inserted: 17
    heard_as: {yeah: 3}
  an:
    count: 181
    substituted: 113
    deleted: 22
    inserted: 4
    heard_as: {a: 94, the: 5, and: 3}
  indian:
    count: 169
    substituted: 22
    deleted: 3
    inserted: 15
    heard_as: {you: 5}
  european:
    count: 162
    substituted: 21
    deleted: 4
    inserted: 22
    heard_as: {you: 3}
  uh:
    count: 160
    substituted: 85
    deleted: 23
    inserted: 13
    heard_as: {i: 13, ah: 10, ok: 8, um: 6, oh: 3, and: 3}
  matter: {count: 158, deleted: 2}
  doesnt: {count: 152, substituted: 2, inserted: 3}
  find: {count: 148, substituted: 24, deleted: 20, inserted: 10}
  like: {count: 146, substituted: 6, deleted: 7, inserted: 7}
  serve:
    count: 146
    substituted: 34
    deleted: 21
    inserted: 1
    heard_as: {there: 9, serves: 7}
  thai:
    count: 144
    substituted: 94
    deleted: 6
    inserted: 31
    heard_as: {of: 19, chinese: 17, price: 10, sorry: 4, scottish: 3}
  asian:
    count: 139
    substituted: 24
    deleted: 12
    inserted: 19
    heard_as: {eastern: 3}
  chinese:
    count: 137
    substituted: 27
    deleted: 2
    inserted: 13
    heard_as: {you: 6, need: 4, east: 3, any: 3}
  italian:
    count: 128
    substituted: 33
    inserted: 27
    heard_as: {in: 3}
  to: {count: 127, substituted: 13, deleted: 22}
  center:
    count: 125
    substituted: 116
    deleted: 9
    inserted: 20
    heard_as: {centre: 94, care: 5}
  'no':
    count: 122
    substituted: 30
    deleted: 4
    inserted: 7
    heard_as: {ok: 3, well: 3}
  moderate:
    count: 120
    substituted: 25
    deleted: 1
    inserted: 29
    heard_as: {area: 6, moderately: 3}
  get: {count: 119, substituted: 8, deleted: 45, inserted: 1}
  please: {count: 118, substituted: 4, deleted: 10, inserted: 1}
  their:
    count: 111
    substituted: 72
    deleted: 8
    heard_as: {the: 67}
  serving:
    count: 110
    substituted: 15
    deleted: 4
    inserted: 4
    heard_as: {serve: 3}
  may:
    count: 100
    substituted: 39
    deleted: 6
    inserted: 1
    heard_as: {and: 14, can: 11}
  do:
    count: 88
    substituted: 35
    deleted: 12
    inserted: 1
    heard_as: {does: 9, the: 3, is: 3}
  oriental: {count: 85, substituted: 6, inserted: 6}
  um:
    count: 84
    substituted: 37
    deleted: 5
    inserted: 16
    heard_as: {and: 4, uh: 4, ok: 3}
  korean:
    count: 82
    substituted: 20
    deleted: 3
    inserted: 15
    heard_as: {greek: 4}
  id:
    count: 81
    substituted: 31
    deleted: 2
    inserted: 24
    heard_as: {i: 11, would: 10}
  spanish:
    count: 80
    substituted: 35
    deleted: 1
    inserted: 11
    heard_as: {danish: 10, any: 6, english: 3}
  need: {count: 79, substituted: 14, deleted: 16, inserted: 1}
  vietnamese:
    count: 78
    substituted: 18
    deleted: 1
    inserted: 23
    heard_as: {any: 3}
  could:
    count: 76
    substituted: 55
    deleted: 2
    inserted: 3
    heard_as: {can: 43}
  british: {count: 75, substituted: 3, inserted: 3}
  kind: {count: 74, substituted: 8, deleted: 2, inserted: 1}
  turkish: {count: 72, substituted: 12, deleted: 3, inserted: 11}
  portuguese:
    count: 68
    substituted: 9
    deleted: 1
    inserted: 15
    heard_as: {cheap: 3}
  gastropub:
    count: 68
    substituted: 26
    deleted: 1
    inserted: 25
    heard_as: {pub: 20}
  does:
    count: 67
    substituted: 12
    deleted: 3
    inserted: 1
    heard_as: {it: 3}
  would: {count: 63, substituted: 5, deleted: 9, inserted: 3}
  french: {count: 63, substituted: 10, deleted: 1, inserted: 6}
  mediterranean: {count: 58, substituted: 9, inserted: 10}
  they:
    count: 58
    substituted: 17
    deleted: 11
    heard_as: {it: 8}
  modern: {count: 54, substituted: 5, deleted: 1, inserted: 1}
  its:
    count: 44
    substituted: 25
    deleted: 5
    inserted: 5
    heard_as: {the: 22}
  me: {count: 42, substituted: 3, deleted: 3}
  international: {count: 41, substituted: 2, inserted: 8}
  american: {count: 39, substituted: 3, deleted: 1, inserted: 4}
  should: {count: 38, substituted: 4, deleted: 1}
  give: {count: 35, substituted: 1, deleted: 1}
  right:
    count: 35
    substituted: 11
    heard_as: {price: 5, great: 4}
  japanese: {count: 31, substituted: 9, inserted: 16}
  jamaican:
    count: 31
    substituted: 15
    inserted: 21
    heard_as: {any: 4}
  ah: {count: 29, substituted: 22, deleted: 6, inserted: 1}
  something: {count: 28, substituted: 5, deleted: 2}
  are: {count: 28, substituted: 10, deleted: 5}
  another:
    count: 27
    substituted: 17
    deleted: 1
    inserted: 7
    heard_as: {a: 3}
  mexican: {count: 27, substituted: 2, deleted: 1, inserted: 5}
  hungarian:
    count: 27
    substituted: 14
    inserted: 20
    heard_as: {area: 7}
  creative: {count: 27, substituted: 6, deleted: 1, inserted: 8}
  telephone: {count: 27, substituted: 2, inserted: 1}
  one: {count: 27, substituted: 7, deleted: 4, inserted: 1}
  am: {count: 26, substituted: 4, deleted: 9}
  cantonese: {count: 24, substituted: 5, inserted: 4}
  cuban: {count: 24, substituted: 6, inserted: 4}
  breath: {count: 23, substituted: 9, deleted: 14, inserted: 2}
  yea:
    count: 23
    substituted: 18
    deleted: 5
    inserted: 1
    heard_as: {'yes': 13}
  hi:
    count: 23
    substituted: 6
    deleted: 1
    inserted: 1
    heard_as: {i: 3}
  restaurants:
    count: 22
    substituted: 22
    inserted: 5
    heard_as: {restaurant: 19}
  sea:
    count: 22
    substituted: 20
    inserted: 4
    heard_as: {seafood: 10}
  caribbean: {count: 21, substituted: 3, inserted: 4}
  traditional: {count: 21, substituted: 1, inserted: 1}
  world: {count: 20, substituted: 1, inserted: 1}
  corsica: {count: 20, substituted: 4, inserted: 8}
  barbecue:
    count: 20
    substituted: 20
    inserted: 11
    heard_as: {barbeque: 12}
  with: {count: 20, substituted: 4, deleted: 3}
  lebanese: {count: 19, substituted: 5, inserted: 4}
  greek: {count: 19, substituted: 1}
  be: {count: 19, deleted: 1, inserted: 2}
  side:
    count: 19
    substituted: 7
    deleted: 1
    heard_as: {part: 3}
  pan:
    count: 19
    substituted: 15
    deleted: 4
    inserted: 2
    heard_as: {an: 3}
  african: {count: 19, substituted: 2, deleted: 1, inserted: 6}
  postcode:
    count: 19
    substituted: 19
    inserted: 19
    heard_as: {code: 19}
  romanian: {count: 19, substituted: 3, deleted: 3, inserted: 4}
  english: {count: 18, substituted: 2, inserted: 6}
  other: {count: 18, substituted: 6, deleted: 2, inserted: 5}
  thats: {count: 18, substituted: 5, deleted: 3}
  danish:
    count: 18
    substituted: 5
    inserted: 1
    heard_as: {english: 3}
  repeat: {count: 18, substituted: 2}
  venue:
    count: 18
    substituted: 15
    deleted: 3
    inserted: 1
    heard_as: {menu: 11}
  hello: {count: 17, substituted: 9, deleted: 3, inserted: 7}
  kosher: {count: 17, substituted: 6, deleted: 1, inserted: 8}
  bout:
    count: 17
    substituted: 14
    deleted: 3
    inserted: 2
    heard_as: {about: 10}
  unusual: {count: 17, substituted: 6, inserted: 12}
  australian: {count: 17, substituted: 4, inserted: 4}
  not: {count: 16, substituted: 2, deleted: 2, inserted: 1}
  polynesian: {count: 16, substituted: 1, inserted: 5}
  afghan: {count: 16, substituted: 6, inserted: 5}
  'on':
    count: 16
    substituted: 10
    deleted: 2
    heard_as: {in: 7}
  german: {count: 16, substituted: 2, deleted: 1}
  moroccan: {count: 15, substituted: 5, inserted: 12}
  persian: {count: 15, substituted: 3, deleted: 2, inserted: 1}
  basque: {count: 15, substituted: 4, deleted: 1, inserted: 3}
  malaysian: {count: 15, substituted: 2, inserted: 2}
  scandinavian: {count: 15, substituted: 4, inserted: 4}
  christmas: {count: 15, substituted: 3, inserted: 2}
  swedish: {count: 14, substituted: 2, deleted: 1, inserted: 2}
  catalan: {count: 14, substituted: 11, inserted: 6}
  vegetarian: {count: 14}
  canapes: {count: 14, substituted: 7, deleted: 1, inserted: 12}
  irish: {count: 14, substituted: 2, inserted: 1}
  where: {count: 13, substituted: 2, deleted: 1}
  tuscan: {count: 13, substituted: 4, deleted: 1, inserted: 4}
  venetian: {count: 12, substituted: 6, inserted: 8}
  yeah:
    count: 12
    substituted: 8
    deleted: 1
    heard_as: {'yes': 4}
  know: {count: 12, substituted: 1, deleted: 4}
  bistro: {count: 12, substituted: 4}
  swiss: {count: 11, deleted: 1}
  alright: {count: 11, substituted: 10, deleted: 1}
  fusion: {count: 11, substituted: 1, inserted: 1}
  seafood: {count: 11, substituted: 4, deleted: 1, inserted: 3}
  next: {count: 11, substituted: 8, inserted: 2}
  oh: {count: 10, substituted: 6, deleted: 1, inserted: 1}
  brazilian: {count: 9, substituted: 2, inserted: 1}
  fine: {count: 9, substituted: 3}
  kay: {count: 9, substituted: 6, deleted: 3}
  russian: {count: 9, substituted: 1}
  over: {count: 9, substituted: 4, deleted: 2}
  scottish: {count: 9, substituted: 3, inserted: 1}
  singaporean:
    count: 9
    substituted: 8
    inserted: 13
    heard_as: {korean: 8}
  great: {count: 8, substituted: 1, deleted: 1}
  addre:
    count: 8
    substituted: 8
    inserted: 1
    heard_as: {address: 7}
  welsh: {count: 8, inserted: 2}
  again: {count: 8, substituted: 3, deleted: 1}
  belgian: {count: 8}
  belgium:
    count: 8
    substituted: 8
    inserted: 2
    heard_as: {belgian: 6}
  polish: {count: 7, inserted: 1}
  steakhouse: {count: 7, substituted: 3, inserted: 2}
  austrian: {count: 7, substituted: 2}
  just: {count: 7, substituted: 1}
  welcome: {count: 6, substituted: 3, deleted: 3}
  back: {count: 6, substituted: 3}
  indonesian: {count: 6, inserted: 1}
  then: {count: 6, substituted: 5, deleted: 1}
  correct: {count: 6, substituted: 2, deleted: 1}
  ok:
    count: 6
    substituted: 5
    deleted: 1
    heard_as: {okay: 4}
  thanks: {count: 6, substituted: 4, inserted: 3}
  sorry: {count: 6, substituted: 1}
  steak:
    count: 6
    substituted: 4
    deleted: 2
    heard_as: {steakhouse: 3}
  postal:
    count: 6
    substituted: 6
    heard_as: {post: 5}
  halal: {count: 6}
  well: {count: 6, substituted: 4, inserted: 1}
  centre: {count: 6, substituted: 1}
  system: {count: 5, substituted: 2, deleted: 2, inserted: 1}
  pub: {count: 5, substituted: 1, deleted: 3}
  my: {count: 5, substituted: 2, deleted: 2, inserted: 1}
  located: {count: 5, substituted: 1, deleted: 2, inserted: 1}
  more: {count: 5, substituted: 4}
  crossover: {count: 5, substituted: 1, inserted: 1}
  much: {count: 5, substituted: 1, deleted: 1}
  rest: {count: 5, substituted: 1, deleted: 1}
  very: {count: 5, substituted: 1}
  see: {count: 5, substituted: 3, deleted: 2}
  pri:
    count: 5
    substituted: 3
    deleted: 2
    heard_as: {price: 3}
  anywhere: {count: 5, substituted: 1}
  central: {count: 5, substituted: 4, inserted: 5}
  house: {count: 5, deleted: 5}
  option: {count: 4, substituted: 2, deleted: 1}
  gastro:
    count: 4
    substituted: 3
    heard_as: {gastropub: 3}
  ser: {count: 4, substituted: 2, deleted: 2}
  go: {count: 4, substituted: 2}
  try: {count: 4, substituted: 1}
  foo: {count: 4, substituted: 2, deleted: 2}
  was: {count: 4, substituted: 1, deleted: 3}
  iam: {count: 4, substituted: 4, inserted: 3}
  so: {count: 4, substituted: 3}
  start: {count: 4, substituted: 1}
  pizza: {count: 3, substituted: 1}
  ye:
    count: 3
    substituted: 3
    heard_as: {'yes': 3}
  cross: {count: 3, substituted: 3, inserted: 1}
  bask:
    count: 3
    substituted: 3
    heard_as: {basque: 3}
  city: {count: 3}
  fuck: {count: 3, substituted: 3}
  time: {count: 3, substituted: 3, inserted: 1}
  prices: {count: 3, substituted: 3, inserted: 3}
  sells: {count: 3, substituted: 2}
