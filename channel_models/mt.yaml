# Written by `callersim fit`, which replaces it on the next fit into this folder.
# Words from the calls appear only if at least 3 different callers used them.
format: 1
source: fitted on MLQE-PE train (Fomicheva and others 2020), 7,000 sentences
wer: 0.3483
speakers: 0.0
unseen: form
alike: 0.159
phantom: 0.0
moved: 0.0103
moves: [229, 270, 199, 130, 111, 86, 102, 41]
domain_words: [abandon, abandoned, abolished, absence, accept, accepted, accident, accordance, according,
  achieve, achieved, act, action, actions, acts, addition, administration, administrative, adopt, adopted,
  adoption, adriatic, advantage, advice, aeroplanes, affair, affected, africa, african, age, ages, agreed,
  agricultural, agriculture, aid, aim, aircraft, airport, alexander, alliance, allied, allies, allowed,
  allowing, allows, alps, america, american, americans, ammunition, animal, animals, ankara, annual, antarctic,
  anti, apart, appear, appeared, appears, apply, appointed, approximately, arab, archaeological, architecture,
  areas, armed, armies, armour, armoured, arms, army, arrived, art, article, artillery, arts, asia, asian,
  assembly, atlantic, attack, attacked, attacks, austria, austrian, author, authorities, authority, autumn,
  average, aviation, avoid, axa, b, backwards, bafa, balkan, baltic, ban, banking, banks, barrel, based,
  basic, basis, battle, battles, beacon, becoming, beds, beginning, belgian, belgians, belgium, belgrade,
  berlin, biggest, bip, birth, bizantin, bodies, bombardments, bomber, bombing, bone, border, borderline,
  born, boysters, bredteni, bridge, bridges, britain, british, broad, broadcast, brus, bucharest, buda,
  building, buildings, bulgaria, bulgarian, c, cage, camp, campaign, camps, canal, candidate, capacity,
  capita, capital, capitalisation, captivity, carried, cashin, catholic, catolicism, caused, cavity, census,
  cent, central, centre, centres, century, cerna, certain, channel, channels, chapter, characterised,
  characteristic, chestnut, china, chinese, choice, chosen, christian, church, churches, cia, cities,
  citizens, civil, civilisation, clean, climate, clouds, cm, coast, coastal, coastline, collapse, colour,
  comers, command, commander, commercial, commission, committee, common, commune, communist, community,
  compared, competition, completely, comprises, concept, concerned, conclude, conclusion, conditions,
  conduct, conflagration, conflict, conflicts, congress, conquer, conquered, conquest, considered, consists,
  constantin, constantinopoly, constitution, constructed, construction, contact, contest, continue, continued,
  continuing, contributed, control, controller, cope, copy, core, corner, coruscant, council, counter,
  countries, county, courses, court, courts, covered, craiova, craiovei, crazy, created, creation, crisis,
  criteria, criticism, croatia, croatian, croatians, crop, cross, crossed, cultural, culture, current,
  currently, d, daily, damage, damaged, danube, data, dates, de, dead, deal, death, decades, decided,
  decision, decisions, decisive, declared, decorate, defeat, defeated, defence, defend, defensive, del,
  democratic, demographic, demonstrate, denial, density, deployed, desgrange, designed, despite, destroy,
  destroyed, destruction, develop, developed, developing, development, devoted, died, difficult, direct,
  disappeared, disc, disk, district, divided, division, divisions, domestic, dominant, domination, dostoievski,
  dreyfus, driven, due, duma, dutch, e, earth, east, eastern, economic, economy, editura, education, effect,
  effective, effort, egyptian, egyptians, elected, elections, electoral, electricity, elephant, elephants,
  emerge, emerged, emergence, emergency, empire, ended, enemy, engine, england, english, ensure, enter,
  entered, entire, entitled, environment, equal, equipment, equivalent, especially, established, establishment,
  estimated, estonia, estonian, ethnic, eu, eur, euro, europe, european, evacuation, event, events, example,
  exception, exchange, excluded, executed, executive, existence, exposed, extends, extremely, failed,
  failure, families, famous, fate, favour, favourable, federal, feudal, field, fight, fighting, figures,
  film, final, finally, financial, finland, flag, flee, fleet, floor, flowers, foetus, followed, following,
  force, forced, forces, forefront, foreign, forest, forests, formation, formed, former, forward, fought,
  foundations, founded, founding, france, freedom, french, further, furthermore, future, galats, gaming,
  gdp, general, generally, genuine, german, germans, germany, ghtghtness, global, god, gold, goods, government,
  governor, gradually, grain, greater, greatest, greece, greek, greeks, greenhouses, ground, groups, growing,
  growth, guard, h, habsburg, handed, headed, headquarters, heads, heavy, height, highest, hill, historic,
  historical, history, hitler, holiday, holy, homes, honour, hoping, horns, host, houses, however, hr,
  huge, human, hungarian, hungary, hunt, hunting, hussein, ia, ideas, identity, ii, iii, illumination,
  immersed, imperial, imprisonment, improve, inch, include, included, including, income, increase, increased,
  increasing, increasingly, independence, independent, india, indian, individual, industrial, industry,
  influence, inhabitants, initially, injured, institution, institutions, intelligence, intended, inter,
  interest, internal, international, introduce, introduced, invaded, invasion, investigation, involved,
  ion, iran, iranian, iraq, iraqi, ireland, irish, iron, islamic, island, islands, italian, italians,
  italy, jackson, japan, japanese, jerusalem, jewish, jews, jg, join, joint, justice, kafka, karstic,
  kb, keyboard, killed, kilometres, king, kingdom, km, korean, l, labour, lack, laid, land, landscape,
  language, languages, largest, lasting, latest, latin, latter, launched, law, laws, leader, leaders,
  leadership, league, learning, lecca, led, legal, length, letter, levels, liberal, library, limited,
  lines, linked, links, literary, livadia, located, longest, lords, loss, losses, luftwaffe, m, machine,
  machines, magic, mainly, maintain, maintained, major, majority, malta, managed, management, mare, marked,
  market, mass, master, masters, match, matches, maximum, mayor, mb, meantime, meanwhile, measures, medieval,
  mediterranean, member, members, merchants, merely, metres, mid, midst, military, mines, minister, ministers,
  ministry, mircea, mm, mobilisation, mobilise, mobilised, model, modern, moldova, moldovan, monarchy,
  monastery, monument, moreover, moscow, mothers, mountain, mountains, movement, mr, multi, municipalities,
  municipality, murder, mureș, mureșul, museum, muzical, nation, national, nations, nato, natural, nature,
  navy, nazi, nazis, necessary, negatives, neighbouring, netherlands, network, neutrality, nicolae, nisporeni,
  noble, nominal, non, north, northern, norway, norwegian, noted, numerically, numerous, objective, objectives,
  objects, obtain, obtained, occasion, occupation, occupied, occupy, octav, oecd, offensive, officers,
  official, oil, oldest, ones, operate, operating, operation, operations, opinion, opposite, opposition,
  organisation, organisations, organise, organised, organising, origin, original, orthodox, otoman, ottoman,
  ottomans, outbreak, overall, overcome, owner, palate, palestine, paragraph, paris, parliament, parliamentary,
  participate, participated, particular, particularly, parties, passed, passion, payment, peace, peninsula,
  per, percent, period, permanent, personal, petersburg, phase, philosophy, pilots, pipe, placed, plant,
  plants, plevna, poet, points, poland, police, policy, polish, political, politics, popular, population,
  port, portrait, portugal, portuguese, position, positions, post, pound, poverty, powers, practice, practised,
  presence, present, president, press, previous, pride, priest, primary, prime, prisoners, prize, prizes,
  process, produced, producing, product, production, products, programme, project, properties, protection,
  provide, provided, province, provisions, pupils, purposes, px, quality, quantities, quarters, queen,
  quickly, r, race, raf, railway, raised, range, rate, rats, reached, reasons, rebuild, received, recent,
  recently, recognised, reduced, referred, reform, regain, regarded, regime, region, regions, rejected,
  related, relation, relations, relatively, release, released, religion, religious, remained, remaining,
  remains, remetea, removed, replaced, representatives, represented, representing, repression, republic,
  request, required, resist, resistance, resources, response, responsibility, restoration, restore, resulted,
  results, revolution, revolutions, rights, ringe, river, ro, role, roma, roman, romania, romanian, romanians,
  romans, rome, royal, rpm, rule, rules, rural, russia, russian, russians, s, saint, scene, schmitt, schools,
  science, scotland, scottish, sea, season, sec, secondary, secret, section, sector, secure, security,
  senate, serbia, serbian, serbs, series, serious, services, settlements, sf, shops, shores, shown, sick,
  sides, signed, significant, silver, similar, single, situation, size, skin, slaves, slovak, slovakia,
  slovenia, slovenian, social, society, soil, sol, soldiers, somme, source, sources, south, southern,
  sovereign, soviet, soviets, spain, spanish, specialised, specific, sport, sportspeople, spouses, spread,
  staff, stage, stalemate, standing, states, statues, status, step, stories, strategic, streets, strengthen,
  strike, struggle, struggles, students, style, subparagraph, subsequent, subsequently, succeed, success,
  successful, suez, suffered, superiority, supplies, supply, support, supported, supposed, supreme, surface,
  surrounded, surrounding, swiss, switzerland, symbol, systems, t, tank, tanks, target, targeted, taught,
  teams, television, tennessee, term, terms, territories, territory, tests, textile, theatre, themes,
  themselves, therefore, thirds, thousands, throughout, thumb, thumbleft, thus, timişoara, tips, title,
  tonnes, total, totally, towards, trade, tradition, traditional, training, transferred, transport, transylvania,
  travelling, treaty, tron, troops, turk, turkish, turks, types, târgu, uk, un, unable, unfortunately,
  union, unit, united, units, universal, university, unknown, unlike, upper, uprising, urban, usa, usd,
  ussr, valuable, value, various, vast, vessel, vessels, via, vicinity, victory, vienna, view, views,
  village, villages, voivodship, volume, vote, votes, wales, wall, walls, war, wars, washington, wave,
  weapons, west, western, whom, wide, widely, wind, winner, withdraw, withdrawal, wood, wool, workers,
  worship, wrestling, writer, x, xiii, york, zeal, zola, état, î]
seldom: [abandoned, able, abolished, above, accept, accepted, account, achieved, act, action, actions,
  addition, administration, administrative, adopt, adopted, adoption, advantage, affected, africa, african,
  again, age, agreed, agricultural, agriculture, aircraft, airport, alexander, alliance, allowed, almost,
  already, always, america, american, ammunition, among, animal, animals, annual, antarctic, anti, appear,
  appeared, appears, appointed, approximately, april, arab, architecture, armed, armies, armoured, arms,
  arrived, art, article, artillery, arts, asia, asian, assembly, attacked, attacks, austria, austrian,
  authorities, authority, average, aviation, away, b, back, bank, basis, becoming, began, berlin, best,
  better, big, billion, birth, black, bodies, body, bombardments, bombing, bone, border, born, break,
  bridge, britain, broke, brus, bucharest, building, buildings, built, bulgaria, business, c, came, campaign,
  camps, cannot, capital, carried, case, caused, centre, certain, change, changes, child, children, chinese,
  christian, churches, citizens, civil, civilisation, class, clear, climate, close, closed, cm, coast,
  coastal, come, comes, coming, command, commercial, commission, common, communist, community, company,
  compared, competition, completely, concerned, conditions, conflicts, congress, conquered, consists,
  constantin, constantinopoly, construction, continued, cost, council, county, courses, court, courts,
  covered, created, crisis, criteria, croatia, cross, cultural, current, currently, cut, d, daily, damage,
  damaged, data, date, days, de, dead, deal, decades, december, decided, decision, decisions, declared,
  defeat, defeated, defence, defend, defensive, demographic, density, designed, despite, destroy, destruction,
  developed, development, died, different, difficult, direct, disappeared, disc, disk, district, divided,
  division, divisions, do, does, dostoievski, down, duma, dutch, e, early, earth, eastern, effect, effort,
  either, elected, elections, elephants, emergency, ended, enemy, engine, england, english, ensure, entered,
  entire, equal, equipment, especially, establishment, estonia, eu, event, events, every, example, exchange,
  executed, existence, exposed, extremely, face, fact, failed, failure, fall, families, family, famous,
  far, father, favour, february, federal, few, field, fighting, figures, finally, financial, find, fire,
  flag, fleet, flowers, followed, food, forced, foreign, forest, forests, form, formation, formed, former,
  fought, founded, free, freedom, full, further, galats, gave, generally, give, given, god, going, gold,
  good, goods, greatest, greece, greeks, ground, group, groups, growing, growth, guard, h, half, hand,
  hard, having, headquarters, health, heart, heavy, held, helped, her, higher, highest, him, historical,
  home, homes, hours, houses, how, hr, human, hungarian, hungary, hunting, idea, ideas, ii, iii, include,
  included, including, increase, increasing, increasingly, independence, india, individual, industrial,
  industry, influence, information, inhabitants, injured, instead, institution, institutions, interest,
  internal, international, introduced, invaded, invasion, ion, iran, iranian, iraq, ireland, irish, iron,
  island, islands, issue, italians, itself, january, japan, jewish, join, joint, july, june, just, kafka,
  kept, killed, kind, l, labour, lack, laid, landscape, language, languages, late, later, latin, latter,
  launched, laws, lead, leader, leaders, leadership, leave, leaving, lecca, legal, less, letter, level,
  levels, liberal, library, light, like, line, lines, linked, literary, little, live, lived, lives, living,
  located, longer, loss, losses, love, low, lower, luftwaffe, m, machine, mainly, maintained, majority,
  make, makes, making, malta, man, march, marked, market, match, maximum, means, measures, member, members,
  men, merchants, met, middle, minister, ministers, ministry, mircea, mm, model, modern, moldova, moment,
  monastery, money, month, months, monument, moreover, mother, mountain, mountains, move, moved, movement,
  mr, much, municipalities, municipality, mureș, music, name, nations, natural, nature, navy, near, necessary,
  need, needed, neighbouring, netherlands, network, never, next, nicolae, night, nineteen, non, northern,
  norwegian, now, numerous, objective, objects, obtained, occupy, october, 'off', offensive, office, officers,
  official, often, oil, once, ones, open, operating, operation, operations, opposition, ordered, organisation,
  organisations, organised, origin, orthodox, others, outside, own, paid, paragraph, paris, parliamentary,
  participated, particular, particularly, parties, parts, party, passed, peace, peninsula, per, permanent,
  personal, phase, philosophy, pilots, placed, places, plan, plant, plants, played, points, poland, policy,
  port, portugal, portuguese, position, positions, possible, post, powers, practice, present, primary,
  prisoners, problem, problems, process, produced, production, products, protection, provided, province,
  purposes, put, quality, quickly, quite, r, raf, railway, raised, range, rate, reached, reason, reasons,
  received, recent, red, reduced, referred, reform, regime, rejected, related, relations, released, religion,
  religious, remains, removed, replaced, represented, required, resistance, resources, response, rest,
  return, revolution, rights, river, road, role, roma, romanians, romans, rome, royal, rules, rural, russian,
  russians, said, saint, schmitt, schools, scotland, scottish, sea, secondary, secret, sector, security,
  seen, senate, sent, september, serbia, serbian, series, serious, service, services, set, settlements,
  she, shops, short, should, show, sick, significant, silver, similar, single, size, slaves, slovak, slovenia,
  so, society, sometimes, son, source, sources, southern, sovereign, spain, spanish, special, specific,
  sport, spread, spring, staff, stage, status, step, stop, strategic, street, streets, strong, struggle,
  struggles, students, style, subsequently, success, successful, suffered, summer, supply, support, supported,
  surface, swiss, switzerland, systems, t, table, takes, taking, tank, tanks, teacher, television, term,
  terms, territories, theatre, themselves, therefore, third, thirteen, thought, throughout, times, timişoara,
  tonnes, too, top, total, towards, town, tradition, traditional, training, transferred, transport, transylvania,
  treaty, tried, 'true', turkish, turn, type, types, uk, unable, unit, universal, university, unknown,
  uprising, use, using, usually, value, various, vessel, vessels, view, villages, volume, vote, wales,
  wall, walls, wanted, wars, water, way, weapons, weeks, west, what, while, white, whole, whom, why, wide,
  winter, withdraw, withdrawal, within, women, won, wood, workers, working, works, writer, written, you,
  young, î]
follows:
  ^: {the: 1682, in: 551, it: 217, this: 204, 'on': 135, a: 125, he: 123, after: 121, they: 109, there: 101,
    at: 94, however: 94, as: 80, during: 59, for: 50, one: 46, since: 46, these: 40, with: 34, all: 33,
    most: 32, but: 30, until: 30, other: 29, two: 28, according: 26, if: 25, and: 25, some: 24, although: 24,
    thus: 23, many: 23, from: 22, only: 20, when: 20, an: 20, another: 20, germany: 17, his: 17, of: 17,
    also: 16, by: 16, to: 15, their: 15, thumb: 15, despite: 15, she: 15, more: 14, even: 14, both: 13,
    under: 13, its: 13, between: 13, jackson: 13, moreover: 12, that: 12, around: 12, bone: 12, three: 12,
    zola: 12, ghtghtness: 11, russia: 11, today: 11, first: 10, several: 10, british: 10, instead: 10,
    over: 9, france: 9, six: 9, constantin: 8, finland: 8, slovakia: 8, we: 8, thumbleft: 8, here: 8,
    china: 8, duma: 8, due: 8, while: 7, octav: 7, finally: 7, approximately: 7, ministers: 7, general: 7,
    slovenia: 7, is: 7, compared: 6, croatia: 6, part: 6, then: 6, scotland: 6, those: 6, meanwhile: 6,
    serbia: 6, switzerland: 6, apart: 6, subsequently: 6, each: 6, billion: 6, following: 6, later: 5,
    just: 5, almost: 5, kafka: 5, malta: 5, asian: 5, allies: 5, portugal: 5, was: 5, washington: 5, i: 5,
    because: 5, what: 5, political: 5, four: 5, agriculture: 5, french: 5, through: 5, hitler: 5, important: 5,
    or: 5, thirty: 5, among: 5, such: 5, members: 5, every: 5, before: 4, women: 4, ro: 4, romania: 4,
    german: 4, tanks: 4, poland: 4, wars: 4, usually: 4, berlin: 4, unlike: 4, education: 4, east: 4,
    people: 4, estonia: 4, fifty: 4, russian: 4, national: 4, oil: 4, unfortunately: 4, local: 4, modern: 4,
    rome: 4, her: 4, 'no': 4, gradually: 4, currently: 4, eight: 4, furthermore: 4, new: 4, ireland: 4,
    luftwaffe: 4, desgrange: 4, initially: 4, britain: 4, within: 3, once: 3, austrian: 3, long: 3, iraq: 3}
  a: {result: 50, new: 36, large: 35, few: 28, great: 23, number: 18, particular: 14, member: 13, second: 13,
    very: 13, small: 11, long: 9, total: 8, population: 8, strong: 8, major: 8, period: 8, three: 8, certain: 8,
    match: 8, short: 8, popular: 7, little: 7, significant: 7, national: 7, teacher: 7, lot: 7, day: 6,
    daily: 6, general: 6, of: 6, local: 6, single: 6, $: 6, joint: 6, time: 6, year: 6, high: 6, series: 6,
    century: 6, further: 5, republic: 5, copy: 5, group: 5, similar: 5, kind: 5, majority: 5, system: 5,
    serious: 5, quarter: 5, military: 5, war: 5, part: 4, controller: 4, man: 4, disk: 4, successful: 4,
    german: 4, special: 4, term: 4, possible: 4, lasting: 4, full: 4, clear: 4, two: 4, broad: 4, maximum: 4,
    symbol: 4, law: 4, characteristic: 4, decisive: 4, huge: 4, more: 4, third: 4, central: 4, child: 4,
    person: 4, cultural: 4, candidate: 4, heavy: 4, wide: 4, well: 3, double: 3, committee: 3, sign: 3,
    limited: 3}
  able: {to: 28}
  about: {the: 22, a: 5}
  above: {the: 11}
  absence: {of: 3}
  accept: {a: 4}
  accepted: {by: 4}
  access: {to: 8}
  accident: {$: 4}
  accordance: {with: 5}
  according: {to: 45}
  account: {for: 7, the: 6}
  accounts: {for: 6}
  accused: {of: 5}
  across: {the: 5}
  act: {$: 4}
  acted: {as: 3}
  action: {of: 4, $: 4}
  actions: {$: 5}
  active: {in: 4}
  addition: {to: 7, the: 7}
  administered: {by: 4}
  administration: {and: 6, of: 5, $: 4}
  administrative: {and: 4}
  adopt: {a: 6}
  adopted: {by: 9, a: 4}
  adoption: {of: 18}
  advantage: {of: 7, in: 5}
  aeroplanes: {$: 9, were: 6, and: 4}
  affected: {by: 8}
  africa: {$: 12, and: 4}
  african: {elephants: 4}
  after: {the: 122, one: 13, a: 10, which: 6, two: 5, an: 5, this: 5, being: 5, it: 5, all: 4, their: 4,
    they: 4, having: 4}
  against: {the: 32, germany: 4}
  age: {of: 7, $: 6}
  ages: {$: 4}
  ago: {$: 4}
  agreed: {to: 9}
  agreement: {with: 6}
  agriculture: {$: 4}
  aid: {from: 4}
  aimed: {at: 9}
  air: {forces: 6, $: 5, superiority: 4}
  aircraft: {artillery: 4, $: 4}
  all: {the: 26, of: 7, $: 5, their: 4, these: 4, ages: 3}
  alliance: {and: 4, with: 4}
  allied: {forces: 6}
  allies: {$: 8, have: 7, had: 4}
  allowed: {the: 6}
  allows: {the: 4}
  almost: {all: 4, two: 4}
  along: {with: 9}
  alps: {$: 3}
  also: {the: 14, a: 12, in: 9, been: 9, be: 8, had: 5, used: 5, has: 5, to: 4}
  although: {the: 14, it: 7, he: 4}
  among: {the: 24}
  amount: {of: 4}
  amounted: {to: 4}
  an: {important: 31, end: 13, attack: 8, increase: 7, accident: 7, of: 6, average: 4, example: 4, independent: 4,
    area: 4, alliance: 4}
  and: {the: 349, forty: 199, ninety: 155, thirty: 127, twenty: 123, fifty: 123, seventy: 120, eighty: 112,
    sixty: 81, one: 74, a: 49, in: 42, two: 40, eleven: 40, ten: 34, four: 30, five: 29, is: 28, seven: 27,
    fourteen: 27, six: 26, eight: 26, nine: 26, fifteen: 24, $: 24, was: 24, other: 24, three: 23, seventeen: 23,
    twelve: 22, eighteen: 22, has: 21, are: 20, sixteen: 19, their: 18, were: 15, thirteen: 15, to: 15,
    then: 14, nineteen: 13, some: 12, of: 12, it: 12, more: 11, 'on': 11, most: 11, they: 10, political: 10,
    his: 10, this: 9, its: 9, for: 9, that: 9, at: 9, had: 9, with: 9, not: 8, cultural: 7, have: 7, shall: 7,
    an: 7, another: 7, he: 7, by: 7, secondary: 7, many: 7, even: 7, there: 7, germany: 6, entered: 6,
    if: 6, north: 6, military: 6, new: 6, wood: 6, continued: 5, public: 5, which: 5, started: 5, very: 5,
    high: 5, subsequently: 5, only: 5, as: 5, japan: 5, after: 5, norway: 5, from: 5, legal: 4, therefore: 4,
    europe: 4, french: 4, economic: 4, several: 4, ireland: 4, instead: 4, used: 4, social: 4, since: 4,
    electricity: 4, west: 4, china: 4, how: 4, state: 4, cities: 4, iii: 4, also: 4, became: 4, destroyed: 4,
    trade: 4, can: 4, national: 4, could: 4, silver: 4, british: 4, large: 4, german: 3, participated: 3,
    equipment: 3, shops: 3, around: 3, strengthen: 3, because: 3}
  anti: {aircraft: 9, tank: 5}
  any: {other: 5, case: 4}
  apart: {from: 10}
  appear: {$: 5, in: 5, to: 4}
  appeared: {in: 8}
  appears: {to: 5, in: 5}
  appointed: {by: 7}
  approved: {by: 6}
  approximately: {thirty: 4, one: 4}
  april: {one: 12, twenty: 6, $: 3}
  architecture: {$: 6, of: 4}
  are: {the: 36, also: 25, not: 17, in: 9, more: 8, two: 7, many: 5, made: 5, found: 5, known: 5, located: 4,
    quite: 4, usually: 4, being: 4, still: 4, one: 4, given: 4}
  area: {$: 21, of: 18, is: 6}
  areas: {$: 14, of: 6, and: 4, have: 4}
  armed: {forces: 9, group: 5}
  armour: {$: 4}
  army: {$: 18, was: 12, and: 5, to: 4}
  around: {the: 17, one: 15, two: 10, three: 8, five: 6, ninety: 4}
  arrested: {$: 4}
  arrived: {in: 12}
  article: {six: 5}
  artificial: {intelligence: 6}
  artillery: {$: 5}
  arts: {in: 4}
  as: {a: 134, the: 68, well: 30, an: 23, it: 12, they: 10, possible: 7, part: 7, of: 5, in: 5, for: 5,
    far: 5, early: 4, from: 4, one: 4, many: 4, soon: 4}
  asia: {$: 4}
  asian: {elephants: 5, elephant: 4}
  asked: {for: 6}
  asking: {for: 4}
  aspects: {of: 8}
  assembly: {in: 4}
  at: {the: 214, least: 17, home: 11, this: 10, that: 9, a: 7, three: 6, an: 5, sea: 5, $: 5, all: 4,
    present: 4, war: 4, some: 4, night: 4, four: 3}
  athens: {$: 4}
  attack: {$: 13, 'on': 8, by: 5, was: 4, in: 4, the: 4}
  attacked: {by: 7}
  attacks: {$: 5, against: 4}
  attempt: {to: 7}
  attributed: {to: 4}
  august: {one: 17, $: 8, twenty: 6}
  austria: {$: 5, and: 4}
  authorities: {$: 4}
  authority: {$: 4}
  average: {in: 4, of: 4}
  aware: {of: 6}
  away: {from: 7}
  b: {six: 19}
  back: {to: 14, in: 4}
  bank: {of: 4}
  based: {'on': 25, in: 6}
  basis: {of: 13, for: 5, $: 4}
  battle: {in: 7, of: 6, $: 5, 'on': 4}
  be: {a: 18, used: 15, the: 13, found: 9, seen: 9, elected: 6, $: 5, achieved: 5, made: 5, based: 5,
    rejected: 4, noted: 4, one: 4}
  became: {a: 15, the: 12, one: 5}
  because: {of: 17, it: 13, as: 11, 'on': 7, at: 6, the: 5, they: 4}
  become: {a: 14, the: 8, an: 3}
  becoming: {the: 12}
  been: {a: 11, used: 9, in: 7, destroyed: 6, more: 4, the: 4, removed: 4, killed: 3, produced: 3}
  before: {the: 19, it: 5}
  began: {in: 7, to: 7}
  beginning: {of: 32}
  beijing: {$: 5}
  being: {a: 8, the: 7}
  belgium: {$: 5}
  believed: {that: 4}
  belonging: {to: 4}
  below: {the: 4}
  benefits: {$: 3}
  berlin: {$: 9}
  best: {known: 5}
  better: {than: 3}
  between: {the: 52, one: 20, two: 10, iran: 4}
  bf: {one: 11}
  biggin: {hill: 4}
  billion: {in: 5, $: 4}
  bip: {$: 11, takes: 7, the: 6, is: 4, allows: 3, to: 3}
  bizantin: {empire: 5}
  black: {sea: 4}
  bodies: {and: 4}
  body: {in: 4}
  bombardments: {$: 7, were: 4}
  border: {between: 5, $: 4}
  borders: {$: 4}
  born: {in: 3}
  both: {sides: 9, the: 7}
  break: {the: 6}
  bridges: {of: 5}
  britain: {and: 7}
  british: {forces: 10, and: 8, people: 7, have: 6, had: 5, empire: 5, were: 4}
  broke: {out: 8}
  brought: {down: 6, about: 4, to: 4, with: 3}
  brus: {$: 4}
  bucharest: {$: 6}
  building: {$: 5, in: 4}
  built: {in: 7, $: 4}
  buried: {in: 5}
  but: {the: 29, also: 28, not: 13, it: 13, they: 9, in: 6, he: 5, is: 4}
  by: {the: 280, a: 37, an: 10, its: 10, two: 8, general: 7, one: 5, his: 5, german: 5, this: 5, allied: 4,
    other: 4, $: 4, far: 4, germany: 4, both: 4, which: 4, their: 4, and: 4}
  c: {$: 4}
  called: {the: 11}
  came: {from: 7, to: 5}
  campaign: {was: 6, against: 4, in: 3}
  campaigns: {$: 3}
  camps: {and: 4, $: 4}
  can: {be: 40, only: 4, also: 4}
  canal: {$: 5}
  cannot: {be: 6}
  capable: {of: 5}
  capital: {of: 15, $: 6}
  capitalisation: {of: 5}
  captured: {by: 4}
  carl: {schmitt: 4}
  carried: {out: 28}
  case: {of: 10, $: 4}
  catholic: {church: 7}
  cattle: {and: 4}
  caused: {by: 8}
  ceased: {to: 4}
  cent: {of: 4}
  centre: {of: 13, $: 10}
  centred: {'on': 3}
  century: {$: 14, the: 10}
  cerna: {is: 5}
  chain: {of: 4}
  change: {in: 5}
  changes: {in: 6}
  characterised: {by: 7}
  characteristic: {of: 5}
  charge: {of: 4}
  chief: {of: 3}
  children: {$: 5, and: 4}
  china: {$: 8, has: 5}
  choice: {of: 5}
  church: {$: 13, of: 12, and: 5, in: 5, was: 5}
  churches: {and: 5, $: 4}
  cities: {$: 13, of: 6, and: 4}
  citizens: {$: 6, of: 4}
  city: {$: 19, of: 14, s: 11, and: 6, is: 4, in: 4, has: 3}
  civil: {war: 9, and: 4}
  civilians: {were: 3}
  clear: {that: 3}
  climate: {is: 6}
  close: {to: 18, the: 3}
  coast: {of: 4}
  cold: {war: 6}
  collapse: {of: 6}
  collection: {of: 4}
  come: {to: 8, into: 5, from: 4, $: 3}
  comes: {from: 6}
  coming: {from: 7, to: 4}
  command: {of: 10}
  commander: {of: 5}
  commune: {of: 4}
  communist: {party: 5}
  company: {$: 5}
  compared: {to: 14}
  completely: {destroyed: 5}
  completion: {of: 5}
  components: {of: 4}
  composed: {of: 11}
  compulsory: {education: 4}
  concentrated: {in: 5}
  concentration: {camps: 4}
  concerned: {about: 5}
  concluded: {that: 4}
  conditions: {$: 6}
  conflict: {$: 9, with: 4, between: 4}
  conflicts: {with: 4}
  conquered: {by: 6}
  conquest: {of: 4}
  consequences: {of: 4}
  considered: {to: 10, the: 6, a: 5, that: 5}
  considers: {that: 5}
  consist: {of: 6}
  consisted: {of: 9}
  consisting: {of: 11}
  consists: {of: 13}
  constantin: {lecca: 7, s: 4}
  constantinopoly: {$: 4}
  constitution: {was: 9, of: 7, $: 5}
  constructed: {in: 4}
  construction: {of: 14, $: 6}
  contact: {with: 10}
  continued: {to: 17, the: 4, until: 4}
  continues: {to: 4}
  contributed: {to: 11}
  control: {of: 19, over: 7, $: 6}
  corner: {$: 4}
  cost: {of: 5}
  costa: {del: 4}
  could: {be: 19, not: 14, only: 4}
  council: {$: 6, of: 4}
  countries: {$: 16, in: 6}
  country: {$: 43, s: 21, in: 10, and: 7, of: 6, as: 5, was: 5, with: 4, has: 4}
  county: {of: 6}
  coup: {d: 4}
  courses: {$: 4}
  court: {of: 5, $: 4}
  covered: {by: 8, with: 4}
  craiova: {$: 5}
  create: {a: 4}
  creation: {of: 7}
  crisis: {$: 5, in: 4}
  criteria: {laid: 8}
  croatia: {$: 5, has: 4}
  cross: {the: 5}
  crossed: {the: 5}
  cultural: {and: 4}
  culture: {and: 6}
  d: {état: 4}
  damaged: {$: 11}
  danube: {$: 6}
  data: {rate: 4}
  date: {of: 7}
  dates: {back: 5}
  day: {$: 13, of: 7, and: 5, in: 4}
  days: {$: 6, later: 5}
  dead: {in: 5}
  deal: {of: 7}
  dealt: {with: 8}
  death: {of: 15, in: 5, and: 4}
  decades: {$: 5}
  december: {one: 14, twenty: 4}
  decided: {to: 18}
  decision: {to: 9, $: 8, making: 5}
  declaration: {of: 4}
  declared: {war: 13, the: 4}
  dedicated: {to: 7}
  defeat: {of: 5}
  defeated: {in: 6}
  defence: {of: 8, $: 5}
  defend: {the: 7}
  defended: {by: 4}
  defensive: {line: 7}
  degree: {of: 7}
  del: {sol: 4}
  democratic: {party: 4}
  demographic: {growth: 5}
  dependent: {'on': 5}
  depending: {'on': 5}
  depends: {'on': 3}
  designed: {to: 6}
  despite: {the: 8, all: 4}
  destroy: {the: 5}
  destroyed: {$: 10, the: 7, and: 3, 'on': 3}
  destruction: {of: 6, $: 4}
  details: {of: 4}
  development: {of: 16, in: 4}
  did: {not: 44}
  died: {in: 13, $: 7}
  differences: {between: 6}
  difficult: {to: 5}
  difficulties: {in: 5}
  direction: {$: 4}
  director: {of: 6}
  disappeared: {$: 5}
  disc: {$: 4}
  dissolve: {the: 4}
  diversity: {of: 4}
  divided: {into: 16, between: 5}
  division: {of: 10}
  divisions: {$: 4}
  do: {not: 14, so: 4}
  does: {not: 26}
  dominated: {by: 5}
  domination: {of: 6}
  dostoievski: {s: 5}
  down: {in: 10, $: 7}
  drawn: {up: 6}
  dreyfus: {affair: 5, was: 4}
  due: {to: 44}
  duma: {cerna: 9}
  dumitru: {cerna: 4}
  during: {the: 100, this: 17, mircea: 4}
  dutch: {government: 4}
  each: {other: 11}
  early: {one: 3, as: 3}
  earth: {$: 5}
  east: {$: 8, of: 7, and: 7}
  eastern: {front: 4}
  economic: {and: 10}
  economy: {$: 11, is: 6, and: 6, has: 4}
  education: {$: 11, in: 9, and: 5, was: 4}
  effect: {'on': 4, of: 4}
  eight: {hundred: 191, $: 26, the: 15, percent: 13, one: 10, five: 6, in: 5, km: 5, three: 4, two: 4,
    of: 4, six: 4, point: 4, he: 3}
  eighteen: {$: 6, august: 4, and: 3}
  eighty: {nine: 19, seven: 18, five: 16, eight: 13, three: 13, two: 12, four: 11, six: 9, one: 8, s: 8,
    $: 6}
  either: {$: 4}
  elected: {by: 8}
  elections: {$: 7, were: 4}
  elephants: {are: 5, and: 4}
  eleven: {$: 9, the: 7, point: 4, and: 4, census: 4}
  emergence: {of: 4}
  emphasis: {'on': 4}
  empire: {$: 29, and: 7, in: 7}
  end: {of: 79, to: 12, the: 4}
  ended: {up: 5, the: 4}
  england: {$: 9, and: 5}
  english: {and: 5}
  ensure: {that: 5}
  entered: {into: 12, the: 9}
  entitled: {to: 5}
  entry: {into: 4}
  environment: {$: 4}
  equal: {to: 9}
  equipment: {$: 3}
  equipped: {with: 7}
  equivalent: {to: 4}
  especially: {in: 11}
  established: {in: 11, $: 4}
  establishment: {of: 10}
  estimated: {at: 5}
  estonia: {s: 5, was: 5}
  etc: {$: 12}
  europe: {$: 31, was: 4, in: 4, and: 4}
  european: {union: 25}
  even: {though: 6, more: 6, the: 5, if: 4}
  event: {of: 7}
  events: {$: 4}
  every: {year: 6, day: 5}
  evidence: {of: 3}
  example: {the: 4, of: 4}
  exception: {of: 5}
  excluded: {from: 4}
  executed: {and: 4}
  execution: {of: 5}
  exist: {$: 4}
  existence: {of: 10, $: 4}
  exposed: {to: 5, in: 4}
  face: {of: 7}
  fact: {that: 15, the: 5}
  factor: {in: 4}
  failed: {to: 12}
  failure: {of: 6, $: 4}
  fall: {in: 5}
  family: {$: 7}
  far: {from: 7, as: 5, east: 4, the: 4}
  fate: {of: 5}
  father: {of: 4}
  favour: {of: 12}
  february: {one: 7}
  few: {days: 8, weeks: 6, years: 5}
  field: {$: 7, of: 6}
  fifteen: {$: 4, and: 4}
  fifty: {five: 19, two: 17, four: 15, one: 12, eight: 11, three: 9, zero: 9, six: 9, nine: 8, seven: 7,
    percent: 6, $: 4, the: 4}
  fight: {against: 10, for: 5, $: 4}
  finland: {is: 5}
  fire: {$: 4}
  first: {world: 17, time: 8, half: 4, to: 4}
  fitted: {with: 4}
  five: {hundred: 62, $: 29, percent: 19, and: 17, one: 13, the: 13, years: 11, point: 10, thousand: 8,
    million: 7, zero: 7, mm: 5, with: 5, two: 5, px: 4, were: 4, when: 4, six: 4}
  flag: {of: 7}
  fleet: {$: 4, was: 4}
  flowers: {are: 5}
  followed: {by: 13, the: 4}
  following: {the: 13, year: 5, a: 4}
  food: {$: 5, and: 4}
  for: {the: 164, a: 53, example: 18, this: 15, two: 8, more: 7, an: 7, his: 6, its: 6, their: 6, those: 5,
    some: 4, large: 4, four: 4, all: 3}
  force: {$: 7, in: 4, has: 3}
  forced: {to: 12}
  forces: {$: 21, in: 18, were: 10, of: 7, and: 5, fought: 3}
  forefront: {of: 4}
  foreign: {policy: 8}
  form: {of: 13}
  formation: {of: 7}
  formed: {by: 5}
  forty: {four: 43, five: 31, three: 22, eight: 21, two: 21, nine: 19, one: 18, six: 15, seven: 12, $: 7,
    the: 5, to: 4}
  fought: {for: 4, in: 4}
  found: {in: 20}
  foundations: {for: 7}
  four: {hundred: 60, $: 29, the: 14, and: 11, years: 10, one: 9, million: 7, percent: 6, point: 6, of: 6,
    inch: 6, thousand: 5, year: 4, to: 4, was: 4}
  fourteen: {$: 8, the: 5}
  france: {$: 12, and: 11, was: 9, the: 6, has: 5, which: 3}
  franz: {kafka: 4}
  freedom: {of: 5, in: 5, $: 4}
  french: {$: 9, had: 5, army: 4, have: 4, people: 3}
  friend: {of: 5}
  from: {the: 177, one: 20, a: 14, which: 7, all: 6, $: 5, it: 4, two: 4, europe: 4, where: 3, this: 3}
  front: {$: 10, of: 9, in: 6, was: 5, and: 4}
  fruit: {is: 4}
  full: {of: 5}
  functions: {$: 4}
  future: {$: 4}
  fw: {one: 11}
  gdp: {$: 6, in: 4}
  german: {troops: 7, forces: 7, and: 6, army: 5}
  germans: {$: 14, have: 8, were: 6, had: 4, in: 3, lost: 3}
  germany: {$: 19, was: 13, and: 10, the: 6, in: 4}
  ghtghtness: {two: 6}
  give: {the: 4}
  given: {to: 6, the: 5, by: 4}
  go: {to: 5}
  going: {to: 8, through: 4}
  goods: {and: 6}
  government: {$: 13, has: 12, of: 9, and: 7, was: 4}
  governor: {of: 4}
  great: {deal: 10}
  greece: {$: 5}
  greeks: {$: 4}
  ground: {forces: 4}
  group: {of: 7}
  groups: {$: 9, of: 6}
  growth: {of: 4}
  guard: {$: 4}
  gulf: {$: 3}
  h: {$: 5}
  had: {been: 46, to: 45, a: 38, the: 16, 'no': 12, become: 8, an: 7, come: 5, two: 4}
  half: {of: 15, a: 5}
  han: {and: 4}
  handed: {over: 5}
  hands: {of: 4}
  hard: {to: 4}
  has: {been: 132, a: 38, also: 21, become: 21, led: 18, the: 14, not: 13, made: 12, had: 9, increased: 9,
    remained: 8, an: 7, continued: 6, come: 5, to: 5, managed: 5, brought: 5, taken: 5, lost: 4, given: 4,
    played: 4, its: 4, reached: 4, 'no': 4, suffered: 4, started: 4, entered: 3}
  have: {been: 116, a: 25, the: 12, also: 11, not: 11, led: 7, taken: 7, become: 6, had: 6, contributed: 5,
    lost: 5, to: 5, gone: 4, received: 4, decided: 4, adopted: 4, started: 4, remained: 4, managed: 4,
    'no': 3}
  he: {was: 52, is: 27, has: 25, had: 12, wrote: 5, also: 5, would: 5, brought: 3}
  head: {of: 20, $: 5}
  headed: {by: 5}
  headquarters: {in: 4}
  heart: {of: 9}
  help: {of: 5}
  helped: {by: 4}
  here: {$: 10, is: 4}
  heritage: {$: 4}
  higher: {education: 6, than: 5}
  his: {mother: 4, death: 4, family: 4}
  historians: {$: 4}
  history: {$: 21, of: 13}
  hitler: {s: 5}
  holiday: {$: 6}
  home: {of: 6, $: 4}
  hours: {of: 4}
  house: {of: 15, $: 4, which: 3}
  houses: {and: 3}
  however: {the: 36, in: 6, it: 4, he: 4, there: 4}
  hr: {$: 12, the: 5}
  hundred: {and: 1204, zero: 16, soldiers: 8, $: 8, people: 5, years: 5, rpm: 4, x: 4}
  hundreds: {of: 8}
  hungary: {$: 9}
  hunting: {aeroplanes: 11, aircraft: 7}
  i: {e: 8, and: 4, of: 4, was: 3}
  idea: {of: 12}
  ideas: {of: 4}
  identity: {$: 4, of: 3}
  if: {the: 17, it: 9, they: 4, you: 4, a: 4}
  ii: {jg: 4}
  iii: {jg: 7}
  image: {of: 4}
  immediately: {after: 5}
  important: {role: 11, and: 4, to: 3}
  impossible: {$: 4}
  in: {the: 887, one: 333, two: 105, this: 43, a: 29, which: 28, europe: 26, order: 25, addition: 21,
    $: 17, some: 16, december: 15, particular: 15, three: 15, their: 14, france: 14, favour: 14, march: 13,
    berlin: 13, its: 12, his: 12, other: 12, january: 12, may: 11, august: 11, all: 11, germany: 11, africa: 11,
    bucharest: 10, craiova: 10, july: 10, these: 10, recent: 10, italy: 10, fact: 10, september: 9, romania: 9,
    four: 9, terms: 9, galats: 8, slovenia: 8, târgu: 8, october: 8, paris: 8, front: 8, april: 8, croatia: 8,
    northern: 8, history: 8, place: 7, and: 7, china: 7, poland: 7, england: 7, time: 7, moldova: 6, june: 6,
    both: 6, rome: 6, february: 6, that: 6, india: 6, switzerland: 6, total: 6, most: 6, vienna: 6, november: 6,
    various: 6, turn: 6, slovakia: 5, belgrade: 5, eastern: 5, it: 5, serbia: 5, romanian: 5, malta: 5,
    captivity: 5, timişoara: 5, spain: 5, belgium: 5, season: 5, such: 5, greece: 5, russia: 5, accordance: 5,
    many: 5, any: 5, parliament: 5, five: 5, general: 5, north: 5, paragraph: 5, twenty: 4, modern: 4,
    buda: 4, autumn: 4, relation: 4, jerusalem: 4, urban: 4, hungary: 4, contact: 4, those: 4, estonia: 4,
    ireland: 4, just: 4, scotland: 4, practice: 4, certain: 4, us: 4, spring: 4, western: 4, transylvania: 4,
    military: 4, mid: 4, palestine: 4, finland: 4, nature: 4, international: 3, remetea: 3, moscow: 3,
    ankara: 3}
  included: {in: 7}
  includes: {the: 4}
  incorporated: {into: 3}
  increase: {in: 12}
  increased: {the: 7, from: 5, $: 4, to: 3}
  increasing: {$: 4}
  independence: {$: 7, of: 4}
  india: {and: 6, $: 6}
  industry: {$: 10}
  influence: {of: 5, 'on': 4}
  influenced: {by: 8}
  inhabitants: {of: 10, $: 9, and: 4}
  inspired: {by: 6}
  instead: {of: 5, the: 4}
  institution: {$: 5}
  institutions: {$: 4, in: 4}
  intended: {to: 9}
  inter: {war: 7}
  interest: {in: 6}
  international: {law: 3}
  into: {the: 37, account: 10, two: 8, force: 8, conflict: 4}
  introduced: {in: 5}
  invasion: {of: 11, $: 6}
  invited: {to: 6}
  involved: {in: 4}
  involvement: {in: 4}
  iran: {and: 6}
  iraq: {$: 7}
  ireland: {$: 5}
  iron: {and: 6}
  is: {the: 136, a: 109, also: 39, one: 30, because: 29, not: 28, an: 26, in: 17, why: 13, considered: 13,
    very: 13, to: 12, that: 12, known: 12, becoming: 11, 'no': 11, being: 11, taking: 10, used: 10, located: 10,
    made: 9, often: 8, divided: 7, more: 7, currently: 7, replaced: 7, still: 6, placed: 6, found: 6,
    given: 5, said: 5, usually: 5, much: 5, increasing: 5, called: 5, 'on': 5, based: 5, estimated: 5,
    at: 5, elected: 4, $: 4, characterised: 4, where: 4, part: 4, represented: 4, surrounded: 4, only: 4,
    quite: 4, relatively: 4, unknown: 4, clear: 3, how: 3}
  island: {of: 5, $: 5}
  islands: {$: 6}
  issue: {of: 5}
  it: {is: 174, was: 101, has: 36, $: 27, had: 19, would: 10, will: 10, can: 7, also: 6, did: 5, became: 4,
    possible: 4, and: 4, to: 4, should: 4, remains: 3}
  italians: {had: 5, $: 4}
  italy: {$: 10, was: 7, and: 5}
  its: {own: 10, most: 5, existence: 4}
  itself: {$: 5}
  jackson: {$: 7, was: 5, s: 5}
  january: {one: 16, two: 4}
  japan: {$: 4}
  japanese: {army: 4}
  jewish: {$: 4}
  jews: {in: 10, and: 9, were: 7}
  jg: {twenty: 6, one: 5, fifty: 4}
  join: {the: 6}
  joint: {decision: 12}
  ju: {eighty: 5}
  july: {one: 14, twenty: 6}
  june: {one: 10, twenty: 9}
  just: {a: 5, as: 5}
  kafka: {is: 6, s: 5}
  keep: {the: 4}
  killed: {$: 8}
  kind: {of: 9}
  king: {of: 12, was: 6, $: 4}
  kingdom: {of: 16, $: 8, and: 5}
  km: {brus: 7, $: 4, of: 4}
  knowledge: {of: 4}
  known: {as: 11, for: 7, $: 3}
  lack: {of: 15}
  laid: {down: 10, the: 4}
  land: {$: 4}
  landscape: {$: 4}
  language: {$: 5, is: 4, of: 3}
  languages: {$: 4}
  large: {number: 11, part: 9, and: 7, quantities: 3}
  largest: {in: 4}
  later: {in: 5, $: 4, the: 4}
  law: {$: 11, of: 8, and: 4}
  laws: {$: 7}
  lead: {to: 5}
  leader: {of: 7}
  leadership: {of: 4}
  leads: {to: 4}
  league: {of: 5}
  least: {one: 5}
  leave: {the: 9}
  lecca: {and: 4}
  led: {to: 51, by: 19, the: 7}
  left: {the: 7, by: 4, $: 4}
  legal: {system: 7}
  length: {of: 5}
  less: {than: 11}
  level: {of: 9, $: 4}
  library: {$: 4}
  life: {$: 14, and: 10, in: 6}
  light: {of: 6}
  like: {the: 8}
  likely: {to: 5}
  line: {of: 6}
  lines: {$: 5}
  linked: {to: 14}
  list: {of: 4}
  listed: {in: 5}
  literature: {$: 6}
  live: {in: 8}
  lived: {in: 8}
  lives: {of: 5, in: 5, $: 4}
  living: {in: 12}
  local: {government: 4}
  located: {in: 11}
  location: {$: 3}
  long: {and: 6, term: 5, time: 4}
  lords: {$: 3}
  loss: {of: 7}
  losses: {$: 6, were: 4, of: 4}
  lost: {a: 4}
  lot: {of: 5}
  lower: {than: 4}
  luftwaffe: {was: 3}
  m: {brus: 4}
  made: {up: 26, a: 10, in: 8, it: 7, to: 6, by: 6, of: 6, $: 4, the: 4, for: 4}
  magazine: {$: 4}
  majority: {of: 23, in: 4}
  make: {a: 5}
  malta: {is: 5}
  man: {$: 4}
  managed: {to: 42, by: 5}
  management: {of: 6}
  many: {of: 11, were: 5}
  march: {one: 19, twenty: 5}
  marked: {by: 6}
  market: {$: 6, in: 6}
  match: {is: 6, in: 4}
  may: {one: 19, be: 14, twenty: 8, the: 7, $: 5, two: 4, have: 4, also: 4}
  means: {of: 8}
  meanwhile: {the: 4}
  measures: {have: 4}
  mediterranean: {$: 4}
  meet: {the: 4}
  member: {of: 15, states: 4}
  members: {of: 13, $: 8}
  membership: {of: 4}
  met: {$: 6, with: 4}
  method: {of: 5}
  mid: {one: 6}
  middle: {ages: 11, of: 8, east: 4}
  midst: {of: 4}
  military: {service: 8, operations: 4}
  million: {people: 8, $: 8, in: 4, and: 4, inhabitants: 4}
  minister: {of: 5}
  ministry: {of: 9}
  missing: {$: 5}
  mission: {$: 4}
  mm: {$: 4}
  model: {$: 5}
  moldova: {$: 9, and: 5, has: 4}
  monastery: {$: 4}
  money: {$: 5}
  month: {after: 5, $: 3}
  months: {$: 8}
  more: {than: 67, and: 6, of: 4}
  morning: {of: 7}
  moscow: {$: 3}
  most: {of: 37, important: 28, popular: 6, famous: 5, common: 4}
  mountains: {$: 12}
  move: {to: 7}
  moved: {to: 8}
  movement: {$: 6, in: 4}
  mr: {president: 3}
  much: {more: 6}
  municipality: {of: 12}
  murder: {of: 5}
  mureș: {is: 3}
  museum: {of: 4}
  music: {$: 4}
  must: {be: 6}
  name: {of: 9, is: 5}
  national: {guard: 5, museum: 4}
  nature: {and: 4, of: 4}
  nazis: {and: 3}
  nazist: {germany: 5}
  near: {the: 6}
  need: {to: 4}
  needed: {to: 4}
  neighbouring: {states: 4}
  nephew: {of: 4}
  netherlands: {and: 3}
  network: {of: 4}
  never: {been: 4}
  new: {one: 5, york: 5, constitution: 4}
  next: {to: 4}
  night: {$: 6, of: 5}
  nine: {hundred: 545, $: 35, and: 16, the: 14, percent: 8, two: 7, one: 6, point: 5, zero: 4, in: 4}
  nineteenth: {century: 6}
  ninety: {five: 23, seven: 20, two: 16, nine: 16, six: 14, four: 14, one: 12, eight: 11, three: 10, $: 7,
    and: 6, s: 4}
  'no': {longer: 22, more: 6, $: 5, one: 5}
  nobel: {prize: 4}
  none: {of: 4}
  north: {$: 10, of: 10, africa: 6, and: 4, america: 4}
  northern: {ireland: 6, part: 4}
  not: {be: 16, have: 15, to: 13, only: 11, a: 10, been: 9, the: 8, in: 5, able: 4, very: 4, known: 3}
  noted: {that: 4}
  november: {one: 10}
  number: {of: 73}
  objective: {of: 6}
  obliged: {to: 9}
  obtained: {by: 4, a: 3}
  occasion: {of: 7}
  occupation: {$: 5, of: 4}
  occupied: {by: 9, the: 4}
  occupying: {the: 4}
  ocean: {$: 4}
  octav: {banking: 6}
  october: {one: 14, twenty: 4}
  oecd: {average: 4}
  of: {the: 1584, a: 84, one: 77, which: 49, this: 45, an: 31, them: 26, these: 26, its: 25, france: 23,
    two: 22, war: 22, five: 19, $: 18, his: 17, all: 16, their: 16, moldova: 16, life: 15, three: 15,
    may: 14, people: 13, twenty: 12, state: 12, military: 12, europe: 11, four: 11, national: 9, serbia: 9,
    scotland: 9, gdp: 9, china: 9, whom: 9, germany: 9, thirty: 8, around: 8, those: 8, german: 8, england: 8,
    new: 8, modern: 8, worship: 8, other: 8, human: 7, six: 7, defence: 7, food: 7, law: 7, european: 6,
    our: 6, jews: 6, constantin: 6, office: 6, sixteen: 6, wood: 6, such: 6, and: 6, romanian: 6, living: 6,
    cashin: 6, local: 6, seventy: 6, ireland: 6, hungary: 6, each: 6, s: 6, economic: 6, in: 6, saint: 6,
    justice: 6, roman: 6, land: 6, agriculture: 5, fifty: 5, nato: 5, poland: 5, secondary: 5, that: 5,
    italians: 5, constantinopoly: 5, poverty: 5, us: 5, french: 5, seven: 5, ten: 5, some: 5, western: 5,
    government: 5, buildings: 5, kafka: 5, general: 5, god: 5, enemy: 5, romania: 5, parliament: 5, history: 4,
    asia: 4, staff: 4, lords: 4, international: 4, târgu: 4, livadia: 4, dostoievski: 4, education: 4,
    religion: 4, allies: 4, different: 4, great: 4, things: 4, march: 4, april: 4, mircea: 4, paragraph: 4,
    measures: 4, transylvania: 4, plevna: 4, russia: 4, independence: 4, several: 4, work: 4, soldiers: 4,
    political: 4, eight: 4, sixty: 4, being: 4, forty: 4, members: 4, nature: 4, greek: 4, construction: 4,
    historical: 4, islamic: 4, view: 4, italy: 4, public: 4, churches: 4, large: 4, thousands: 4, ottoman: 4,
    former: 4, culture: 4, income: 4, italian: 4, foreign: 4, neutrality: 4, jackson: 4, almost: 3, old: 3,
    civil: 3, conflicts: 3, britain: 3, representatives: 3, tennessee: 3, luftwaffe: 3}
  'off': {the: 5}
  office: {of: 5}
  official: {language: 3}
  officials: {$: 4}
  old: {and: 5}
  'on': {the: 330, a: 27, one: 20, june: 16, twenty: 14, may: 14, july: 11, seventeen: 10, august: 10,
    october: 10, november: 8, april: 8, this: 8, its: 7, their: 7, average: 7, march: 6, sixteen: 5, fifteen: 5,
    september: 5, $: 5, nine: 5, both: 5, eleven: 5, which: 5, december: 5, an: 5, february: 4, two: 4,
    five: 4, three: 4, seven: 4, thirteen: 3, six: 3, and: 3, somme: 3, coruscant: 3, eight: 3}
  once: {again: 6, the: 4}
  one: {thousand: 874, hundred: 175, of: 100, $: 36, point: 24, two: 19, one: 15, and: 13, month: 11,
    zero: 10, the: 9, million: 9, or: 9, percent: 8, four: 8, third: 7, that: 6, c: 5, he: 5, to: 5, year: 5,
    nine: 4, is: 4, after: 4, day: 4, five: 4, was: 4, eight: 4, side: 4, has: 3}
  ones: {$: 4}
  only: {in: 18, one: 16, the: 9, a: 8, three: 6, two: 5, 'on': 5, by: 5, be: 5}
  open: {to: 4, air: 3}
  operational: {$: 3}
  operations: {$: 6}
  opportunities: {for: 5}
  opposition: {$: 4}
  or: {the: 13, in: 9, more: 8, a: 6, were: 5, not: 5, less: 4, three: 4, two: 4}
  order: {to: 23, $: 8, of: 7}
  ordered: {the: 7, by: 5}
  organisation: {$: 4}
  organised: {in: 6, by: 4}
  origin: {of: 4}
  other: {countries: 7, hand: 7, $: 6, european: 6, big: 3}
  otoman: {empire: 4}
  ottoman: {empire: 16}
  out: {of: 28, in: 10, by: 8, $: 4}
  outbreak: {of: 8}
  outside: {the: 11, $: 5}
  over: {the: 36, one: 5, time: 5}
  overall: {length: 3}
  owned: {by: 4}
  paid: {for: 4}
  paragraph: {one: 7, six: 5}
  paris: {$: 4, and: 4}
  parliament: {$: 11, and: 3}
  part: {of: 80, in: 7, $: 4}
  participate: {in: 6}
  participated: {in: 16}
  parties: {$: 4}
  parts: {of: 11, $: 6}
  party: {$: 8}
  passed: {through: 4}
  passenger: {transport: 4}
  people: {$: 24, were: 19, in: 11, s: 10, of: 10, who: 9, and: 8, have: 7, to: 6, are: 5}
  per: {capita: 7, cent: 4}
  percent: {of: 73, $: 17, in: 9, and: 5, to: 5}
  period: {of: 20, $: 13, the: 8}
  phase: {of: 6}
  philosophy: {$: 5}
  place: {in: 19, $: 11, 'on': 5, between: 4, of: 4, and: 3}
  placed: {'on': 8, in: 7}
  places: {of: 4}
  plan: {was: 9, $: 4}
  planned: {to: 5}
  plans: {$: 4}
  plants: {$: 4, in: 4}
  played: {an: 4}
  point: {five: 16, three: 16, seven: 14, four: 11, eight: 10, two: 10, one: 9, six: 7, of: 6, for: 4}
  poland: {$: 5, was: 4}
  policy: {of: 9, $: 8}
  political: {parties: 8, life: 4}
  popular: {vote: 4, $: 4}
  population: {of: 23, $: 19, in: 7, is: 7, was: 7, density: 5, has: 4, and: 4}
  port: {of: 6}
  portrait: {of: 4}
  portugal: {$: 4, and: 4, has: 4}
  position: {in: 5, $: 4}
  possible: {to: 9}
  post: {war: 4}
  power: {in: 10, of: 7, and: 6, $: 5, is: 5, to: 5}
  powers: {$: 6, of: 5, were: 4, and: 4}
  practice: {of: 5}
  preparations: {for: 7}
  prepared: {to: 4}
  presence: {of: 7}
  president: {of: 8, shall: 3}
  primary: {and: 5}
  prime: {minister: 8}
  prior: {to: 4}
  prisoners: {$: 5}
  problem: {of: 6, was: 4}
  problems: {with: 5, $: 5}
  process: {of: 4}
  produced: {in: 5, by: 4}
  production: {and: 6, of: 6, $: 4}
  products: {$: 5}
  promised: {to: 4}
  proportion: {of: 5}
  protection: {and: 4}
  provided: {for: 8, by: 5}
  province: {of: 7, $: 6}
  provisions: {of: 4}
  public: {$: 4, opinion: 4}
  published: {in: 4}
  purposes: {$: 6}
  put: {an: 6, a: 4, forward: 4}
  quality: {of: 5}
  quantities: {of: 3}
  quantity: {of: 4}
  quarter: {of: 7}
  quarters: {of: 5}
  question: {of: 4}
  quickly: {$: 4}
  raf: {bomber: 4}
  raids: {$: 3}
  range: {of: 4}
  rate: {of: 11}
  reached: {the: 7}
  ready: {to: 6}
  reason: {$: 3}
  reasons: {$: 7}
  received: {the: 7}
  recent: {years: 7}
  red: {army: 7}
  referred: {to: 13}
  refers: {to: 4}
  reform: {$: 4}
  refused: {to: 10}
  reg: {$: 4}
  regarded: {as: 6}
  regardless: {of: 7}
  regime: {$: 8}
  region: {$: 19, of: 4, has: 4}
  regions: {of: 12, $: 12}
  registered: {in: 3}
  rejected: {$: 5, the: 5, by: 5}
  related: {to: 7}
  relation: {to: 4}
  relations: {with: 12, between: 4}
  release: {of: 4}
  religion: {$: 5}
  remained: {in: 4}
  remains: {a: 6}
  removed: {from: 6, by: 4}
  replaced: {by: 19}
  represented: {by: 8, the: 4}
  republic: {of: 28, $: 9, was: 6, has: 4}
  requires: {a: 3}
  resistance: {$: 10, of: 4}
  respectively: {$: 5}
  responsibility: {of: 4}
  responsible: {for: 6}
  rest: {of: 13}
  restoration: {of: 5}
  result: {of: 33, the: 8}
  resulted: {in: 9}
  resulting: {in: 4}
  results: {of: 4}
  resumed: {the: 4}
  return: {to: 6}
  returned: {to: 5}
  returning: {to: 5}
  revolution: {$: 10}
  right: {to: 20, of: 5, side: 4}
  rights: {of: 6, $: 5, to: 4}
  rise: {to: 6}
  ro: {mr: 3}
  road: {to: 4}
  role: {in: 11}
  roma: {in: 5, $: 5}
  roman: {empire: 14, army: 4}
  romania: {$: 11, s: 8}
  romanian: {country: 12, army: 6, philosophy: 5, countries: 4}
  rome: {$: 5, and: 4}
  royal: {navy: 4}
  rule: {of: 4}
  rules: {$: 7, of: 5}
  rural: {areas: 6}
  russia: {$: 6, s: 5, was: 4, is: 4, and: 4}
  s: {$: 14, work: 8, own: 7, and: 7, death: 6, most: 6, largest: 5, economy: 5, history: 5, life: 5,
    republic: 5, last: 4, main: 4, army: 4, of: 3}
  saddam: {hussein: 4}
  said: {that: 10}
  saint: {petersburg: 3}
  same: {time: 24, day: 8, year: 5, period: 4}
  says: {that: 4}
  schmitt: {s: 4}
  school: {$: 7, is: 4, pupils: 4}
  schools: {$: 8}
  scotland: {$: 9, and: 4}
  sea: {$: 6}
  sec: {$: 4}
  second: {world: 5}
  secondary: {school: 8, education: 5}
  sectors: {$: 4}
  secure: {the: 4}
  sedan: {$: 4}
  seem: {to: 6}
  seemed: {to: 5}
  seems: {to: 4}
  seen: {as: 7}
  sent: {to: 7, a: 4}
  separated: {by: 4}
  september: {one: 16, twenty: 6}
  serbia: {$: 4, is: 4}
  serbian: {army: 3}
  series: {of: 9}
  service: {$: 8}
  services: {$: 7}
  set: {up: 11, of: 5}
  settlements: {$: 4}
  seven: {hundred: 67, $: 26, percent: 12, one: 7, the: 6, and: 5, two: 4, million: 4, point: 4}
  seventeen: {$: 5, and: 4}
  seventy: {five: 22, nine: 17, eight: 16, six: 15, four: 14, seven: 13, one: 13, three: 10, two: 9, s: 9}
  several: {hundred: 4}
  sf: {$: 6}
  shall: {be: 60, also: 4, not: 4}
  share: {of: 4}
  she: {is: 4}
  short: {term: 3}
  should: {be: 12, have: 6}
  show: {that: 4}
  showed: {that: 4}
  side: {of: 11, $: 7, by: 4}
  signed: {the: 5, 'on': 3}
  similar: {to: 12}
  since: {one: 47, the: 37, two: 7, then: 4}
  situation: {in: 5, $: 5, is: 4}
  six: {hundred: 39, $: 28, six: 16, b: 16, one: 14, percent: 9, and: 8, eight: 6, years: 6, the: 6, million: 5,
    km: 4, which: 4, to: 4, august: 3}
  sixteen: {$: 6, one: 4}
  sixteenth: {century: 6}
  sixty: {four: 14, six: 13, three: 9, eight: 9, five: 7, one: 7, seven: 6, nine: 6, two: 6, kb: 5, percent: 4,
    $: 4, s: 3}
  size: {of: 4}
  skin: {$: 4}
  slavery: {$: 4}
  slovakia: {$: 4}
  slovenia: {$: 8, is: 6}
  small: {number: 4}
  so: {that: 6, $: 4}
  social: {and: 6}
  society: {$: 8}
  soldiers: {$: 19, and: 8, in: 6}
  some: {of: 20, are: 3}
  son: {of: 9}
  soon: {as: 4}
  sought: {to: 4}
  source: {of: 9}
  sources: {of: 5}
  south: {of: 11, and: 4}
  southern: {regions: 3}
  soviet: {union: 17, occupation: 4}
  spain: {$: 5}
  specific: {to: 5}
  speed: {of: 5}
  spheres: {of: 3}
  spouses: {of: 4}
  spread: {of: 4}
  spring: {of: 4, one: 4}
  stage: {$: 4}
  started: {to: 24, a: 5, the: 5}
  state: {$: 18, of: 12, and: 7, was: 6, is: 5, in: 5}
  states: {$: 22, of: 6, that: 6}
  status: {of: 10, $: 4}
  steps: {$: 4}
  still: {in: 4}
  stock: {exchange: 5}
  stop: {the: 5}
  street: {$: 5}
  style: {of: 5, $: 5}
  subject: {to: 6}
  subjected: {to: 4}
  subparagraph: {of: 4}
  success: {$: 5}
  successful: {$: 4}
  such: {as: 55, a: 14}
  suez: {canal: 6}
  suffered: {from: 4, the: 3}
  suggest: {that: 4}
  summer: {of: 6, and: 4}
  superiority: {$: 4}
  supplies: {to: 4}
  support: {the: 10, of: 6, $: 5}
  supported: {by: 16, the: 8}
  supposed: {to: 8}
  supreme: {commander: 4}
  surrounded: {by: 7}
  symbol: {of: 7}
  syria: {and: 4}
  system: {$: 14, of: 9, and: 4, has: 4, was: 4}
  systems: {$: 5}
  take: {place: 8}
  taken: {place: 7, into: 5, by: 4}
  takes: {place: 5, the: 4}
  taking: {place: 14}
  talking: {about: 5}
  tanks: {$: 6}
  target: {of: 6}
  taxes: {and: 4}
  teacher: {at: 5}
  television: {channels: 4}
  ten: {zero: 7, years: 6, $: 5, million: 4, one: 4}
  tens: {of: 4}
  term: {of: 8}
  terms: {of: 13}
  territories: {of: 7, $: 6, and: 4}
  territory: {of: 14, $: 9, was: 6, is: 3}
  than: {one: 16, the: 14, three: 7, a: 6, sixty: 4, that: 4, half: 4, six: 4, any: 4, ten: 4, four: 4}
  thanks: {to: 9}
  that: {the: 95, it: 36, of: 23, they: 20, is: 19, he: 18, was: 12, had: 10, were: 10, there: 10, in: 9,
    a: 8, time: 8, have: 8, are: 8, year: 7, this: 7, can: 6, his: 5, has: 5, could: 4, around: 4}
  the: {first: 186, country: 105, most: 93, war: 85, british: 79, end: 78, city: 76, same: 74, german: 71,
    french: 65, one: 61, two: 61, world: 58, population: 51, last: 48, second: 47, united: 47, germans: 46,
    new: 46, largest: 45, main: 44, state: 44, beginning: 43, romanian: 43, of: 41, government: 40, church: 40,
    bip: 39, republic: 36, king: 36, european: 36, roman: 34, right: 34, only: 34, time: 33, national: 32,
    us: 31, south: 30, other: 29, village: 29, battle: 28, middle: 28, uk: 28, soviet: 28, constitution: 26,
    area: 26, north: 26, territory: 26, central: 26, ottoman: 25, people: 25, head: 24, army: 23, japanese: 23,
    highest: 23, house: 22, region: 22, following: 22, centre: 22, majority: 21, empire: 21, number: 21,
    third: 20, total: 20, eastern: 20, italian: 19, greek: 19, best: 19, front: 19, fight: 19, summer: 19,
    rest: 18, year: 18, west: 18, east: 18, dutch: 17, whole: 17, municipality: 17, adoption: 17, attack: 17,
    river: 16, president: 16, southern: 16, western: 16, top: 16, great: 16, alliance: 16, capital: 15,
    island: 15, netherlands: 15, name: 15, basis: 15, oldest: 15, development: 15, fact: 15, left: 15,
    work: 15, allied: 15, military: 15, old: 15, local: 15, senate: 15, unit: 14, revolution: 14, latter: 14,
    air: 14, bank: 14, construction: 14, danube: 14, general: 14, situation: 14, invasion: 14, case: 13,
    writer: 13, treaty: 13, roma: 13, death: 13, current: 13, hungarian: 13, former: 12, idea: 12, international: 12,
    s: 12, inhabitants: 12, law: 12, market: 12, allies: 12, greatest: 12, flag: 12, red: 12, history: 12,
    age: 11, nazi: 11, problem: 11, usa: 11, cities: 11, social: 11, future: 11, economy: 11, fighting: 11,
    enemy: 11, three: 11, belgians: 11, court: 11, next: 11, town: 11, day: 10, early: 10, assembly: 10,
    road: 10, english: 10, plan: 10, family: 10, greeks: 10, airport: 10, conflict: 10, division: 10,
    power: 10, commission: 10, ministry: 10, italians: 10, antarctic: 10, disc: 10, ground: 10, school: 10,
    in: 10, province: 10, union: 10, status: 10, county: 10, entire: 10, official: 9, period: 9, coast: 9,
    event: 9, major: 9, system: 9, big: 9, christian: 9, command: 9, group: 9, morning: 9, streets: 9,
    public: 9, average: 9, existence: 9, port: 9, order: 9, maximum: 9, northern: 9, joint: 9, political: 9,
    field: 9, kingdom: 9, child: 9, failure: 8, large: 8, theatre: 8, twenty: 8, fleet: 8, twentieth: 8,
    communist: 8, campaign: 8, ussr: 8, heart: 8, americans: 8, earth: 8, land: 8, eu: 8, un: 8, operation: 8,
    race: 8, part: 8, outbreak: 8, sixteenth: 8, slovenian: 8, cage: 8, border: 8, russian: 8, remaining: 8,
    scottish: 8, previous: 8, latin: 8, defence: 8, imperial: 8, anti: 8, mediterranean: 8, form: 8, home: 8,
    austrian: 8, norwegian: 8, oecd: 8, surface: 8, longest: 8, destruction: 8, losses: 8, korean: 8,
    process: 8, nazis: 7, portrait: 7, light: 7, inter: 7, side: 7, foundations: 7, estonian: 7, indian: 7,
    turks: 7, criteria: 7, uprising: 7, supreme: 7, final: 7, way: 7, russians: 7, use: 7, flowers: 7,
    executive: 7, catholic: 7, monument: 7, elections: 7, presence: 7, formation: 7, father: 7, arab: 7,
    romans: 7, sovereign: 7, article: 7, machine: 7, euro: 7, occasion: 7, polish: 7, struggle: 7, face: 7,
    moment: 7, fall: 7, regime: 7, term: 6, bizantin: 6, author: 6, mountains: 6, forefront: 6, serbian: 6,
    business: 6, climate: 6, elephants: 6, chinese: 6, soldiers: 6, exception: 6, young: 6, slovak: 6,
    evacuation: 6, plant: 6, ottomans: 6, historical: 6, original: 6, training: 6, health: 6, creation: 6,
    high: 6, internal: 6, league: 6, section: 6, responsibility: 6, free: 6, monastery: 6, spanish: 6,
    suez: 6, peace: 6, building: 6, dreyfus: 6, baltic: 6, collapse: 6, issue: 6, bulgarian: 6, legal: 6,
    team: 6, fifth: 6, target: 6, medieval: 6, leader: 6, lack: 6, federal: 6, capitalisation: 6, more: 6,
    management: 6, human: 6, support: 6, decision: 6, winner: 6, bridge: 6, cross: 6, bridges: 6, swiss: 6,
    latest: 6, mother: 6, nation: 6, administration: 6, establishment: 6, soviets: 5, loss: 5, civil: 5,
    years: 5, past: 5, resistance: 5, occupation: 5, pound: 5, lives: 5, volume: 5, vast: 5, countries: 5,
    sea: 5, overall: 5, upper: 5, parliament: 5, opposition: 5, origin: 5, food: 5, project: 5, surrounding: 5,
    walls: 5, mayor: 5, class: 5, engine: 5, channel: 5, post: 5, belgian: 5, help: 5, restoration: 5,
    regions: 5, ringe: 5, economic: 5, courts: 5, turk: 5, far: 5, fire: 5, force: 5, press: 5, withdrawal: 5,
    offensive: 5, sick: 5, winter: 5, coastal: 5, cold: 5, police: 5, egyptian: 5, portuguese: 5, natural: 5,
    poet: 5, opposite: 5, outside: 5, domination: 5, headquarters: 5, armed: 5, modern: 5, raf: 5, very: 5,
    croatian: 5, title: 5, black: 5, capacity: 5, biggest: 5, practice: 5, owner: 5, fate: 5, berlin: 5,
    repression: 5, price: 5, bafa: 5, commune: 5, holy: 5, tank: 5, rules: 5, body: 5, mountain: 5, $: 5,
    adriatic: 5, subsequent: 5, wall: 5, late: 5, nisporeni: 5, range: 5, soil: 5, bombing: 5, banks: 5,
    shores: 5, products: 5, results: 5, list: 5, battles: 4, leadership: 4, various: 4, rule: 4, seven: 4,
    victory: 4, archaeological: 4, magic: 4, company: 4, film: 4, result: 4, question: 4, statues: 4,
    organisation: 4, literary: 4, criticism: 4, table: 4, open: 4, aim: 4, skin: 4, style: 4, scene: 4,
    cost: 4, monarchy: 4, host: 4, controller: 4, tron: 4, defensive: 4, fifty: 4, prime: 4, iraqi: 4,
    long: 4, meantime: 4, camp: 4, problems: 4, concept: 4, dead: 4, murder: 4, authorities: 4, daily: 4,
    necessary: 4, founding: 4, nineteenth: 4, spread: 4, states: 4, policy: 4, environment: 4, properties: 4,
    night: 4, xiii: 4, mare: 4, votes: 4, electoral: 4, value: 4, jews: 4, dominant: 4, sec: 4, serbs: 4,
    investigation: 4, conclusion: 4, son: 4, month: 4, provisions: 4, hands: 4, strong: 4, foetus: 4,
    priest: 4, alps: 4, sense: 4, powers: 4, community: 4, american: 4, strategic: 4, events: 4, release: 4,
    atlantic: 4, teams: 4, pipe: 4, payment: 4, liberal: 4, control: 4, architecture: 4, governor: 4,
    egyptians: 4, midst: 4, measures: 4, product: 4, water: 4, university: 4, textile: 4, philosophy: 4,
    floor: 4, stalemate: 4, religious: 4, spring: 4, territories: 4, request: 4, balkan: 4, back: 4, goods: 4,
    position: 4, eight: 4, four: 4, vicinity: 4, settlements: 4, decisive: 4, turkish: 4, annual: 4, advice: 4,
    money: 4, mid: 4, mines: 4, primary: 4, units: 4, islands: 4, emergence: 4, cia: 4, choice: 4, otoman: 4,
    crazy: 4, individual: 4, democratic: 4, commercial: 4, global: 4, armies: 4, conquest: 4, hope: 3,
    workers: 3, arms: 3, karstic: 3, independence: 3, nominal: 3, jewish: 3, identity: 3, feudal: 3, absence: 3,
    spouses: 3, information: 3}
  their: {own: 11, families: 4, lives: 4, homes: 4}
  them: {$: 18, were: 6, in: 6}
  then: {the: 7, $: 4, be: 4}
  there: {are: 60, were: 51, is: 45, was: 29, has: 10, have: 5, $: 5}
  they: {were: 79, are: 41, have: 25, had: 15, would: 9, could: 6, considered: 5, can: 5, shall: 4, will: 4}
  third: {of: 9}
  thirteen: {the: 5}
  thirty: {nine: 32, two: 23, five: 23, eight: 19, one: 18, three: 16, six: 15, seven: 13, four: 10, years: 5,
    s: 3}
  this: {is: 54, period: 23, was: 16, time: 15, area: 10, way: 9, campaign: 6, reason: 5, $: 5, plan: 5,
    type: 5, model: 4, point: 4, match: 4, has: 4, chapter: 4, does: 3, kind: 3}
  those: {who: 21, of: 10, in: 5, times: 4}
  thought: {that: 7}
  thousand: {nine: 540, and: 195, eight: 177, seven: 55, five: 31, four: 23, two: 18, six: 15, three: 15,
    one: 7}
  thousands: {of: 4}
  threat: {to: 7}
  three: {hundred: 75, $: 23, and: 12, one: 12, point: 9, million: 7, percent: 6, the: 6, zero: 6, days: 6,
    thousand: 5, quarters: 5, to: 4, years: 4, decades: 4, two: 3}
  through: {the: 36}
  throughout: {the: 15}
  thumb: {one: 4}
  thumbleft: {two: 5}
  thus: {the: 9}
  time: {$: 25, the: 19, of: 14, in: 9, to: 9, we: 5, as: 5}
  times: {$: 6}
  timişoara: {is: 4, $: 4}
  title: {of: 5}
  to: {the: 426, be: 145, a: 48, one: 24, take: 18, have: 16, defend: 14, fight: 14, adopt: 14, this: 13,
    an: 13, their: 12, withdraw: 12, join: 12, stop: 11, move: 11, support: 10, make: 10, which: 10, leave: 9,
    ensure: 9, destroy: 9, do: 9, break: 9, attack: 8, get: 8, $: 8, france: 8, organise: 8, its: 8, resist: 8,
    conquer: 8, as: 8, occupy: 8, restore: 8, six: 7, put: 7, it: 7, go: 7, keep: 7, follow: 6, accept: 6,
    another: 6, maintain: 6, win: 6, pay: 6, that: 6, those: 5, face: 5, regain: 5, twenty: 5, supply: 5,
    improve: 5, live: 5, provide: 5, other: 5, use: 5, secure: 5, emerge: 5, become: 5, three: 5, operate: 5,
    work: 5, british: 5, germany: 5, give: 5, buy: 5, introduce: 4, austria: 4, demonstrate: 4, bring: 4,
    send: 4, decorate: 4, participate: 4, develop: 4, iraq: 4, play: 4, land: 4, abandon: 4, conclude: 4,
    some: 4, overcome: 4, find: 4, two: 4, mobilise: 4, meet: 4, see: 4, obtain: 4, continue: 4, cross: 4,
    form: 4, cut: 4, achieve: 4, avoid: 4, rebuild: 4, look: 4, enter: 4, pull: 4, lead: 4, fly: 3, come: 3,
    try: 3, him: 3, catch: 3, forty: 3, flee: 3, succeed: 3, conduct: 3}
  today: {$: 10, s: 5, the: 4}
  together: {with: 25, $: 4, in: 4}
  tonnes: {in: 7, of: 6}
  took: {place: 21, part: 5, over: 5}
  top: {of: 12}
  total: {of: 5, number: 4, area: 4}
  tourists: {$: 4}
  towards: {the: 16}
  town: {of: 10}
  trace: {of: 3}
  trade: {$: 5, in: 4, and: 4}
  tradition: {in: 4, of: 4}
  training: {of: 4}
  transferred: {to: 8}
  transport: {and: 4, in: 4}
  transylvania: {and: 4}
  treaty: {of: 6}
  tried: {to: 20}
  troops: {$: 17, in: 5}
  try: {to: 3}
  trying: {to: 7}
  turk: {of: 4}
  twelve: {$: 5}
  twentieth: {century: 8}
  twenty: {three: 30, eight: 29, one: 28, five: 25, two: 25, seven: 23, four: 23, nine: 21, six: 18, zero: 6,
    s: 6, percent: 5}
  two: {thousand: 213, hundred: 124, $: 31, and: 16, years: 11, percent: 9, one: 9, million: 8, point: 8,
    zero: 8, the: 7, to: 7, of: 6, was: 5, in: 5, six: 5, hours: 4, thirds: 4, or: 4, three: 4, inch: 4,
    five: 4, mb: 4, french: 3}
  type: {of: 16}
  types: {of: 16}
  târgu: {mureș: 13}
  uk: {government: 4, $: 4}
  unable: {to: 11}
  under: {the: 52, his: 4}
  union: {$: 21, and: 4}
  unit: {$: 4}
  united: {kingdom: 26, states: 21, nations: 5}
  units: {$: 8, in: 8, of: 6}
  university: {$: 6, of: 5, and: 4}
  unknown: {$: 4}
  until: {the: 29, one: 19, two: 4, may: 4, then: 4}
  up: {of: 24, to: 18, the: 15, in: 10, $: 6, a: 5, by: 5}
  urban: {areas: 6}
  use: {of: 13, a: 4}
  used: {in: 17, by: 11, as: 11, for: 10, $: 9, to: 8, the: 5}
  using: {the: 4}
  ussr: {$: 4}
  value: {of: 5}
  vast: {majority: 4}
  very: {high: 7, little: 6, good: 5, important: 5, large: 4, strong: 4}
  vessels: {$: 6, and: 4}
  vicinity: {of: 4}
  victories: {in: 3}
  victory: {$: 7, in: 4, can: 4}
  view: {of: 5}
  village: {of: 9, $: 5, in: 4}
  volume: {of: 5}
  wall: {$: 6}
  walls: {$: 7, of: 5}
  want: {to: 4}
  wanted: {to: 9}
  war: {$: 66, 'on': 13, and: 11, of: 9, period: 7, the: 7, to: 7, was: 7, effort: 6, with: 6, has: 6,
    between: 6, in: 5, which: 5, were: 4, against: 4}
  wars: {$: 4}
  was: {the: 114, a: 69, not: 33, also: 27, an: 21, to: 19, in: 16, one: 14, established: 11, made: 10,
    only: 10, adopted: 9, 'no': 8, carried: 8, very: 7, occupied: 7, rejected: 7, then: 7, at: 6, still: 6,
    signed: 6, formed: 6, set: 6, declared: 6, going: 6, destroyed: 6, introduced: 5, transferred: 5,
    taken: 5, mainly: 5, called: 5, appointed: 5, based: 5, unable: 5, that: 5, given: 5, estimated: 4,
    brought: 4, founded: 4, created: 4, passed: 4, forced: 4, eur: 4, supposed: 4, replaced: 4, used: 4,
    extremely: 4, built: 4, considered: 4, put: 3, released: 3, killed: 3, elected: 3}
  water: {in: 3}
  wave: {of: 4}
  way: {of: 7, $: 4}
  we: {have: 14, are: 4}
  weapons: {$: 6, and: 4}
  well: {as: 24, known: 7, $: 6, developed: 3}
  went: {to: 3}
  were: {not: 30, also: 23, the: 20, in: 19, to: 15, made: 10, able: 9, still: 8, used: 7, based: 7, killed: 6,
    brought: 6, held: 6, only: 6, 'no': 6, two: 5, unable: 5, considered: 5, carried: 5, executed: 5,
    a: 5, more: 5, set: 5, built: 5, located: 4, going: 4, forced: 4, intended: 4, abolished: 4, ready: 4,
    organised: 4, involved: 4, taken: 4}
  west: {$: 6, of: 6}
  western: {europe: 6, front: 4}
  what: {is: 6}
  when: {the: 24, they: 10, it: 8, a: 4}
  where: {the: 18, he: 11, it: 8, they: 7, to: 3}
  whether: {or: 4}
  which: {is: 46, the: 27, was: 23, are: 19, were: 16, they: 14, has: 10, had: 10, it: 9, he: 8, led: 4,
    in: 4, will: 4, also: 4}
  while: {the: 15}
  who: {were: 16, had: 12, is: 7, was: 7, are: 5}
  whole: {of: 4}
  whom: {were: 4}
  why: {it: 6}
  wide: {$: 6}
  widely: {used: 4}
  wife: {$: 4}
  will: {be: 36, have: 6, not: 6}
  win: {the: 4}
  winner: {of: 4}
  winters: {$: 3}
  with: {the: 197, a: 65, an: 15, its: 11, one: 9, his: 9, $: 9, their: 9, some: 8, this: 8, many: 7,
    other: 6, it: 6, 'no': 5, each: 5, france: 5, russia: 5, two: 4, heavy: 4, them: 4, all: 4, those: 4,
    him: 3}
  withdraw: {from: 4}
  withdrawal: {of: 4}
  within: {the: 23}
  without: {the: 10, any: 5, a: 5}
  women: {$: 4}
  won: {the: 6}
  wood: {and: 4}
  work: {$: 9, of: 8, was: 7, in: 6, is: 5, and: 4}
  world: {$: 29, war: 20, s: 7, and: 7, of: 5, conflagration: 4}
  would: {have: 33, be: 23, not: 5}
  writer: {s: 4}
  x: {two: 7}
  xiii: {century: 4}
  year: {$: 20, one: 7, the: 5}
  years: {$: 26, old: 11, ago: 8, of: 7, later: 6, after: 5, in: 4}
  young: {people: 16}
  zero: {zero: 163, soldiers: 10, $: 6, point: 6, six: 4, people: 4, inhabitants: 4, tonnes: 4}
  zola: {is: 4, s: 3}
  émile: {zola: 5}
  î: {hr: 14}
after:
  clean:
    '[$]': {kept: 774, inserted: 2}
    '[*]':
      kept: 30236
      substituted: 3544
      deleted: 1264
      inserted: 1181
      heard_as: {the: 145, it: 89, in: 79, this: 45, a: 38, is: 37, he: 35, has: 33, 'on': 27, was: 27,
        they: 26, at: 24, of: 22, as: 22, since: 21, were: 21, there: 18, for: 17, from: 17, an: 16, to: 15,
        around: 15, with: 14, that: 14, one: 14, have: 13, its: 13, until: 13, s: 12, shall: 11, people: 10,
        she: 10, ghtghtness: 9, during: 9, hr: 9, approximately: 9, duma: 9, are: 8, after: 8, may: 8,
        constantin: 7, largest: 7, first: 7, big: 7, started: 7, by: 7, organised: 7, bone: 7, capitalisation: 7,
        us: 7, which: 7, large: 6, over: 6, land: 6, had: 6, machine: 6, defence: 6, area: 6, followed: 6,
        more: 6, his: 5, eight: 5, work: 5, finally: 5, major: 5, aeroplanes: 5, and: 5, because: 5, dostoievski: 5,
        time: 5, however: 5, ia: 5, who: 5, king: 5, historical: 5, billion: 5, great: 5, ministers: 5,
        hunting: 5, within: 4, countries: 4, roman: 4, number: 4, austrian: 4, overall: 4, carried: 4,
        labour: 4, numerous: 4, against: 4, only: 4, hard: 4, some: 4, six: 4, their: 4, most: 4, uk: 4,
        italian: 4, subsequently: 4, particular: 4, article: 4, set: 4, arms: 4, when: 4, made: 4, state: 4,
        part: 4, point: 4, letter: 4, alliance: 4, cashin: 4, timişoara: 4, centre: 4, considered: 4,
        placed: 4, government: 3, building: 3, unit: 3, nine: 3, established: 3, due: 3, drive: 3, turk: 3,
        two: 3, phase: 3, comprises: 3, plant: 3, teacher: 3, asked: 3, appears: 3, issue: 3, account: 3,
        history: 3, together: 3, also: 3, far: 3, supported: 3, these: 3, greatest: 3, internal: 3, public: 3,
        exposed: 3, term: 3, devoted: 3, galats: 3, palate: 3, mureșul: 3, banking: 3, provided: 3, then: 3,
        further: 3, antarctic: 3, furthermore: 3, all: 3, wood: 3, armoured: 3, greeks: 3, recently: 3,
        united: 3, recognised: 3, head: 3, programme: 3, colour: 3, wall: 3, bombardments: 3, links: 3,
        twenty: 3, vessels: 3, start: 3, man: 3, we: 3, rats: 3, power: 3, foreign: 3, fight: 3, will: 3,
        tank: 3, destruction: 3, organisations: 3, matches: 3, referred: 3, emergency: 3, like: 3, croatians: 3,
        through: 3, catolicism: 3, fleet: 3, cavity: 3, mainly: 3, god: 3, so: 3, population: 3}
      insertions: {the: 325, has: 68, have: 44, in: 41, of: 36, it: 35, is: 23, a: 21, shall: 20, as: 18,
        there: 15, was: 15, at: 14, were: 14, to: 13, also: 12, 'on': 12, that: 9, this: 8, for: 8, one: 8,
        they: 7, which: 6, are: 6, he: 6, more: 6, about: 5, s: 5, with: 5, by: 4, would: 4, after: 4,
        ro: 3, per: 3, time: 3, great: 3, units: 3, hundred: 3, however: 3}
    '[?]':
      kept: 6651
      substituted: 1811
      deleted: 203
      inserted: 533
      heard_as: {the: 52, is: 19, in: 11, ghtghtness: 9, was: 8, were: 7, capitalisation: 7, constantin: 6,
        he: 6, they: 5, a: 5, people: 5, time: 5, followed: 5, ministers: 5, first: 4, land: 4, article: 4,
        king: 4, ia: 4, cashin: 4, historical: 4, within: 3, there: 3, this: 3, labour: 3, drive: 3, comprises: 3,
        it: 3, plant: 3, hard: 3, that: 3, appears: 3, most: 3, account: 3, history: 3, supported: 3,
        internal: 3, exposed: 3, devoted: 3, letter: 3, provided: 3, furthermore: 3, wood: 3, recognised: 3,
        head: 3, programme: 3, colour: 3, wall: 3, for: 3, links: 3, man: 3, as: 3, of: 3, destruction: 3,
        organisations: 3, emergency: 3, part: 3, catolicism: 3, cavity: 3, mainly: 3}
      insertions: {the: 190, has: 35, have: 16, of: 16, is: 15, in: 13, was: 9, a: 8, shall: 6, it: 6,
        as: 6, also: 5, were: 5, they: 5, to: 4, at: 4, are: 3, he: 3}
    ^ [?]:
      kept: 601
      substituted: 365
      deleted: 50
      inserted: 191
      heard_as: {the: 33, in: 9, ghtghtness: 9, they: 5, he: 5, ministers: 5, constantin: 3, it: 3, furthermore: 3,
        as: 3, catolicism: 3}
      insertions: {the: 126, in: 9, as: 5, it: 4, at: 4, they: 4, a: 3}
    ^ [?] ?:
      kept: 230
      substituted: 107
      deleted: 21
      inserted: 78
      heard_as: {the: 10, it: 3, in: 3, ministers: 3}
      insertions: {the: 49, as: 3, in: 3}
    ^ [?] a: {kept: 3, substituted: 5, deleted: 1, inserted: 3}
    ^ [?] and: {kept: 25, substituted: 16, inserted: 4}
    ^ [?] are:
      kept: 5
      substituted: 4
      inserted: 6
      insertions: {the: 5}
    ^ [?] as: {substituted: 1, inserted: 2}
    ^ [?] being: {kept: 3}
    ^ [?] by: {substituted: 4, deleted: 3, inserted: 1}
    ^ [?] de: {kept: 4}
    ^ [?] died: {kept: 5, substituted: 1}
    ^ [?] dostoevsky: {substituted: 2, inserted: 2}
    ^ [?] education: {kept: 3, deleted: 1, inserted: 2}
    ^ [?] from:
      kept: 10
      substituted: 4
      deleted: 2
      inserted: 4
      insertions: {the: 3}
    ^ [?] has: {kept: 11, substituted: 2, inserted: 2}
    ^ [?] is:
      kept: 17
      substituted: 14
      inserted: 8
      insertions: {the: 7}
    ^ [?] of:
      kept: 22
      substituted: 15
      deleted: 3
      inserted: 5
      insertions: {the: 5}
    ^ [?] one: {kept: 8, substituted: 3}
    ^ [?] or: {substituted: 2, inserted: 2}
    ^ [?] s:
      kept: 13
      substituted: 9
      deleted: 1
      inserted: 1
      heard_as: {the: 3}
    ^ [?] that: {substituted: 5, inserted: 1}
    ^ [?] the:
      kept: 27
      substituted: 20
      deleted: 6
      inserted: 7
      heard_as: {in: 3}
    ^ [?] to: {kept: 3, substituted: 5, deleted: 2, inserted: 3}
    ^ [?] two:
      kept: 11
      substituted: 11
      deleted: 1
      heard_as: {ghtghtness: 7}
    ^ [?] was:
      kept: 30
      substituted: 11
      inserted: 4
      insertions: {the: 4}
    ^ [?] with: {kept: 3, substituted: 5, deleted: 1, inserted: 1}
    ^ [?] zero: {kept: 4}
    a [?]: {kept: 184, substituted: 37, deleted: 6, inserted: 6}
    a [?] and: {kept: 3, substituted: 2, inserted: 1}
    a [?] at: {kept: 2, deleted: 1}
    after [?]:
      kept: 13
      substituted: 11
      deleted: 1
      inserted: 6
      heard_as: {the: 3}
      insertions: {the: 4}
    after [?] s: {kept: 4, substituted: 1, deleted: 1}
    after [?] the: {kept: 3, inserted: 1}
    also [?]: {kept: 26, substituted: 10, inserted: 3}
    also [?] in: {kept: 1, substituted: 2, inserted: 1}
    an [?]: {kept: 55, substituted: 6}
    and [?]:
      kept: 204
      substituted: 36
      deleted: 3
      inserted: 9
      insertions: {the: 3}
    and [?] $: {kept: 25, substituted: 1}
    and [?] and: {kept: 2, substituted: 2}
    and [?] of: {kept: 6, inserted: 1}
    and [?] the: {kept: 8, substituted: 2, deleted: 1}
    another [?]: {kept: 13, substituted: 2, deleted: 1}
    are [?]: {kept: 43, substituted: 12, deleted: 1, inserted: 4}
    are [?] and: {kept: 3, inserted: 2}
    army [?]: {substituted: 1, inserted: 2}
    at [?]: {kept: 7}
    average [?]: {kept: 8, deleted: 1}
    be [?]: {kept: 39, substituted: 6, deleted: 1, inserted: 1}
    be [?] ?: {kept: 8, deleted: 1}
    be [?] in: {kept: 8, inserted: 1}
    been [?]: {kept: 38, substituted: 6, inserted: 1}
    been [?] $: {kept: 5, inserted: 1}
    been [?] and: {kept: 1, substituted: 2}
    being [?]: {kept: 4, substituted: 4}
    both [?]: {kept: 7, substituted: 1, inserted: 2}
    brought [?]: {kept: 1, substituted: 1, deleted: 1}
    built [?]: {kept: 1, substituted: 2}
    by [?]:
      kept: 49
      substituted: 10
      deleted: 1
      inserted: 6
      insertions: {the: 5}
    by [?] and: {kept: 1, substituted: 1, inserted: 2}
    certain [?]: {kept: 6}
    christian [?]: {kept: 1, substituted: 2}
    city [?]: {kept: 4, substituted: 1, deleted: 1, inserted: 1}
    could [?]: {kept: 6}
    croatia [?]: {kept: 1, deleted: 1, inserted: 1}
    cross [?]: {kept: 3, deleted: 1}
    danube [?]: {substituted: 1, inserted: 2}
    de [?]: {kept: 9}
    different [?]: {kept: 6}
    dry [?]: {kept: 3, deleted: 1}
    economic [?]: {kept: 11}
    eight [?]: {kept: 14, substituted: 2}
    elected [?]: {kept: 2, deleted: 1}
    eleven [?]: {kept: 4, deleted: 1}
    entire [?]: {kept: 2, substituted: 1, deleted: 1, inserted: 1}
    europe [?]: {kept: 3, substituted: 1, deleted: 1}
    family [?]: {substituted: 2, inserted: 2}
    fifty [?]: {kept: 7, substituted: 8}
    first [?]: {kept: 44, substituted: 9, deleted: 3, inserted: 3}
    first [?] of: {kept: 7, substituted: 3}
    five [?]: {kept: 15, substituted: 3, deleted: 3, inserted: 1}
    forces [?]: {kept: 4, substituted: 1, deleted: 1}
    forty [?]: {kept: 1, substituted: 1, deleted: 1}
    free [?]: {substituted: 3}
    from [?]: {kept: 20, substituted: 2, inserted: 2}
    general [?]: {kept: 19, substituted: 1}
    german [?]: {kept: 16, substituted: 5, inserted: 1}
    german [?] ?: {kept: 4, inserted: 1}
    germany [?]: {kept: 5, substituted: 3, inserted: 2}
    great [?]: {kept: 5, substituted: 2, deleted: 1}
    group [?]: {kept: 3, deleted: 1}
    had [?]: {kept: 14, substituted: 5, deleted: 2}
    had [?] ?: {kept: 2, substituted: 3, deleted: 1}
    has [?]: {kept: 30, substituted: 2, inserted: 4}
    has [?] ?: {kept: 9, inserted: 4}
    have [?]: {kept: 19, substituted: 5, deleted: 2, inserted: 1}
    have [?] ?: {kept: 9, substituted: 1}
    he [?]:
      kept: 28
      substituted: 10
      deleted: 1
      inserted: 10
      heard_as: {followed: 3}
      insertions: {has: 7}
    he [?] in: {kept: 4}
    high [?]: {kept: 12}
    his [?]: {kept: 17, substituted: 7, deleted: 2}
    historical [?]: {kept: 3, substituted: 3}
    hundred [?]: {kept: 15, substituted: 5, deleted: 2}
    important [?]: {kept: 17, substituted: 1, deleted: 1, inserted: 1}
    in [?]:
      kept: 153
      substituted: 14
      deleted: 4
      inserted: 9
      insertions: {the: 9}
    in [?] ?: {kept: 37, inserted: 1}
    in [?] of: {kept: 1, substituted: 2}
    in [?] the: {kept: 12, substituted: 5}
    in [?] there: {kept: 4, deleted: 2}
    industrial [?]: {kept: 3, deleted: 1}
    into [?]: {kept: 10, substituted: 1}
    is [?]: {kept: 85, substituted: 16, deleted: 1, inserted: 4}
    is [?] on: {kept: 1, substituted: 2}
    it [?]: {kept: 22, substituted: 6, inserted: 5}
    it [?] ?: {kept: 1, inserted: 2}
    its [?]: {kept: 19, substituted: 2}
    jackson [?]: {kept: 5, substituted: 1, inserted: 2}
    japanese [?]: {kept: 6, deleted: 1, inserted: 1}
    large [?]: {kept: 8, substituted: 4, deleted: 1}
    large [?] of: {kept: 4}
    largest [?]: {kept: 14, substituted: 1, deleted: 1}
    long [?]: {kept: 1, substituted: 2}
    luke [?]: {kept: 1, substituted: 2}
    major [?]: {kept: 7}
    military [?]: {kept: 11, substituted: 5}
    million [?]: {kept: 11, substituted: 1}
    more [?]: {kept: 18, substituted: 2}
    more [?] and: {kept: 1, substituted: 2}
    national [?]: {kept: 18, substituted: 5}
    new [?]: {kept: 20, substituted: 1, inserted: 1}
    nine [?]: {kept: 14, inserted: 2}
    not [?]: {kept: 36, substituted: 3}
    numerous [?]: {kept: 1, substituted: 2, deleted: 1}
    of [?]:
      kept: 236
      substituted: 59
      deleted: 3
      inserted: 14
      heard_as: {the: 5, cashin: 4}
      insertions: {the: 8}
    of [?] $: {kept: 22, substituted: 2}
    of [?] ?:
      kept: 68
      substituted: 17
      deleted: 1
      inserted: 5
      heard_as: {the: 3}
    of [?] and: {kept: 22, substituted: 1, deleted: 1, inserted: 2}
    of [?] had: {kept: 1, substituted: 2}
    of [?] is: {kept: 8, substituted: 5}
    of [?] of: {kept: 10, inserted: 1}
    of [?] the: {kept: 6, substituted: 5}
    of [?] was: {kept: 6, substituted: 4}
    of [?] with: {kept: 2, substituted: 1, deleted: 1}
    old [?]: {kept: 7}
    oldest [?]: {kept: 2, substituted: 1, deleted: 1}
    on [?]: {kept: 22, substituted: 1}
    other [?]: {kept: 25, substituted: 3, inserted: 2}
    parliamentary [?]: {kept: 6}
    paul [?]: {kept: 2, substituted: 3}
    people [?]: {kept: 4, inserted: 4}
    population [?]: {kept: 5, inserted: 1}
    predominant [?]: {kept: 1, substituted: 2}
    president [?]: {kept: 7}
    public [?]: {kept: 7}
    refugees [?]: {kept: 1, substituted: 2}
    religious [?]: {kept: 6}
    remaining [?]: {kept: 1, substituted: 2}
    rome [?]: {kept: 1, substituted: 2}
    rural [?]: {kept: 1, substituted: 2, deleted: 1}
    same [?]: {kept: 5, deleted: 1}
    scottish [?]: {substituted: 4}
    second [?]: {kept: 6, substituted: 5, deleted: 1}
    seven [?]: {kept: 2, substituted: 2, inserted: 1}
    six [?]: {kept: 13, substituted: 2}
    small [?]: {kept: 6, substituted: 4}
    southern [?]: {substituted: 2, deleted: 1}
    state [?]: {kept: 9, inserted: 2}
    study [?]: {kept: 1, deleted: 1, inserted: 1}
    swiss [?]: {kept: 2, deleted: 1}
    that [?]: {kept: 20, substituted: 3, deleted: 2, inserted: 2}
    the [?]:
      kept: 1039
      substituted: 384
      deleted: 36
      inserted: 55
      heard_as: {capitalisation: 6, article: 3, people: 3}
      insertions: {of: 4}
    the [?] $: {kept: 30, substituted: 2}
    the [?] ?: {kept: 242, substituted: 91, deleted: 10, inserted: 20}
    the [?] area: {kept: 5}
    the [?] as: {kept: 3, deleted: 1}
    the [?] could: {kept: 1, substituted: 3}
    the [?] economy: {kept: 5}
    the [?] government: {kept: 10, inserted: 1}
    the [?] had: {kept: 9, substituted: 7, inserted: 2}
    the [?] in: {kept: 21, substituted: 5, deleted: 2, inserted: 2}
    the [?] industry: {kept: 5}
    the [?] is: {kept: 23, substituted: 15, inserted: 2}
    the [?] of:
      kept: 268
      substituted: 78
      deleted: 5
      inserted: 15
      heard_as: {capitalisation: 5, people: 3}
    the [?] on: {kept: 1, substituted: 5}
    the [?] one: {kept: 2, inserted: 1}
    the [?] part: {substituted: 2, deleted: 1}
    the [?] period: {kept: 2, substituted: 6, inserted: 1}
    the [?] s: {kept: 7, substituted: 6, deleted: 2}
    the [?] the: {kept: 10, substituted: 7, deleted: 1}
    the [?] war: {kept: 6, inserted: 1}
    the [?] was: {kept: 30, substituted: 15, inserted: 1}
    the [?] were: {kept: 15, substituted: 15}
    their [?]: {kept: 27, substituted: 10, inserted: 1}
    these [?]: {kept: 40, substituted: 11}
    they [?]:
      kept: 16
      substituted: 8
      inserted: 7
      insertions: {have: 3, were: 3}
    this [?]: {kept: 70, substituted: 14, deleted: 3}
    this [?] was: {kept: 5, substituted: 4}
    three [?]: {kept: 26, substituted: 3, inserted: 3}
    thumb [?]: {kept: 4, substituted: 1, deleted: 1}
    to [?]:
      kept: 153
      substituted: 34
      deleted: 4
      inserted: 6
      insertions: {the: 3}
    to [?] ?:
      kept: 42
      substituted: 5
      deleted: 1
      inserted: 5
      insertions: {the: 3}
    to [?] the: {kept: 23, substituted: 12, deleted: 1}
    total [?]: {kept: 6}
    tourist [?]: {kept: 2, substituted: 1, deleted: 1}
    twenty [?]: {kept: 6, substituted: 6}
    two [?]: {kept: 33, substituted: 12, deleted: 1, inserted: 1}
    two [?] in: {substituted: 3}
    two [?] of: {kept: 5, inserted: 1}
    under [?]: {kept: 9}
    war [?]: {kept: 14, substituted: 1, deleted: 1}
    was [?]: {kept: 122, substituted: 34, inserted: 3}
    was [?] as: {kept: 1, substituted: 4}
    was [?] with: {kept: 2, inserted: 1}
    were [?]: {kept: 70, substituted: 14, deleted: 1, inserted: 1}
    were [?] and: {kept: 4, inserted: 1}
    who [?]: {kept: 5, substituted: 4}
    with [?]: {kept: 33, substituted: 3}
    zero [?]: {kept: 3, substituted: 3}
    zola [?]: {kept: 1, substituted: 2, deleted: 1, inserted: 1}
    '[a]':
      kept: 475
      substituted: 33
      deleted: 24
      inserted: 10
      heard_as: {an: 11, the: 8, one: 6}
      insertions: {there: 4}
    ^ [a]:
      kept: 88
      substituted: 12
      deleted: 5
      inserted: 5
      heard_as: {one: 5, an: 3}
    ^ [a] ?:
      kept: 36
      substituted: 6
      deleted: 1
      inserted: 3
      heard_as: {an: 3}
    as [a]: {kept: 40, substituted: 3, deleted: 1}
    as [a] result: {kept: 18}
    for [a]: {kept: 16}
    had [a]: {kept: 16, deleted: 2}
    has [a]: {kept: 21}
    however [a]: {kept: 2, inserted: 1}
    in [a]: {kept: 4, substituted: 1, deleted: 2}
    is [a]: {kept: 48, deleted: 1}
    was [a]: {kept: 23, substituted: 1, inserted: 1}
    with [a]: {kept: 9, deleted: 2}
    without [a]: {kept: 1, substituted: 1, deleted: 1}
    '[about]':
      kept: 9
      substituted: 29
      deleted: 3
      inserted: 1
      heard_as: {around: 15, approximately: 9}
    ^ [about]:
      substituted: 13
      deleted: 1
      inserted: 1
      heard_as: {approximately: 6, around: 6}
    '[according]': {kept: 26, substituted: 3, deleted: 1, inserted: 3}
    '[action]': {kept: 8}
    '[actions]': {kept: 6}
    '[addition]': {kept: 13}
    '[administration]': {kept: 5}
    '[administrative]': {kept: 4}
    '[adopted]': {kept: 7, inserted: 2}
    '[aeroplanes]': {kept: 14}
    '[africa]': {kept: 8}
    '[after]': {kept: 148, substituted: 7, deleted: 4, inserted: 2}
    ^ [after]: {kept: 110, substituted: 3, deleted: 3, inserted: 2}
    ^ [after] one: {kept: 6, substituted: 1, inserted: 1}
    '[again]': {kept: 4, inserted: 1}
    '[against]': {kept: 19}
    '[age]': {kept: 6}
    '[ages]': {kept: 5}
    '[agriculture]': {kept: 10}
    '[air]': {kept: 17, substituted: 1, inserted: 2}
    '[aircraft]': {kept: 6, substituted: 3, deleted: 1}
    '[airport]': {kept: 8, deleted: 1, inserted: 1}
    '[all]': {kept: 61, substituted: 1, deleted: 2}
    in [all]: {kept: 3, substituted: 1}
    '[alliance]': {kept: 6}
    '[allied]': {kept: 12, substituted: 5, deleted: 1, inserted: 2}
    '[allies]':
      kept: 9
      substituted: 3
      heard_as: {alliance: 3}
    '[allowed]': {kept: 7, substituted: 1, inserted: 1}
    '[almost]': {kept: 6, substituted: 2}
    '[along]':
      kept: 1
      substituted: 4
      deleted: 1
      heard_as: {together: 3}
    '[also]': {kept: 102, substituted: 4, deleted: 3, inserted: 9}
    ^ [also]: {kept: 12, substituted: 2, deleted: 2, inserted: 2}
    is [also]: {kept: 15}
    it [also]: {kept: 2, deleted: 1, inserted: 1}
    '[although]': {kept: 34}
    '[american]':
      kept: 6
      substituted: 4
      heard_as: {us: 4}
    '[among]': {kept: 14, substituted: 2, deleted: 7, inserted: 1}
    ^ [among]: {kept: 5, substituted: 2, deleted: 7, inserted: 1}
    ^ [among] them: {deleted: 2, inserted: 1}
    '[an]':
      kept: 108
      substituted: 22
      deleted: 3
      inserted: 8
      heard_as: {a: 14, one: 3}
    ^ [an]:
      kept: 13
      substituted: 12
      deleted: 2
      inserted: 6
      heard_as: {a: 5, one: 3}
    ^ [an] ?:
      kept: 7
      substituted: 8
      deleted: 1
      inserted: 3
      heard_as: {a: 3}
    ^ [an] important: {kept: 3, substituted: 1, deleted: 1}
    is [an]:
      kept: 11
      substituted: 3
      heard_as: {a: 3}
    is [an] ?:
      kept: 5
      substituted: 3
      heard_as: {a: 3}
    '[and]': {kept: 1158, substituted: 3, deleted: 6, inserted: 2}
    ^ [and]: {kept: 24, substituted: 1, deleted: 5, inserted: 1}
    ^ [and] the: {kept: 8}
    hundred [and]: {kept: 444}
    state [and]: {kept: 2, inserted: 1}
    '[another]': {kept: 33, substituted: 1, deleted: 1}
    '[anti]': {kept: 8, substituted: 1}
    '[any]': {kept: 14, inserted: 1}
    '[appeared]': {kept: 3, substituted: 1, inserted: 1}
    '[april]': {kept: 13, substituted: 1, deleted: 1, inserted: 2}
    '[architecture]': {kept: 5}
    '[are]':
      kept: 151
      substituted: 15
      deleted: 3
      inserted: 7
      heard_as: {were: 6, is: 3}
      insertions: {shall: 5}
    there [are]:
      kept: 33
      substituted: 6
      heard_as: {were: 5}
    '[area]': {kept: 32, substituted: 1}
    '[areas]': {kept: 13, substituted: 1}
    '[armed]': {kept: 7}
    '[armies]': {kept: 4}
    '[arms]': {kept: 3}
    '[army]': {kept: 30, substituted: 4}
    '[around]': {kept: 18, substituted: 2, deleted: 1, inserted: 1}
    ^ [around]: {kept: 5, substituted: 2, inserted: 1}
    '[arrived]': {kept: 9}
    '[artillery]': {kept: 5, inserted: 1}
    '[as]': {kept: 131, substituted: 8, deleted: 5, inserted: 4}
    ^ [as]: {kept: 46, substituted: 5, deleted: 5, inserted: 2}
    ^ [as] a: {kept: 24, deleted: 1}
    ^ [as] for: {kept: 3, inserted: 1}
    ^ [as] the: {kept: 5, substituted: 2}
    such [as]: {kept: 14}
    '[assembly]': {kept: 8, substituted: 1}
    '[at]':
      kept: 127
      substituted: 28
      deleted: 19
      inserted: 2
      heard_as: {in: 16, 'on': 4}
    ^ [at]:
      kept: 62
      substituted: 17
      deleted: 8
      inserted: 2
      heard_as: {in: 9}
    ^ [at] ?:
      kept: 1
      substituted: 5
      deleted: 1
      heard_as: {in: 5}
    ^ [at] the:
      kept: 40
      substituted: 10
      deleted: 4
      inserted: 1
      heard_as: {in: 4}
    '[attack]': {kept: 17, substituted: 2}
    '[attacked]': {kept: 5, substituted: 1}
    '[attacks]': {kept: 11, substituted: 1}
    '[august]': {kept: 19, substituted: 1}
    '[austria]': {kept: 12}
    '[average]': {kept: 17}
    '[based]': {kept: 9, deleted: 1, inserted: 1}
    '[battle]': {kept: 15, substituted: 4, deleted: 2}
    '[battles]': {kept: 3, substituted: 1}
    '[bc]':
      substituted: 11
      deleted: 2
      inserted: 3
      heard_as: {hr: 9}
    '[be]': {kept: 75, substituted: 1, deleted: 1}
    would [be]: {kept: 7, substituted: 1}
    '[became]':
      kept: 11
      substituted: 2
      inserted: 4
      insertions: {has: 4}
    '[because]':
      kept: 14
      substituted: 10
      deleted: 1
      inserted: 2
      heard_as: {as: 5}
    ^ [because]:
      kept: 3
      substituted: 9
      deleted: 1
      inserted: 2
      heard_as: {as: 5}
    ^ [because] the: {substituted: 2, deleted: 1, inserted: 1}
    '[become]': {kept: 11}
    '[becoming]': {kept: 3, inserted: 1}
    '[been]': {kept: 70, substituted: 1}
    '[before]': {kept: 12, substituted: 3}
    '[began]':
      kept: 9
      substituted: 7
      deleted: 1
      inserted: 2
      heard_as: {started: 6}
    '[beginning]': {kept: 14, substituted: 2, deleted: 1, inserted: 1}
    the [beginning]: {kept: 12, substituted: 2}
    '[being]':
      kept: 16
      substituted: 4
      deleted: 2
      inserted: 1
      heard_as: {as: 3}
    '[belgian]': {kept: 6, inserted: 1}
    '[believed]':
      kept: 2
      substituted: 4
      deleted: 2
      heard_as: {considered: 3}
    '[berlin]': {kept: 14, substituted: 1, inserted: 1}
    '[best]': {kept: 7}
    '[between]': {kept: 52, substituted: 1, inserted: 1}
    '[body]': {kept: 1, deleted: 2}
    '[bombers]':
      substituted: 3
      heard_as: {bombardments: 3}
    '[bombing]': {kept: 5, substituted: 2}
    '[border]': {kept: 5, substituted: 1}
    '[both]': {kept: 30}
    '[britain]': {kept: 8, substituted: 1}
    '[british]':
      kept: 57
      substituted: 5
      deleted: 1
      inserted: 8
      insertions: {the: 6}
    ^ [british]:
      kept: 4
      inserted: 3
      insertions: {the: 3}
    the [british]: {kept: 37, substituted: 4, deleted: 1}
    the [british] government: {kept: 1, substituted: 3}
    '[broke]': {kept: 6, substituted: 1}
    '[brought]': {kept: 8, substituted: 1, inserted: 1}
    '[bucharest]': {kept: 6}
    '[building]': {kept: 5, substituted: 2}
    '[buildings]': {kept: 4}
    '[built]': {kept: 7, substituted: 3, deleted: 1}
    '[but]':
      kept: 68
      substituted: 3
      deleted: 6
      heard_as: {however: 3}
    ^ [but]:
      kept: 30
      substituted: 3
      deleted: 6
      heard_as: {however: 3}
    '[by]':
      kept: 198
      substituted: 22
      deleted: 13
      inserted: 5
      heard_as: {until: 13, in: 4}
    ^ [by]:
      kept: 13
      substituted: 18
      deleted: 6
      inserted: 5
      heard_as: {until: 12, in: 3}
    ^ [by] ?: {kept: 6, deleted: 2}
    ^ [by] one:
      substituted: 8
      heard_as: {until: 5, in: 3}
    '[byzantine]': {substituted: 5}
    '[băncilă]':
      substituted: 6
      deleted: 1
      inserted: 2
      heard_as: {banking: 3}
    octav [băncilă]:
      substituted: 6
      inserted: 1
      heard_as: {banking: 3}
    '[called]': {kept: 9, substituted: 6}
    '[came]': {kept: 9, substituted: 4, inserted: 1}
    '[campaign]': {kept: 11, substituted: 1}
    '[camps]': {kept: 2, inserted: 1}
    '[can]':
      kept: 24
      substituted: 8
      deleted: 1
      heard_as: {may: 7}
    '[capital]': {kept: 8}
    '[carried]': {kept: 6, deleted: 1}
    '[case]': {kept: 14}
    '[catholic]': {kept: 5, deleted: 1}
    '[caused]': {kept: 6, substituted: 1}
    '[center]':
      kept: 1
      substituted: 3
      heard_as: {centre: 3}
    the [center]:
      substituted: 3
      heard_as: {centre: 3}
    '[central]': {kept: 9, substituted: 1, inserted: 2}
    '[century]': {kept: 13}
    '[certain]': {kept: 8}
    '[change]': {kept: 6, substituted: 1, deleted: 1}
    '[children]': {kept: 7, deleted: 1}
    '[china]': {kept: 18, inserted: 2}
    '[chinese]': {kept: 8, deleted: 1, inserted: 1}
    ^ [chinese]: {kept: 1, deleted: 1, inserted: 1}
    '[christian]': {kept: 5, inserted: 1}
    '[church]': {kept: 18, inserted: 1}
    '[cities]': {kept: 15}
    '[citizens]': {kept: 7, substituted: 2}
    '[city]': {kept: 32, substituted: 4, inserted: 1}
    the [city]: {kept: 29, substituted: 4, inserted: 1}
    the [city] of: {kept: 2, substituted: 2}
    '[civil]': {kept: 5}
    '[colonies]': {kept: 4, substituted: 2}
    '[come]': {kept: 6, substituted: 2}
    '[command]': {kept: 7}
    '[common]': {kept: 4}
    '[communist]': {kept: 10}
    '[community]': {kept: 6}
    '[compared]': {kept: 10, inserted: 1}
    '[competition]': {kept: 5}
    '[conditions]': {kept: 5, substituted: 1}
    '[conflict]': {kept: 6, inserted: 2}
    '[congress]': {kept: 6, deleted: 1}
    '[conquered]': {kept: 2, substituted: 1}
    '[considered]': {kept: 14, substituted: 2, inserted: 1}
    was [considered]: {kept: 1, substituted: 2}
    '[consisting]': {kept: 3, substituted: 2}
    '[constantin]': {kept: 5}
    '[constitution]': {kept: 20}
    '[construction]': {kept: 9, substituted: 1}
    '[continued]': {kept: 10, substituted: 1, inserted: 2}
    '[contributed]': {kept: 9, inserted: 1}
    '[control]': {kept: 8, inserted: 1}
    '[could]': {kept: 15, substituted: 4, deleted: 1, inserted: 5}
    they [could]: {kept: 3, deleted: 1}
    '[council]': {kept: 8, substituted: 1}
    '[countries]': {kept: 20, substituted: 1}
    '[country]': {kept: 41, substituted: 1, inserted: 1}
    the [country]: {kept: 31}
    '[county]': {kept: 3, substituted: 1}
    '[court]': {kept: 5, substituted: 1}
    '[craiova]': {kept: 4, substituted: 1}
    '[created]': {kept: 4, substituted: 1, deleted: 1}
    '[crisis]': {kept: 4, deleted: 1}
    '[croatia]': {kept: 13}
    '[cross]': {kept: 7}
    '[cultural]': {kept: 7, inserted: 1}
    '[culture]': {kept: 9}
    '[current]': {kept: 7}
    '[currently]': {kept: 10, substituted: 2, deleted: 1, inserted: 2}
    '[danube]': {kept: 5}
    '[day]': {kept: 9, inserted: 1}
    '[days]': {kept: 12}
    '[de]': {kept: 9, substituted: 1, deleted: 1}
    '[death]': {kept: 13}
    '[december]': {kept: 14, inserted: 1}
    '[decided]': {kept: 7, deleted: 1, inserted: 1}
    '[decision]': {kept: 7, substituted: 1}
    '[declared]': {kept: 14, inserted: 2}
    '[defeat]': {kept: 9, inserted: 1}
    '[defeated]': {kept: 5, substituted: 1}
    '[defense]':
      substituted: 6
      deleted: 1
      heard_as: {defence: 3}
    '[defensive]': {kept: 4}
    '[democratic]': {kept: 5, inserted: 1}
    '[despite]': {kept: 19, deleted: 1}
    '[destroyed]': {kept: 12, inserted: 1}
    '[developed]': {kept: 6, substituted: 3}
    '[development]': {kept: 12}
    '[did]': {kept: 11, substituted: 4, deleted: 1, inserted: 1}
    '[died]': {kept: 10, substituted: 3, deleted: 1}
    '[different]': {kept: 9}
    '[difficult]': {kept: 6, substituted: 1}
    '[disk]': {kept: 3, substituted: 1}
    '[divided]': {kept: 10, substituted: 1}
    '[division]': {kept: 8}
    '[divisions]': {kept: 5}
    '[do]': {kept: 5, substituted: 2, deleted: 1}
    '[does]': {kept: 6}
    '[dostoevsky]':
      substituted: 9
      heard_as: {dostoievski: 5}
    '[dreyfus]': {kept: 8, substituted: 1}
    '[drive]': {kept: 1, substituted: 2}
    '[due]':
      kept: 9
      substituted: 6
      deleted: 1
      inserted: 2
      heard_as: {because: 4}
    ^ [due]: {kept: 6, substituted: 3}
    '[dumitru]':
      kept: 3
      substituted: 9
      deleted: 1
      heard_as: {duma: 8}
    ^ [dumitru]:
      kept: 1
      substituted: 7
      deleted: 1
      heard_as: {duma: 7}
    ^ [dumitru] cerna:
      kept: 1
      substituted: 7
      heard_as: {duma: 7}
    '[during]':
      kept: 69
      substituted: 9
      deleted: 3
      inserted: 2
      heard_as: {at: 5}
    ^ [during]:
      kept: 52
      substituted: 6
      deleted: 1
      inserted: 2
      heard_as: {at: 4}
    ^ [during] the: {kept: 35, substituted: 1, deleted: 1, inserted: 2}
    ^ [during] this:
      kept: 9
      substituted: 4
      heard_as: {at: 4}
    '[dutch]': {kept: 12, substituted: 4}
    '[each]': {kept: 13, substituted: 4}
    '[early]': {kept: 7, substituted: 3}
    '[east]': {kept: 9}
    '[eastern]': {kept: 13, substituted: 1}
    '[economic]': {kept: 19}
    '[economy]': {kept: 20}
    '[education]': {kept: 18, substituted: 1, inserted: 1}
    '[egypt]': {kept: 6}
    '[eight]': {kept: 151, substituted: 2, deleted: 1}
    one [eight]: {kept: 2, deleted: 1}
    '[eighteen]': {kept: 8}
    '[eighty]': {kept: 59}
    '[elected]': {kept: 10, substituted: 3}
    '[elephants]':
      kept: 12
      inserted: 4
      insertions: {the: 3}
    '[eleven]': {kept: 18}
    '[emperor]': {substituted: 2, inserted: 1}
    '[empire]': {kept: 21, substituted: 1}
    '[end]': {kept: 36, substituted: 1}
    '[enemy]': {kept: 6, substituted: 1}
    '[england]': {kept: 6}
    '[english]': {kept: 7}
    '[entered]': {kept: 6, substituted: 1, inserted: 1}
    '[entire]': {kept: 6, substituted: 3}
    '[especially]':
      kept: 8
      substituted: 1
      inserted: 3
      insertions: {in: 3}
    '[established]': {kept: 9, substituted: 3, deleted: 1}
    '[estimated]': {kept: 6}
    '[estonia]': {kept: 10}
    '[europe]': {kept: 19}
    '[european]': {kept: 26, inserted: 1}
    '[even]': {kept: 24, deleted: 1, inserted: 1}
    '[event]': {kept: 9}
    '[events]': {kept: 8}
    '[every]': {kept: 4, substituted: 3, inserted: 1}
    '[example]': {kept: 11}
    '[existence]': {kept: 3}
    '[face]': {kept: 5, substituted: 1, deleted: 1}
    '[fact]': {kept: 12, substituted: 1, deleted: 1}
    '[failed]': {kept: 5, substituted: 1}
    '[fall]': {kept: 3, inserted: 1}
    '[families]': {kept: 6}
    '[family]': {kept: 9}
    '[famous]': {kept: 6, substituted: 1, deleted: 1, inserted: 1}
    '[far]': {kept: 4, substituted: 2, inserted: 1}
    '[february]': {kept: 9, inserted: 1}
    '[few]': {kept: 14, substituted: 1}
    '[field]':
      kept: 5
      substituted: 4
      deleted: 1
      heard_as: {area: 3}
    '[fifteen]': {kept: 16}
    '[fifty]': {kept: 62, deleted: 1, inserted: 2}
    ^ [fifty]: {kept: 4, deleted: 1}
    and [fifty]: {kept: 41}
    '[fight]': {kept: 6, substituted: 1, inserted: 1}
    '[fighter]':
      kept: 1
      substituted: 5
      deleted: 2
      inserted: 1
      heard_as: {hunting: 5}
    '[fighting]': {kept: 7, substituted: 4}
    '[financial]': {kept: 5}
    '[find]': {kept: 4}
    '[finland]': {kept: 8}
    '[fire]': {kept: 2, substituted: 1}
    '[first]':
      kept: 112
      substituted: 4
      deleted: 3
      inserted: 5
      insertions: {the: 4}
    ^ [first]: {kept: 3, substituted: 2}
    at [first]:
      substituted: 1
      deleted: 1
      inserted: 4
      insertions: {the: 4}
    the [first]: {kept: 100, deleted: 1}
    '[five]': {kept: 110, substituted: 1, deleted: 2, inserted: 1}
    ^ [five]: {kept: 3, inserted: 1}
    '[flag]': {kept: 8, substituted: 1}
    '[fleet]': {kept: 8}
    '[floppy]': {substituted: 3, deleted: 4}
    '[followed]': {kept: 5, substituted: 1}
    '[following]':
      kept: 12
      substituted: 7
      deleted: 1
      inserted: 2
      heard_as: {after: 4}
    ^ [following]:
      kept: 3
      substituted: 6
      deleted: 1
      inserted: 2
      heard_as: {after: 4}
    ^ [following] the:
      kept: 1
      substituted: 5
      deleted: 1
      inserted: 1
      heard_as: {after: 4}
    '[food]': {kept: 6}
    '[for]': {kept: 166, substituted: 11, deleted: 6, inserted: 5}
    ^ [for]: {kept: 39, substituted: 3, deleted: 3, inserted: 3}
    ^ [for] the: {kept: 9}
    ^ [for] this: {kept: 6, substituted: 2, deleted: 1, inserted: 1}
    and [for]: {kept: 2, deleted: 1}
    as [for]: {kept: 2, substituted: 2}
    '[force]': {kept: 10, substituted: 1, inserted: 1}
    '[forced]': {kept: 11, substituted: 1}
    '[forces]': {kept: 35, substituted: 1}
    '[foreign]': {kept: 11, substituted: 1, inserted: 1}
    '[form]': {kept: 3}
    '[formed]': {kept: 11, substituted: 3}
    '[former]': {kept: 7}
    '[fortress]': {kept: 1, substituted: 2, deleted: 1}
    '[forty]': {kept: 80}
    '[fought]': {kept: 8, inserted: 1}
    '[found]': {kept: 8, deleted: 1}
    '[founded]':
      kept: 6
      substituted: 3
      inserted: 1
      heard_as: {established: 3}
    '[four]': {kept: 86, deleted: 1, inserted: 2}
    ^ [four]: {kept: 4, inserted: 1}
    one [four]: {kept: 1, deleted: 1, inserted: 1}
    '[fourteen]': {kept: 15}
    '[france]': {kept: 26, substituted: 3}
    '[free]': {kept: 4, substituted: 1, deleted: 2}
    '[freedom]': {kept: 5, deleted: 1}
    '[french]': {kept: 40, inserted: 2}
    the [french]: {kept: 28}
    '[from]':
      kept: 112
      substituted: 30
      deleted: 12
      inserted: 3
      heard_as: {since: 14, in: 8, of: 3}
    ^ [from]:
      kept: 18
      substituted: 19
      deleted: 6
      inserted: 2
      heard_as: {since: 14, in: 3}
    ^ [from] here: {kept: 1, deleted: 2, inserted: 1}
    ^ [from] the:
      kept: 6
      substituted: 10
      deleted: 2
      heard_as: {since: 8}
    '[front]': {kept: 11}
    '[full]': {kept: 6}
    '[galați]': {substituted: 6}
    '[general]': {kept: 25, substituted: 1, inserted: 1}
    '[german]':
      kept: 54
      substituted: 1
      deleted: 3
      inserted: 7
      insertions: {the: 7}
    ^ [german]:
      kept: 2
      deleted: 1
      inserted: 7
      insertions: {the: 7}
    ^ [german] ?:
      kept: 1
      inserted: 4
      insertions: {the: 4}
    the [german]: {kept: 27, substituted: 1, deleted: 2}
    '[germans]': {kept: 23, substituted: 1}
    '[germany]': {kept: 47}
    '[give]': {kept: 4}
    '[given]': {kept: 4, substituted: 1, deleted: 1}
    '[good]': {kept: 7}
    '[government]': {kept: 43}
    '[great]':
      kept: 13
      substituted: 10
      deleted: 3
      inserted: 1
      heard_as: {big: 5}
    ^ [great]: {substituted: 1, deleted: 1, inserted: 1}
    the [great]:
      kept: 2
      substituted: 4
      heard_as: {big: 4}
    the [great] ?:
      kept: 1
      substituted: 4
      heard_as: {big: 4}
    '[greece]': {kept: 7}
    '[greek]': {kept: 11, substituted: 2, inserted: 2}
    the [greek]: {kept: 6}
    '[greeks]': {kept: 3}
    '[ground]': {kept: 1, substituted: 1, inserted: 2}
    '[group]': {kept: 9, inserted: 1}
    '[groups]': {kept: 14, substituted: 1}
    '[had]':
      kept: 117
      substituted: 11
      deleted: 5
      heard_as: {has: 3}
    and [had]: {kept: 2, deleted: 1}
    they [had]: {kept: 4, deleted: 2}
    '[half]': {kept: 7, substituted: 1}
    '[hand]': {kept: 6}
    '[has]':
      kept: 152
      substituted: 13
      deleted: 10
      inserted: 3
      heard_as: {was: 5, is: 4}
    it [has]: {kept: 11, deleted: 1, inserted: 1}
    '[have]': {kept: 106, substituted: 5, deleted: 6, inserted: 1}
    flowers [have]: {kept: 1, substituted: 2}
    '[having]': {kept: 3}
    '[he]':
      kept: 141
      substituted: 79
      deleted: 10
      inserted: 9
      heard_as: {it: 56, she: 4, they: 3}
      insertions: {it: 5}
    ^ [he]:
      kept: 90
      substituted: 56
      deleted: 5
      inserted: 7
      heard_as: {it: 37, she: 4, they: 3}
      insertions: {it: 4}
    ^ [he] ?:
      kept: 30
      substituted: 27
      deleted: 2
      inserted: 2
      heard_as: {it: 17}
    ^ [he] contributed: {kept: 2, inserted: 1}
    ^ [he] was:
      kept: 16
      substituted: 10
      deleted: 1
      heard_as: {it: 7}
    five [he]: {kept: 2, deleted: 1}
    one [he]: {kept: 4}
    '[head]': {kept: 6}
    '[heavy]': {kept: 5, substituted: 3}
    '[held]': {kept: 4, substituted: 4}
    '[her]':
      kept: 4
      substituted: 4
      heard_as: {his: 3}
    '[here]':
      kept: 9
      substituted: 7
      deleted: 1
      inserted: 2
      heard_as: {this: 3}
    '[high]': {kept: 21, substituted: 3, deleted: 1}
    '[higher]': {kept: 4}
    '[highest]': {kept: 11, substituted: 2}
    '[his]':
      kept: 38
      substituted: 22
      deleted: 4
      inserted: 2
      heard_as: {its: 13, the: 5}
    ^ [his]:
      kept: 15
      substituted: 6
      heard_as: {its: 4}
    of [his]:
      kept: 3
      substituted: 5
      heard_as: {the: 3}
    of [his] ?: {kept: 3}
    '[historical]': {kept: 7, substituted: 1, inserted: 1}
    '[history]': {kept: 18, substituted: 1}
    '[hitler]': {kept: 10}
    '[home]':
      kept: 2
      substituted: 2
      inserted: 3
      insertions: {the: 3}
    '[house]': {kept: 5, substituted: 2, inserted: 1}
    '[however]': {kept: 97, substituted: 1, deleted: 2}
    '[human]': {kept: 5}
    '[hundred]': {kept: 490}
    '[hungary]': {kept: 4}
    '[i]': {kept: 9, substituted: 1, deleted: 1}
    '[idea]': {kept: 8}
    '[if]': {kept: 30, substituted: 1}
    '[immediately]': {kept: 8, deleted: 1}
    '[important]': {kept: 42, substituted: 2}
    '[in]':
      kept: 987
      substituted: 72
      deleted: 69
      inserted: 29
      heard_as: {at: 9, during: 7, this: 6, the: 5, of: 5, with: 4, over: 4, 'on': 3, to: 3, from: 3}
      insertions: {at: 5, was: 3}
    ^ [in]:
      kept: 474
      substituted: 50
      deleted: 47
      inserted: 17
      heard_as: {at: 7, this: 6, the: 5, during: 5, over: 4, 'on': 3}
      insertions: {at: 4}
    ^ [in] ?: {kept: 62, substituted: 6, deleted: 5}
    ^ [in] addition: {kept: 12, substituted: 1, deleted: 7, inserted: 1}
    ^ [in] early:
      inserted: 3
      insertions: {at: 3}
    ^ [in] may: {kept: 4, inserted: 1}
    ^ [in] one: {kept: 92, substituted: 6, deleted: 3, inserted: 4}
    ^ [in] order: {kept: 7, deleted: 3, inserted: 1}
    ^ [in] summer:
      substituted: 5
      heard_as: {the: 3}
    ^ [in] terms: {kept: 3, substituted: 2, deleted: 1}
    ^ [in] the:
      kept: 104
      substituted: 20
      deleted: 14
      inserted: 3
      heard_as: {at: 5, during: 4, this: 3}
    ^ [in] their: {kept: 1, substituted: 1, deleted: 1}
    ^ [in] total: {kept: 3, substituted: 2, deleted: 2}
    ^ [in] two: {kept: 36, substituted: 1, deleted: 2, inserted: 1}
    also [in]: {kept: 4, substituted: 1, deleted: 2}
    been [in]: {kept: 2, inserted: 1}
    currently [in]: {kept: 1, substituted: 1, deleted: 1}
    match [in]: {kept: 2, substituted: 1, deleted: 2}
    '[include]': {kept: 5, substituted: 1}
    '[including]': {kept: 8, substituted: 1}
    '[increase]': {kept: 7}
    '[increased]': {kept: 11, substituted: 2, inserted: 1}
    '[independence]': {kept: 5}
    '[india]': {kept: 5}
    '[individual]': {kept: 7, substituted: 1, inserted: 1}
    '[industrial]': {kept: 5}
    '[industry]': {kept: 15}
    '[infantry]': {kept: 5, substituted: 1, inserted: 1}
    '[influence]': {kept: 6}
    '[influenced]': {kept: 4, inserted: 1}
    '[information]': {kept: 6, inserted: 1}
    '[inhabitants]': {kept: 8, inserted: 1}
    '[instead]': {kept: 11, substituted: 2, inserted: 1}
    '[institutions]': {kept: 3}
    '[international]': {kept: 15, substituted: 1}
    '[into]': {kept: 31, substituted: 4}
    '[introduced]': {kept: 10, substituted: 1}
    '[invasion]': {kept: 8}
    '[iran]': {kept: 8, deleted: 1, inserted: 1}
    '[iraq]': {kept: 7}
    '[ireland]': {kept: 14}
    '[is]':
      kept: 398
      substituted: 12
      deleted: 6
      inserted: 9
      heard_as: {was: 5}
      insertions: {shall: 6}
    airport [is]: {kept: 2, substituted: 1}
    culture [is]: {kept: 2, substituted: 1}
    flag [is]: {kept: 2, inserted: 1}
    it [is]: {kept: 64}
    moldova [is]: {kept: 2, substituted: 1}
    there [is]:
      kept: 23
      substituted: 3
      heard_as: {was: 3}
    '[island]': {kept: 5, inserted: 1}
    '[islands]': {kept: 4}
    '[it]':
      kept: 182
      substituted: 42
      deleted: 31
      inserted: 7
      heard_as: {he: 15, this: 5, the: 4, she: 4, there: 3}
      insertions: {the: 3}
    ^ [it]:
      kept: 131
      substituted: 33
      deleted: 27
      inserted: 5
      heard_as: {he: 12, this: 5, she: 4, the: 3}
      insertions: {the: 3}
    ^ [it] ?: {kept: 21, substituted: 5, deleted: 3, inserted: 3}
    ^ [it] had: {kept: 2, substituted: 2, deleted: 2}
    ^ [it] is:
      kept: 55
      substituted: 14
      deleted: 11
      heard_as: {he: 6, this: 4}
    ^ [it] was:
      kept: 27
      substituted: 6
      deleted: 5
      inserted: 1
      heard_as: {he: 3}
    but [it]: {kept: 2, substituted: 2, inserted: 1}
    if [it]: {kept: 2, substituted: 3}
    '[italian]': {kept: 18, inserted: 3}
    '[italians]':
      kept: 7
      substituted: 3
      heard_as: {italian: 3}
    the [italians]:
      kept: 5
      substituted: 3
      heard_as: {italian: 3}
    '[italy]': {kept: 15, inserted: 1}
    '[its]':
      kept: 38
      substituted: 5
      deleted: 4
      heard_as: {the: 3}
    to [its]: {kept: 1, substituted: 1, deleted: 1}
    '[jackson]': {kept: 22, substituted: 1}
    '[january]': {kept: 14, inserted: 3}
    on [january]: {kept: 2, inserted: 3}
    '[japan]': {kept: 10}
    '[japanese]': {kept: 19, substituted: 2, inserted: 1}
    '[jewish]': {kept: 6, substituted: 4, deleted: 2, inserted: 1}
    '[jews]':
      kept: 14
      substituted: 3
      heard_as: {eight: 3}
    '[jg]': {kept: 11}
    '[july]': {kept: 11, substituted: 1, inserted: 5}
    on [july]: {kept: 5, substituted: 1, inserted: 3}
    on [july] ?: {substituted: 1, inserted: 3}
    '[june]': {kept: 19, inserted: 2}
    '[just]': {kept: 4, substituted: 2}
    '[kafka]': {kept: 8}
    '[killed]': {kept: 14}
    '[king]': {kept: 11, inserted: 1}
    '[kingdom]': {kept: 15}
    '[km]': {kept: 5}
    '[known]': {kept: 17, inserted: 2}
    '[land]': {kept: 6, substituted: 3}
    '[language]': {kept: 10, deleted: 1}
    '[large]': {kept: 28, substituted: 4, deleted: 1, inserted: 1}
    '[largest]': {kept: 22, substituted: 3, inserted: 1}
    the [largest]: {kept: 18, substituted: 3}
    the [largest] ?: {kept: 13}
    '[last]': {kept: 22, substituted: 3, deleted: 2, inserted: 1}
    '[later]': {kept: 16, substituted: 5, deleted: 1, inserted: 1}
    ^ [later]: {kept: 4, deleted: 1}
    years [later]: {kept: 4, inserted: 1}
    '[launched]': {kept: 7, substituted: 1}
    '[law]': {kept: 11, inserted: 1}
    '[laws]': {kept: 7}
    '[least]': {kept: 11}
    '[leave]': {kept: 6}
    '[lecca]': {kept: 6, inserted: 1}
    '[led]':
      kept: 22
      substituted: 3
      inserted: 4
      insertions: {has: 4}
    '[left]': {kept: 11, substituted: 3, deleted: 1, inserted: 1}
    '[legal]': {kept: 4}
    '[less]': {kept: 5, inserted: 2}
    '[level]': {kept: 9, deleted: 1}
    '[life]': {kept: 8, substituted: 1, inserted: 1}
    '[light]': {kept: 5, substituted: 1}
    '[like]': {kept: 7, substituted: 2, deleted: 1, inserted: 2}
    ^ [like]: {kept: 1, substituted: 2}
    '[limited]': {kept: 8, deleted: 1}
    '[line]': {kept: 4, inserted: 1}
    '[lines]': {kept: 6}
    '[live]': {kept: 6, substituted: 2}
    '[lived]': {kept: 2, substituted: 1, inserted: 1}
    '[living]': {kept: 5, substituted: 1, deleted: 1}
    '[local]': {kept: 12, inserted: 1}
    '[located]': {kept: 2, substituted: 2, deleted: 2}
    '[long]': {kept: 8, substituted: 1, deleted: 1}
    '[longer]': {kept: 4}
    '[losses]': {kept: 10}
    '[lost]':
      kept: 13
      inserted: 3
      insertions: {have: 3}
    '[low]': {kept: 6, substituted: 1, inserted: 1}
    '[made]':
      kept: 17
      substituted: 7
      deleted: 1
      inserted: 3
      heard_as: {carried: 3}
      insertions: {has: 3}
    has [made]: {kept: 2, deleted: 1}
    was [made]:
      kept: 2
      substituted: 4
      heard_as: {carried: 3}
    was [made] in:
      kept: 1
      substituted: 3
      heard_as: {carried: 3}
    '[main]': {kept: 20, inserted: 1}
    '[mainly]': {kept: 8, inserted: 1}
    '[major]': {kept: 12, substituted: 4}
    '[majority]': {kept: 10}
    '[make]': {kept: 2, substituted: 2}
    '[malta]': {kept: 10}
    '[man]': {kept: 5, substituted: 1}
    '[managed]': {kept: 11, substituted: 1, inserted: 2}
    '[many]':
      kept: 47
      substituted: 3
      inserted: 2
      heard_as: {numerous: 3}
    '[march]': {kept: 17}
    '[market]': {kept: 9, deleted: 1}
    '[match]':
      kept: 16
      substituted: 6
      deleted: 1
      heard_as: {machine: 3}
    a [match]: {kept: 7}
    the [match]:
      kept: 1
      substituted: 4
      heard_as: {machine: 3}
    '[may]': {kept: 37, substituted: 1, deleted: 2, inserted: 3}
    on [may]: {kept: 7, deleted: 1, inserted: 3}
    on [may] ?: {inserted: 3}
    '[means]': {kept: 4, deleted: 1}
    '[medieval]': {kept: 4, substituted: 1, deleted: 1, inserted: 2}
    '[member]': {kept: 10}
    '[members]': {kept: 8}
    '[men]': {kept: 3, substituted: 2, inserted: 1}
    '[middle]': {kept: 8, substituted: 2}
    '[military]': {kept: 30, substituted: 3}
    '[million]': {kept: 33}
    '[minister]': {kept: 4}
    '[mircea]': {kept: 8}
    '[model]': {kept: 3}
    '[modern]': {kept: 19}
    '[moldova]': {kept: 8}
    '[money]': {kept: 7}
    '[months]': {kept: 4, inserted: 1}
    '[more]': {kept: 45, substituted: 1, deleted: 4, inserted: 1}
    ^ [more]: {kept: 9, substituted: 1, inserted: 1}
    '[most]':
      kept: 91
      substituted: 6
      inserted: 9
      insertions: {the: 8}
    ^ [most]:
      kept: 30
      substituted: 1
      inserted: 6
      insertions: {the: 5}
    the [most]: {kept: 38, substituted: 3}
    '[mountain]': {kept: 4, inserted: 1}
    '[mountains]': {kept: 4}
    '[movement]': {kept: 7}
    '[much]': {kept: 7, substituted: 1, deleted: 1, inserted: 3}
    '[mureș]':
      kept: 6
      substituted: 3
      heard_as: {mureșul: 3}
    '[museum]': {kept: 3, substituted: 2}
    '[music]': {kept: 7, deleted: 1}
    '[must]': {kept: 1, substituted: 4, inserted: 1}
    '[name]': {kept: 9, substituted: 1}
    '[national]': {kept: 28, substituted: 1}
    '[natural]': {kept: 7, inserted: 1}
    '[nazi]': {kept: 5, substituted: 1, inserted: 1}
    '[near]': {kept: 6, substituted: 1}
    '[network]': {kept: 9}
    '[never]': {kept: 3, inserted: 2}
    '[new]': {kept: 39, substituted: 1, inserted: 1}
    ^ [new]: {kept: 2, inserted: 1}
    '[next]': {kept: 4, deleted: 3}
    '[night]': {kept: 3, substituted: 1}
    '[nine]': {kept: 294, substituted: 1}
    '[nineteen]': {kept: 12}
    '[ninety]': {kept: 67, substituted: 1}
    '[no]': {kept: 28, substituted: 3}
    '[non]': {kept: 4, deleted: 1}
    '[north]': {kept: 7, inserted: 1}
    '[northern]': {kept: 9, inserted: 1}
    '[not]': {kept: 88, substituted: 1, deleted: 1, inserted: 2}
    was [not]: {kept: 11, substituted: 1, inserted: 1}
    '[novel]': {substituted: 3}
    '[november]': {kept: 10, inserted: 2}
    '[now]': {kept: 5, substituted: 1}
    '[number]': {kept: 31, substituted: 1, deleted: 1}
    '[numerous]': {kept: 6, inserted: 2}
    '[occupation]': {kept: 7, substituted: 2}
    '[occupied]': {kept: 12, inserted: 2}
    '[octav]': {kept: 7, substituted: 2}
    '[october]': {kept: 13, inserted: 1}
    '[of]':
      kept: 1120
      substituted: 38
      deleted: 50
      inserted: 10
      heard_as: {in: 8, 'on': 7, from: 6, for: 4}
    ^ [of]: {kept: 14, substituted: 2, deleted: 6, inserted: 2}
    ^ [of] the: {kept: 6, inserted: 2}
    all [of]: {kept: 2, deleted: 1, inserted: 1}
    battle [of]:
      kept: 1
      substituted: 5
      deleted: 2
      heard_as: {'on': 3}
    battle [of] the: {substituted: 3}
    commander [of]: {kept: 2, substituted: 1, deleted: 1}
    end [of]: {kept: 32}
    flag [of]: {kept: 1, deleted: 2}
    lines [of]: {kept: 1, deleted: 2}
    number [of]: {kept: 29}
    one [of]: {kept: 41}
    part [of]: {kept: 27}
    percent [of]: {kept: 33}
    problem [of]: {kept: 2, substituted: 1}
    treaty [of]: {kept: 1, substituted: 1, deleted: 2}
    types [of]: {kept: 6, inserted: 1}
    '[offensive]': {kept: 6}
    '[officers]': {kept: 7}
    '[official]': {kept: 5}
    '[often]': {kept: 9}
    '[oil]': {kept: 6, substituted: 1, inserted: 2}
    '[old]': {kept: 12, substituted: 1, inserted: 1}
    '[oldest]': {kept: 6}
    '[on]':
      kept: 254
      substituted: 16
      deleted: 17
      inserted: 7
      heard_as: {at: 3}
    ^ [on]: {kept: 115, substituted: 6, deleted: 13, inserted: 6}
    ^ [on] ?: {kept: 3, substituted: 1, deleted: 2}
    ^ [on] august: {kept: 4, substituted: 1, inserted: 1}
    ^ [on] june: {kept: 10}
    attacks [on]: {kept: 1, substituted: 2}
    war [on]: {kept: 8, substituted: 2}
    '[once]': {kept: 6, inserted: 1}
    '[one]':
      kept: 545
      substituted: 14
      deleted: 9
      inserted: 15
      heard_as: {a: 4, the: 3}
      insertions: {the: 3}
    ^ [one]:
      kept: 31
      substituted: 6
      deleted: 7
      inserted: 4
      heard_as: {a: 3, the: 3}
    ^ [one] of: {kept: 15}
    ^ [one] thousand: {kept: 3, substituted: 2, deleted: 5}
    at [one]: {kept: 1, substituted: 2}
    had [one]: {kept: 2, substituted: 1, inserted: 1}
    in [one]: {kept: 144, inserted: 1}
    ten [one]: {kept: 2, substituted: 1}
    the [one]: {kept: 20, substituted: 1, inserted: 2}
    two [one]: {kept: 3, inserted: 1}
    '[only]': {kept: 65, substituted: 3, deleted: 2, inserted: 3}
    ^ [only]: {kept: 16, inserted: 3}
    '[open]': {kept: 3}
    '[operation]': {kept: 9}
    '[operations]': {kept: 5}
    '[or]': {kept: 46}
    '[order]': {kept: 18}
    '[ordered]': {kept: 11}
    '[organized]':
      substituted: 7
      inserted: 1
      heard_as: {organised: 7}
    '[orthodox]': {kept: 4}
    '[other]': {kept: 60, substituted: 1, inserted: 2}
    '[others]': {kept: 3}
    '[ottoman]': {kept: 10, substituted: 2, inserted: 1}
    '[out]': {kept: 15}
    '[outside]': {kept: 6}
    '[over]':
      kept: 22
      substituted: 7
      heard_as: {more: 4}
    ^ [over]: {kept: 3, substituted: 4}
    '[own]': {kept: 5, substituted: 1, deleted: 1}
    '[paid]': {kept: 3, substituted: 1}
    '[painting]': {kept: 1, substituted: 5}
    '[paris]': {kept: 6, inserted: 2}
    '[park]':
      kept: 2
      substituted: 3
      deleted: 1
      heard_as: {fleet: 3}
    '[parliament]': {kept: 6, substituted: 1, inserted: 1}
    '[part]': {kept: 32, substituted: 1, inserted: 1}
    '[parties]': {kept: 6, substituted: 1}
    '[party]': {kept: 8}
    '[peace]': {kept: 5}
    '[people]': {kept: 47, substituted: 5, deleted: 1, inserted: 2}
    the [people]: {kept: 6, substituted: 2, inserted: 1}
    '[per]': {kept: 6, substituted: 1}
    '[percent]': {kept: 48, inserted: 2}
    seven [percent]: {kept: 2, inserted: 2}
    '[period]': {kept: 28}
    '[philosophy]': {kept: 5, inserted: 1}
    '[place]': {kept: 12, substituted: 1}
    '[placed]': {kept: 3}
    '[plan]': {kept: 19, deleted: 1, inserted: 1}
    '[planes]':
      substituted: 3
      deleted: 1
      heard_as: {aeroplanes: 3}
    '[plans]': {kept: 4}
    '[poet]': {kept: 4}
    '[point]': {kept: 38, substituted: 1, deleted: 11}
    '[poland]': {kept: 14, deleted: 1}
    '[policy]': {kept: 14}
    '[polish]': {kept: 3, inserted: 1}
    '[political]': {kept: 21, substituted: 1, inserted: 1}
    '[popular]': {kept: 14, substituted: 2}
    '[population]': {kept: 36, substituted: 3, deleted: 1}
    '[port]': {kept: 4, substituted: 1}
    '[portrait]': {kept: 1, substituted: 2}
    '[portugal]': {kept: 11}
    '[position]': {kept: 7, substituted: 1}
    '[possible]': {kept: 8}
    '[power]': {kept: 15, substituted: 3, inserted: 3}
    '[powers]': {kept: 7, substituted: 1}
    '[present]': {kept: 4, substituted: 1, deleted: 2}
    '[president]': {kept: 15, inserted: 2}
    '[problem]': {kept: 12, substituted: 2}
    '[problems]': {kept: 6}
    '[process]': {kept: 8, substituted: 1, inserted: 1}
    '[produced]': {kept: 8}
    '[production]': {kept: 7}
    '[products]': {kept: 5, substituted: 1}
    '[provided]': {kept: 8, substituted: 3}
    '[public]': {kept: 16, substituted: 1, inserted: 1}
    '[published]': {kept: 6, substituted: 1, inserted: 1}
    '[put]': {kept: 6, substituted: 2, deleted: 1}
    '[quite]': {kept: 4}
    '[raf]': {kept: 5, substituted: 1, inserted: 1}
    '[rate]': {kept: 5, substituted: 1}
    '[reached]': {kept: 3, substituted: 1, inserted: 2}
    '[reason]': {kept: 6}
    '[received]': {kept: 18, substituted: 1}
    '[red]': {kept: 6, substituted: 1, inserted: 1}
    '[refused]': {kept: 5, substituted: 1, inserted: 2}
    '[regime]': {kept: 5}
    '[region]': {kept: 18}
    '[regions]': {kept: 15, substituted: 2}
    '[rejected]': {kept: 9, substituted: 1}
    '[relations]': {kept: 7, substituted: 1, inserted: 1}
    '[religion]': {kept: 3}
    '[religious]': {kept: 9, inserted: 1}
    '[remained]': {kept: 12, inserted: 5}
    '[remains]': {kept: 4, substituted: 1}
    '[replaced]': {kept: 3}
    '[represented]': {kept: 6, substituted: 3}
    '[republic]': {kept: 26, inserted: 1}
    '[resistance]': {kept: 4}
    '[resources]': {kept: 6}
    '[rest]': {kept: 6}
    '[result]': {kept: 22}
    '[return]': {kept: 3, substituted: 1}
    '[revolution]': {kept: 15}
    '[right]': {kept: 9, substituted: 1}
    '[rights]': {kept: 9, inserted: 1}
    '[river]': {kept: 4, substituted: 2, deleted: 1}
    '[road]': {kept: 6}
    '[role]': {kept: 10}
    '[roman]':
      kept: 6
      substituted: 3
      inserted: 3
      insertions: {the: 3}
    '[romania]': {kept: 10}
    '[romanian]': {kept: 17, substituted: 2}
    '[romans]': {kept: 3, substituted: 1, inserted: 1}
    '[rome]': {kept: 8, substituted: 1}
    '[rule]': {kept: 4, substituted: 1, inserted: 1}
    '[ruler]': {substituted: 2, inserted: 1}
    '[russia]': {kept: 18, substituted: 1, deleted: 1, inserted: 1}
    '[russian]': {kept: 5, substituted: 1, inserted: 1}
    '[s]':
      kept: 119
      substituted: 7
      deleted: 8
      heard_as: {the: 5}
    mircea [s]: {kept: 1, substituted: 1, deleted: 2}
    '[said]': {kept: 5, substituted: 1}
    '[same]': {kept: 29}
    '[schmitt]': {kept: 9, inserted: 1}
    '[school]': {kept: 5, substituted: 1, inserted: 1}
    '[schools]': {kept: 6}
    '[scotland]': {kept: 12}
    '[scottish]': {kept: 10, deleted: 1, inserted: 2}
    ^ [scottish]: {kept: 1, inserted: 2}
    '[sea]': {kept: 6, substituted: 1}
    '[second]': {kept: 32, substituted: 1, deleted: 1}
    '[senate]': {kept: 7}
    '[sent]': {kept: 6, inserted: 1}
    '[september]': {kept: 16, inserted: 1}
    '[serbia]': {kept: 19, inserted: 1}
    '[serbian]': {kept: 8, substituted: 1, inserted: 1}
    '[series]': {kept: 3, substituted: 2}
    '[service]': {kept: 8}
    '[set]': {kept: 8, deleted: 1}
    '[seven]': {kept: 80, substituted: 1, inserted: 1}
    ^ [seven]: {kept: 3, substituted: 1}
    '[seventeen]': {kept: 12}
    '[seventy]': {kept: 57, inserted: 1}
    '[several]':
      kept: 26
      substituted: 3
      inserted: 3
      insertions: {a: 3}
    ^ [several]: {kept: 10, substituted: 2, inserted: 1}
    ^ [several] ?: {kept: 2, substituted: 2}
    '[she]':
      kept: 8
      substituted: 8
      heard_as: {it: 6}
    ^ [she]:
      kept: 7
      substituted: 5
      heard_as: {it: 3}
    '[ships]':
      kept: 5
      substituted: 3
      heard_as: {vessels: 3}
    '[short]': {kept: 8, deleted: 2, inserted: 1}
    '[should]': {kept: 7, substituted: 1}
    '[side]': {kept: 5}
    '[signed]': {kept: 6}
    '[significant]': {kept: 6, inserted: 1}
    '[similar]': {kept: 9}
    '[since]':
      kept: 34
      substituted: 6
      deleted: 1
      inserted: 1
      heard_as: {from: 3}
    ^ [since]: {kept: 25, substituted: 5, inserted: 1}
    ^ [since] one: {kept: 12}
    '[situation]': {kept: 13, deleted: 1}
    '[six]': {kept: 84, substituted: 1}
    '[sixteen]': {kept: 17}
    '[sixty]': {kept: 47, inserted: 1}
    ^ [sixty]: {kept: 3, inserted: 1}
    '[slovakia]': {kept: 15, substituted: 2}
    '[slovenia]': {kept: 15, substituted: 1}
    '[small]': {kept: 19, substituted: 2, deleted: 1}
    '[so]': {kept: 7, substituted: 2, inserted: 1}
    '[social]': {kept: 13, substituted: 1, inserted: 1}
    '[society]': {kept: 4}
    '[soldiers]': {kept: 23, substituted: 3}
    '[some]': {kept: 53, substituted: 1, deleted: 2, inserted: 1}
    '[son]': {kept: 2, substituted: 1}
    '[south]': {kept: 10, substituted: 1, inserted: 1}
    '[southern]': {kept: 10, substituted: 1, inserted: 1}
    '[soviet]': {kept: 14}
    '[spain]': {kept: 6}
    '[special]':
      kept: 1
      substituted: 5
      heard_as: {particular: 4}
    a [special]:
      substituted: 3
      heard_as: {particular: 3}
    a [special] ?:
      substituted: 3
      heard_as: {particular: 3}
    '[species]': {kept: 6, inserted: 1}
    '[spring]': {kept: 2, inserted: 2}
    '[stage]': {kept: 1, substituted: 2, deleted: 1}
    '[started]': {kept: 5, substituted: 3}
    '[state]': {kept: 42, substituted: 2, inserted: 3}
    '[states]':
      kept: 27
      substituted: 3
      inserted: 1
      heard_as: {countries: 3}
    united [states]: {kept: 13}
    '[status]': {kept: 5}
    '[still]': {kept: 10, deleted: 1, inserted: 4}
    '[stop]': {kept: 5}
    '[stores]': {kept: 2, substituted: 1, deleted: 1, inserted: 1}
    '[strong]': {kept: 11}
    '[style]': {kept: 3}
    '[success]': {kept: 9}
    '[such]': {kept: 29, substituted: 4, deleted: 2}
    '[suffered]': {kept: 12, substituted: 1, inserted: 2}
    '[summer]': {kept: 5}
    '[support]': {kept: 9, substituted: 1}
    '[supported]': {kept: 11, substituted: 1}
    '[surface]': {kept: 2, substituted: 1}
    '[switzerland]': {kept: 8, substituted: 1}
    '[system]': {kept: 23, substituted: 1}
    '[t]': {kept: 3, substituted: 1}
    '[take]': {kept: 3, substituted: 3}
    '[taken]': {kept: 9, substituted: 2}
    '[taking]': {kept: 5, substituted: 1}
    '[tank]': {kept: 4, substituted: 1, deleted: 1}
    '[tanks]': {kept: 10}
    '[ten]': {kept: 26, inserted: 1}
    '[term]': {kept: 8, deleted: 1}
    '[terms]': {kept: 7}
    '[territories]': {kept: 6}
    '[territory]': {kept: 18}
    '[than]': {kept: 26}
    '[that]':
      kept: 136
      substituted: 13
      deleted: 8
      inserted: 1
      heard_as: {the: 4, which: 3}
    ^ [that]: {kept: 4, substituted: 1, inserted: 1}
    at [that]: {kept: 3, substituted: 2}
    '[the]':
      kept: 3369
      substituted: 165
      deleted: 446
      inserted: 62
      heard_as: {s: 11, this: 6, he: 6, they: 6, it: 5, a: 4, that: 4, one: 3, bone: 3, there: 3}
      insertions: {the: 7, in: 6, it: 5}
    ^ [the]:
      kept: 1356
      substituted: 90
      deleted: 227
      inserted: 36
      heard_as: {he: 6, they: 4, it: 3, bone: 3, this: 3}
      insertions: {in: 5, it: 4, the: 3}
    ^ [the] ?:
      kept: 653
      substituted: 53
      deleted: 145
      inserted: 16
      heard_as: {they: 3}
      insertions: {in: 3}
    ^ [the] allies: {kept: 1, substituted: 2, deleted: 2}
    ^ [the] battle: {kept: 5, inserted: 1}
    ^ [the] british: {kept: 27, deleted: 6, inserted: 1}
    ^ [the] central: {kept: 2, inserted: 1}
    ^ [the] church: {kept: 3, inserted: 2}
    ^ [the] city: {kept: 12, deleted: 1, inserted: 1}
    ^ [the] construction: {kept: 4, substituted: 1, inserted: 1}
    ^ [the] first: {kept: 54, deleted: 1}
    ^ [the] flag: {kept: 8}
    ^ [the] following: {kept: 1, deleted: 1, inserted: 1}
    ^ [the] government: {kept: 10}
    ^ [the] great: {kept: 2, inserted: 1}
    ^ [the] italians: {kept: 8}
    ^ [the] largest: {kept: 9}
    ^ [the] last: {kept: 8, substituted: 1}
    ^ [the] main: {kept: 10, inserted: 1}
    ^ [the] most: {kept: 18, deleted: 1, inserted: 1}
    ^ [the] name: {kept: 3, deleted: 1, inserted: 1}
    ^ [the] next: {kept: 2, substituted: 1, inserted: 1}
    ^ [the] president: {kept: 8}
    ^ [the] province: {kept: 1, substituted: 1, deleted: 1}
    ^ [the] romanian: {kept: 3, substituted: 1, inserted: 1}
    ^ [the] ruler: {substituted: 2, deleted: 1}
    ^ [the] russian: {kept: 2, substituted: 1, deleted: 1, inserted: 1}
    ^ [the] second: {kept: 8}
    ^ [the] state: {kept: 10}
    ^ [the] total: {kept: 10}
    ^ [the] two: {kept: 9, inserted: 1}
    ^ [the] western: {kept: 2, deleted: 2}
    after [the]: {kept: 50, substituted: 3, deleted: 3}
    after [the] victory: {substituted: 2, deleted: 1}
    all [the]: {kept: 7, deleted: 4}
    among [the]: {kept: 9}
    at [the]: {kept: 68, substituted: 2, deleted: 3}
    at [the] time: {kept: 3, substituted: 2}
    by [the]: {kept: 61, deleted: 12}
    eight [the]: {kept: 12, substituted: 1, inserted: 1}
    in [the]:
      kept: 203
      substituted: 13
      deleted: 25
      inserted: 2
      heard_as: {this: 3}
    in [the] ?: {kept: 59, substituted: 5, deleted: 11, inserted: 2}
    in [the] field: {kept: 5, substituted: 2}
    in [the] spring: {kept: 1, deleted: 4}
    including [the]: {kept: 1, deleted: 1, inserted: 1}
    is [the]: {kept: 50, substituted: 1, deleted: 1, inserted: 1}
    not [the]: {kept: 2, inserted: 1}
    of [the]: {kept: 371, substituted: 9, deleted: 32, inserted: 3}
    of [the] ?: {kept: 162, substituted: 5, deleted: 20, inserted: 3}
    of [the] first: {kept: 6, substituted: 1}
    of [the] great: {kept: 2, substituted: 1}
    on [the]: {kept: 79, substituted: 1, deleted: 9}
    only [the]: {kept: 3, deleted: 2}
    over [the]: {kept: 9}
    received [the]: {kept: 3, inserted: 1}
    result [the]: {kept: 4, substituted: 1, deleted: 2}
    since [the]: {kept: 9}
    to [the]: {kept: 81, substituted: 5, deleted: 10, inserted: 1}
    to [the] two: {kept: 3, substituted: 1, inserted: 1}
    under [the]: {kept: 10}
    was [the]: {kept: 38, deleted: 2}
    with [the]: {kept: 40, deleted: 6}
    '[their]': {kept: 55, substituted: 3, deleted: 1, inserted: 1}
    '[them]': {kept: 14}
    '[then]': {kept: 19, substituted: 2, deleted: 1, inserted: 1}
    '[there]':
      kept: 112
      substituted: 17
      deleted: 10
      inserted: 3
      heard_as: {they: 4}
    ^ [there]:
      kept: 70
      substituted: 12
      deleted: 6
      inserted: 2
      heard_as: {they: 4}
    ^ [there] have: {kept: 1, substituted: 1, deleted: 1}
    ^ [there] were:
      kept: 19
      substituted: 5
      heard_as: {they: 3}
    '[these]':
      kept: 76
      substituted: 12
      deleted: 2
      heard_as: {they: 6, this: 5}
    ^ [these]:
      kept: 37
      substituted: 12
      deleted: 2
      heard_as: {they: 6, this: 5}
    ^ [these] ?: {kept: 29, substituted: 1, deleted: 1}
    ^ [these] were:
      substituted: 4
      heard_as: {they: 3}
    of [these]: {kept: 12}
    '[they]':
      kept: 116
      substituted: 13
      deleted: 9
      inserted: 1
      heard_as: {the: 3}
    ^ [they]: {kept: 77, substituted: 7, deleted: 8, inserted: 1}
    ^ [they] were: {kept: 20, substituted: 1}
    '[third]': {kept: 13, substituted: 2}
    '[thirteen]': {kept: 14}
    '[thirty]': {kept: 73, inserted: 1}
    '[this]':
      kept: 226
      substituted: 18
      deleted: 2
      inserted: 3
      heard_as: {the: 7, it: 4}
    ^ [this]:
      kept: 143
      substituted: 11
      deleted: 1
      inserted: 1
      heard_as: {it: 4, the: 3}
    ^ [this] ?: {kept: 57, substituted: 1}
    ^ [this] is: {kept: 8, substituted: 3}
    ^ [this] was: {kept: 9, deleted: 1, inserted: 1}
    at [this]: {kept: 2, substituted: 2}
    for [this]: {kept: 8, deleted: 1}
    of [this]: {kept: 16}
    '[those]':
      kept: 17
      substituted: 6
      deleted: 1
      heard_as: {the: 3}
    ^ [those]: {kept: 3, substituted: 3, deleted: 1}
    '[thousand]':
      kept: 435
      substituted: 4
      deleted: 2
      heard_as: {point: 4}
    one [thousand]:
      kept: 330
      substituted: 3
      heard_as: {point: 3}
    one [thousand] nine: {kept: 212}
    one [thousand] six: {kept: 4, substituted: 1}
    one [thousand] two: {kept: 6, substituted: 1}
    two [thousand]: {kept: 100}
    '[three]': {kept: 111, substituted: 5, inserted: 3}
    ^ [three]: {kept: 10, substituted: 3, inserted: 2}
    the [three]: {kept: 3, substituted: 1, inserted: 1}
    '[through]':
      kept: 9
      substituted: 7
      inserted: 3
      heard_as: {with: 3}
    ^ [through]:
      kept: 3
      substituted: 3
      heard_as: {with: 3}
    ^ [through] this:
      substituted: 3
      heard_as: {with: 3}
    '[throughout]': {kept: 3, deleted: 1}
    '[thumb]': {kept: 16, substituted: 3, inserted: 1}
    '[thus]':
      kept: 30
      substituted: 10
      deleted: 1
      inserted: 1
      heard_as: {this: 6}
    ^ [thus]:
      kept: 23
      substituted: 10
      deleted: 1
      heard_as: {this: 6}
    '[time]': {kept: 32, substituted: 1, inserted: 1}
    '[times]': {kept: 5}
    '[timisoara]':
      substituted: 5
      inserted: 1
      heard_as: {timişoara: 4}
    ^ [timisoara]:
      substituted: 4
      heard_as: {timişoara: 3}
    '[to]':
      kept: 455
      substituted: 25
      deleted: 7
      inserted: 12
      heard_as: {in: 7, for: 5}
      insertions: {in: 4, for: 3}
    ^ [to]:
      kept: 7
      substituted: 5
      deleted: 1
      inserted: 6
      heard_as: {in: 3}
      insertions: {in: 4}
    ^ [to] ?:
      kept: 4
      substituted: 1
      inserted: 3
      insertions: {in: 3}
    according [to]: {kept: 26}
    was [to]: {kept: 5, substituted: 1, inserted: 1}
    were [to]: {kept: 5, substituted: 1, deleted: 1}
    '[today]': {kept: 14, substituted: 1, deleted: 4}
    '[together]': {kept: 11}
    '[too]': {kept: 5, inserted: 1}
    '[took]': {kept: 18, substituted: 1, deleted: 4, inserted: 2}
    '[top]': {kept: 4, inserted: 1}
    '[total]':
      kept: 15
      substituted: 3
      heard_as: {overall: 3}
    the [total]:
      kept: 11
      substituted: 3
      heard_as: {overall: 3}
    the [total] ?:
      kept: 5
      substituted: 3
      heard_as: {overall: 3}
    '[tour]':
      substituted: 5
      deleted: 1
      heard_as: {turk: 3}
    '[towards]': {kept: 5, substituted: 3, deleted: 1}
    '[trade]': {kept: 11, substituted: 1}
    '[tradition]': {kept: 9, inserted: 1}
    '[traditional]': {kept: 6, inserted: 1}
    '[transport]': {kept: 7, substituted: 1}
    '[transylvania]': {kept: 4}
    '[treaty]': {kept: 9}
    '[tried]': {kept: 8, inserted: 1}
    '[troops]': {kept: 18}
    '[twelve]': {kept: 20}
    '[twenty]': {kept: 103, deleted: 1, inserted: 1}
    ^ [twenty]: {kept: 1, deleted: 1, inserted: 1}
    '[two]': {kept: 301, substituted: 3, inserted: 8}
    in [two]: {kept: 57}
    of [two]: {kept: 3, substituted: 1}
    one [two]: {kept: 2, inserted: 1}
    the [two]: {kept: 24, inserted: 3}
    the [two] thousand: {kept: 7, inserted: 3}
    '[type]': {kept: 5, substituted: 1, deleted: 1}
    '[types]': {kept: 8, deleted: 1}
    '[târgu]': {kept: 8, inserted: 1}
    '[under]': {kept: 26, substituted: 3, inserted: 1}
    '[union]': {kept: 18}
    '[unit]': {kept: 7}
    '[united]': {kept: 24, substituted: 4, deleted: 4}
    the [united]: {kept: 21, substituted: 3, deleted: 4}
    the [united] kingdom: {kept: 8, substituted: 2}
    '[units]': {kept: 15, substituted: 3}
    '[university]': {kept: 9, substituted: 3}
    '[until]': {kept: 24, substituted: 1, inserted: 1}
    '[up]': {kept: 16, substituted: 1}
    '[urban]': {kept: 7, substituted: 2}
    '[us]': {kept: 18}
    '[use]': {kept: 7}
    '[used]': {kept: 24, inserted: 1}
    '[usually]': {kept: 8, inserted: 1}
    '[various]': {kept: 10}
    '[very]': {kept: 24, substituted: 3}
    ^ [very]: {kept: 1, substituted: 2}
    '[victory]': {kept: 15}
    '[view]': {kept: 4, substituted: 2}
    '[village]': {kept: 8, substituted: 1}
    '[vote]': {kept: 4, substituted: 1, inserted: 1}
    '[walls]': {kept: 3}
    '[wanted]': {kept: 7}
    '[war]': {kept: 84, substituted: 3}
    '[wars]': {kept: 5}
    '[was]':
      kept: 407
      substituted: 39
      deleted: 6
      inserted: 9
      heard_as: {has: 22, is: 7, had: 4}
      insertions: {it: 3}
    ^ [was]: {kept: 1, substituted: 1, deleted: 2}
    army [was]: {kept: 4, deleted: 1}
    but [was]: {kept: 2, inserted: 1}
    germany [was]: {kept: 3, inserted: 1}
    government [was]: {kept: 3, substituted: 2, inserted: 1}
    he [was]: {kept: 18, substituted: 5, deleted: 1}
    homosexuality [was]: {kept: 1, substituted: 2}
    system [was]: {kept: 2, substituted: 2}
    '[water]': {kept: 4}
    '[way]': {kept: 3, deleted: 1}
    '[we]': {kept: 13, deleted: 1}
    '[weapons]': {kept: 3, substituted: 1}
    '[weeks]': {kept: 10}
    '[well]': {kept: 14, substituted: 1, deleted: 1}
    '[were]':
      kept: 194
      substituted: 8
      deleted: 6
      inserted: 14
      heard_as: {are: 3}
      insertions: {have: 11}
    forces [were]: {kept: 4, deleted: 1}
    there [were]: {kept: 26, inserted: 2}
    there [were] ?: {kept: 4, inserted: 2}
    '[west]': {kept: 3}
    '[western]': {kept: 9, substituted: 1, deleted: 1}
    '[what]': {kept: 9, inserted: 1}
    '[when]': {kept: 27, deleted: 1}
    '[where]': {kept: 17, inserted: 1}
    '[which]': {kept: 50, substituted: 5, deleted: 3, inserted: 1}
    ^ [which]: {kept: 2, substituted: 2}
    '[while]': {kept: 12, substituted: 2, deleted: 1}
    '[who]':
      kept: 23
      substituted: 3
      deleted: 1
      inserted: 1
      heard_as: {which: 3}
    '[whole]': {kept: 8}
    '[will]': {kept: 27, substituted: 1}
    '[with]': {kept: 149, substituted: 9, deleted: 11, inserted: 4}
    ^ [with]: {kept: 20, substituted: 1, deleted: 1, inserted: 3}
    ^ [with] ?: {kept: 2, inserted: 2}
    ^ [with] the: {kept: 9, deleted: 1}
    as [with]: {kept: 1, substituted: 2}
    '[within]':
      kept: 8
      substituted: 3
      deleted: 1
      heard_as: {in: 3}
    ^ [within]:
      kept: 1
      substituted: 3
      deleted: 1
      heard_as: {in: 3}
    '[without]': {kept: 14, substituted: 2}
    '[women]': {kept: 11}
    '[won]': {kept: 7, substituted: 2, inserted: 1}
    '[work]': {kept: 9, substituted: 1, inserted: 1}
    '[worked]': {kept: 3, inserted: 1}
    '[workers]': {kept: 6, substituted: 1, inserted: 1}
    '[works]':
      kept: 2
      substituted: 5
      heard_as: {work: 3}
    '[world]': {kept: 34, substituted: 1, inserted: 4}
    the [world]: {kept: 18, substituted: 1, inserted: 1}
    the [world] s: {kept: 3, substituted: 1, inserted: 1}
    '[would]': {kept: 34, substituted: 4, deleted: 1, inserted: 2}
    '[written]': {kept: 2, substituted: 1, deleted: 1, inserted: 1}
    '[year]': {kept: 19, deleted: 1}
    '[years]': {kept: 22}
    '[you]': {kept: 5, substituted: 5, deleted: 2}
    if [you]: {kept: 3}
    '[young]': {kept: 11, substituted: 2, inserted: 1}
    '[zero]': {kept: 38, deleted: 1}
    '[zola]': {kept: 18, substituted: 2, inserted: 1}
  kept:
    '[$]':
      kept: 3639
      inserted: 278
      insertions: {of: 40, in: 16, s: 11, to: 7, it: 6, 'on': 6, was: 6, the: 6, is: 4, were: 4, being: 4,
        as: 3, from: 3, purposes: 3, are: 3, them: 3}
    as [$]: {kept: 1, inserted: 3}
    capital [$]: {kept: 2, inserted: 2}
    conditions [$]: {kept: 4, inserted: 2}
    constitution [$]: {kept: 4, inserted: 3}
    county [$]: {kept: 2, inserted: 3}
    europe [$]: {kept: 26}
    forces [$]: {kept: 9, inserted: 3}
    is [$]: {kept: 1, inserted: 2}
    nations [$]: {kept: 1, inserted: 3}
    nine [$]: {kept: 21}
    no [$]: {kept: 4, inserted: 3}
    republic [$]: {kept: 8, inserted: 3}
    s [$]: {kept: 5, inserted: 2}
    superiority [$]: {kept: 3, inserted: 2}
    to [$]: {kept: 3, inserted: 2}
    was [$]: {kept: 1, inserted: 2}
    '[*]':
      kept: 36806
      substituted: 7237
      deleted: 3094
      inserted: 2409
      heard_as: {the: 171, in: 169, of: 114, to: 91, a: 66, 'on': 60, has: 59, it: 55, is: 52, for: 47,
        at: 46, by: 44, its: 41, with: 38, that: 36, have: 35, from: 34, which: 33, were: 32, an: 32,
        was: 28, and: 27, one: 26, are: 23, as: 21, around: 21, into: 20, had: 20, s: 19, time: 18, centre: 18,
        their: 16, people: 16, uk: 16, shall: 15, point: 15, started: 14, bip: 13, great: 13, they: 13,
        more: 13, since: 13, be: 12, approximately: 12, defence: 12, us: 12, made: 11, this: 11, roma: 11,
        may: 11, large: 11, organised: 11, 'no': 11, town: 11, because: 10, bombardments: 10, aeroplanes: 10,
        armoured: 10, age: 10, roman: 10, tonnes: 10, favour: 10, hunting: 10, saint: 9, stop: 9, vessels: 9,
        hundred: 9, organisation: 9, there: 9, part: 9, linked: 9, government: 9, even: 9, german: 9,
        theatre: 8, metres: 8, romanian: 8, will: 8, king: 8, brus: 8, house: 8, he: 8, adoption: 8, joint: 8,
        fight: 7, basis: 7, through: 7, between: 7, city: 7, during: 7, very: 7, other: 7, unit: 7, struggle: 7,
        who: 7, major: 7, work: 7, force: 7, power: 7, centres: 7, particular: 7, division: 7, mountains: 6,
        injured: 6, raised: 6, up: 6, after: 6, galats: 6, constantinopoly: 6, when: 6, land: 6, some: 6,
        post: 6, greatest: 6, kilometres: 6, then: 6, timişoara: 6, referred: 6, fifty: 6, first: 6, second: 6,
        against: 6, twenty: 6, largest: 6, battle: 6, armour: 6, neighbouring: 6, beginning: 5, i: 5,
        de: 5, or: 5, mothers: 5, wool: 5, magic: 5, favourable: 5, members: 5, due: 5, country: 5, otoman: 5,
        whole: 5, ringe: 5, make: 5, totally: 5, take: 5, within: 5, reasons: 5, organisations: 5, wales: 5,
        nine: 5, organise: 5, all: 5, increased: 5, civilisation: 5, parts: 5, alliance: 5, head: 5, recognised: 5,
        exposed: 5, masters: 5, been: 5, seen: 5, objectives: 5, secondary: 5, thousand: 5, vessel: 5,
        history: 5, following: 5, having: 5, honour: 5, also: 5, units: 5, subsequently: 5, we: 5, section: 5,
        prizes: 4, years: 4, close: 4, kind: 4, brought: 4, loss: 4, life: 4, operating: 4, year: 4, across: 4,
        different: 4, led: 4, labour: 4, characterised: 4, divided: 4, construction: 4, banking: 4, four: 4,
        travelling: 4, eighty: 4, two: 4, noble: 4, training: 4, high: 4, together: 4, number: 4, particularly: 4,
        merely: 4, not: 4, whom: 4, would: 4, get: 4, over: 4, managed: 4, moved: 4, hard: 4, struggles: 4,
        changes: 4, under: 4, municipalities: 4, about: 4, most: 4, craiovei: 4, jewish: 4, shores: 4,
        plants: 4, come: 4, arts: 4, area: 4, end: 4, higher: 4, increasing: 4, greenhouses: 4, state: 4,
        greek: 4, release: 4, western: 4, army: 4, three: 4, can: 4, pride: 4, her: 4, thought: 4, forces: 4,
        cut: 4, working: 4, europe: 4, child: 4, achieve: 4, bridges: 4, sides: 4, coming: 4, fighting: 4,
        latest: 4, via: 4, only: 4, settlements: 4, set: 4, master: 4, won: 4, sick: 4, side: 4, business: 4,
        sportspeople: 4, left: 4, antarctic: 4, coastline: 4, withdraw: 4, vote: 4, numerous: 4, aircraft: 4,
        fleet: 3, lives: 3, located: 3, usa: 3, light: 3, d: 3, established: 3, mass: 3, coast: 3, primary: 3,
        jews: 3, conduct: 3, bad: 3, spouses: 3, passion: 3, backwards: 3, thus: 3, courses: 3, historic: 3,
        sf: 3, habsburg: 3, criteria: 3, name: 3, increase: 3, school: 3, extends: 3, uprising: 3, match: 3,
        counter: 3, supported: 3, main: 3, headquarters: 3, keyboard: 3, east: 3, ordered: 3, good: 3,
        core: 3, cross: 3, market: 3, tips: 3, views: 3, health: 3, north: 3, dostoievski: 3, further: 3,
        channels: 3, non: 3, enemy: 3, represented: 3, municipality: 3, regarded: 3, crop: 3, arrived: 3,
        deployed: 3, final: 3, programme: 3, countries: 3, south: 3, headed: 3, themes: 3, leaves: 3,
        greater: 3, mare: 3, hunt: 3, kept: 3, day: 3, constructed: 3, height: 3, resulted: 3, resist: 3,
        war: 3, producing: 3, making: 3, region: 3, seventy: 3, home: 3, targeted: 3, numbers: 3, withdrawal: 3,
        towards: 3, cope: 3, capital: 3, laid: 3, fall: 3, illumination: 3, territory: 3, such: 3, barrel: 3,
        rejected: 3, french: 3, living: 3, achieved: 3, just: 3, bridge: 3, ia: 3, bucharest: 3, architecture: 3,
        called: 3, gaming: 3, moldovan: 3, wave: 3, crossed: 3, armed: 3, murder: 3, change: 3, carried: 3,
        way: 3, tests: 3, enter: 3, politics: 3, ban: 3, bizantin: 3, strike: 3, done: 3, comers: 3, negatives: 3,
        wind: 3, prisoners: 3, show: 3, near: 3, general: 3, legal: 3, mobilisation: 3, his: 3, holiday: 3,
        air: 3, met: 3, operate: 3, teacher: 3, place: 3, break: 3, muzical: 3, learning: 3, heads: 3,
        valuable: 3, homes: 3, grain: 3, adopted: 3, clean: 3, single: 3, thanks: 3, excluded: 3, equipment: 3,
        netherlands: 3, being: 3, mobilised: 3, boysters: 3, driven: 3, specialised: 3, thinking: 3, big: 3,
        move: 3, given: 3, chestnut: 3, domestic: 3, taken: 3, until: 3, heart: 3, colour: 3, lasting: 3,
        orthodox: 3, aviation: 3, phase: 3, zeal: 3, votes: 3, those: 3, sec: 3, another: 3, every: 3,
        rather: 3, starts: 3, alexander: 3, bombing: 3, company: 3, reached: 3, found: 3, use: 3, standing: 3,
        clouds: 3, effect: 3, borderline: 3, turk: 3, revolutions: 3, various: 3, picture: 3, acts: 3,
        became: 3, genuine: 3, queen: 3, basic: 3, contest: 3, immersed: 3, southern: 3, nature: 3, lead: 3,
        bone: 3, others: 3}
      insertions: {the: 334, of: 159, in: 76, has: 67, to: 52, have: 46, were: 45, a: 39, it: 38, s: 34,
        is: 34, and: 32, for: 28, by: 25, with: 23, 'on': 21, that: 20, as: 19, hundred: 17, are: 17,
        shall: 16, was: 15, at: 15, from: 15, they: 14, î: 14, point: 13, had: 13, been: 13, one: 13,
        also: 13, zero: 13, which: 11, an: 11, up: 11, being: 11, i: 10, people: 9, be: 8, non: 7, their: 7,
        into: 7, city: 6, however: 6, may: 6, he: 6, side: 5, carried: 5, would: 5, deal: 5, made: 5,
        editura: 4, put: 4, not: 4, about: 4, who: 4, today: 4, or: 4, french: 4, we: 4, together: 4,
        eur: 4, there: 4, usd: 4, end: 4, too: 4, more: 4, army: 3, life: 3, widely: 3, then: 3, d: 3,
        left: 3, will: 3, some: 3, trade: 3, land: 3, same: 3, language: 3, possible: 3, lower: 3, take: 3,
        even: 3, per: 3, among: 3, east: 3, his: 3, themselves: 3, hungarian: 3, three: 3, society: 3,
        multi: 3, face: 3, back: 3, well: 3, over: 3, instead: 3, under: 3, having: 3, its: 3, local: 3,
        out: 3, nine: 3, she: 3, place: 3, year: 3, science: 3}
    '[?]':
      kept: 8702
      substituted: 3902
      deleted: 730
      inserted: 979
      heard_as: {the: 52, is: 15, a: 12, are: 11, tonnes: 10, favour: 10, bip: 9, in: 9, of: 9, organisation: 9,
        linked: 9, metres: 8, great: 8, made: 8, be: 8, were: 7, basis: 7, house: 7, have: 7, centres: 7,
        injured: 6, constantinopoly: 6, with: 6, kilometres: 6, large: 6, had: 6, to: 6, neighbouring: 6,
        time: 5, wool: 5, magic: 5, favourable: 5, members: 5, ringe: 5, very: 5, reasons: 5, adoption: 5,
        shall: 5, has: 5, increased: 5, civilisation: 5, was: 5, parts: 5, which: 5, head: 5, force: 5,
        objectives: 5, at: 5, history: 5, armour: 5, honour: 5, units: 5, section: 5, mothers: 4, brought: 4,
        raised: 4, labour: 4, characterised: 4, travelling: 4, noble: 4, roma: 4, part: 4, organisations: 4,
        managed: 4, moved: 4, changes: 4, municipalities: 4, organise: 4, it: 4, shores: 4, increasing: 4,
        greenhouses: 4, exposed: 4, release: 4, pride: 4, battle: 4, cut: 4, recognised: 4, bridges: 4,
        vessel: 4, city: 4, for: 4, german: 4, 'on': 4, s: 4, and: 4, won: 4, masters: 4, sportspeople: 4,
        antarctic: 4, joint: 4, withdraw: 4, vote: 4, prizes: 3, light: 3, d: 3, bad: 3, passion: 3, fight: 3,
        courses: 3, people: 3, habsburg: 3, due: 3, criteria: 3, country: 3, increase: 3, extends: 3,
        uprising: 3, counter: 3, keyboard: 3, land: 3, make: 3, market: 3, tips: 3, views: 3, training: 3,
        health: 3, channels: 3, post: 3, one: 3, enemy: 3, programme: 3, nine: 3, themes: 3, age: 3, plants: 3,
        withdrawal: 3, more: 3, fall: 3, end: 3, illumination: 3, higher: 3, barrel: 3, ia: 3, beginning: 3,
        first: 3, called: 3, gaming: 3, power: 3, murder: 3, seen: 3, way: 3, tests: 3, comers: 3, negatives: 3,
        prisoners: 3, holiday: 3, operate: 3, achieve: 3, even: 3, learning: 3, heads: 3, valuable: 3,
        grain: 3, adopted: 3, state: 3, excluded: 3, mobilised: 3, boysters: 3, driven: 3, specialised: 3,
        thinking: 3, given: 3, colour: 3, starts: 3, alexander: 3, sick: 3, found: 3, clouds: 3, borderline: 3,
        acts: 3, other: 3, genuine: 3, immersed: 3, nature: 3, there: 3}
      insertions: {the: 199, of: 59, has: 31, in: 27, were: 21, is: 19, to: 18, a: 15, s: 11, have: 10,
        are: 9, was: 8, by: 8, for: 8, non: 7, i: 7, be: 7, shall: 6, 'on': 6, their: 6, they: 6, it: 6,
        being: 6, been: 5, and: 5, deal: 5, an: 5, at: 5, editura: 4, as: 4, had: 4, which: 4, carried: 4,
        with: 4, that: 4, or: 3, however: 3, his: 3, hungarian: 3, multi: 3, end: 3, people: 3, more: 3}
    a [?]:
      kept: 355
      substituted: 145
      deleted: 23
      inserted: 20
      heard_as: {great: 5}
    a [?] $: {kept: 20, substituted: 5}
    a [?] army: {kept: 5}
    a [?] for: {kept: 8, substituted: 1, inserted: 1}
    a [?] with: {kept: 3, substituted: 3, deleted: 2, inserted: 1}
    after [?]: {kept: 5, substituted: 5, inserted: 7}
    after [?] the: {inserted: 3}
    against [?]: {kept: 9, substituted: 2}
    all [?]: {kept: 18, substituted: 6, inserted: 4}
    almost [?]: {kept: 4, substituted: 3, deleted: 2}
    also [?]: {kept: 24, substituted: 19, deleted: 5, inserted: 2}
    also [?] $: {kept: 1, substituted: 1, inserted: 1}
    also [?] ?: {kept: 2, substituted: 6, deleted: 1}
    also [?] by: {substituted: 3, deleted: 1}
    also [?] for: {kept: 4}
    an [?]: {kept: 81, substituted: 13, inserted: 1}
    and [?]:
      kept: 607
      substituted: 305
      deleted: 35
      inserted: 68
      heard_as: {the: 6}
      insertions: {the: 18, to: 4, has: 3}
    and [?] $:
      kept: 122
      substituted: 63
      deleted: 1
      inserted: 14
      insertions: {the: 3}
    and [?] ?:
      kept: 189
      substituted: 68
      deleted: 15
      inserted: 16
      insertions: {the: 5}
    and [?] a: {kept: 1, substituted: 4, deleted: 1, inserted: 1}
    and [?] and: {kept: 11, substituted: 9, inserted: 3}
    and [?] are: {kept: 6, substituted: 9, inserted: 1}
    and [?] at: {kept: 2, substituted: 2, deleted: 1}
    and [?] being: {kept: 3, inserted: 1}
    and [?] between: {substituted: 3}
    and [?] by: {kept: 6, substituted: 6}
    and [?] education: {kept: 4}
    and [?] for: {kept: 7, substituted: 2, deleted: 2, inserted: 1}
    and [?] from: {kept: 2, substituted: 1, inserted: 2}
    and [?] had: {kept: 5}
    and [?] is: {kept: 10, substituted: 1}
    and [?] it: {kept: 1, substituted: 5, inserted: 1}
    and [?] on: {kept: 9, substituted: 1}
    and [?] such: {kept: 1, substituted: 2, deleted: 1}
    and [?] the: {kept: 24, substituted: 13, deleted: 4, inserted: 3}
    and [?] to: {kept: 18, substituted: 7, deleted: 2}
    and [?] with: {kept: 9, substituted: 5}
    another [?]: {kept: 7, substituted: 5}
    any [?]: {kept: 13, substituted: 5}
    apollo [?]: {kept: 2, deleted: 1}
    april [?]: {kept: 1, deleted: 2}
    are [?]: {kept: 59, substituted: 27, deleted: 3, inserted: 7}
    are [?] ?: {kept: 20, substituted: 2, deleted: 1, inserted: 2}
    are [?] by: {kept: 4, substituted: 6, deleted: 1, inserted: 1}
    are [?] to: {kept: 2, substituted: 5, inserted: 1}
    art [?]: {kept: 1, deleted: 3}
    artificial [?]: {kept: 4}
    artistic [?]: {kept: 2, deleted: 2}
    as [?]: {kept: 33, substituted: 14, deleted: 2, inserted: 7}
    as [?] $: {kept: 6, substituted: 3}
    as [?] ?: {kept: 9, substituted: 7, inserted: 5}
    asia [?]: {substituted: 3}
    at [?]:
      kept: 14
      substituted: 2
      inserted: 4
      insertions: {the: 3}
    attacked [?]: {kept: 4}
    august [?]: {kept: 2, deleted: 4}
    baltic [?]: {kept: 2, deleted: 1}
    barley [?]: {kept: 3, inserted: 1}
    be [?]: {kept: 60, substituted: 21, deleted: 2, inserted: 4}
    be [?] $: {kept: 7, substituted: 6, inserted: 2}
    be [?] ?: {kept: 9, substituted: 1, deleted: 2}
    be [?] and: {kept: 5}
    be [?] with: {kept: 3, inserted: 1}
    become [?]: {kept: 4, inserted: 1}
    been [?]: {kept: 20, substituted: 12}
    before [?]: {kept: 3, inserted: 2}
    being [?]: {kept: 15, substituted: 3}
    between [?]:
      kept: 13
      substituted: 7
      inserted: 3
      insertions: {the: 3}
    between [?] and:
      kept: 9
      substituted: 3
      inserted: 3
      insertions: {the: 3}
    black [?]: {kept: 3, substituted: 4}
    blood [?]: {kept: 5}
    british [?]: {kept: 15, substituted: 10, inserted: 2}
    building [?]: {kept: 1, substituted: 3, deleted: 1}
    building [?] in: {substituted: 3}
    by [?]:
      kept: 112
      substituted: 36
      deleted: 6
      inserted: 18
      heard_as: {the: 3}
      insertions: {the: 17}
    by [?] $:
      kept: 12
      substituted: 4
      deleted: 1
      inserted: 3
      insertions: {the: 3}
    by [?] ?:
      kept: 46
      substituted: 10
      deleted: 4
      inserted: 8
      insertions: {the: 7}
    by [?] of: {kept: 1, substituted: 3, deleted: 1}
    by [?] the: {kept: 6, substituted: 6}
    called [?]: {kept: 6, substituted: 6, deleted: 1, inserted: 2}
    can [?]: {kept: 16, substituted: 4, deleted: 3, inserted: 1}
    central [?]: {kept: 9, substituted: 3}
    century [?]: {kept: 1, substituted: 2, deleted: 1}
    certain [?]: {kept: 10, substituted: 2, deleted: 1}
    chinese [?]: {substituted: 3}
    christian [?]: {kept: 3, substituted: 5, deleted: 1}
    church [?]: {kept: 4, substituted: 2, deleted: 2, inserted: 1}
    civil [?]: {kept: 4}
    close [?]: {kept: 3, deleted: 1}
    command [?]: {kept: 1, inserted: 2}
    common [?]: {kept: 1, substituted: 3, inserted: 1}
    conquered [?]: {kept: 3, inserted: 1}
    considered [?]: {kept: 3, substituted: 3, deleted: 1, inserted: 2}
    costa [?]: {kept: 4}
    could [?]: {kept: 15, substituted: 1, inserted: 1}
    country [?]: {kept: 4, inserted: 3}
    critical [?]: {substituted: 2, inserted: 1}
    cultural [?]: {kept: 14, substituted: 2, deleted: 1}
    day [?]: {kept: 2, inserted: 1}
    de [?]: {kept: 10}
    death [?]: {kept: 1, deleted: 1, inserted: 2}
    despite [?]: {kept: 2, inserted: 1}
    disk [?]:
      kept: 3
      substituted: 3
      inserted: 1
      heard_as: {units: 3}
    documents [?]: {kept: 2, deleted: 1}
    domestic [?]: {kept: 1, deleted: 1, inserted: 1}
    dose [?]: {kept: 3, deleted: 1}
    dreyfus [?]: {kept: 2, substituted: 2, deleted: 4, inserted: 2}
    dreyfus [?] $: {substituted: 1, inserted: 2}
    during [?]: {substituted: 2, inserted: 1}
    dutch [?]: {kept: 1, substituted: 3, inserted: 1}
    early [?]: {kept: 2, inserted: 1}
    economic [?]: {kept: 8, substituted: 1, deleted: 1}
    eight [?]: {kept: 17, substituted: 6, deleted: 3, inserted: 1}
    eight [?] ?: {kept: 7, substituted: 1}
    eighteen [?]: {kept: 4, substituted: 2, deleted: 1, inserted: 2}
    eighty [?]: {kept: 1, substituted: 3}
    el [?]: {kept: 5}
    elected [?]: {substituted: 1, inserted: 2}
    electoral [?]: {kept: 5}
    elephant [?]: {kept: 2, inserted: 2}
    elephants [?]: {kept: 1, substituted: 2, deleted: 1}
    eleven [?]: {kept: 5, substituted: 2, deleted: 2}
    empire [?]: {kept: 3, substituted: 3, inserted: 3}
    end [?]: {kept: 2, inserted: 2}
    english [?]: {kept: 3, inserted: 1}
    even [?]: {kept: 4, substituted: 5, deleted: 1}
    exchange [?]: {kept: 2, inserted: 1}
    fall [?]: {kept: 4}
    federal [?]: {kept: 2, deleted: 1}
    fifteen [?]: {kept: 5}
    fifty [?]: {kept: 11, substituted: 1, deleted: 3}
    financial [?]: {kept: 1, substituted: 3}
    first [?]: {kept: 22, substituted: 11, deleted: 2, inserted: 2}
    first [?] ?: {kept: 8, inserted: 1}
    first [?] in: {substituted: 3}
    first [?] to: {substituted: 3}
    five [?]: {kept: 19, substituted: 7, deleted: 4, inserted: 4}
    five [?] ?: {kept: 7, substituted: 1, deleted: 2}
    flat [?]: {kept: 1, deleted: 2}
    floral [?]:
      kept: 1
      substituted: 3
      heard_as: {reasons: 3}
    for [?]: {kept: 41, substituted: 27, deleted: 2, inserted: 4}
    for [?] ?: {kept: 11, substituted: 10, deleted: 1}
    for [?] in: {substituted: 3}
    forces [?]: {kept: 2, substituted: 5, deleted: 1, inserted: 5}
    forces [?] in: {kept: 1, deleted: 1, inserted: 1}
    foreign [?]: {kept: 1, substituted: 4}
    former [?]: {kept: 3, substituted: 3, deleted: 1, inserted: 2}
    four [?]: {kept: 25, substituted: 13, deleted: 5, inserted: 5}
    four [?] ?: {kept: 4, substituted: 7, deleted: 1, inserted: 2}
    friends [?]: {kept: 1, inserted: 2}
    from [?]: {kept: 47, substituted: 10, inserted: 6}
    from [?] and: {kept: 2, substituted: 1, inserted: 2}
    from [?] to: {kept: 6, substituted: 3}
    full [?]: {kept: 2, deleted: 1}
    general [?]: {kept: 15, substituted: 3}
    german [?]: {kept: 20, substituted: 13, inserted: 2}
    gheorghe [?]: {kept: 5}
    grand [?]: {kept: 4}
    had [?]: {kept: 18, substituted: 15, inserted: 1}
    had [?] $: {kept: 2, inserted: 1}
    had [?] ?: {kept: 2, substituted: 6}
    had [?] that: {kept: 3}
    half [?]: {kept: 1, inserted: 2}
    has [?]: {kept: 8, substituted: 3, deleted: 3, inserted: 2}
    head [?]: {deleted: 3}
    health [?]: {kept: 6, deleted: 1, inserted: 1}
    her [?]: {kept: 2, inserted: 1}
    high [?]: {kept: 8, substituted: 4, deleted: 2}
    historical [?]: {kept: 10}
    hitler [?]: {substituted: 1, deleted: 1, inserted: 1}
    holy [?]: {kept: 1, deleted: 1, inserted: 1}
    human [?]: {kept: 7, substituted: 5}
    hundred [?]: {kept: 13, substituted: 14, inserted: 2}
    hundred [?] and: {kept: 3}
    hurricane [?]: {deleted: 2, inserted: 1}
    in [?]:
      kept: 215
      substituted: 69
      deleted: 11
      inserted: 31
      heard_as: {favour: 10, constantinopoly: 3, the: 3}
      insertions: {the: 25}
    in [?] $:
      kept: 46
      substituted: 14
      inserted: 11
      insertions: {the: 9}
    in [?] ?:
      kept: 49
      substituted: 17
      deleted: 6
      inserted: 11
      insertions: {the: 9}
    in [?] and: {kept: 20, substituted: 7}
    in [?] of:
      kept: 4
      substituted: 9
      deleted: 1
      heard_as: {favour: 8}
    in [?] s: {kept: 2, deleted: 1}
    in [?] the: {kept: 6, deleted: 1}
    inch [?]: {substituted: 1, deleted: 1, inserted: 1}
    infantry [?]: {kept: 2, substituted: 2, deleted: 2}
    into [?]: {kept: 12, substituted: 4}
    iron [?]: {kept: 3, deleted: 1}
    is [?]:
      kept: 110
      substituted: 51
      deleted: 3
      inserted: 12
      insertions: {the: 3}
    is [?] $: {kept: 10, substituted: 9, inserted: 3}
    is [?] and: {kept: 5, substituted: 5, inserted: 2}
    is [?] as: {kept: 5}
    is [?] in: {kept: 5, substituted: 1, deleted: 1}
    is [?] it: {kept: 3, inserted: 1}
    it [?]: {kept: 7, substituted: 5, inserted: 2}
    it [?] to: {kept: 3}
    italian [?]: {kept: 13, substituted: 2}
    its [?]: {kept: 29, substituted: 9, inserted: 1}
    its [?] to: {kept: 2, inserted: 1}
    jackson [?]: {kept: 1, substituted: 2, deleted: 2, inserted: 2}
    january [?]: {deleted: 3}
    july [?]: {deleted: 5}
    kafka [?]:
      kept: 2
      substituted: 1
      inserted: 3
      insertions: {is: 3}
    kafka [?] ?:
      inserted: 3
      insertions: {is: 3}
    l [?]: {kept: 6, deleted: 1}
    land [?]: {kept: 5, inserted: 1}
    large [?]: {kept: 10, substituted: 2, deleted: 3, inserted: 1}
    large [?] ?: {kept: 2, deleted: 2}
    largest [?]: {kept: 10, substituted: 1}
    last [?]: {kept: 6, substituted: 3, deleted: 2, inserted: 1}
    last [?] ?: {kept: 2, inserted: 1}
    later [?]: {kept: 3, substituted: 2, inserted: 2}
    lecca [?]: {kept: 2, substituted: 2, inserted: 2}
    less [?]: {kept: 9, substituted: 1, deleted: 1}
    life [?]: {kept: 4, deleted: 1, inserted: 1}
    living [?]: {kept: 2, inserted: 1}
    local [?]: {kept: 11, substituted: 2, deleted: 3}
    local [?] ?: {kept: 1, deleted: 2}
    lord [?]: {kept: 3, deleted: 1}
    mainly [?]: {kept: 1, substituted: 2, deleted: 1}
    major [?]: {kept: 9, substituted: 1}
    make [?]: {kept: 2, inserted: 1}
    many [?]: {kept: 10, substituted: 10, deleted: 3}
    many [?] and: {substituted: 4, deleted: 1}
    market [?]: {kept: 4}
    maximum [?]: {kept: 4}
    may [?]: {kept: 6, deleted: 3}
    military [?]: {kept: 22, substituted: 15}
    million [?]: {kept: 8, substituted: 10, deleted: 2, inserted: 1}
    million [?] ?: {kept: 3}
    million [?] in: {substituted: 4}
    ming [?]: {deleted: 3}
    mircea [?]: {kept: 2, deleted: 1, inserted: 1}
    mm [?]: {kept: 2, substituted: 1, deleted: 3}
    moldova [?]: {kept: 1, substituted: 3}
    moral [?]: {kept: 4}
    more [?]: {kept: 24, substituted: 12, deleted: 1, inserted: 2}
    more [?] and: {kept: 1, substituted: 4}
    muslim [?]: {kept: 2, inserted: 1}
    national [?]: {kept: 23, substituted: 2, deleted: 1}
    nazi [?]: {kept: 3, inserted: 1}
    near [?]: {kept: 6}
    needed [?]: {kept: 1, inserted: 2}
    never [?]: {kept: 1, substituted: 7, inserted: 2}
    never [?] $: {substituted: 1, inserted: 2}
    new [?]: {kept: 33, substituted: 9, deleted: 2}
    new [?] ?: {kept: 6}
    nicolae [?]: {kept: 4, substituted: 6}
    north [?]: {kept: 7}
    northern [?]: {kept: 1, substituted: 3}
    not [?]: {kept: 53, substituted: 29, deleted: 7, inserted: 12}
    not [?] on: {kept: 1, substituted: 3}
    november [?]: {kept: 1, deleted: 2}
    occupied [?]: {kept: 5}
    of [?]:
      kept: 389
      substituted: 198
      deleted: 26
      inserted: 63
      heard_as: {the: 17, constantinopoly: 3}
      insertions: {the: 37}
    of [?] $:
      kept: 68
      substituted: 39
      deleted: 1
      inserted: 15
      insertions: {the: 13}
    of [?] ?:
      kept: 98
      substituted: 41
      deleted: 11
      inserted: 13
      heard_as: {the: 8}
      insertions: {the: 8}
    of [?] a: {kept: 4, inserted: 1}
    of [?] and:
      kept: 43
      substituted: 24
      inserted: 9
      insertions: {the: 3}
    of [?] in:
      kept: 16
      substituted: 7
      deleted: 4
      inserted: 5
      insertions: {the: 3}
    of [?] of: {kept: 13, substituted: 5}
    of [?] on: {kept: 2, substituted: 2, inserted: 2}
    of [?] over: {kept: 1, deleted: 1, inserted: 1}
    of [?] some: {kept: 1, inserted: 2}
    of [?] the: {kept: 9, substituted: 9, deleted: 2, inserted: 1}
    of [?] was: {kept: 10, substituted: 4, deleted: 1}
    of [?] were: {kept: 5, substituted: 1, deleted: 1}
    of [?] which: {kept: 3, inserted: 1}
    often [?]: {kept: 9, substituted: 5}
    old [?]: {kept: 2, substituted: 3, deleted: 1, inserted: 1}
    on [?]:
      kept: 18
      substituted: 14
      inserted: 11
      heard_as: {the: 3}
      insertions: {the: 9}
    on [?] ?:
      kept: 3
      substituted: 8
      inserted: 8
      heard_as: {the: 3}
      insertions: {the: 7}
    only [?]: {kept: 6, substituted: 4, deleted: 1, inserted: 5}
    operation [?]: {kept: 3, substituted: 1, deleted: 2}
    or [?]:
      kept: 75
      substituted: 41
      deleted: 8
      inserted: 10
      insertions: {the: 3}
    or [?] $: {kept: 13, substituted: 7, inserted: 5}
    or [?] ?: {kept: 30, substituted: 13, deleted: 3, inserted: 1}
    or [?] and: {kept: 3, substituted: 4}
    or [?] in: {kept: 3, substituted: 1, deleted: 2, inserted: 1}
    or [?] the: {substituted: 3}
    or [?] were: {kept: 2, inserted: 1}
    orthodox [?]: {kept: 8, substituted: 1}
    other [?]: {kept: 31, substituted: 9, inserted: 2}
    outside [?]: {substituted: 1, deleted: 1, inserted: 1}
    over [?]: {kept: 1, substituted: 3, inserted: 1}
    peace [?]: {kept: 5, substituted: 1, inserted: 2}
    people [?]: {kept: 1, substituted: 4, deleted: 2, inserted: 2}
    per [?]: {kept: 6}
    permanent [?]: {kept: 4}
    permanently [?]: {kept: 4}
    personal [?]: {kept: 4, deleted: 1}
    pietroasa [?]: {deleted: 3}
    planet [?]: {kept: 2, inserted: 1}
    plevna [?]: {substituted: 1, deleted: 1, inserted: 1}
    polish [?]: {kept: 1, substituted: 2, deleted: 1}
    popular [?]: {kept: 8, substituted: 1, inserted: 1}
    population [?]: {kept: 8, substituted: 1, deleted: 1, inserted: 3}
    possible [?]: {kept: 4}
    private [?]: {kept: 4}
    produced [?]: {substituted: 2, inserted: 1}
    production [?]: {kept: 5, deleted: 1, inserted: 1}
    propaganda [?]: {kept: 3, deleted: 1, inserted: 1}
    put [?]: {kept: 2, deleted: 1}
    quite [?]: {kept: 3, substituted: 4}
    received [?]: {kept: 2, inserted: 1}
    region [?]: {substituted: 3, inserted: 1}
    relatively [?]: {kept: 4}
    religious [?]: {kept: 8, substituted: 2}
    remained [?]: {kept: 11, substituted: 2, inserted: 3}
    right [?]: {kept: 3, inserted: 1}
    romania [?]: {kept: 1, substituted: 2, inserted: 1}
    romanian [?]: {kept: 6, substituted: 4, deleted: 1, inserted: 1}
    romanian [?] $: {substituted: 3}
    rome [?]: {substituted: 1, inserted: 2}
    s [?]: {kept: 45, substituted: 17, deleted: 4}
    s [?] $: {kept: 12, substituted: 9}
    s [?] to: {kept: 8}
    same [?]: {kept: 11, substituted: 3, inserted: 1}
    same [?] as: {kept: 1, substituted: 2}
    second [?]: {kept: 3, inserted: 3}
    sector [?]: {kept: 2, inserted: 1}
    september [?]: {deleted: 4}
    seven [?]: {kept: 14, substituted: 7, inserted: 1}
    seven [?] $: {kept: 4}
    seventeen [?]: {kept: 4}
    several [?]: {kept: 13, substituted: 11}
    side [?]: {substituted: 1, deleted: 2}
    significant [?]: {kept: 5, deleted: 1}
    silk [?]: {kept: 2, inserted: 1}
    simply [?]: {kept: 2, inserted: 1}
    six [?]: {kept: 12, substituted: 14, deleted: 2}
    sixty [?]: {kept: 12, substituted: 2}
    small [?]: {kept: 8, substituted: 1, deleted: 2, inserted: 3}
    snow [?]: {kept: 2, deleted: 1}
    soil [?]: {kept: 3, inserted: 1}
    son [?]: {kept: 2, substituted: 1, inserted: 2}
    south [?]: {kept: 6}
    state [?]: {kept: 8, substituted: 2}
    still [?]: {kept: 2, substituted: 5, inserted: 1}
    students [?]: {kept: 1, deleted: 1, inserted: 1}
    suffered [?]: {kept: 1, substituted: 2, deleted: 1}
    support [?]: {substituted: 1, deleted: 1, inserted: 2}
    system [?]: {kept: 4, substituted: 1, inserted: 2}
    tank [?]: {kept: 4}
    term [?]: {kept: 3, deleted: 1, inserted: 1}
    territorial [?]: {kept: 7, substituted: 1}
    that [?]:
      kept: 32
      substituted: 16
      inserted: 7
      insertions: {the: 3}
    that [?] ?:
      kept: 3
      substituted: 2
      inserted: 3
      insertions: {the: 3}
    the [?]:
      kept: 1317
      substituted: 766
      deleted: 101
      inserted: 126
      heard_as: {bip: 9, ringe: 5, adoption: 5, basis: 4, bridges: 4, antarctic: 4, section: 4, criteria: 3,
        keyboard: 3, house: 3, head: 3, first: 3, time: 3, sick: 3}
      insertions: {of: 7, in: 5, end: 3}
    the [?] $:
      kept: 111
      substituted: 85
      deleted: 1
      inserted: 8
      heard_as: {ringe: 3}
    the [?] ?:
      kept: 295
      substituted: 162
      deleted: 24
      inserted: 50
      insertions: {of: 4}
    the [?] and: {kept: 52, substituted: 37, inserted: 4}
    the [?] as: {kept: 3, substituted: 5}
    the [?] average: {kept: 4}
    the [?] being: {kept: 8, substituted: 6}
    the [?] century: {kept: 14, substituted: 4}
    the [?] coast: {kept: 4}
    the [?] command: {kept: 1, substituted: 1, inserted: 2}
    the [?] cross: {substituted: 2, deleted: 1}
    the [?] danube: {substituted: 3}
    the [?] did: {kept: 1, substituted: 3}
    the [?] empire: {kept: 7, substituted: 1}
    the [?] from: {kept: 11, substituted: 5, deleted: 2}
    the [?] government:
      kept: 5
      inserted: 3
      insertions: {in: 3}
    the [?] home: {kept: 1, substituted: 3}
    the [?] is: {kept: 12, substituted: 8}
    the [?] islands: {kept: 1, substituted: 2, deleted: 1}
    the [?] minister: {kept: 3, inserted: 1}
    the [?] mountains: {kept: 1, substituted: 4, deleted: 1, inserted: 1}
    the [?] of:
      kept: 340
      substituted: 188
      deleted: 26
      inserted: 16
      heard_as: {bridges: 4}
    the [?] on: {kept: 10, substituted: 9}
    the [?] one:
      kept: 7
      substituted: 1
      deleted: 2
      inserted: 3
      insertions: {end: 3}
    the [?] people: {kept: 4}
    the [?] population: {kept: 2, substituted: 1, deleted: 1, inserted: 1}
    the [?] rate: {kept: 5}
    the [?] received: {kept: 2, inserted: 1}
    the [?] republic: {kept: 4, inserted: 1}
    the [?] river: {kept: 5, deleted: 1, inserted: 2}
    the [?] s: {kept: 14, substituted: 11, deleted: 3, inserted: 5}
    the [?] system: {kept: 2, inserted: 1}
    the [?] that: {kept: 12, substituted: 6}
    the [?] the: {kept: 12, substituted: 8, inserted: 3}
    the [?] to: {kept: 22, substituted: 10, inserted: 2}
    the [?] were: {kept: 10, substituted: 5}
    the [?] where: {kept: 2, deleted: 1}
    the [?] will: {kept: 2, deleted: 1}
    the [?] with: {kept: 5, substituted: 7, deleted: 2, inserted: 1}
    their [?]: {kept: 42, substituted: 16, deleted: 3, inserted: 3}
    their [?] $: {kept: 11, substituted: 5, inserted: 2}
    their [?] ?: {kept: 6, substituted: 3, deleted: 2}
    their [?] in: {kept: 5}
    then [?]: {kept: 5, substituted: 1, inserted: 2}
    these [?]: {kept: 10, substituted: 9, deleted: 1, inserted: 1}
    these [?] were: {substituted: 3}
    they [?]:
      kept: 12
      substituted: 9
      deleted: 1
      inserted: 3
      insertions: {were: 3}
    this [?]: {kept: 32, substituted: 14, deleted: 2, inserted: 1}
    this [?] $: {kept: 8, substituted: 2, deleted: 2}
    this [?] ?: {kept: 3, substituted: 3, inserted: 1}
    those [?]: {kept: 4}
    thousand [?]: {kept: 5, substituted: 4, deleted: 2}
    three [?]: {kept: 33, substituted: 16, deleted: 6}
    three [?] of: {kept: 3, deleted: 2}
    through [?]: {kept: 9, substituted: 1, inserted: 2}
    to [?]:
      kept: 345
      substituted: 141
      deleted: 19
      inserted: 28
      heard_as: {withdraw: 4, organise: 3, the: 3, achieve: 3}
      insertions: {the: 9}
    to [?] $: {kept: 44, substituted: 9, inserted: 3}
    to [?] a: {kept: 17, substituted: 10}
    to [?] all: {kept: 3, inserted: 1}
    to [?] an: {kept: 2, substituted: 6}
    to [?] as: {kept: 3, inserted: 1}
    to [?] at: {kept: 3, deleted: 1}
    to [?] british: {kept: 3, inserted: 1}
    to [?] down: {kept: 1, deleted: 3}
    to [?] for: {kept: 6, inserted: 1}
    to [?] it: {kept: 2, deleted: 1}
    to [?] of: {kept: 3, inserted: 2}
    to [?] out: {kept: 2, deleted: 1}
    to [?] to: {kept: 8, substituted: 4, deleted: 2}
    to [?] up: {kept: 1, substituted: 3}
    trade [?]: {kept: 4}
    troops [?]: {kept: 7}
    true [?]: {kept: 5}
    turkish [?]: {kept: 1, substituted: 2, deleted: 1}
    twenty [?]: {kept: 9, substituted: 7, deleted: 1}
    two [?]: {kept: 48, substituted: 28, deleted: 3, inserted: 2}
    two [?] $: {kept: 3, substituted: 6, deleted: 1}
    two [?] each: {kept: 2, deleted: 1}
    two [?] to: {kept: 1, substituted: 1, inserted: 2}
    under [?]: {kept: 6, inserted: 1}
    union [?]: {kept: 2, deleted: 1}
    until [?]: {kept: 2, deleted: 2}
    used [?]: {kept: 9, substituted: 1}
    value [?]: {kept: 2, inserted: 1}
    various [?]: {kept: 10, substituted: 8}
    various [?] ?: {substituted: 4}
    very [?]: {kept: 16, substituted: 8, inserted: 1}
    very [?] ?: {kept: 2, substituted: 5}
    vessels [?]: {kept: 2, inserted: 1}
    village [?]: {substituted: 2, deleted: 3}
    violent [?]: {kept: 2, deleted: 1}
    volume [?]: {kept: 2, substituted: 1, inserted: 2}
    volume [?] ?: {substituted: 1, inserted: 2}
    von [?]: {kept: 4}
    war [?]: {kept: 14, substituted: 5, deleted: 5}
    was [?]: {kept: 128, substituted: 64, deleted: 5, inserted: 11}
    was [?] ?: {kept: 19, substituted: 4, deleted: 2, inserted: 2}
    was [?] and: {kept: 5, substituted: 7}
    was [?] from: {kept: 2, deleted: 1}
    was [?] in: {kept: 13, substituted: 11, inserted: 3}
    was [?] the: {kept: 2, substituted: 2, deleted: 1}
    water [?]: {kept: 5, inserted: 1}
    we [?]: {kept: 6}
    were [?]: {kept: 108, substituted: 68, deleted: 6, inserted: 9}
    were [?] $: {kept: 19, substituted: 6, inserted: 2}
    were [?] a: {kept: 2, inserted: 1}
    were [?] and: {kept: 4, substituted: 3, inserted: 2}
    were [?] as: {kept: 6}
    were [?] by: {kept: 5, substituted: 9, inserted: 1}
    were [?] down: {substituted: 2, deleted: 1}
    were [?] to: {kept: 8, substituted: 10, deleted: 1}
    western [?]: {kept: 3, substituted: 4}
    where [?]: {substituted: 3, inserted: 1}
    which [?]: {kept: 21, substituted: 10, inserted: 2}
    while [?]: {kept: 1, deleted: 1, inserted: 3}
    white [?]: {kept: 1, substituted: 5}
    who [?]: {kept: 10, substituted: 15, deleted: 2, inserted: 3}
    whole [?]: {substituted: 2, inserted: 1}
    will [?]: {kept: 15, substituted: 3}
    with [?]:
      kept: 68
      substituted: 28
      deleted: 2
      inserted: 12
      insertions: {the: 7}
    with [?] ?:
      kept: 30
      substituted: 13
      deleted: 2
      inserted: 4
      insertions: {the: 3}
    with [?] or: {kept: 3, substituted: 4}
    without [?]: {kept: 5, substituted: 3, deleted: 4, inserted: 3}
    woman [?]: {kept: 3, deleted: 1}
    work [?]: {kept: 3, inserted: 2}
    working [?]: {kept: 4}
    years [?]: {kept: 11, deleted: 1, inserted: 1}
    zero [?]:
      kept: 8
      substituted: 8
      heard_as: {tonnes: 3}
    zola [?]: {kept: 5, substituted: 3, inserted: 2}
    zola [?] ?: {kept: 3, inserted: 2}
    '[a]':
      kept: 589
      substituted: 71
      deleted: 71
      inserted: 26
      heard_as: {an: 23, the: 13, one: 11, part: 3}
    and [a]: {kept: 30, substituted: 5, deleted: 8, inserted: 2}
    and [a] half: {kept: 1, deleted: 2}
    as [a]: {kept: 43, substituted: 2, deleted: 9}
    be [a]: {kept: 5, substituted: 1, deleted: 3}
    became [a]: {kept: 8}
    brought [a]: {kept: 1, inserted: 2}
    by [a]: {kept: 21, substituted: 4, inserted: 1}
    for [a]: {kept: 22, substituted: 2, deleted: 1, inserted: 1}
    for [a] long: {kept: 2, deleted: 1}
    had [a]: {kept: 18, substituted: 2}
    have [a]: {kept: 10, substituted: 2}
    in [a]: {kept: 5, substituted: 1, deleted: 3}
    not [a]: {kept: 5, inserted: 1}
    of [a]:
      kept: 38
      substituted: 9
      deleted: 4
      heard_as: {an: 6}
    of [a] ?:
      kept: 24
      substituted: 6
      deleted: 3
      heard_as: {an: 4}
    on [a]: {kept: 15, substituted: 3}
    only [a]: {kept: 2, inserted: 1}
    than [a]:
      kept: 3
      substituted: 3
      heard_as: {one: 3}
    then [a]: {kept: 1, deleted: 1, inserted: 1}
    to [a]: {kept: 19, substituted: 4, deleted: 4}
    was [a]: {kept: 25, deleted: 1}
    '[about]':
      kept: 22
      substituted: 35
      deleted: 6
      inserted: 2
      heard_as: {around: 19, approximately: 11}
    of [about]:
      substituted: 7
      deleted: 1
      heard_as: {around: 6}
    '[according]': {kept: 7, substituted: 5, deleted: 4, inserted: 1}
    '[action]': {kept: 6}
    '[actions]': {kept: 7, substituted: 2, deleted: 1}
    '[addition]': {kept: 2, inserted: 1}
    '[administration]':
      kept: 10
      substituted: 4
      heard_as: {government: 4}
    '[administrative]': {kept: 10, substituted: 2}
    '[adopted]': {kept: 7}
    '[advance]':
      substituted: 10
      heard_as: {move: 3}
    to [advance]:
      substituted: 4
      heard_as: {move: 3}
    '[africa]': {kept: 12, inserted: 1}
    '[after]': {kept: 75, substituted: 6, deleted: 6, inserted: 4}
    and [after]: {kept: 3, substituted: 2}
    until [after]: {kept: 1, deleted: 3}
    '[again]': {kept: 6, deleted: 1}
    '[against]': {kept: 37, substituted: 2, deleted: 4, inserted: 1}
    '[age]': {kept: 8, substituted: 5, deleted: 3}
    '[ages]': {kept: 9, substituted: 3}
    '[agriculture]': {kept: 8, inserted: 1}
    '[air]': {kept: 14, substituted: 1, deleted: 1, inserted: 1}
    '[aircraft]':
      kept: 11
      substituted: 11
      deleted: 2
      inserted: 1
      heard_as: {aeroplanes: 4}
    anti [aircraft]: {kept: 7, substituted: 1}
    '[airport]': {kept: 10}
    '[all]': {kept: 52, substituted: 4, deleted: 1, inserted: 2}
    at [all]: {kept: 2, deleted: 1}
    '[alliance]': {kept: 9, substituted: 1, inserted: 1}
    '[allied]': {kept: 21, substituted: 5, deleted: 2, inserted: 1}
    '[allies]':
      kept: 12
      substituted: 3
      inserted: 1
      heard_as: {alliance: 3}
    the [allies]:
      kept: 6
      substituted: 3
      inserted: 1
      heard_as: {alliance: 3}
    '[allowed]': {kept: 7, substituted: 1}
    '[almost]': {kept: 17, substituted: 2}
    '[along]':
      kept: 4
      substituted: 4
      deleted: 1
      heard_as: {together: 4}
    '[also]': {kept: 71, substituted: 4, deleted: 7, inserted: 5}
    are [also]: {kept: 4, deleted: 2}
    but [also]: {kept: 16}
    is [also]: {kept: 12}
    they [also]: {kept: 1, substituted: 1, inserted: 1}
    were [also]: {kept: 4, substituted: 1, deleted: 2, inserted: 1}
    '[although]': {kept: 6, substituted: 2, deleted: 1, inserted: 3}
    '[american]':
      kept: 6
      substituted: 11
      deleted: 1
      heard_as: {us: 9}
    '[among]': {kept: 10, substituted: 5, deleted: 1, inserted: 4}
    '[an]':
      kept: 100
      substituted: 27
      deleted: 8
      inserted: 9
      heard_as: {a: 18}
    and [an]:
      kept: 4
      substituted: 3
      deleted: 1
      inserted: 1
      heard_as: {a: 3}
    has [an]: {kept: 4, deleted: 1}
    have [an]: {kept: 1, substituted: 2}
    '[and]':
      kept: 2221
      substituted: 22
      deleted: 19
      inserted: 47
      heard_as: {to: 7, or: 3}
      insertions: {of: 5, s: 3}
    anatolia [and]: {kept: 2, inserted: 1}
    are [and]: {kept: 1, substituted: 2, inserted: 1}
    areas [and]: {kept: 3, inserted: 1}
    as [and]: {kept: 1, deleted: 2, inserted: 1}
    british [and]: {kept: 4, substituted: 1}
    by [and]: {kept: 2, deleted: 1}
    eight [and]: {kept: 2, inserted: 1}
    english [and]: {kept: 2, substituted: 1}
    fifteen [and]: {kept: 3, substituted: 1}
    five [and]: {kept: 15, deleted: 1}
    four [and]: {kept: 7, substituted: 1}
    hundred [and]: {kept: 699, substituted: 1}
    hundred [and] sixty: {kept: 47, substituted: 1}
    million [and]: {kept: 2, inserted: 1}
    north [and]: {kept: 3, inserted: 1}
    one [and]: {kept: 7, substituted: 3}
    paris [and]: {kept: 3, inserted: 1}
    peninsula [and]: {kept: 2, deleted: 1}
    people [and]: {kept: 4, inserted: 1}
    production [and]: {kept: 3, inserted: 1}
    seven [and]: {kept: 5, deleted: 1, inserted: 1}
    six [and]: {kept: 6, substituted: 1}
    social [and]: {kept: 3, inserted: 1}
    thousand [and]: {kept: 92}
    two [and]: {kept: 9, substituted: 1}
    '[another]': {kept: 15, substituted: 4, deleted: 2, inserted: 1}
    '[anti]':
      kept: 15
      substituted: 2
      deleted: 1
      inserted: 4
      insertions: {the: 4}
    the [anti]: {kept: 2, deleted: 1}
    '[any]': {kept: 23, substituted: 3, deleted: 2}
    '[appeared]': {kept: 5, deleted: 1, inserted: 1}
    '[april]': {kept: 17, inserted: 2}
    '[architecture]': {kept: 4, inserted: 1}
    '[are]':
      kept: 127
      substituted: 20
      deleted: 12
      inserted: 13
      heard_as: {is: 9}
      insertions: {shall: 3}
    '[area]': {kept: 21, substituted: 4, deleted: 1, inserted: 4}
    '[areas]': {kept: 18, substituted: 2, deleted: 1, inserted: 1}
    '[armed]': {kept: 11}
    '[armies]': {kept: 7, substituted: 3, deleted: 1, inserted: 1}
    '[armored]':
      substituted: 10
      deleted: 2
      heard_as: {armoured: 10}
    '[arms]': {kept: 3, substituted: 3}
    of [arms]: {substituted: 3}
    '[army]': {kept: 50, substituted: 6, deleted: 2, inserted: 3}
    the [army]: {kept: 15, substituted: 3}
    '[around]': {kept: 14, deleted: 1, inserted: 3}
    '[arrived]': {kept: 8, substituted: 1, deleted: 1}
    '[art]':
      kept: 9
      substituted: 4
      inserted: 2
      heard_as: {arts: 3}
    '[artillery]': {kept: 8, substituted: 1}
    '[as]':
      kept: 155
      substituted: 7
      deleted: 14
      inserted: 9
      insertions: {to: 3}
    and [as]: {kept: 5, deleted: 2}
    such [as]: {kept: 36}
    well [as]: {kept: 10}
    '[asia]': {kept: 9, substituted: 1, inserted: 1}
    '[assembly]': {kept: 9}
    '[at]':
      kept: 75
      substituted: 47
      deleted: 21
      inserted: 12
      heard_as: {in: 22, to: 4, 'on': 4, of: 4, from: 3}
    and [at]: {kept: 4, deleted: 1}
    were [at]: {kept: 1, deleted: 3}
    '[attack]': {kept: 35, substituted: 1, deleted: 2, inserted: 1}
    '[attacked]': {kept: 14, substituted: 1, inserted: 1}
    '[attacks]': {kept: 9, substituted: 1, inserted: 1}
    '[august]': {kept: 11, inserted: 5}
    on [august]: {kept: 2, inserted: 5}
    '[austria]': {kept: 10}
    '[authorities]': {kept: 12, substituted: 2}
    '[average]': {kept: 13}
    '[back]': {kept: 6, substituted: 3, deleted: 1}
    '[based]': {kept: 11, substituted: 1, inserted: 2}
    '[battle]':
      kept: 19
      substituted: 9
      inserted: 1
      heard_as: {struggle: 3, fight: 3}
    '[battles]':
      kept: 6
      substituted: 8
      heard_as: {fighting: 3}
    '[bc]':
      substituted: 7
      deleted: 5
      inserted: 18
      insertions: {î: 14}
    '[be]': {kept: 151, substituted: 7, deleted: 5, inserted: 4}
    should [be]: {kept: 2, inserted: 1}
    to [be]: {kept: 62, substituted: 3, deleted: 2}
    '[became]':
      kept: 18
      substituted: 8
      deleted: 2
      inserted: 5
      insertions: {has: 3}
    '[because]':
      kept: 12
      substituted: 8
      deleted: 1
      inserted: 3
      heard_as: {as: 5}
    '[become]': {kept: 14, substituted: 3, inserted: 3}
    '[becoming]': {kept: 6, deleted: 2, inserted: 4}
    '[been]': {kept: 49, substituted: 2, deleted: 3, inserted: 1}
    has [been]: {kept: 9, inserted: 1}
    '[before]': {kept: 21, substituted: 1, deleted: 2, inserted: 2}
    '[began]':
      kept: 8
      substituted: 14
      deleted: 2
      inserted: 4
      heard_as: {started: 10}
    '[beginning]': {kept: 14, inserted: 1}
    '[being]':
      kept: 29
      substituted: 24
      deleted: 22
      inserted: 22
      heard_as: {and: 5, were: 4, as: 3}
      insertions: {and: 11, of: 3}
    and [being]: {kept: 2, inserted: 1}
    '[belgian]': {kept: 6, substituted: 1, deleted: 1, inserted: 1}
    '[believed]': {kept: 1, substituted: 3, deleted: 2}
    '[berlin]': {kept: 16, substituted: 1, deleted: 1}
    in [berlin]: {kept: 12}
    '[best]': {kept: 11, substituted: 1, inserted: 2}
    '[between]': {kept: 81, substituted: 3, deleted: 5, inserted: 4}
    balance [between]: {kept: 3, substituted: 1, deleted: 1}
    '[black]': {kept: 8}
    '[body]': {kept: 5, substituted: 1, deleted: 1}
    '[bombers]':
      substituted: 10
      deleted: 2
      inserted: 1
      heard_as: {bombardments: 6}
    eight [bombers]:
      substituted: 3
      deleted: 2
      heard_as: {bombardments: 3}
    '[bombing]': {kept: 2, substituted: 1, inserted: 2}
    '[border]': {kept: 17, substituted: 2, deleted: 1, inserted: 1}
    '[both]': {kept: 24, substituted: 2, deleted: 2}
    '[britain]': {kept: 3, substituted: 4, inserted: 1}
    '[british]':
      kept: 52
      substituted: 11
      deleted: 1
      inserted: 4
      heard_as: {uk: 10}
      insertions: {the: 3}
    by [british]: {kept: 1, substituted: 2}
    the [british]:
      kept: 30
      substituted: 5
      inserted: 1
      heard_as: {uk: 5}
    the [british] government: {kept: 1, substituted: 1, inserted: 1}
    '[broke]': {kept: 1, substituted: 1, deleted: 2, inserted: 2}
    '[brought]': {kept: 12, substituted: 6, inserted: 3}
    '[bucharest]': {kept: 8, substituted: 1}
    '[building]': {kept: 9, substituted: 1, deleted: 2}
    '[buildings]': {kept: 6, substituted: 3, inserted: 2}
    '[built]':
      kept: 15
      substituted: 7
      deleted: 1
      inserted: 2
      heard_as: {constructed: 3}
    '[but]': {kept: 101, substituted: 3, deleted: 6, inserted: 4}
    '[by]':
      kept: 326
      substituted: 31
      deleted: 24
      inserted: 18
      heard_as: {of: 7, through: 4, from: 4, 'on': 3}
    attack [by]: {kept: 2, inserted: 1}
    defeated [by]: {kept: 2, inserted: 1}
    dominated [by]: {kept: 2, substituted: 2}
    led [by]: {kept: 14, deleted: 1}
    replaced [by]: {kept: 9, inserted: 1}
    supported [by]: {kept: 8}
    '[byzantine]':
      substituted: 6
      deleted: 2
      inserted: 2
      heard_as: {bizantin: 3}
    the [byzantine]:
      substituted: 4
      heard_as: {bizantin: 3}
    '[băncilă]':
      substituted: 5
      deleted: 1
      heard_as: {banking: 4}
    octav [băncilă]:
      substituted: 3
      deleted: 1
      heard_as: {banking: 3}
    '[called]':
      kept: 21
      substituted: 5
      deleted: 1
      inserted: 1
      heard_as: {referred: 3}
    '[came]': {kept: 10, substituted: 8, inserted: 3}
    '[campaign]': {kept: 10, deleted: 2, inserted: 1}
    '[camps]':
      kept: 6
      substituted: 4
      inserted: 1
      heard_as: {sides: 3}
    both [camps]:
      substituted: 3
      heard_as: {sides: 3}
    '[can]':
      kept: 31
      substituted: 12
      deleted: 3
      inserted: 5
      heard_as: {may: 9}
    '[capital]': {kept: 12, substituted: 1, inserted: 2}
    '[carried]': {kept: 2, substituted: 3}
    '[case]': {kept: 7, substituted: 3}
    '[catholic]': {kept: 12, substituted: 1}
    '[caused]': {kept: 7, substituted: 2, inserted: 2}
    '[center]':
      substituted: 20
      deleted: 1
      heard_as: {centre: 16}
    the [center]:
      substituted: 11
      heard_as: {centre: 9}
    the [center] of:
      substituted: 8
      heard_as: {centre: 6}
    '[central]': {kept: 23, substituted: 3, deleted: 1, inserted: 2}
    in [central]: {kept: 1, inserted: 2}
    the [central]: {kept: 16, substituted: 3}
    '[century]':
      kept: 25
      substituted: 4
      heard_as: {sec: 3}
    the [century]:
      kept: 1
      substituted: 4
      heard_as: {sec: 3}
    the [century] $:
      substituted: 4
      heard_as: {sec: 3}
    '[certain]':
      kept: 11
      substituted: 5
      deleted: 1
      heard_as: {particular: 3}
    a [certain]:
      kept: 4
      substituted: 5
      heard_as: {particular: 3}
    a [certain] ?:
      kept: 3
      substituted: 3
      heard_as: {particular: 3}
    '[change]': {kept: 5, inserted: 1}
    '[children]': {kept: 11, substituted: 2, inserted: 1}
    '[china]': {kept: 14, substituted: 1}
    '[chinese]': {kept: 3, deleted: 3}
    '[christian]': {kept: 12, substituted: 1, inserted: 1}
    '[church]': {kept: 39, substituted: 1, deleted: 1, inserted: 1}
    '[churches]': {kept: 10, inserted: 1}
    '[cities]':
      kept: 18
      substituted: 6
      inserted: 3
      heard_as: {stop: 4}
    the [cities]: {kept: 5}
    '[citizens]': {kept: 11}
    '[city]':
      kept: 34
      substituted: 13
      deleted: 6
      inserted: 1
      heard_as: {town: 7}
    the [city]:
      kept: 28
      substituted: 9
      deleted: 5
      inserted: 1
      heard_as: {town: 4}
    the [city] $: {kept: 12, deleted: 1}
    the [city] of:
      kept: 3
      substituted: 8
      deleted: 3
      heard_as: {town: 4}
    '[civil]': {kept: 13, substituted: 1}
    '[coast]':
      kept: 10
      substituted: 5
      deleted: 1
      heard_as: {coastline: 3}
    '[colonies]':
      kept: 4
      substituted: 5
      heard_as: {settlements: 4}
    the [colonies]:
      substituted: 4
      heard_as: {settlements: 3}
    '[come]': {kept: 6, substituted: 3, inserted: 1}
    '[command]': {kept: 16, substituted: 2, deleted: 3}
    bomber [command]: {kept: 1, deleted: 3}
    '[common]': {kept: 10, substituted: 4, inserted: 1}
    '[communist]': {kept: 6, substituted: 1, deleted: 1}
    '[community]': {kept: 9, deleted: 1, inserted: 2}
    '[compared]': {kept: 3, substituted: 1}
    '[competition]':
      kept: 9
      substituted: 4
      heard_as: {contest: 3}
    '[completely]':
      kept: 5
      substituted: 4
      deleted: 2
      heard_as: {totally: 3}
    '[conditions]': {kept: 15, substituted: 1}
    '[conflict]': {kept: 19, substituted: 1}
    '[congress]': {kept: 7}
    '[conquered]': {kept: 9, substituted: 2}
    '[considered]':
      kept: 17
      substituted: 8
      inserted: 2
      heard_as: {regarded: 3}
    '[consisting]':
      kept: 1
      substituted: 1
      deleted: 1
      inserted: 3
      insertions: {made: 3}
    '[constantin]': {kept: 8}
    '[constitution]': {kept: 19}
    '[construction]': {kept: 13, substituted: 6}
    '[continued]': {kept: 13, deleted: 1, inserted: 5}
    '[contributed]': {kept: 5, inserted: 2}
    '[control]': {kept: 17, inserted: 1}
    '[could]':
      kept: 31
      substituted: 1
      deleted: 2
      inserted: 5
      insertions: {were: 3}
    '[council]': {kept: 9, substituted: 1, deleted: 2}
    '[countries]': {kept: 23, substituted: 1}
    '[country]': {kept: 73, substituted: 2, deleted: 1, inserted: 2}
    the [country]: {kept: 63, substituted: 1, inserted: 1}
    the [country] s: {kept: 8, substituted: 1, inserted: 1}
    '[county]': {kept: 4, substituted: 2, deleted: 1, inserted: 1}
    '[court]': {kept: 8, substituted: 1, inserted: 1}
    '[craiova]':
      kept: 8
      substituted: 5
      deleted: 1
      heard_as: {craiovei: 3}
    '[created]': {kept: 8, substituted: 1}
    '[crisis]': {kept: 13, inserted: 1}
    '[croatia]': {kept: 10}
    '[cross]': {kept: 9, substituted: 2, inserted: 2}
    the [cross]: {kept: 1, substituted: 2, inserted: 1}
    '[cultural]': {kept: 18, inserted: 1}
    '[culture]': {kept: 14, substituted: 1, inserted: 1}
    '[current]': {kept: 7, deleted: 3}
    '[currently]': {kept: 3, deleted: 1}
    '[damaged]': {kept: 10, substituted: 3}
    '[danube]': {kept: 10}
    '[day]': {kept: 27, deleted: 2}
    '[days]': {kept: 16, substituted: 1}
    '[de]': {kept: 7, substituted: 1, deleted: 3}
    '[dead]': {kept: 10, substituted: 1, deleted: 1, inserted: 1}
    '[death]': {kept: 11, substituted: 1}
    '[december]': {kept: 10, inserted: 2}
    '[decision]': {kept: 9, substituted: 1, inserted: 1}
    '[declared]': {kept: 6, substituted: 1, inserted: 2}
    '[defeat]': {kept: 7}
    '[defeated]': {kept: 6, substituted: 2}
    '[defend]': {kept: 10}
    '[defense]':
      substituted: 17
      deleted: 1
      heard_as: {defence: 11}
    '[defensive]': {kept: 6, inserted: 1}
    '[democratic]': {kept: 7, inserted: 1}
    '[despite]': {kept: 3, inserted: 1}
    '[destroyed]': {kept: 17, substituted: 1, inserted: 2}
    '[developed]': {kept: 11, deleted: 1, inserted: 2}
    '[development]': {kept: 17}
    '[did]':
      kept: 13
      substituted: 11
      deleted: 2
      inserted: 4
      heard_as: {has: 4, have: 3}
    '[died]': {kept: 16, deleted: 1, inserted: 1}
    '[different]': {kept: 10, substituted: 2, inserted: 1}
    '[difficult]': {kept: 11, substituted: 2}
    '[district]': {kept: 5, substituted: 6}
    '[divided]': {kept: 8, substituted: 2}
    was [divided]: {kept: 1, substituted: 2}
    '[division]': {kept: 5}
    '[divisions]': {kept: 15, substituted: 1, inserted: 1}
    '[do]': {kept: 8, substituted: 3, deleted: 2, inserted: 2}
    '[does]': {kept: 12, substituted: 1, deleted: 1}
    '[dostoevsky]':
      substituted: 5
      heard_as: {dostoievski: 3}
    '[down]': {kept: 3, deleted: 1}
    '[dreyfus]': {kept: 10}
    '[drive]':
      kept: 1
      substituted: 10
      deleted: 2
      inserted: 1
      heard_as: {unit: 5}
    '[due]':
      kept: 14
      substituted: 9
      deleted: 2
      heard_as: {because: 6, thanks: 3}
    '[dumitru]': {kept: 3, substituted: 3, deleted: 1}
    '[during]':
      kept: 44
      substituted: 12
      deleted: 3
      inserted: 3
      heard_as: {in: 7}
    place [during]: {kept: 2, deleted: 1}
    '[dutch]': {kept: 11, inserted: 1}
    '[each]': {kept: 18, substituted: 1, deleted: 2, inserted: 2}
    '[early]': {kept: 7, substituted: 3, deleted: 2}
    '[east]': {kept: 20, substituted: 5, deleted: 1, inserted: 2}
    in [east]: {substituted: 1, deleted: 1, inserted: 1}
    the [east]: {kept: 11, substituted: 3}
    '[eastern]': {kept: 14, substituted: 2, deleted: 3}
    the [eastern]: {kept: 8, deleted: 3}
    '[economic]': {kept: 19, substituted: 1, deleted: 1}
    '[economy]': {kept: 13}
    '[education]': {kept: 22, substituted: 1, inserted: 1}
    '[egypt]': {kept: 7}
    '[eight]':
      kept: 213
      substituted: 4
      inserted: 9
      heard_as: {eighty: 3}
      insertions: {point: 5}
    only [eight]: {kept: 1, substituted: 1, inserted: 1}
    thousand [eight]: {kept: 108}
    '[eighteen]': {kept: 24, deleted: 1}
    '[eighty]': {kept: 74, substituted: 1, deleted: 1}
    and [eighty]: {kept: 57}
    '[elected]': {kept: 12, substituted: 1, inserted: 1}
    '[elephants]': {kept: 10, inserted: 1}
    '[eleven]': {kept: 35, substituted: 1, deleted: 1}
    of [eleven]: {kept: 2, deleted: 1}
    '[emperor]':
      substituted: 10
      heard_as: {division: 4}
    the [emperor]:
      substituted: 5
      heard_as: {division: 4}
    '[empire]': {kept: 56, inserted: 3}
    '[end]': {kept: 42, substituted: 3, deleted: 2, inserted: 1}
    '[enemy]': {kept: 10, substituted: 1, inserted: 2}
    '[england]': {kept: 18, inserted: 1}
    '[english]': {kept: 9, deleted: 1, inserted: 1}
    '[entered]': {kept: 9, substituted: 1, inserted: 1}
    '[entire]':
      kept: 5
      substituted: 7
      deleted: 1
      heard_as: {whole: 5}
    the [entire]:
      kept: 4
      substituted: 7
      deleted: 1
      heard_as: {whole: 5}
    '[especially]': {kept: 9, substituted: 6, deleted: 1, inserted: 2}
    '[established]': {kept: 14, substituted: 5, deleted: 1, inserted: 3}
    '[estimated]': {kept: 5}
    '[estonia]': {kept: 7}
    '[europe]': {kept: 41, inserted: 1}
    '[european]': {kept: 41, substituted: 2, deleted: 1}
    western [european]: {kept: 1, substituted: 2}
    '[even]': {kept: 24, substituted: 3, deleted: 4, inserted: 1}
    and [even]: {kept: 6}
    or [even]: {kept: 3, deleted: 1, inserted: 1}
    '[event]': {kept: 6}
    '[events]': {kept: 4, substituted: 3}
    '[every]': {kept: 5, deleted: 1}
    '[example]': {kept: 6}
    '[executed]': {kept: 9, substituted: 1, inserted: 1}
    '[existence]': {kept: 10, deleted: 1, inserted: 1}
    '[face]': {kept: 4, substituted: 4}
    '[fact]': {kept: 7}
    '[failed]': {kept: 8, substituted: 1}
    '[fall]': {kept: 5, substituted: 1}
    '[families]': {kept: 13, substituted: 2}
    '[family]': {kept: 15, substituted: 2, deleted: 1, inserted: 2}
    '[famous]': {kept: 5, substituted: 2, inserted: 1}
    '[far]': {kept: 10, substituted: 1, inserted: 2}
    '[february]': {kept: 5, inserted: 1}
    '[few]': {kept: 13, substituted: 1}
    '[field]': {kept: 7, substituted: 4, deleted: 1, inserted: 3}
    the [field]: {kept: 5, inserted: 1}
    '[fifteen]': {kept: 20, deleted: 1, inserted: 1}
    '[fifty]': {kept: 86}
    '[fight]': {kept: 12, substituted: 1, deleted: 1}
    '[fighter]':
      kept: 1
      substituted: 13
      deleted: 1
      inserted: 3
      heard_as: {hunting: 9}
    '[fighting]': {kept: 8, substituted: 3, deleted: 3, inserted: 1}
    the [fighting]: {kept: 3, inserted: 1}
    '[financial]': {kept: 5, substituted: 1, inserted: 1}
    '[find]': {kept: 6, substituted: 2}
    '[finland]': {kept: 6}
    '[fire]': {kept: 5, substituted: 4}
    '[first]': {kept: 69, substituted: 5, deleted: 9, inserted: 1}
    the [first]: {kept: 64, substituted: 2, deleted: 2}
    twenty [first]: {kept: 1, substituted: 2}
    '[five]':
      kept: 188
      substituted: 8
      deleted: 6
      inserted: 8
      heard_as: {fifty: 5}
      insertions: {point: 3}
    a [five]: {kept: 2, inserted: 1}
    and [five]: {kept: 16}
    forty [five]: {kept: 23}
    nine [five]: {kept: 1, inserted: 2}
    one [five]: {substituted: 2, deleted: 5, inserted: 3}
    one [five] zero: {substituted: 2, deleted: 5, inserted: 1}
    thirty [five]: {kept: 15}
    thousand [five]: {kept: 22}
    twenty [five]: {kept: 15}
    '[flag]': {kept: 3, substituted: 2}
    '[fleet]': {kept: 13, deleted: 1}
    '[floppy]': {substituted: 5, deleted: 6}
    '[followed]': {kept: 8, substituted: 3}
    '[following]': {kept: 10, substituted: 3, deleted: 1, inserted: 2}
    the [following]: {kept: 4, substituted: 2, deleted: 1}
    the [following] year: {kept: 4}
    '[food]': {kept: 10, inserted: 1}
    '[for]':
      kept: 201
      substituted: 41
      deleted: 29
      inserted: 8
      heard_as: {to: 18, of: 7, 'on': 5, with: 4}
    and [for]: {kept: 3, substituted: 2, deleted: 4}
    lasted [for]: {deleted: 3}
    problems [for]: {substituted: 2, deleted: 1}
    '[force]': {kept: 17, substituted: 3}
    '[forced]': {kept: 6, substituted: 4, deleted: 1, inserted: 2}
    '[forces]': {kept: 61, substituted: 2, deleted: 1}
    the [forces]: {kept: 2, substituted: 2}
    '[foreign]': {kept: 8, substituted: 1, inserted: 1}
    '[form]': {kept: 12}
    '[formed]': {kept: 6, substituted: 3}
    '[former]': {kept: 12, inserted: 2}
    '[fortress]': {substituted: 6, deleted: 2}
    '[forty]': {kept: 145, deleted: 1, inserted: 3}
    and [forty]: {kept: 125}
    of [forty]: {kept: 3, inserted: 1}
    '[fought]': {kept: 6, substituted: 1, inserted: 3}
    '[found]': {kept: 14, substituted: 2, deleted: 1}
    '[founded]': {kept: 5, inserted: 2}
    '[four]': {kept: 185, substituted: 5, deleted: 1, inserted: 6}
    forty [four]: {kept: 35}
    one [four]: {kept: 6, substituted: 2}
    '[fourteen]': {kept: 19}
    '[france]': {kept: 42, substituted: 1}
    '[free]': {kept: 13, substituted: 2, deleted: 1, inserted: 1}
    '[freedom]': {kept: 5, inserted: 2}
    '[french]': {kept: 48, deleted: 1, inserted: 1}
    '[from]':
      kept: 152
      substituted: 59
      deleted: 22
      inserted: 9
      heard_as: {in: 22, of: 16, 'on': 4, since: 3}
      insertions: {back: 3}
    and [from]: {kept: 3, substituted: 2, deleted: 3}
    away [from]: {kept: 5}
    far [from]: {kept: 4}
    '[front]': {kept: 28, substituted: 1}
    '[full]': {kept: 10, substituted: 1, deleted: 2, inserted: 1}
    '[galați]':
      substituted: 10
      heard_as: {galats: 6}
    in [galați]:
      substituted: 5
      heard_as: {galats: 4}
    '[general]': {kept: 23, deleted: 4, inserted: 1}
    '[german]': {kept: 60, substituted: 4, deleted: 2, inserted: 2}
    '[germans]': {kept: 30, substituted: 4, deleted: 1, inserted: 1}
    '[germany]': {kept: 27, deleted: 2}
    '[give]': {kept: 8, substituted: 1, deleted: 1, inserted: 1}
    '[given]': {kept: 10, substituted: 4, inserted: 1}
    '[good]': {kept: 8, deleted: 2}
    '[government]': {kept: 35, substituted: 3, inserted: 1}
    '[great]':
      kept: 22
      substituted: 15
      deleted: 4
      inserted: 1
      heard_as: {mare: 3, major: 3}
    a [great]: {kept: 7, substituted: 1}
    the [great]:
      kept: 7
      substituted: 11
      deleted: 2
      inserted: 1
      heard_as: {mare: 3, major: 3}
    the [great] ?: {kept: 1, substituted: 6, deleted: 1, inserted: 1}
    '[greece]': {kept: 9, substituted: 1}
    '[greek]': {kept: 14, inserted: 1}
    '[greeks]':
      kept: 6
      substituted: 4
      deleted: 1
      heard_as: {greek: 3}
    the [greeks]:
      kept: 4
      substituted: 4
      deleted: 1
      heard_as: {greek: 3}
    '[ground]': {kept: 5, substituted: 4, deleted: 1, inserted: 2}
    '[group]': {kept: 13, substituted: 2}
    '[groups]': {kept: 8, substituted: 1, inserted: 1}
    '[had]':
      kept: 90
      substituted: 20
      deleted: 23
      inserted: 11
      heard_as: {have: 6, was: 5}
    and [had]: {kept: 3, substituted: 3, deleted: 2}
    it [had]: {kept: 6, substituted: 1}
    that [had]: {kept: 6}
    they [had]: {kept: 3, inserted: 2}
    '[half]': {kept: 8}
    '[hand]': {kept: 2, substituted: 3, deleted: 1}
    '[has]':
      kept: 52
      substituted: 13
      deleted: 12
      heard_as: {was: 4, is: 3}
    it [has]: {substituted: 2, deleted: 2}
    '[have]': {kept: 77, substituted: 9, deleted: 16, inserted: 2}
    '[having]':
      kept: 1
      substituted: 7
      deleted: 1
      heard_as: {with: 4}
    '[he]':
      kept: 39
      substituted: 35
      deleted: 17
      inserted: 9
      heard_as: {it: 24}
      insertions: {it: 6}
    and [he]: {kept: 3, deleted: 3}
    if [he]: {substituted: 2, inserted: 1}
    that [he]:
      kept: 6
      substituted: 6
      inserted: 1
      heard_as: {it: 5}
    that [he] will: {substituted: 3}
    when [he]: {substituted: 3, inserted: 1}
    where [he]:
      kept: 6
      substituted: 5
      deleted: 2
      heard_as: {it: 4}
    which [he]:
      kept: 4
      substituted: 5
      heard_as: {it: 4}
    '[head]': {kept: 11, substituted: 4}
    '[heavy]': {kept: 11, deleted: 1}
    '[held]': {kept: 6, substituted: 4, deleted: 1}
    '[her]':
      kept: 5
      substituted: 11
      deleted: 1
      heard_as: {its: 5, the: 4}
    '[here]': {kept: 12, substituted: 2, deleted: 1, inserted: 3}
    place [here]: {substituted: 2, deleted: 1}
    '[high]':
      kept: 12
      substituted: 8
      deleted: 3
      heard_as: {secondary: 3}
    very [high]: {kept: 4}
    '[higher]': {kept: 10, substituted: 1, inserted: 1}
    '[highest]': {kept: 12, substituted: 3}
    '[him]':
      kept: 8
      substituted: 6
      deleted: 2
      inserted: 1
      heard_as: {it: 4}
    '[his]':
      kept: 58
      substituted: 42
      deleted: 10
      inserted: 3
      heard_as: {its: 23, the: 10, their: 6}
    and [his]: {kept: 7, substituted: 3, inserted: 1}
    by [his]:
      kept: 4
      substituted: 5
      deleted: 1
      heard_as: {its: 5}
    by [his] ?:
      kept: 4
      substituted: 3
      deleted: 1
      heard_as: {its: 3}
    for [his]: {kept: 4, deleted: 1}
    of [his]:
      kept: 9
      substituted: 4
      deleted: 2
      inserted: 1
      heard_as: {its: 3}
    of [his] ?:
      kept: 4
      substituted: 3
      inserted: 1
      heard_as: {its: 3}
    to [his]: {kept: 2, substituted: 3, deleted: 1}
    to [his] ?: {substituted: 3, deleted: 1}
    with [his]:
      kept: 2
      substituted: 5
      deleted: 1
      heard_as: {its: 3}
    with [his] ?:
      substituted: 4
      deleted: 1
      heard_as: {its: 3}
    '[historical]':
      kept: 9
      substituted: 3
      heard_as: {historic: 3}
    '[history]': {kept: 19, substituted: 1}
    '[hitler]': {kept: 10}
    '[home]': {kept: 9, substituted: 1, deleted: 1}
    '[house]': {kept: 18, substituted: 3, deleted: 1}
    '[houses]': {kept: 3, substituted: 5}
    '[however]': {kept: 2, deleted: 1}
    '[human]': {kept: 18, substituted: 2, inserted: 1}
    a [human]: {kept: 1, substituted: 2}
    '[hundred]': {kept: 759, substituted: 4, deleted: 14}
    nine [hundred]: {kept: 323}
    six [hundred]: {kept: 20, deleted: 2}
    two [hundred]: {kept: 54, substituted: 2, deleted: 3}
    '[hungary]': {kept: 10}
    '[i]': {kept: 16, substituted: 2, deleted: 1, inserted: 1}
    '[idea]': {kept: 8}
    '[if]': {kept: 14, substituted: 1, deleted: 1, inserted: 1}
    '[immediately]': {kept: 7}
    '[important]':
      kept: 35
      substituted: 4
      deleted: 1
      heard_as: {major: 3}
    an [important]: {kept: 12}
    '[in]':
      kept: 904
      substituted: 130
      deleted: 100
      inserted: 65
      heard_as: {at: 18, 'on': 18, of: 14, to: 13, with: 8, into: 8, for: 5, from: 5, during: 4, the: 3}
      insertions: {of: 8, in: 3}
    airport [in]: {kept: 1, deleted: 2}
    also [in]: {kept: 3, inserted: 2}
    and [in]: {kept: 18, substituted: 6, deleted: 10, inserted: 3}
    and [in] ?: {kept: 1, deleted: 3}
    and [in] the: {kept: 8, deleted: 4, inserted: 2}
    arrived [in]: {kept: 7}
    based [in]: {kept: 1, substituted: 1, deleted: 1}
    built [in]: {kept: 6}
    but [in]: {kept: 4, substituted: 2}
    common [in]: {kept: 1, substituted: 2}
    country [in]: {kept: 6, substituted: 2, deleted: 1}
    country [in] the: {kept: 1, substituted: 2, deleted: 1}
    died [in]: {kept: 8, deleted: 1}
    existence [in]: {kept: 1, substituted: 1, deleted: 1}
    five [in]: {kept: 3, substituted: 1, inserted: 2}
    forces [in]: {kept: 12, deleted: 2}
    found [in]: {kept: 6}
    is [in]: {kept: 4, deleted: 1, inserted: 2}
    km [in]: {kept: 2, substituted: 1, deleted: 2}
    living [in]: {kept: 6}
    located [in]: {kept: 3, substituted: 2}
    missing [in]:
      substituted: 3
      heard_as: {'on': 3}
    one [in]: {deleted: 3}
    only [in]: {kept: 10, inserted: 1}
    or [in]: {kept: 4, deleted: 2}
    participated [in]: {kept: 10}
    place [in]: {kept: 10, substituted: 1}
    prize [in]: {substituted: 3}
    school [in]: {kept: 1, substituted: 1, deleted: 2}
    used [in]: {kept: 11, deleted: 1}
    war [in]: {kept: 1, inserted: 2}
    '[include]': {kept: 4}
    '[including]': {kept: 10, substituted: 4, inserted: 3}
    '[increase]': {kept: 7, substituted: 3}
    '[increased]': {kept: 7, inserted: 4}
    '[independence]': {kept: 10}
    '[india]': {kept: 6}
    '[individual]': {kept: 6}
    '[industrial]': {kept: 11}
    '[industry]': {kept: 9, deleted: 2}
    '[infantry]': {kept: 10, inserted: 2}
    '[influence]': {kept: 10}
    '[influenced]': {kept: 7, inserted: 1}
    '[information]': {kept: 7}
    '[inhabitants]': {kept: 15, substituted: 1, deleted: 2}
    '[instead]': {kept: 2, substituted: 1}
    '[institutions]': {kept: 13, inserted: 1}
    '[international]': {kept: 10, substituted: 1, inserted: 3}
    '[into]':
      kept: 43
      substituted: 12
      deleted: 5
      inserted: 1
      heard_as: {in: 10}
    divided [into]: {kept: 8, deleted: 1}
    entered [into]: {kept: 5}
    grouped [into]: {kept: 2, inserted: 1}
    '[introduced]': {kept: 4, inserted: 4}
    '[invasion]': {kept: 12, substituted: 1}
    '[iran]': {kept: 5, inserted: 1}
    '[iraq]': {kept: 4, substituted: 1, inserted: 2}
    '[ireland]': {kept: 15, deleted: 1}
    '[is]':
      kept: 245
      substituted: 29
      deleted: 11
      inserted: 34
      heard_as: {are: 6, was: 3, has: 3}
      insertions: {of: 7, it: 5, shall: 3}
    and [is]: {kept: 10, substituted: 6, deleted: 2, inserted: 1}
    but [is]: {kept: 1, inserted: 2}
    example [is]: {kept: 2, deleted: 1}
    it [is]: {kept: 37, deleted: 1}
    there [is]: {kept: 8, substituted: 2}
    which [is]: {kept: 11, substituted: 1, deleted: 1}
    '[island]': {kept: 12, deleted: 1}
    '[islands]': {kept: 9, inserted: 1}
    '[it]':
      kept: 85
      substituted: 13
      deleted: 16
      inserted: 8
      heard_as: {they: 4}
    because [it]: {kept: 6}
    but [it]: {kept: 4, deleted: 3}
    that [it]: {kept: 9}
    which [it]: {kept: 1, substituted: 3}
    '[italian]': {kept: 17, substituted: 1, deleted: 1}
    '[italians]': {kept: 7, deleted: 1}
    '[italy]': {kept: 16}
    '[its]':
      kept: 53
      substituted: 11
      deleted: 11
      inserted: 1
      heard_as: {the: 8}
    and [its]: {kept: 5, deleted: 2, inserted: 1}
    '[jackson]': {kept: 12, substituted: 1, inserted: 1}
    '[january]': {kept: 8, substituted: 1, inserted: 1}
    '[japan]': {kept: 11}
    '[japanese]': {kept: 18, substituted: 1, inserted: 1}
    '[jewish]': {kept: 4, substituted: 3}
    '[jews]': {kept: 18, deleted: 1, inserted: 1}
    '[jg]': {kept: 6}
    '[july]': {kept: 15, inserted: 2}
    '[june]': {kept: 11, inserted: 2}
    '[just]':
      kept: 5
      substituted: 4
      deleted: 1
      inserted: 1
      heard_as: {even: 3}
    '[kafka]': {kept: 11, substituted: 1, deleted: 1}
    '[killed]': {kept: 8, substituted: 2, deleted: 1, inserted: 1}
    '[king]': {kept: 24, substituted: 4, deleted: 1, inserted: 1}
    '[kingdom]':
      kept: 17
      substituted: 5
      heard_as: {king: 4}
    the [kingdom]:
      kept: 4
      substituted: 5
      heard_as: {king: 4}
    united [kingdom]: {kept: 12}
    '[km]': {kept: 34}
    '[known]': {kept: 16, substituted: 1, inserted: 3}
    '[land]': {kept: 11, substituted: 5, inserted: 2}
    the [land]: {kept: 1, substituted: 4}
    '[language]': {kept: 10, deleted: 6}
    russian [language]: {deleted: 3}
    '[large]':
      kept: 28
      substituted: 8
      inserted: 1
      heard_as: {high: 3}
    a [large]: {kept: 11, substituted: 3, inserted: 1}
    a [large] ?: {kept: 3, substituted: 3, inserted: 1}
    '[largest]':
      kept: 17
      substituted: 7
      deleted: 2
      inserted: 1
      heard_as: {greatest: 3}
    the [largest]:
      kept: 14
      substituted: 7
      inserted: 1
      heard_as: {greatest: 3}
    '[last]':
      kept: 27
      substituted: 9
      inserted: 1
      heard_as: {latest: 3}
    '[later]':
      kept: 15
      substituted: 8
      deleted: 4
      inserted: 1
      heard_as: {then: 3}
    and [later]: {substituted: 2, inserted: 1}
    years [later]: {kept: 2, deleted: 2}
    '[launched]': {kept: 7, substituted: 1, deleted: 1, inserted: 1}
    '[law]':
      kept: 24
      substituted: 6
      deleted: 1
      inserted: 4
      insertions: {the: 3}
    '[laws]': {kept: 8, deleted: 1}
    '[least]': {kept: 7, substituted: 1}
    '[leave]': {kept: 4, substituted: 2, inserted: 1}
    '[lecca]': {kept: 12, substituted: 1}
    '[led]':
      kept: 17
      substituted: 11
      inserted: 6
      heard_as: {headed: 3}
      insertions: {has: 4}
    '[left]': {kept: 14, substituted: 2, inserted: 3}
    the [left]: {kept: 9, substituted: 1}
    '[legal]': {kept: 17, substituted: 1}
    '[less]': {kept: 15, substituted: 1}
    '[level]': {kept: 7, deleted: 1}
    '[life]': {kept: 24, substituted: 5, inserted: 1}
    the [life]: {kept: 1, substituted: 2, inserted: 1}
    '[light]': {kept: 8, substituted: 2, inserted: 2}
    '[like]': {kept: 5, substituted: 2, inserted: 3}
    '[limited]': {kept: 10, substituted: 1, deleted: 1, inserted: 1}
    '[line]': {kept: 10, deleted: 2}
    '[lines]': {kept: 8, substituted: 1, deleted: 1}
    '[live]': {kept: 4, substituted: 3, deleted: 3}
    '[lived]': {kept: 5, substituted: 1, inserted: 2}
    '[living]': {kept: 11, substituted: 3, inserted: 1}
    '[local]': {kept: 21, deleted: 1, inserted: 2}
    '[located]': {kept: 12, substituted: 7, deleted: 1}
    is [located]: {kept: 6, substituted: 5}
    is [located] near: {substituted: 3}
    '[long]': {kept: 15, substituted: 2, deleted: 1, inserted: 2}
    '[longer]': {kept: 13, substituted: 1}
    '[losses]': {kept: 12, substituted: 1}
    '[lost]': {kept: 8, substituted: 1, deleted: 2, inserted: 1}
    '[low]': {kept: 4}
    '[m]': {kept: 15}
    '[made]': {kept: 26, substituted: 13, deleted: 3, inserted: 2}
    was [made]: {kept: 4}
    '[main]': {kept: 28, substituted: 2, inserted: 1}
    '[mainly]': {kept: 9, substituted: 4, inserted: 1}
    '[major]': {kept: 11, substituted: 4}
    '[majority]': {kept: 8, substituted: 1, inserted: 1}
    '[make]': {kept: 4, substituted: 5, deleted: 1}
    '[making]': {kept: 6, substituted: 2, inserted: 1}
    '[malta]': {kept: 10, substituted: 1}
    '[man]': {kept: 6, substituted: 1, deleted: 2, inserted: 1}
    '[managed]': {kept: 12, substituted: 3, inserted: 6}
    '[many]':
      kept: 33
      substituted: 6
      deleted: 1
      inserted: 2
      heard_as: {numerous: 4}
    '[march]': {kept: 12, inserted: 4}
    '[market]': {kept: 10, substituted: 1}
    '[match]': {kept: 5, deleted: 2}
    '[may]': {kept: 33, substituted: 2, deleted: 2, inserted: 1}
    of [may]: {kept: 7, deleted: 2, inserted: 1}
    '[means]': {kept: 6, substituted: 2, deleted: 2}
    '[medieval]': {kept: 7, substituted: 1}
    '[member]': {kept: 10}
    '[members]': {kept: 13, substituted: 3, inserted: 3}
    '[men]':
      kept: 7
      substituted: 9
      deleted: 1
      heard_as: {people: 8}
    '[middle]': {kept: 20, substituted: 2, inserted: 1}
    '[military]': {kept: 55, substituted: 1, inserted: 3}
    us [military]: {kept: 1, substituted: 1, inserted: 1}
    '[million]': {kept: 37, inserted: 1}
    '[minister]': {kept: 12, deleted: 1, inserted: 2}
    '[mircea]': {kept: 7, inserted: 2}
    '[mm]': {kept: 14, substituted: 1}
    '[model]': {kept: 10, substituted: 1}
    '[modern]': {kept: 16, deleted: 1}
    '[moldova]': {kept: 18}
    '[monastery]': {kept: 6, substituted: 2}
    '[money]': {kept: 8, deleted: 1}
    '[months]': {kept: 11}
    '[more]': {kept: 54, substituted: 11, deleted: 2, inserted: 1}
    a [more]: {kept: 3, substituted: 1, inserted: 1}
    '[most]':
      kept: 59
      substituted: 11
      deleted: 1
      inserted: 6
      heard_as: {largest: 5}
      insertions: {the: 3, s: 3}
    the [most]:
      kept: 44
      substituted: 9
      deleted: 1
      inserted: 3
      heard_as: {largest: 5}
      insertions: {s: 3}
    the [most] important:
      kept: 5
      substituted: 3
      heard_as: {largest: 3}
    '[mountain]':
      kept: 6
      substituted: 5
      heard_as: {mountains: 4}
    the [mountain]: {substituted: 3}
    '[mountains]': {kept: 7, substituted: 1, inserted: 1}
    '[movement]': {kept: 10, substituted: 1}
    '[much]':
      kept: 7
      inserted: 6
      insertions: {a: 5}
    '[mureș]': {kept: 9}
    '[museum]': {kept: 6, substituted: 6, deleted: 2, inserted: 1}
    '[music]': {kept: 9, substituted: 2}
    '[must]': {kept: 5, substituted: 3, inserted: 2}
    '[name]': {kept: 15, substituted: 1}
    '[national]': {kept: 34, deleted: 1, inserted: 1}
    '[natural]': {kept: 9, substituted: 3, deleted: 2, inserted: 2}
    '[nazi]': {kept: 7, substituted: 3, deleted: 2}
    the [nazi]: {kept: 6}
    '[near]': {kept: 9, deleted: 1, inserted: 4}
    '[network]': {kept: 6}
    '[never]': {kept: 7, substituted: 1}
    '[new]': {kept: 68, deleted: 1, inserted: 4}
    a [new]: {kept: 23}
    '[next]': {kept: 7, substituted: 2, deleted: 3}
    '[night]': {kept: 9}
    '[nine]': {kept: 423, substituted: 4, inserted: 2}
    seventy [nine]: {kept: 6, substituted: 1}
    thousand [nine]: {kept: 319, substituted: 1}
    '[nineteen]': {kept: 10}
    '[ninety]': {kept: 99, deleted: 1}
    and [ninety]: {kept: 89, deleted: 1}
    and [ninety] six: {kept: 8, deleted: 1}
    '[no]': {kept: 35, substituted: 4, deleted: 4, inserted: 2}
    had [no]: {kept: 7}
    '[non]': {kept: 4, substituted: 2, deleted: 5, inserted: 1}
    '[north]': {kept: 26, substituted: 3, deleted: 1, inserted: 2}
    '[northern]':
      kept: 9
      substituted: 4
      deleted: 1
      heard_as: {north: 3}
    and [northern]: {kept: 1, substituted: 3}
    '[not]':
      kept: 133
      substituted: 10
      deleted: 7
      inserted: 5
      heard_as: {'no': 5}
    and [not]: {kept: 4, inserted: 1}
    could [not]: {kept: 9, substituted: 2}
    did [not]: {kept: 27, deleted: 1}
    does [not]: {kept: 16}
    is [not]: {kept: 3, substituted: 3, deleted: 3}
    was [not]: {kept: 16, substituted: 2}
    '[novel]':
      kept: 3
      substituted: 8
      inserted: 1
      heard_as: {roman: 6}
    the [novel]:
      substituted: 4
      inserted: 1
      heard_as: {roman: 4}
    '[november]': {kept: 7, inserted: 1}
    '[now]': {kept: 5, inserted: 2}
    '[number]': {kept: 26, substituted: 3, inserted: 2}
    '[numerous]': {kept: 9, substituted: 1}
    '[occupation]': {kept: 10, substituted: 1, inserted: 2}
    '[occupied]': {kept: 11, substituted: 1, inserted: 1}
    '[octav]': {kept: 2, deleted: 1, inserted: 1}
    '[october]': {kept: 11, deleted: 1, inserted: 1}
    '[of]':
      kept: 1591
      substituted: 141
      deleted: 245
      inserted: 26
      heard_as: {in: 33, to: 13, from: 10, by: 8, for: 8, at: 7, 'on': 6, has: 3, de: 3}
      insertions: {of: 4}
    and [of]: {kept: 1, deleted: 2}
    areas [of]: {kept: 3, deleted: 2}
    army [of]: {kept: 1, deleted: 3}
    average [of]: {kept: 2, substituted: 1, inserted: 1}
    battle [of]: {kept: 5, substituted: 5, deleted: 2}
    battle [of] ?: {kept: 1, substituted: 5, deleted: 2}
    beginning [of]: {kept: 10}
    campaign [of]: {kept: 1, substituted: 1, deleted: 1}
    capitulation [of]: {kept: 2, deleted: 2}
    church [of]: {kept: 8, substituted: 3}
    congress [of]: {kept: 1, substituted: 1, deleted: 1}
    control [of]: {kept: 9, substituted: 3, deleted: 1}
    cost [of]: {kept: 3, inserted: 1}
    end [of]: {kept: 31}
    field [of]: {kept: 2, substituted: 1, deleted: 2}
    first [of]: {kept: 1, substituted: 1, inserted: 1}
    forces [of]: {kept: 3, deleted: 2}
    front [of]: {kept: 2, inserted: 1}
    full [of]: {kept: 3, deleted: 1, inserted: 1}
    government [of]: {kept: 1, substituted: 1, deleted: 2}
    half [of]: {kept: 9}
    history [of]: {kept: 2, deleted: 2}
    house [of]: {kept: 10}
    lack [of]: {kept: 11}
    losses [of]: {kept: 2, substituted: 2}
    made [of]: {kept: 2, substituted: 2, inserted: 1}
    minister [of]: {kept: 3, substituted: 2}
    number [of]: {kept: 28, deleted: 1, inserted: 1}
    one [of]: {kept: 46, deleted: 2}
    out [of]: {kept: 10}
    parliament [of]: {kept: 1, substituted: 1, deleted: 1}
    part [of]: {kept: 26, inserted: 1}
    people [of]: {kept: 2, substituted: 2}
    percent [of]: {kept: 38, deleted: 1, inserted: 1}
    popularity [of]: {kept: 1, deleted: 2}
    power [of]: {kept: 3, substituted: 1, deleted: 2}
    province [of]: {kept: 3, deleted: 3}
    return [of]: {kept: 2, substituted: 1, inserted: 1}
    right [of]: {kept: 2, substituted: 2, inserted: 1}
    rules [of]: {kept: 2, deleted: 2}
    school [of]: {kept: 2, deleted: 3}
    signing [of]: {kept: 1, substituted: 1, inserted: 1}
    spring [of]: {kept: 3, deleted: 4}
    subject [of]: {kept: 1, substituted: 2}
    support [of]: {kept: 2, inserted: 1}
    territory [of]: {kept: 4, deleted: 4}
    that [of]: {kept: 12}
    transport [of]: {kept: 2, deleted: 1, inserted: 1}
    treaty [of]: {kept: 5, deleted: 3}
    type [of]: {kept: 10}
    university [of]: {kept: 2, substituted: 1, deleted: 5}
    university [of] ?: {substituted: 1, deleted: 5}
    victory [of]: {kept: 1, deleted: 3}
    village [of]: {kept: 4, substituted: 3}
    years [of]: {kept: 5, substituted: 3, deleted: 1}
    '[offensive]': {kept: 12, substituted: 2}
    '[officers]': {kept: 6, inserted: 1}
    '[official]': {kept: 4, deleted: 1, inserted: 2}
    '[often]': {kept: 10, inserted: 1}
    '[oil]': {kept: 7, inserted: 1}
    '[old]': {kept: 16, substituted: 5, deleted: 1, inserted: 1}
    years [old]: {kept: 2, deleted: 1}
    '[oldest]': {kept: 9, substituted: 1, inserted: 1}
    '[on]':
      kept: 186
      substituted: 56
      deleted: 19
      inserted: 12
      heard_as: {in: 22, of: 6, against: 4, to: 4}
      insertions: {of: 3}
    and [on]: {kept: 3, deleted: 2}
    attack [on]: {substituted: 3}
    based [on]: {kept: 11}
    placed [on]: {kept: 3, inserted: 1}
    was [on]: {kept: 1, substituted: 2, deleted: 1}
    '[once]': {kept: 8, substituted: 1}
    '[one]': {kept: 644, substituted: 15, deleted: 22, inserted: 19}
    and [one]: {kept: 50, substituted: 1, deleted: 1}
    by [one]: {kept: 4, substituted: 1}
    in [one]: {kept: 164, inserted: 1}
    is [one]: {kept: 13, substituted: 2}
    of [one]: {kept: 36, substituted: 1, deleted: 2}
    of [one] thousand: {kept: 24}
    only [one]: {kept: 6, substituted: 1, deleted: 2}
    seven [one]: {kept: 2, inserted: 2}
    the [one]: {kept: 27, substituted: 4, inserted: 6}
    to [one]: {kept: 7, substituted: 1, inserted: 1}
    which [one]: {kept: 2, substituted: 1}
    '[ones]': {kept: 9, substituted: 2, deleted: 2}
    '[only]':
      kept: 63
      substituted: 7
      deleted: 2
      inserted: 4
      heard_as: {merely: 3}
    the [only]: {kept: 16}
    '[open]': {kept: 14, substituted: 1}
    '[operation]': {kept: 9, substituted: 1}
    '[operations]': {kept: 8}
    '[or]': {kept: 154, substituted: 4, deleted: 3, inserted: 7}
    two [or]: {kept: 3, deleted: 1}
    war [or]: {kept: 2, deleted: 1}
    '[order]': {kept: 19, substituted: 3, deleted: 2}
    '[ordered]': {kept: 4}
    '[organized]':
      substituted: 10
      deleted: 1
      inserted: 1
      heard_as: {organised: 10}
    '[orthodox]': {kept: 8, inserted: 1}
    '[other]': {kept: 68, substituted: 5, deleted: 2, inserted: 2}
    by [other]: {kept: 2, inserted: 1}
    many [other]: {kept: 2, inserted: 1}
    or [other]: {kept: 3, substituted: 2}
    '[others]': {kept: 8, substituted: 1, deleted: 2, inserted: 1}
    '[ottoman]':
      kept: 20
      substituted: 6
      inserted: 1
      heard_as: {otoman: 5}
    anti [ottoman]:
      substituted: 3
      heard_as: {otoman: 3}
    anti [ottoman] ?:
      substituted: 3
      heard_as: {otoman: 3}
    '[out]': {kept: 19, substituted: 5, deleted: 5}
    '[outside]': {kept: 2, substituted: 2, inserted: 1}
    '[over]':
      kept: 21
      substituted: 20
      deleted: 3
      inserted: 3
      heard_as: {more: 7, up: 3}
    taken [over]:
      kept: 1
      substituted: 3
      inserted: 1
      heard_as: {up: 3}
    '[own]': {kept: 8, deleted: 2}
    '[paid]': {kept: 7, substituted: 2, inserted: 1}
    '[painting]': {substituted: 5, deleted: 1}
    '[paris]': {kept: 10, substituted: 3}
    '[park]': {kept: 3, substituted: 2, deleted: 1}
    '[parliament]':
      kept: 22
      substituted: 1
      inserted: 3
      insertions: {the: 3}
    '[part]': {kept: 28, substituted: 3, deleted: 2, inserted: 1}
    '[parties]': {kept: 9, substituted: 1}
    '[parts]': {kept: 11, substituted: 4, deleted: 1}
    '[party]': {kept: 13, inserted: 1}
    '[peace]': {kept: 11}
    '[people]': {kept: 39, substituted: 6, deleted: 4, inserted: 1}
    of [people]: {kept: 5, inserted: 1}
    the [people]: {kept: 8, substituted: 1, deleted: 2}
    the [people] of: {kept: 1, deleted: 2}
    two [people]: {kept: 1, substituted: 1, deleted: 1}
    '[per]': {kept: 7, substituted: 1, deleted: 1}
    '[percent]': {kept: 74, substituted: 1, deleted: 1, inserted: 2}
    four [percent]: {kept: 3, inserted: 1}
    nine [percent]: {kept: 4, deleted: 1}
    '[period]':
      kept: 31
      substituted: 11
      deleted: 4
      inserted: 1
      heard_as: {time: 8}
    interwar [period]: {substituted: 2, deleted: 2}
    this [period]:
      kept: 9
      substituted: 4
      deleted: 1
      heard_as: {time: 4}
    '[philosophy]': {kept: 9, deleted: 1}
    '[place]': {kept: 25, substituted: 5, deleted: 1, inserted: 1}
    the [place]: {kept: 1, substituted: 2}
    took [place]: {kept: 9}
    '[placed]': {kept: 8, substituted: 6, deleted: 2, inserted: 2}
    were [placed]: {substituted: 3, deleted: 1, inserted: 1}
    '[plan]': {kept: 7, substituted: 1}
    '[planes]':
      kept: 3
      substituted: 9
      deleted: 3
      heard_as: {aeroplanes: 6, aircraft: 3}
    '[plans]': {kept: 9, substituted: 1}
    '[poet]': {kept: 8, substituted: 1, inserted: 1}
    '[point]': {kept: 39, substituted: 4, deleted: 42}
    four [point]: {kept: 3}
    nine [point]: {deleted: 4}
    one [point]: {kept: 5, substituted: 1, deleted: 8}
    one [point] two: {deleted: 5}
    turning [point]: {kept: 3}
    '[poland]': {kept: 13}
    '[policy]': {kept: 14, substituted: 1, inserted: 1}
    '[polish]': {kept: 8, deleted: 1}
    '[political]': {kept: 34, substituted: 2, deleted: 2, inserted: 1}
    of [political]: {kept: 3, inserted: 1}
    the [political]: {kept: 4, deleted: 2}
    '[popular]': {kept: 17, substituted: 2, deleted: 2, inserted: 2}
    the [popular]: {kept: 1, substituted: 2, inserted: 1}
    '[population]': {kept: 40, substituted: 5, inserted: 3}
    '[port]': {kept: 10, inserted: 1}
    '[portrait]': {kept: 8, substituted: 3}
    '[portugal]': {kept: 9}
    '[position]': {kept: 6, substituted: 5, inserted: 1}
    '[possible]': {kept: 13, substituted: 2, inserted: 1}
    '[power]': {kept: 30, substituted: 3}
    '[powers]': {kept: 10, substituted: 4, inserted: 1}
    central [powers]: {substituted: 3}
    '[present]': {kept: 6, substituted: 1, deleted: 1}
    '[president]': {kept: 15, deleted: 2, inserted: 2}
    '[problems]': {kept: 9, substituted: 1, deleted: 1}
    '[process]': {kept: 7, inserted: 3}
    '[produced]': {kept: 5, substituted: 1, deleted: 1, inserted: 1}
    '[production]': {kept: 11, substituted: 2}
    '[products]': {kept: 7, inserted: 1}
    '[protection]': {kept: 12, substituted: 3}
    '[provided]': {kept: 6, substituted: 2, deleted: 1}
    '[province]': {kept: 13, substituted: 1}
    '[public]': {kept: 15, deleted: 1}
    '[published]': {kept: 4, substituted: 1, deleted: 1, inserted: 2}
    '[put]': {kept: 5, substituted: 4, deleted: 1}
    '[quite]': {kept: 6, substituted: 3}
    '[raf]': {kept: 3, deleted: 1}
    '[rate]': {kept: 10, substituted: 1, inserted: 1}
    '[reached]': {kept: 11, substituted: 3, inserted: 4}
    '[reason]': {kept: 3, substituted: 3, deleted: 1, inserted: 2}
    '[received]': {kept: 7, substituted: 2, inserted: 3}
    '[red]': {kept: 11, inserted: 2}
    '[refused]': {kept: 2, inserted: 2}
    '[regime]': {kept: 15, substituted: 1, deleted: 2}
    '[region]': {kept: 27, substituted: 3, deleted: 2, inserted: 2}
    '[regions]': {kept: 20, substituted: 1, inserted: 1}
    '[rejected]': {kept: 7}
    '[relations]': {kept: 14, substituted: 2}
    '[religion]': {kept: 14, substituted: 1}
    '[religious]': {kept: 11}
    '[remained]':
      kept: 9
      substituted: 4
      inserted: 6
      insertions: {has: 3}
    '[remains]': {kept: 4, substituted: 2, inserted: 2}
    '[replaced]': {kept: 11, inserted: 1}
    '[represented]': {kept: 9, substituted: 2, inserted: 1}
    '[republic]': {kept: 35, inserted: 1}
    '[resistance]': {kept: 14, substituted: 1}
    '[resources]': {kept: 8, substituted: 1}
    '[rest]': {kept: 12, substituted: 2}
    '[result]': {kept: 5}
    '[return]': {kept: 5, inserted: 1}
    '[revolution]': {kept: 10, substituted: 2, deleted: 1}
    '[right]': {kept: 25, substituted: 3, inserted: 1}
    '[rights]': {kept: 10, deleted: 1}
    '[river]': {kept: 23, substituted: 1, deleted: 3, inserted: 1}
    somme [river]: {kept: 2, inserted: 1}
    the [river]: {kept: 12, substituted: 1}
    '[road]': {kept: 5, inserted: 1}
    '[role]': {kept: 12, deleted: 1}
    '[roman]':
      kept: 22
      substituted: 6
      heard_as: {romanian: 5}
    the [roman]:
      kept: 12
      substituted: 3
      heard_as: {romanian: 3}
    '[romania]': {kept: 12, deleted: 1, inserted: 2}
    '[romanian]': {kept: 28, substituted: 6, deleted: 1, inserted: 3}
    '[romans]':
      kept: 4
      substituted: 5
      heard_as: {roma: 4}
    the [romans]:
      kept: 3
      substituted: 5
      heard_as: {roma: 4}
    '[rome]':
      kept: 6
      substituted: 5
      inserted: 1
      heard_as: {roma: 3}
    in [rome]: {kept: 3}
    of [rome]: {substituted: 3, inserted: 1}
    '[royal]': {kept: 3, substituted: 2, deleted: 6, inserted: 3}
    '[rule]': {kept: 1, substituted: 9, inserted: 1}
    '[ruler]': {substituted: 4}
    '[russia]': {kept: 19, inserted: 1}
    '[russian]': {kept: 17, substituted: 4}
    the [russian]: {kept: 3, substituted: 4}
    '[s]':
      kept: 121
      substituted: 16
      deleted: 40
      inserted: 3
      heard_as: {the: 5}
    country [s]: {kept: 7, substituted: 1}
    hitler [s]: {kept: 5}
    people [s]: {kept: 5}
    seventy [s]: {kept: 6}
    twenty [s]: {kept: 5, substituted: 1}
    zola [s]: {kept: 1, deleted: 3}
    '[said]': {kept: 3, substituted: 2, inserted: 1}
    '[same]': {kept: 34, substituted: 1, deleted: 3, inserted: 1}
    the [same]: {kept: 34, deleted: 3, inserted: 1}
    the [same] $: {kept: 1, deleted: 1, inserted: 1}
    '[schmitt]': {kept: 9}
    '[school]': {kept: 12, substituted: 1, inserted: 2}
    '[schools]': {kept: 6, substituted: 1}
    '[scotland]': {kept: 14}
    '[scottish]': {kept: 6, substituted: 2, deleted: 2}
    the [scottish]: {kept: 1, substituted: 2, deleted: 2}
    '[sea]': {kept: 13, substituted: 1, deleted: 2}
    '[second]': {kept: 19, substituted: 3, deleted: 1, inserted: 1}
    the [second]: {kept: 15, substituted: 1}
    '[senate]': {kept: 8, deleted: 1}
    '[sent]': {kept: 14, substituted: 2, deleted: 1}
    '[september]': {kept: 9, inserted: 3}
    '[serbia]': {kept: 7}
    '[serbian]': {kept: 5, deleted: 1, inserted: 2}
    '[series]':
      kept: 7
      substituted: 5
      heard_as: {number: 4}
    a [series]:
      kept: 5
      substituted: 4
      heard_as: {number: 4}
    a [series] of:
      kept: 5
      substituted: 4
      heard_as: {number: 4}
    '[service]': {kept: 10, substituted: 2, inserted: 2}
    '[set]': {kept: 8, substituted: 3, deleted: 1}
    '[seven]':
      kept: 145
      substituted: 4
      deleted: 2
      inserted: 6
      heard_as: {seventy: 3}
    of [seven]: {kept: 2, substituted: 2}
    one [seven]: {kept: 1, substituted: 1, deleted: 1, inserted: 1}
    thousand [seven]: {kept: 31}
    '[seventeen]': {kept: 26, deleted: 1, inserted: 1}
    and [seventeen]: {kept: 19}
    '[seventy]': {kept: 75, inserted: 1}
    '[several]':
      kept: 22
      substituted: 2
      inserted: 3
      insertions: {a: 3}
    '[she]':
      kept: 2
      substituted: 10
      deleted: 1
      heard_as: {it: 7}
    '[ships]':
      kept: 5
      substituted: 11
      deleted: 2
      inserted: 1
      heard_as: {vessels: 8}
    '[short]': {kept: 5, deleted: 1, inserted: 1}
    '[should]': {kept: 5, substituted: 3, inserted: 1}
    '[side]': {kept: 9, substituted: 2, inserted: 1}
    '[signed]': {kept: 8}
    '[significant]': {kept: 8, substituted: 2, inserted: 1}
    '[similar]': {kept: 13}
    '[since]': {kept: 16, substituted: 5, deleted: 2, inserted: 1}
    '[situation]': {kept: 12, substituted: 1}
    '[six]': {kept: 136, substituted: 2, deleted: 1, inserted: 4}
    '[sixteen]': {kept: 20, substituted: 1, deleted: 1, inserted: 1}
    '[sixty]': {kept: 56, substituted: 3, inserted: 2}
    and [sixty]: {kept: 46, substituted: 3}
    '[slovakia]': {kept: 4}
    '[slovenia]': {kept: 9}
    '[small]': {kept: 19, substituted: 2, deleted: 2}
    a [small]: {kept: 4, deleted: 2}
    '[so]': {kept: 6, substituted: 7, deleted: 3, inserted: 2}
    '[social]': {kept: 23, inserted: 1}
    '[society]': {kept: 14, substituted: 2}
    '[soldiers]': {kept: 33, substituted: 4, deleted: 2}
    '[some]': {kept: 31, deleted: 4, inserted: 1}
    in [some]: {kept: 5, inserted: 1}
    '[son]': {kept: 4, inserted: 1}
    '[south]':
      kept: 14
      substituted: 2
      inserted: 5
      insertions: {the: 4}
    the [south]: {kept: 10}
    '[southern]':
      kept: 8
      substituted: 3
      heard_as: {south: 3}
    the [southern]:
      kept: 5
      substituted: 3
      heard_as: {south: 3}
    '[soviet]': {kept: 26}
    '[spain]': {kept: 12}
    '[special]':
      kept: 6
      substituted: 3
      heard_as: {particular: 3}
    '[species]': {kept: 10}
    '[spring]': {kept: 5, inserted: 1}
    '[st]':
      kept: 1
      substituted: 10
      deleted: 1
      inserted: 1
      heard_as: {saint: 7, sf: 3}
    of [st]:
      substituted: 6
      heard_as: {saint: 4}
    of [st] ?:
      substituted: 4
      heard_as: {saint: 4}
    '[staff]': {kept: 2, substituted: 1, inserted: 1}
    '[stage]':
      kept: 5
      substituted: 7
      deleted: 1
      inserted: 1
      heard_as: {phase: 3}
    last [stage]: {kept: 3}
    '[started]': {kept: 6, substituted: 3, deleted: 1}
    '[state]': {kept: 56, substituted: 3, deleted: 1, inserted: 3}
    '[states]': {kept: 32, substituted: 1}
    '[status]': {kept: 11}
    '[still]': {kept: 10, substituted: 2, deleted: 2, inserted: 1}
    '[stop]': {kept: 7, substituted: 1, deleted: 1, inserted: 1}
    '[stores]': {kept: 2, substituted: 2, inserted: 1}
    '[strategic]': {kept: 6, substituted: 1, deleted: 1}
    '[strong]': {kept: 14, substituted: 2}
    '[students]': {kept: 6, substituted: 3, inserted: 1}
    '[style]': {kept: 4, substituted: 1, inserted: 1}
    '[success]': {kept: 8}
    '[such]': {kept: 33, substituted: 3, deleted: 3, inserted: 1}
    '[suffered]': {kept: 3, substituted: 1, inserted: 3}
    '[summer]': {kept: 13, substituted: 1, deleted: 1}
    '[support]': {kept: 18, substituted: 4, deleted: 1, inserted: 1}
    the [support]: {kept: 3, inserted: 1}
    '[supported]': {kept: 7, substituted: 2}
    '[surface]': {kept: 9, substituted: 1}
    '[switzerland]': {kept: 6}
    '[system]': {kept: 30, substituted: 3, deleted: 1, inserted: 1}
    this [system]: {kept: 2, substituted: 2}
    '[t]': {kept: 4}
    '[take]': {kept: 15, substituted: 2, deleted: 4, inserted: 3}
    '[taken]': {kept: 18, substituted: 1, deleted: 1, inserted: 4}
    '[takes]':
      kept: 4
      substituted: 6
      inserted: 3
      insertions: {is: 3}
    '[taking]': {kept: 7, substituted: 1, inserted: 1}
    '[tank]': {kept: 15, substituted: 3, deleted: 1, inserted: 1}
    '[tanks]': {kept: 13, substituted: 3}
    '[ten]': {kept: 34, substituted: 1, deleted: 1}
    may [ten]: {kept: 2, substituted: 1}
    '[term]': {kept: 9}
    '[terms]': {kept: 5, deleted: 2}
    '[territories]': {kept: 14, substituted: 1}
    '[territory]': {kept: 29, substituted: 3, inserted: 2}
    the [territory]: {kept: 8, substituted: 3}
    '[than]': {kept: 58, substituted: 2, deleted: 1, inserted: 1}
    more [than]: {kept: 22}
    '[that]':
      kept: 152
      substituted: 30
      deleted: 43
      inserted: 9
      heard_as: {which: 12, the: 5, to: 4}
    and [that]: {kept: 7, deleted: 2}
    fact [that]: {kept: 6}
    was [that]: {kept: 2, inserted: 1}
    '[the]':
      kept: 3250
      substituted: 266
      deleted: 653
      inserted: 106
      heard_as: {a: 20, s: 12, its: 9, for: 7, their: 6, to: 4, that: 4, of: 3, it: 3, german: 3, they: 3,
        by: 3}
      insertions: {the: 11, and: 5, to: 4, 'on': 4, of: 4, by: 4, with: 3, for: 3, in: 3, as: 3, an: 3}
    adopted [the]: {kept: 1, substituted: 1, deleted: 2}
    after [the]: {kept: 39, substituted: 1, deleted: 4}
    against [the]: {kept: 20, deleted: 7}
    all [the]: {kept: 8, substituted: 3, deleted: 8}
    also [the]: {kept: 3, substituted: 1, inserted: 1}
    and [the]:
      kept: 205
      substituted: 19
      deleted: 77
      inserted: 10
      insertions: {by: 3}
    and [the] ?: {kept: 101, substituted: 14, deleted: 51, inserted: 8}
    around [the]: {kept: 10}
    as [the]:
      kept: 21
      substituted: 9
      deleted: 2
      inserted: 1
      heard_as: {a: 5}
    as [the] ?:
      kept: 12
      substituted: 6
      deleted: 1
      inserted: 1
      heard_as: {a: 4}
    at [the]: {kept: 53, substituted: 3, deleted: 1}
    became [the]: {kept: 7}
    because [the]: {kept: 4, substituted: 2, deleted: 2}
    before [the]: {kept: 9, substituted: 2, deleted: 1, inserted: 1}
    beginning [the]: {kept: 1, deleted: 1, inserted: 1}
    being [the]: {kept: 4, deleted: 3}
    between [the]: {kept: 30, deleted: 12, inserted: 1}
    between [the] ?: {kept: 9, deleted: 8}
    between [the] two: {kept: 9}
    brought [the]: {kept: 1, substituted: 1, deleted: 1}
    but [the]: {kept: 17, deleted: 5, inserted: 1}
    by [the]: {kept: 142, substituted: 11, deleted: 37, inserted: 2}
    century [the]: {kept: 3, inserted: 1}
    considered [the]: {kept: 4, inserted: 2}
    day [the]: {kept: 1, substituted: 2, inserted: 2}
    discovered [the]: {kept: 1, substituted: 2}
    even [the]: {kept: 3, deleted: 1, inserted: 1}
    for [the]: {kept: 60, substituted: 2, deleted: 16, inserted: 1}
    for [the] ?: {kept: 30, substituted: 1, deleted: 13}
    forty [the]: {kept: 1, deleted: 2}
    four [the]: {kept: 4, substituted: 1, deleted: 2, inserted: 2}
    france [the]: {kept: 2, deleted: 1, inserted: 1}
    have [the]: {kept: 4, substituted: 1, inserted: 1}
    in [the]:
      kept: 386
      substituted: 22
      deleted: 56
      inserted: 4
      heard_as: {its: 3}
    in [the] ?: {kept: 140, substituted: 14, deleted: 34, inserted: 2}
    in [the] city: {kept: 9, inserted: 1}
    in [the] country: {kept: 14}
    in [the] german: {kept: 2, inserted: 1}
    in [the] last: {kept: 2, substituted: 2}
    in [the] north: {kept: 11}
    in [the] region: {kept: 12, substituted: 1}
    in [the] world: {kept: 23, deleted: 1}
    including [the]: {kept: 2, substituted: 1, deleted: 2}
    into [the]: {kept: 3, substituted: 2, deleted: 1}
    is [the]: {kept: 51, substituted: 8, deleted: 6, inserted: 4}
    mircea [the]: {kept: 1, substituted: 2}
    occupy [the]: {kept: 2, deleted: 3}
    of [the]:
      kept: 742
      substituted: 43
      deleted: 110
      inserted: 10
      heard_as: {s: 4}
    of [the] ?: {kept: 311, substituted: 28, deleted: 55, inserted: 7}
    of [the] city: {kept: 10, substituted: 1, inserted: 1}
    of [the] country: {kept: 18}
    of [the] italians: {kept: 1, deleted: 2}
    of [the] most: {kept: 10, substituted: 1}
    of [the] province: {kept: 2, inserted: 1}
    of [the] republic: {kept: 11}
    of [the] romanian: {kept: 5, substituted: 1, deleted: 3}
    of [the] ruler: {kept: 1, substituted: 2}
    of [the] russian: {kept: 1, deleted: 2}
    of [the] tour: {deleted: 3}
    of [the] war: {kept: 16, deleted: 1, inserted: 1}
    on [the]:
      kept: 119
      substituted: 6
      deleted: 20
      inserted: 3
      insertions: {the: 3}
    on [the] ?: {kept: 58, substituted: 5, deleted: 15, inserted: 2}
    once [the]: {kept: 1, deleted: 2}
    or [the]: {kept: 5, substituted: 3, deleted: 4}
    paid [the]: {kept: 2, substituted: 1, inserted: 1}
    republic [the]: {kept: 2, inserted: 1}
    s [the]: {kept: 1, deleted: 1, inserted: 1}
    stop [the]: {kept: 1, substituted: 1, deleted: 1}
    support [the]: {kept: 4, inserted: 1}
    then [the]: {kept: 1, deleted: 3}
    time [the]: {kept: 3, substituted: 1, inserted: 1}
    to [the]: {kept: 186, substituted: 16, deleted: 29, inserted: 5}
    to [the] one: {kept: 1, substituted: 1, deleted: 1}
    under [the]: {kept: 34, substituted: 1, deleted: 2}
    until [the]: {kept: 13}
    was [the]: {kept: 54, substituted: 2, deleted: 5}
    weeks [the]: {kept: 1, deleted: 1, inserted: 2}
    when [the]: {kept: 7, deleted: 3, inserted: 1}
    which [the]: {kept: 11, substituted: 3}
    with [the]: {kept: 96, substituted: 12, deleted: 12}
    '[theater]':
      kept: 1
      substituted: 10
      deleted: 3
      heard_as: {theatre: 7}
    '[their]':
      kept: 56
      substituted: 11
      deleted: 6
      inserted: 3
      heard_as: {the: 3}
    after [their]: {kept: 1, substituted: 2}
    and [their]: {kept: 12, substituted: 1}
    '[them]': {kept: 27, substituted: 5, deleted: 4}
    of [them]: {kept: 7, substituted: 3}
    '[then]': {kept: 17, substituted: 1, deleted: 2, inserted: 2}
    '[there]': {kept: 16, substituted: 2, deleted: 2, inserted: 1}
    '[these]': {kept: 25, substituted: 5, deleted: 2}
    in [these]: {kept: 1, substituted: 1, deleted: 1}
    of [these]: {kept: 9}
    '[they]': {kept: 67, substituted: 9, deleted: 14, inserted: 4}
    and [they]: {kept: 4, substituted: 1, deleted: 3}
    but [they]: {kept: 5, substituted: 1, deleted: 4}
    that [they]: {kept: 9, substituted: 1}
    where [they]: {kept: 6}
    which [they]: {kept: 7, substituted: 1}
    '[third]': {kept: 11, substituted: 2, deleted: 4, inserted: 1}
    the [third]: {kept: 7, deleted: 1}
    '[thirteen]': {kept: 18}
    '[thirty]': {kept: 94, substituted: 2}
    november [thirty]: {kept: 2, substituted: 1}
    '[this]':
      kept: 72
      substituted: 7
      deleted: 1
      inserted: 1
      heard_as: {the: 4}
    '[those]': {kept: 23, substituted: 5, deleted: 2, inserted: 1}
    and [those]: {kept: 1, deleted: 2}
    of [those]: {kept: 6}
    '[thousand]':
      kept: 652
      substituted: 20
      deleted: 10
      inserted: 14
      heard_as: {point: 12}
      insertions: {zero: 13}
    five [thousand]: {kept: 7, deleted: 2, inserted: 1}
    four [thousand]: {kept: 4, deleted: 2, inserted: 1}
    nine [thousand]: {kept: 1, substituted: 1, inserted: 1}
    one [thousand]:
      kept: 528
      substituted: 11
      deleted: 4
      inserted: 5
      heard_as: {point: 7}
      insertions: {zero: 5}
    one [thousand] eight: {kept: 108, substituted: 3}
    one [thousand] five: {kept: 21, substituted: 2}
    one [thousand] nine: {kept: 318, substituted: 1, deleted: 1}
    one [thousand] two: {kept: 11, substituted: 1, deleted: 1}
    three [thousand]: {kept: 4, substituted: 1, deleted: 2, inserted: 2}
    three [thousand] ?: {kept: 2, deleted: 2}
    two [thousand]:
      kept: 100
      substituted: 6
      inserted: 3
      heard_as: {point: 4}
      insertions: {zero: 3}
    two [thousand] and: {kept: 92, substituted: 2}
    '[three]':
      kept: 176
      substituted: 6
      deleted: 2
      inserted: 13
      insertions: {hundred: 4}
    a [three]: {kept: 4, inserted: 2}
    and [three]: {kept: 18}
    at [three]: {kept: 4, inserted: 2}
    one [three]: {kept: 1, substituted: 1, inserted: 1}
    twenty [three]: {kept: 18, substituted: 1}
    '[through]':
      kept: 24
      substituted: 12
      inserted: 2
      heard_as: {by: 4}
    '[throughout]': {kept: 6, substituted: 2, inserted: 2}
    '[thus]': {kept: 7, substituted: 3, deleted: 2}
    '[time]':
      kept: 42
      substituted: 8
      deleted: 4
      inserted: 4
      heard_as: {age: 5}
    the [time]:
      kept: 11
      substituted: 3
      deleted: 1
      inserted: 1
      heard_as: {age: 3}
    '[times]': {kept: 15, inserted: 1}
    '[timisoara]':
      substituted: 6
      inserted: 2
      heard_as: {timişoara: 5}
    '[to]':
      kept: 791
      substituted: 84
      deleted: 46
      inserted: 38
      heard_as: {for: 13, of: 12, in: 9, into: 8, 'on': 5, from: 4, that: 4, at: 3, the: 3}
      insertions: {in: 4, for: 3}
    according [to]: {kept: 13}
    and [to]: {kept: 3, substituted: 4, deleted: 1}
    army [to]: {kept: 2, inserted: 1}
    brought [to]: {kept: 1, substituted: 1, deleted: 1}
    due [to]: {kept: 22}
    failed [to]: {kept: 10}
    fled [to]: {kept: 1, substituted: 2}
    government [to]: {kept: 3, inserted: 1}
    had [to]: {kept: 19}
    home [to]:
      substituted: 3
      heard_as: {of: 3}
    known [to]: {kept: 1, substituted: 2}
    led [to]: {kept: 27}
    managed [to]: {kept: 29, inserted: 1}
    north [to]: {kept: 2, inserted: 1}
    or [to]: {kept: 2, deleted: 2}
    state [to]: {kept: 3, inserted: 1}
    then [to]: {kept: 1, substituted: 1, deleted: 1}
    was [to]: {kept: 7, inserted: 2}
    were [to]: {kept: 8, inserted: 2}
    '[today]': {kept: 16, substituted: 1, deleted: 2}
    '[together]': {kept: 2, substituted: 1}
    '[too]': {kept: 2, substituted: 1, deleted: 1, inserted: 1}
    '[took]': {kept: 12, substituted: 1, deleted: 8, inserted: 3}
    '[top]': {kept: 5, deleted: 1}
    '[total]': {kept: 13, substituted: 2, inserted: 2}
    the [total]: {kept: 8, substituted: 2, inserted: 2}
    the [total] area: {kept: 1, substituted: 1, inserted: 2}
    '[tour]': {substituted: 5}
    '[towards]': {kept: 5, substituted: 5, deleted: 1}
    '[trade]': {kept: 12, substituted: 2, inserted: 2}
    '[tradition]': {kept: 4}
    '[traditional]': {kept: 6, deleted: 2}
    '[transport]': {kept: 12, substituted: 2}
    '[transylvania]': {kept: 6, substituted: 2, inserted: 1}
    '[treaty]': {kept: 15}
    '[tried]': {kept: 10, substituted: 4, deleted: 1, inserted: 3}
    '[troops]': {kept: 33, substituted: 3, deleted: 2}
    '[twelve]': {kept: 20, inserted: 1}
    '[twenty]': {kept: 136, inserted: 3}
    and [twenty]: {kept: 76}
    '[two]':
      kept: 295
      substituted: 18
      deleted: 2
      inserted: 16
      heard_as: {brus: 8, twenty: 5}
      insertions: {hundred: 3}
    in [two]: {kept: 37}
    km [two]:
      substituted: 6
      heard_as: {brus: 6}
    m [two]: {kept: 1, substituted: 2}
    six [two]: {kept: 1, inserted: 2}
    the [two]: {kept: 31, substituted: 1, inserted: 3}
    the [two] thousand: {kept: 6, inserted: 3}
    thirty [two]: {kept: 17}
    to [two]: {kept: 2, substituted: 1, inserted: 1}
    '[type]': {kept: 13, substituted: 2, inserted: 2}
    '[types]': {kept: 4, substituted: 1, deleted: 1}
    '[târgu]': {kept: 6}
    '[under]': {kept: 43, substituted: 1, deleted: 1, inserted: 3}
    '[union]': {kept: 36, substituted: 3}
    '[unit]': {kept: 8}
    '[united]':
      kept: 19
      substituted: 9
      deleted: 4
      heard_as: {uk: 6}
    the [united]:
      kept: 18
      substituted: 9
      deleted: 4
      heard_as: {uk: 6}
    the [united] kingdom:
      kept: 12
      substituted: 8
      heard_as: {uk: 6}
    the [united] states: {kept: 6, substituted: 1, deleted: 4}
    '[units]': {kept: 16, deleted: 3}
    '[university]': {kept: 5, substituted: 2, inserted: 1}
    '[until]':
      kept: 32
      substituted: 13
      deleted: 3
      inserted: 3
      heard_as: {by: 4, in: 3}
    '[up]': {kept: 10, substituted: 1, deleted: 1, inserted: 2}
    '[urban]': {kept: 8, substituted: 1, deleted: 1}
    '[us]':
      kept: 9
      substituted: 3
      inserted: 1
      heard_as: {usa: 3}
    the [us]:
      kept: 3
      substituted: 3
      heard_as: {usa: 3}
    '[use]': {kept: 15, substituted: 1, inserted: 1}
    '[used]':
      kept: 47
      substituted: 4
      deleted: 2
      inserted: 8
      insertions: {been: 3}
    also [used]: {kept: 2, substituted: 1, inserted: 2}
    be [used]: {kept: 10}
    were [used]: {kept: 5, substituted: 1, deleted: 1}
    '[usually]': {kept: 8, substituted: 2, deleted: 1}
    '[various]':
      kept: 12
      substituted: 3
      inserted: 1
      heard_as: {different: 3}
    of [various]: {kept: 1, substituted: 2}
    '[very]': {kept: 40, substituted: 1, deleted: 2, inserted: 1}
    '[victory]': {kept: 7, inserted: 1}
    '[view]': {kept: 4, substituted: 4}
    '[village]': {kept: 22, substituted: 4, deleted: 1, inserted: 2}
    '[vote]':
      kept: 4
      substituted: 3
      inserted: 1
      heard_as: {votes: 3}
    the [vote]:
      substituted: 3
      heard_as: {votes: 3}
    '[walls]': {kept: 10, inserted: 1}
    '[wanted]': {kept: 3, substituted: 1}
    '[war]': {kept: 106, substituted: 2, inserted: 3}
    new [war]: {kept: 2, inserted: 1}
    the [war]: {kept: 39}
    '[wars]': {kept: 7, inserted: 1}
    '[was]':
      kept: 296
      substituted: 65
      deleted: 21
      inserted: 26
      heard_as: {has: 29, is: 13, were: 6, had: 6}
      insertions: {of: 5, it: 4, he: 3}
    and [was]: {kept: 13, substituted: 2, deleted: 3, inserted: 2}
    government [was]: {kept: 1, substituted: 1, inserted: 1}
    he [was]: {kept: 9, substituted: 4}
    it [was]: {kept: 19, substituted: 1, deleted: 1}
    plan [was]: {kept: 2, deleted: 1}
    republic [was]: {kept: 1, substituted: 2}
    '[water]': {kept: 13, substituted: 3, deleted: 1}
    '[way]': {kept: 8, substituted: 2, deleted: 2}
    '[we]': {kept: 6, substituted: 1, deleted: 1}
    '[weapons]': {kept: 13, substituted: 1}
    '[weeks]': {kept: 7, substituted: 1}
    '[well]': {kept: 22, substituted: 2, deleted: 2}
    '[were]':
      kept: 219
      substituted: 21
      deleted: 13
      inserted: 35
      heard_as: {have: 5, was: 3}
      insertions: {have: 13, had: 5, of: 5}
    forces [were]: {kept: 2, deleted: 1, inserted: 1}
    germans [were]: {kept: 3, inserted: 3}
    that [were]: {kept: 1, substituted: 1, inserted: 1}
    they [were]: {kept: 20, deleted: 1}
    which [were]: {kept: 10, substituted: 1}
    '[west]': {kept: 13, substituted: 3, deleted: 1, inserted: 1}
    '[western]': {kept: 16, substituted: 2, deleted: 2, inserted: 3}
    and [western]: {kept: 1, substituted: 2, inserted: 1}
    the [western]: {kept: 8, deleted: 1}
    '[what]': {kept: 9, substituted: 1}
    '[when]': {kept: 29, substituted: 2, deleted: 4, inserted: 3}
    '[where]': {kept: 24, substituted: 2, inserted: 3}
    '[which]':
      kept: 122
      substituted: 22
      deleted: 19
      inserted: 7
      heard_as: {that: 6, who: 5}
    of [which]: {kept: 17, substituted: 1}
    '[while]':
      kept: 8
      substituted: 9
      inserted: 2
      heard_as: {when: 5, time: 3}
    '[white]': {kept: 9, inserted: 1}
    '[who]':
      kept: 54
      substituted: 9
      deleted: 12
      inserted: 5
      heard_as: {which: 6}
    those [who]: {kept: 13, deleted: 1}
    '[whole]': {kept: 5, substituted: 2, deleted: 2}
    '[will]': {kept: 32, substituted: 1, deleted: 1, inserted: 3}
    '[with]':
      kept: 248
      substituted: 55
      deleted: 28
      inserted: 21
      heard_as: {by: 16, of: 9, in: 6, and: 5, the: 3}
    along [with]: {kept: 5}
    contact [with]: {kept: 6}
    covered [with]:
      kept: 2
      substituted: 3
      heard_as: {by: 3}
    popular [with]: {kept: 1, substituted: 1, inserted: 1}
    replaced [with]:
      substituted: 3
      heard_as: {by: 3}
    war [with]: {kept: 5}
    '[within]': {kept: 7, substituted: 5, deleted: 2, inserted: 2}
    '[without]': {kept: 25, deleted: 2, inserted: 1}
    '[women]': {kept: 6, deleted: 2}
    '[won]': {kept: 7, substituted: 4}
    '[work]': {kept: 19, substituted: 4, deleted: 1, inserted: 1}
    '[worked]': {kept: 4, substituted: 1, inserted: 1}
    '[workers]': {kept: 6}
    '[works]':
      kept: 6
      substituted: 4
      deleted: 2
      heard_as: {work: 3}
    '[world]': {kept: 53, substituted: 2, deleted: 1, inserted: 1}
    '[would]':
      kept: 20
      substituted: 9
      deleted: 4
      inserted: 6
      heard_as: {will: 6}
      insertions: {was: 3}
    he [would]: {kept: 3}
    '[written]': {kept: 6, substituted: 1, inserted: 1}
    '[year]': {kept: 28, substituted: 3}
    '[years]': {kept: 65, substituted: 2, deleted: 1}
    hundred [years]: {kept: 2, substituted: 1}
    seven [years]: {kept: 2, substituted: 1}
    '[you]': {kept: 2, substituted: 3, deleted: 5, inserted: 1}
    where [you]: {substituted: 1, deleted: 3}
    '[young]': {kept: 13}
    '[zero]': {kept: 129, substituted: 10, deleted: 39}
    eight [zero]: {kept: 1, deleted: 3}
    five [zero]: {kept: 3, substituted: 1, deleted: 6}
    four [zero]: {kept: 2, deleted: 5}
    one [zero]: {kept: 3, substituted: 1, deleted: 8}
    six [zero]: {kept: 1, substituted: 1, deleted: 4}
    three [zero]: {kept: 1, deleted: 6}
    two [zero]: {kept: 2, deleted: 3}
    zero [zero]: {kept: 111, substituted: 7}
    zero [zero] zero: {kept: 64}
    '[zola]': {kept: 11, inserted: 1}
  substituted:
    '[$]':
      kept: 1501
      inserted: 130
      insertions: {of: 5, in: 4, to: 3, been: 3, the: 3}
    and [$]: {kept: 3, inserted: 2}
    in [$]: {kept: 3, inserted: 6}
    is [$]: {kept: 1, inserted: 2}
    joint [$]: {kept: 1, inserted: 2}
    of [$]: {kept: 3, inserted: 2}
    the [$]: {kept: 1, inserted: 9}
    '[*]':
      kept: 10359
      substituted: 6708
      deleted: 1581
      inserted: 1421
      heard_as: {of: 297, the: 249, to: 190, in: 189, is: 115, and: 82, a: 76, has: 68, 'on': 67, s: 63,
        been: 60, with: 55, from: 53, at: 52, one: 51, six: 49, was: 49, as: 48, be: 48, that: 46, for: 43,
        were: 42, are: 41, by: 40, it: 36, which: 36, have: 35, two: 26, this: 25, because: 21, bip: 21,
        more: 21, result: 20, also: 19, up: 18, not: 18, had: 18, thousand: 17, its: 17, shall: 17, time: 16,
        an: 16, out: 14, into: 14, people: 13, than: 13, hundred: 13, twenty: 13, made: 12, fifty: 12,
        three: 12, aeroplanes: 12, four: 11, down: 11, since: 11, or: 11, started: 11, decision: 11, found: 10,
        over: 10, around: 10, adopted: 10, them: 10, after: 10, based: 9, being: 9, area: 9, there: 9,
        they: 9, like: 9, his: 9, place: 9, who: 9, joint: 9, nine: 9, adopt: 9, eight: 9, article: 8,
        'no': 8, b: 8, defence: 8, against: 8, war: 8, other: 8, only: 8, side: 8, aircraft: 8, point: 8,
        zero: 8, country: 7, thirty: 7, work: 7, laid: 7, c: 7, takes: 7, become: 7, he: 7, five: 7, paragraph: 7,
        ended: 7, decided: 7, end: 7, organised: 7, great: 7, forty: 7, met: 6, used: 6, west: 6, led: 6,
        able: 6, own: 6, bank: 6, between: 6, will: 6, those: 6, important: 6, their: 6, some: 6, under: 6,
        part: 6, taken: 6, fight: 6, way: 6, romanian: 6, may: 6, these: 6, each: 5, held: 5, head: 5,
        population: 5, jewish: 5, called: 5, during: 5, soldiers: 5, towards: 5, carried: 5, commission: 5,
        china: 5, subparagraph: 5, would: 5, particularly: 5, basis: 5, bombardments: 5, then: 5, eighty: 5,
        armed: 5, alexander: 5, can: 5, order: 5, states: 5, dostoievski: 5, struggle: 5, building: 5,
        year: 5, replaced: 5, within: 5, land: 5, so: 5, becoming: 5, measures: 5, night: 5, allows: 4,
        line: 4, about: 4, objective: 4, itself: 4, back: 4, seventy: 4, major: 4, sick: 4, why: 4, home: 4,
        passed: 4, troops: 4, beds: 4, right: 4, aid: 4, took: 4, company: 4, headquarters: 4, us: 4,
        form: 4, when: 4, struggles: 4, second: 4, times: 4, party: 4, neighbouring: 4, i: 4, increasingly: 4,
        civilisation: 4, well: 4, we: 4, put: 4, office: 4, roma: 4, addition: 4, through: 4, account: 4,
        attack: 4, come: 4, corner: 4, city: 4, criteria: 4, another: 4, having: 4, world: 4, take: 4,
        could: 4, make: 4, centre: 4, seven: 4, fighting: 4, following: 4, types: 4, child: 4, sixty: 4,
        practised: 4, example: 4, trade: 4, equivalent: 4, before: 4, given: 4, provided: 4, included: 4,
        month: 4, mountains: 4, r: 4, body: 4, church: 4, top: 4, moment: 4, particular: 4, clear: 3,
        friend: 3, him: 3, stories: 3, say: 3, related: 3, current: 3, disappeared: 3, constantinopoly: 3,
        organisation: 3, placed: 3, organise: 3, bredteni: 3, wrestling: 3, few: 3, eye: 3, but: 3, hand: 3,
        m: 3, ten: 3, supplies: 3, life: 3, murder: 3, losses: 3, market: 3, if: 3, intended: 3, means: 3,
        apply: 3, battle: 3, imprisonment: 3, approximately: 3, long: 3, due: 3, de: 3, even: 3, villages: 3,
        increasing: 3, beacon: 3, all: 3, reached: 3, entered: 3, fact: 3, sport: 3, most: 3, government: 3,
        emerged: 3, uk: 3, share: 3, whole: 3, close: 3, broadcast: 3, chosen: 3, established: 3, effective: 3,
        sixteen: 3, river: 3, going: 3, last: 3, production: 3, india: 3, language: 3, concerned: 3, many: 3,
        years: 3, include: 3, period: 3, should: 3, shown: 3, machines: 3, known: 3, denial: 3, arts: 3,
        courts: 3, school: 3, appointed: 3, entitled: 3, developing: 3, further: 3, wall: 3, outside: 3,
        timişoara: 3, eleven: 3, d: 3, food: 3, organising: 3, break: 3, move: 3, same: 3, handed: 3,
        tried: 3, possible: 3, followed: 3, increased: 3, region: 3, greek: 3, organisations: 3, homes: 3,
        together: 3, municipalities: 3, allowing: 3, left: 3, services: 3, said: 3, leave: 3, gave: 3,
        banks: 3, units: 3, monday: 3, moved: 3, health: 3, road: 3, king: 3, did: 3, making: 3, operating: 3,
        located: 3, day: 3, released: 3, horns: 3, far: 3, throughout: 3, luftwaffe: 3, age: 3, armoured: 3,
        destruction: 3, history: 3, leaders: 3}
      insertions: {of: 178, the: 74, to: 61, been: 59, in: 49, have: 29, a: 26, is: 25, has: 24, up: 22,
        s: 21, by: 17, as: 17, are: 16, for: 16, than: 16, which: 16, from: 15, with: 15, out: 15, that: 14,
        'on': 14, were: 13, and: 12, was: 12, it: 11, at: 9, shall: 7, be: 7, people: 7, one: 6, through: 6,
        war: 5, back: 5, started: 5, made: 5, old: 4, they: 4, time: 4, also: 4, going: 4, longer: 4,
        he: 4, country: 4, decision: 4, had: 3, there: 3, general: 3, deal: 3, away: 3, intended: 3, being: 3,
        way: 3, well: 3, such: 3, numerically: 3, us: 3, against: 3, taught: 3, crazy: 3}
    '[?]':
      kept: 2233
      substituted: 2697
      deleted: 394
      inserted: 473
      heard_as: {of: 85, the: 76, to: 41, is: 33, in: 32, has: 25, and: 23, been: 18, s: 16, with: 14,
        a: 14, one: 14, are: 12, have: 11, result: 11, 'on': 10, more: 10, was: 10, be: 10, out: 9, that: 9,
        six: 9, which: 9, as: 9, bip: 9, it: 9, for: 8, at: 8, this: 8, from: 8, up: 7, people: 7, found: 7,
        thousand: 6, had: 6, great: 6, by: 6, because: 5, made: 5, used: 5, jewish: 5, shall: 5, decision: 5,
        alexander: 5, two: 5, head: 4, back: 4, down: 4, passed: 4, beds: 4, b: 4, will: 4, place: 4,
        were: 4, four: 4, also: 4, or: 4, they: 4, over: 4, based: 4, land: 4, decided: 4, end: 4, hundred: 4,
        paragraph: 4, met: 3, west: 3, country: 3, sick: 3, constantinopoly: 3, called: 3, organisation: 3,
        organise: 3, bredteni: 3, eye: 3, work: 3, its: 3, due: 3, increasing: 3, who: 3, sport: 3, party: 3,
        side: 3, neighbouring: 3, article: 3, civilisation: 3, put: 3, nine: 3, not: 3, own: 3, concerned: 3,
        basis: 3, machines: 3, order: 3, three: 3, china: 3, time: 3, followed: 3, services: 3, eight: 3,
        night: 3, health: 3, bank: 3, horns: 3, top: 3, world: 3, joint: 3, destruction: 3, history: 3}
      insertions: {of: 72, the: 38, been: 31, in: 17, to: 16, a: 14, is: 14, have: 10, was: 10, by: 9,
        from: 7, are: 7, s: 7, has: 7, which: 5, 'on': 5, as: 5, that: 5, at: 4, one: 4, were: 4, shall: 3,
        also: 3, be: 3, it: 3, made: 3, decision: 3}
    a [?]:
      kept: 28
      substituted: 62
      deleted: 3
      inserted: 8
      heard_as: {result: 10}
    a [?] ?: {kept: 11, substituted: 17, inserted: 4}
    a [?] in: {substituted: 4}
    a [?] of:
      kept: 2
      substituted: 10
      heard_as: {result: 3}
    a [?] the: {substituted: 4}
    adopt [?]:
      kept: 1
      substituted: 4
      heard_as: {a: 3}
    adoption [?]:
      substituted: 3
      heard_as: {of: 3}
    alexander [?]: {kept: 8}
    all [?]: {kept: 2, substituted: 3, inserted: 2}
    an [?]: {kept: 12, substituted: 15, deleted: 3, inserted: 6}
    an [?] ?: {substituted: 9, deleted: 2, inserted: 2}
    an [?] and: {substituted: 1, deleted: 1, inserted: 1}
    an [?] of: {kept: 5, substituted: 1}
    and [?]: {kept: 16, substituted: 24, deleted: 2, inserted: 7}
    and [?] $: {kept: 4, substituted: 3}
    and [?] the: {substituted: 3}
    another [?]: {kept: 3}
    are [?]: {kept: 9, substituted: 21, deleted: 2, inserted: 1}
    are [?] $: {substituted: 5}
    are [?] ?: {kept: 3, substituted: 3, deleted: 1, inserted: 1}
    armoured [?]: {kept: 4, substituted: 4, deleted: 2}
    arrived [?]: {kept: 2, inserted: 1}
    as [?]: {kept: 6, substituted: 16, deleted: 1, inserted: 2}
    as [?] $: {kept: 3}
    at [?]: {kept: 21, substituted: 18, deleted: 1, inserted: 2}
    at [?] in: {substituted: 1, deleted: 1, inserted: 1}
    at [?] on: {kept: 3}
    at [?] the: {substituted: 5}
    b [?]:
      substituted: 4
      heard_as: {six: 4}
    be [?]: {kept: 17, substituted: 28, deleted: 1}
    be [?] $: {substituted: 8}
    be [?] ?: {kept: 1, substituted: 3, deleted: 1}
    be [?] by: {kept: 4}
    because [?]:
      substituted: 4
      deleted: 1
      heard_as: {as: 3}
    become [?]: {kept: 4, substituted: 1, inserted: 1}
    been [?]: {kept: 29, substituted: 17, inserted: 4}
    been [?] ?: {substituted: 1, inserted: 3}
    been [?] to: {kept: 6}
    between [?]: {kept: 1, substituted: 5}
    big [?]: {kept: 5, substituted: 3}
    billion [?]: {substituted: 4, deleted: 1}
    bip [?]: {substituted: 7, deleted: 2}
    break [?]: {substituted: 2, inserted: 1}
    by [?]: {kept: 17, substituted: 20}
    c [?]: {substituted: 4, deleted: 1}
    centre [?]: {kept: 1, deleted: 1, inserted: 1}
    civilisation [?]: {substituted: 4, inserted: 1}
    commission [?]: {substituted: 6}
    country [?]: {substituted: 4}
    croatians [?]: {kept: 1, inserted: 2}
    d [?]: {substituted: 2, inserted: 1}
    dates [?]:
      substituted: 3
      heard_as: {back: 3}
    defence [?]: {kept: 3, substituted: 1, inserted: 2}
    demographic [?]: {kept: 3}
    down [?]: {substituted: 3, inserted: 1}
    end [?]: {substituted: 3}
    every [?]: {kept: 2, inserted: 1}
    few [?]: {kept: 3}
    for [?]: {kept: 16, substituted: 29, deleted: 5, inserted: 4}
    for [?] $: {kept: 2, substituted: 8}
    for [?] the: {kept: 1, substituted: 4, deleted: 3, inserted: 1}
    four [?]: {kept: 1, substituted: 1, deleted: 3}
    from [?]: {kept: 25, substituted: 12, inserted: 1}
    garden [?]: {substituted: 3}
    great [?]: {kept: 8, substituted: 8}
    greatest [?]: {kept: 3}
    had [?]: {kept: 4, substituted: 10}
    has [?]:
      kept: 9
      substituted: 35
      deleted: 1
      inserted: 28
      heard_as: {been: 12}
      insertions: {been: 27}
    has [?] $:
      inserted: 5
      insertions: {been: 4}
    has [?] ?:
      kept: 2
      substituted: 4
      inserted: 3
      insertions: {been: 3}
    has [?] and:
      substituted: 1
      inserted: 3
      insertions: {been: 3}
    has [?] by:
      inserted: 4
      insertions: {been: 4}
    has [?] in: {substituted: 5}
    has [?] of: {substituted: 3}
    has [?] on: {substituted: 4}
    has [?] to:
      deleted: 1
      inserted: 3
      insertions: {been: 3}
    have [?]:
      kept: 8
      substituted: 14
      deleted: 1
      inserted: 4
      heard_as: {been: 5}
    have [?] ?:
      kept: 4
      substituted: 4
      inserted: 1
      heard_as: {been: 3}
    he [?]: {kept: 4, substituted: 7, deleted: 3, inserted: 1}
    heavily [?]: {substituted: 3}
    his [?]: {kept: 10, substituted: 3}
    house [?]: {kept: 1, deleted: 1, inserted: 1}
    hundred [?]: {kept: 3, substituted: 3, deleted: 2}
    in [?]:
      kept: 104
      substituted: 81
      deleted: 2
      inserted: 8
      heard_as: {the: 8, paragraph: 3}
      insertions: {the: 5}
    in [?] to: {substituted: 3, deleted: 1}
    included [?]: {kept: 1, deleted: 2}
    increased [?]: {kept: 3}
    into [?]: {kept: 6, substituted: 5}
    is [?]:
      kept: 30
      substituted: 48
      deleted: 4
      inserted: 7
      heard_as: {because: 5}
    is [?] ?: {kept: 8, substituted: 11, deleted: 1}
    is [?] by: {kept: 3, substituted: 1}
    is [?] of: {substituted: 4}
    is [?] that: {substituted: 3, inserted: 1}
    is [?] the: {substituted: 4, inserted: 1}
    is [?] with: {kept: 3, substituted: 1}
    it [?]:
      kept: 22
      substituted: 36
      deleted: 3
      inserted: 6
      heard_as: {is: 6}
      insertions: {was: 5}
    it [?] $: {substituted: 4}
    it [?] in: {kept: 3, inserted: 2}
    it [?] the: {kept: 5, substituted: 4}
    italian [?]: {kept: 4}
    its [?]: {kept: 22, substituted: 18, inserted: 3}
    joint [?]:
      substituted: 4
      inserted: 3
      heard_as: {decision: 3}
    laid [?]:
      substituted: 3
      inserted: 1
      heard_as: {down: 3}
    largest [?]: {kept: 3, substituted: 2, deleted: 3}
    led [?]: {substituted: 3, deleted: 1}
    like [?]: {kept: 3, substituted: 3, inserted: 3}
    magic [?]: {kept: 4, substituted: 1}
    majority [?]: {substituted: 1, deleted: 1, inserted: 2}
    matters [?]: {substituted: 3}
    may [?]: {kept: 7, substituted: 3}
    most [?]: {kept: 1, substituted: 1, inserted: 2}
    mountains [?]: {substituted: 3, deleted: 1}
    municipality [?]: {substituted: 2, inserted: 2}
    name [?]: {kept: 1, inserted: 2}
    night [?]: {substituted: 2, inserted: 1}
    no [?]: {kept: 1, substituted: 7, inserted: 2}
    non [?]: {substituted: 4, deleted: 1}
    not [?]: {kept: 2, substituted: 7, inserted: 3}
    objective [?]: {substituted: 2, inserted: 1}
    of [?]:
      kept: 60
      substituted: 107
      deleted: 1
      inserted: 9
      heard_as: {the: 21, which: 3}
      insertions: {the: 5}
    of [?] ?:
      kept: 19
      substituted: 34
      inserted: 3
      heard_as: {the: 7}
    of [?] in: {substituted: 3, inserted: 1}
    on [?]:
      kept: 15
      substituted: 16
      inserted: 3
      heard_as: {the: 4}
    on [?] and: {kept: 2, substituted: 1, inserted: 2}
    one [?]:
      kept: 8
      substituted: 18
      deleted: 1
      heard_as: {thousand: 3}
    one [?] of: {kept: 3, substituted: 1}
    only [?]: {kept: 4, substituted: 4, inserted: 1}
    only [?] until: {kept: 3, inserted: 1}
    order [?]: {kept: 2, deleted: 1}
    organised [?]: {kept: 5}
    overall [?]: {kept: 4}
    paragraph [?]: {substituted: 4}
    part [?]: {substituted: 2, inserted: 3}
    particular [?]: {kept: 9, substituted: 1}
    people [?]: {kept: 1, substituted: 4, inserted: 2}
    post [?]: {substituted: 1, deleted: 1, inserted: 2}
    power [?]: {kept: 1, deleted: 1, inserted: 1}
    practised [?]: {substituted: 2, inserted: 1}
    referred [?]:
      inserted: 4
      insertions: {to: 4}
    referred [?] $:
      inserted: 3
      insertions: {to: 3}
    region [?]: {substituted: 2, inserted: 1}
    result [?]: {substituted: 1, inserted: 2}
    right [?]: {substituted: 2, deleted: 1, inserted: 1}
    roma [?]: {kept: 4, substituted: 1}
    roman [?]: {kept: 8, substituted: 1, deleted: 1}
    romania [?]: {substituted: 1, deleted: 1, inserted: 1}
    russia [?]: {substituted: 3}
    s [?]:
      kept: 17
      substituted: 24
      heard_as: {own: 3}
    s [?] of: {kept: 5}
    saint [?]: {kept: 5, substituted: 6}
    set [?]: {substituted: 3}
    several [?]: {kept: 3}
    shall [?]:
      kept: 1
      substituted: 16
      inserted: 1
      heard_as: {be: 4}
    shall [?] ?:
      substituted: 3
      heard_as: {be: 3}
    shores [?]: {substituted: 3}
    six [?]: {kept: 2, substituted: 9, deleted: 1}
    soldiers [?]: {kept: 3}
    specialised [?]: {kept: 3}
    survivors [?]: {substituted: 3}
    take [?]: {substituted: 5, inserted: 1}
    taking [?]: {kept: 2, inserted: 1}
    that [?]: {kept: 9, substituted: 17, deleted: 4, inserted: 7}
    that [?] $: {substituted: 1, inserted: 2}
    that [?] the: {kept: 2, substituted: 1, deleted: 2, inserted: 1}
    the [?]:
      kept: 114
      substituted: 169
      deleted: 4
      inserted: 13
      heard_as: {bip: 8}
    the [?] $:
      kept: 21
      substituted: 28
      inserted: 1
      heard_as: {bip: 3}
    the [?] ?:
      kept: 34
      substituted: 40
      deleted: 2
      inserted: 4
      heard_as: {bip: 3}
    the [?] by: {kept: 2, substituted: 1, inserted: 1}
    the [?] for: {kept: 2, inserted: 1}
    the [?] from: {kept: 2, substituted: 1, deleted: 1}
    the [?] on: {substituted: 4}
    the [?] or: {substituted: 4}
    the [?] the: {kept: 1, substituted: 7, inserted: 1}
    the [?] with: {substituted: 2, inserted: 1}
    theatre [?]: {kept: 1, inserted: 2}
    their [?]: {kept: 6, substituted: 4, inserted: 2}
    them [?]: {substituted: 2, deleted: 1, inserted: 1}
    then [?]: {substituted: 2, deleted: 1}
    there [?]: {substituted: 4, deleted: 3, inserted: 1}
    they [?]: {kept: 3, substituted: 9, deleted: 7}
    this [?]:
      kept: 7
      substituted: 15
      inserted: 4
      heard_as: {is: 4}
    thousand [?]:
      substituted: 8
      deleted: 1
      inserted: 1
      heard_as: {eight: 3}
    three [?]: {kept: 2, substituted: 1, deleted: 2, inserted: 1}
    through [?]: {kept: 6, substituted: 1}
    time [?]: {kept: 3, substituted: 2, deleted: 2}
    to [?]:
      kept: 46
      substituted: 64
      deleted: 3
      inserted: 8
      heard_as: {the: 3}
    to [?] $: {kept: 11, substituted: 6}
    to [?] ?: {kept: 13, substituted: 10, inserted: 5}
    to [?] of: {kept: 5, substituted: 7, deleted: 2}
    to [?] the: {kept: 1, substituted: 7, deleted: 1}
    top [?]: {kept: 1, deleted: 1, inserted: 1}
    trade [?]: {kept: 1, substituted: 1, deleted: 2}
    two [?]: {substituted: 5, deleted: 1, inserted: 1}
    uk [?]: {kept: 6, substituted: 2}
    united [?]: {kept: 4, deleted: 1}
    us [?]: {kept: 6, substituted: 2, inserted: 1}
    vessels [?]: {kept: 4, substituted: 1}
    was [?]: {kept: 10, substituted: 22, deleted: 1, inserted: 2}
    was [?] ?: {kept: 5, substituted: 4, inserted: 1}
    was [?] of: {substituted: 4}
    were [?]: {kept: 22, substituted: 26, deleted: 1, inserted: 6}
    were [?] $: {kept: 4, substituted: 1}
    west [?]: {substituted: 2, inserted: 1}
    which [?]: {kept: 13, substituted: 11, deleted: 1, inserted: 1}
    which [?] ?: {kept: 6, substituted: 2, deleted: 1}
    which [?] the: {kept: 4, substituted: 1, inserted: 1}
    who [?]: {kept: 2, substituted: 6}
    whom [?]: {substituted: 2, inserted: 1}
    years [?]: {kept: 1, inserted: 2}
    '[a]':
      kept: 238
      substituted: 70
      deleted: 34
      inserted: 41
      heard_as: {the: 12, one: 7, an: 4, at: 3, been: 3, is: 3}
      insertions: {to: 6, been: 3, of: 3}
    around [a]:
      substituted: 3
      heard_as: {one: 3}
    as [a]: {kept: 4}
    by [a]: {kept: 5}
    has [a]:
      kept: 1
      substituted: 4
      inserted: 3
      heard_as: {been: 3}
      insertions: {been: 3}
    in [a]: {kept: 6, substituted: 2}
    is [a]: {kept: 5, substituted: 4, deleted: 4, inserted: 2}
    is [a] ?: {kept: 5, substituted: 3, deleted: 2}
    the [a]: {substituted: 3, deleted: 2, inserted: 3}
    to [a]: {kept: 7, substituted: 2, inserted: 3}
    was [a]: {kept: 5, substituted: 3}
    with [a]: {kept: 10, deleted: 1}
    '[about]':
      kept: 5
      substituted: 13
      deleted: 1
      inserted: 2
      heard_as: {around: 6}
    '[according]': {kept: 3, substituted: 2, inserted: 2}
    '[action]': {kept: 4, substituted: 3, inserted: 1}
    '[addition]': {substituted: 2, deleted: 1}
    '[advance]': {substituted: 7, deleted: 1}
    '[after]': {kept: 20, substituted: 5, inserted: 3}
    '[again]': {kept: 2, substituted: 2}
    '[against]': {kept: 20, substituted: 1, deleted: 1}
    '[age]': {substituted: 3, deleted: 4}
    '[air]': {kept: 1, substituted: 2}
    '[aircraft]': {kept: 1, substituted: 8, deleted: 3, inserted: 2}
    '[all]': {kept: 16, substituted: 6, deleted: 3, inserted: 5}
    '[allies]': {kept: 5, substituted: 2, deleted: 1}
    '[almost]': {kept: 6}
    '[along]': {kept: 2, substituted: 3}
    '[also]': {kept: 29, substituted: 15, deleted: 1, inserted: 5}
    has [also]: {kept: 4}
    '[although]': {kept: 5, inserted: 1}
    '[american]': {kept: 1, substituted: 4, inserted: 1}
    '[among]':
      kept: 4
      substituted: 6
      inserted: 1
      heard_as: {between: 3}
    '[an]':
      kept: 42
      substituted: 24
      deleted: 4
      inserted: 8
      heard_as: {the: 7, a: 6}
    the [an]: {substituted: 2, deleted: 1}
    '[and]':
      kept: 658
      substituted: 91
      deleted: 16
      inserted: 35
      heard_as: {of: 7, the: 5, six: 5, to: 4, a: 4}
    a [and]: {substituted: 3}
    as [and]: {substituted: 4}
    because [and]: {substituted: 3}
    bombardments [and]: {kept: 3, deleted: 1}
    driven [and]: {kept: 2, inserted: 1}
    in [and]: {kept: 1, substituted: 2, inserted: 1}
    is [and]: {kept: 1, substituted: 4, inserted: 1}
    of [and]: {kept: 1, substituted: 5, deleted: 1, inserted: 2}
    one [and]: {substituted: 3, inserted: 1}
    six [and]: {substituted: 3}
    that [and]: {substituted: 2, inserted: 1}
    the [and]: {substituted: 5, inserted: 3}
    to [and]: {substituted: 3, deleted: 1}
    '[another]': {kept: 1, substituted: 4, deleted: 1, inserted: 2}
    '[anti]': {kept: 2, substituted: 2}
    '[any]': {kept: 8, substituted: 2, deleted: 1}
    '[appeared]': {kept: 4, substituted: 4, inserted: 2}
    '[architecture]': {kept: 4, substituted: 1, deleted: 1, inserted: 1}
    '[are]':
      kept: 68
      substituted: 35
      deleted: 5
      inserted: 9
      heard_as: {is: 11, be: 5, the: 3}
    is [are]: {substituted: 2, deleted: 1}
    shall [are]:
      substituted: 4
      heard_as: {be: 4}
    this [are]:
      kept: 1
      substituted: 4
      heard_as: {is: 3}
    '[area]': {kept: 5, substituted: 5, deleted: 2, inserted: 1}
    '[areas]': {kept: 7, substituted: 1, inserted: 2}
    '[armed]': {kept: 4, substituted: 1}
    '[armored]': {substituted: 3}
    '[arms]': {kept: 1, substituted: 2}
    '[army]':
      kept: 10
      substituted: 10
      deleted: 1
      inserted: 3
      heard_as: {armed: 3}
    a [army]: {substituted: 1, deleted: 1, inserted: 2}
    '[around]': {kept: 10, substituted: 2, inserted: 2}
    '[arrived]': {kept: 2, substituted: 3}
    '[art]': {kept: 2, substituted: 7, inserted: 1}
    '[artillery]': {kept: 3}
    '[as]':
      kept: 54
      substituted: 45
      deleted: 13
      inserted: 3
      heard_as: {like: 4, and: 4, the: 4, of: 3}
    like [as]: {substituted: 2, deleted: 1}
    '[at]':
      kept: 39
      substituted: 44
      deleted: 14
      inserted: 4
      heard_as: {in: 13, to: 4, the: 4, of: 3}
    in [at]: {substituted: 2, deleted: 2}
    is [at]: {substituted: 1, deleted: 1, inserted: 1}
    of [at]: {substituted: 3}
    on [at]: {deleted: 3}
    teacher [at]: {kept: 3}
    '[attack]': {kept: 4, substituted: 2, deleted: 1}
    '[attacked]': {kept: 6}
    '[attacks]': {kept: 3}
    '[august]': {kept: 8}
    '[average]': {kept: 3, substituted: 1, deleted: 1}
    '[back]': {kept: 3, substituted: 2}
    '[based]': {kept: 3, substituted: 5, deleted: 1}
    '[battle]': {kept: 3, substituted: 2}
    '[battles]':
      kept: 1
      substituted: 3
      deleted: 1
      heard_as: {struggles: 3}
    '[be]': {kept: 29, substituted: 25, deleted: 5, inserted: 6}
    may [be]: {kept: 6}
    shall [be]: {kept: 5}
    to [be]: {kept: 5}
    would [be]: {kept: 3}
    '[became]':
      kept: 9
      substituted: 9
      inserted: 2
      heard_as: {become: 3, reached: 3}
    has [became]: {substituted: 4}
    '[because]': {kept: 5, substituted: 6}
    '[become]': {kept: 2, substituted: 3, deleted: 1}
    '[becoming]': {substituted: 3}
    '[been]': {kept: 1, substituted: 10, deleted: 12, inserted: 1}
    was [been]: {substituted: 4, deleted: 10}
    '[before]': {kept: 8, substituted: 2, deleted: 1, inserted: 1}
    '[began]':
      kept: 3
      substituted: 12
      deleted: 4
      inserted: 1
      heard_as: {started: 4}
    '[being]':
      kept: 9
      substituted: 18
      deleted: 4
      inserted: 4
      heard_as: {is: 4, and: 3}
    which [being]: {substituted: 3}
    '[believed]': {kept: 3, substituted: 1, deleted: 1}
    '[berlin]': {kept: 1, substituted: 2}
    '[best]': {kept: 1, substituted: 2}
    '[between]': {kept: 30, substituted: 6, deleted: 4, inserted: 2}
    '[black]': {kept: 5, substituted: 1}
    '[body]': {kept: 4, substituted: 1, deleted: 1, inserted: 1}
    '[bombers]': {substituted: 6, inserted: 1}
    '[bombing]': {kept: 1, substituted: 4}
    '[border]': {kept: 1, substituted: 1, deleted: 1, inserted: 1}
    '[both]': {kept: 12, substituted: 4}
    '[british]': {kept: 7, substituted: 2, inserted: 1}
    '[broke]': {kept: 2, substituted: 2}
    '[brought]': {kept: 4, substituted: 4, deleted: 1, inserted: 1}
    '[bucharest]': {substituted: 3}
    '[building]': {kept: 5, substituted: 2, deleted: 1}
    '[buildings]': {kept: 3, substituted: 1}
    '[built]': {kept: 6, substituted: 4, deleted: 1, inserted: 1}
    '[but]': {kept: 38, substituted: 6, deleted: 1, inserted: 7}
    '[by]':
      kept: 171
      substituted: 72
      deleted: 29
      inserted: 11
      heard_as: {to: 12, in: 5, of: 4, with: 4, from: 4}
    characterised [by]: {kept: 5}
    due [by]:
      substituted: 4
      heard_as: {to: 4}
    followed [by]: {kept: 4}
    headed [by]: {kept: 4}
    made [by]: {kept: 1, substituted: 1, inserted: 1}
    managed [by]: {kept: 4}
    organised [by]: {kept: 4}
    supported [by]: {kept: 2, deleted: 2}
    that [by]: {substituted: 2, deleted: 3}
    the [by]: {substituted: 4}
    '[băncilă]': {substituted: 5}
    '[called]': {kept: 2, substituted: 6, deleted: 1}
    '[came]': {kept: 2, substituted: 3}
    '[camps]': {kept: 2, substituted: 1}
    '[can]':
      kept: 14
      substituted: 12
      deleted: 4
      inserted: 4
      heard_as: {may: 3}
    '[carried]': {substituted: 3, deleted: 1}
    '[caused]': {kept: 5, substituted: 1}
    '[center]':
      substituted: 5
      heard_as: {centre: 3}
    '[central]': {kept: 1, substituted: 2}
    '[century]': {kept: 6, substituted: 4, inserted: 2}
    '[cerna]': {kept: 10, substituted: 1}
    '[certain]': {kept: 5, substituted: 2}
    '[children]': {kept: 5}
    '[china]': {kept: 1, substituted: 2}
    '[christian]': {kept: 2, substituted: 1}
    '[church]': {kept: 5, substituted: 1, deleted: 1, inserted: 1}
    '[churches]': {kept: 6, substituted: 2}
    '[cities]': {kept: 4, substituted: 2, deleted: 1, inserted: 1}
    '[citizens]': {kept: 3}
    '[city]': {kept: 3, substituted: 14, deleted: 3, inserted: 1}
    town [city]: {substituted: 1, deleted: 1, inserted: 1}
    '[coast]': {substituted: 1, deleted: 1, inserted: 1}
    '[command]': {kept: 3, substituted: 4, inserted: 1}
    '[common]': {kept: 1, substituted: 6}
    '[community]': {kept: 1, substituted: 2, deleted: 1}
    '[completely]': {kept: 3, substituted: 3, inserted: 3}
    '[congress]': {kept: 2, substituted: 1}
    '[conquered]': {kept: 7, substituted: 1, inserted: 1}
    '[considered]': {kept: 6, substituted: 1, inserted: 1}
    '[consisting]': {kept: 2, substituted: 2, inserted: 1}
    '[constantin]': {kept: 2, substituted: 1}
    '[constitution]': {kept: 3}
    '[construction]': {kept: 5}
    '[continued]': {kept: 5, substituted: 1, inserted: 4}
    '[control]': {kept: 7, substituted: 3}
    '[could]': {kept: 12, substituted: 4, deleted: 1, inserted: 4}
    '[council]': {substituted: 4, inserted: 1}
    '[countries]': {kept: 4, substituted: 1, deleted: 1}
    '[country]': {kept: 6, substituted: 6, deleted: 2}
    '[county]': {kept: 7, substituted: 2}
    '[court]': {kept: 1, substituted: 3}
    '[craiova]': {kept: 1, substituted: 2, deleted: 2}
    '[created]': {kept: 3, inserted: 1}
    '[crisis]': {kept: 3}
    '[cross]': {kept: 2, substituted: 3}
    '[culture]': {kept: 2, substituted: 3}
    '[currently]': {substituted: 2, inserted: 1}
    '[damaged]': {kept: 7}
    '[danube]': {kept: 4}
    '[day]': {kept: 12, substituted: 7, deleted: 2}
    one [day]: {kept: 4}
    '[days]': {kept: 3, substituted: 1}
    '[de]':
      kept: 2
      substituted: 9
      deleted: 5
      inserted: 1
      heard_as: {of: 6}
    '[death]': {kept: 7, substituted: 1, inserted: 1}
    '[december]': {kept: 3, substituted: 2, deleted: 1}
    '[decided]': {kept: 4, inserted: 2}
    '[declared]': {substituted: 4, inserted: 2}
    '[defeated]': {kept: 5, substituted: 1, inserted: 1}
    '[defend]': {substituted: 4, inserted: 1}
    '[defense]': {substituted: 3}
    '[defensive]': {kept: 2, substituted: 2}
    '[destroyed]': {kept: 5, substituted: 2, deleted: 1, inserted: 2}
    '[developed]': {kept: 2, substituted: 2, inserted: 1}
    '[did]': {kept: 13, substituted: 8, deleted: 3, inserted: 1}
    '[died]': {kept: 4, substituted: 1, inserted: 3}
    '[different]': {kept: 1, substituted: 3, deleted: 1}
    '[disk]': {substituted: 4, deleted: 2}
    '[district]': {kept: 1, substituted: 1, inserted: 1}
    '[divided]': {kept: 3, substituted: 1}
    '[divisions]': {kept: 5, substituted: 1}
    '[do]': {kept: 5, substituted: 2}
    '[does]': {kept: 6, substituted: 1}
    '[dostoevsky]':
      substituted: 6
      inserted: 1
      heard_as: {dostoievski: 5}
    '[down]': {kept: 8, substituted: 3}
    brought [down]: {kept: 5}
    '[dreyfus]': {kept: 3}
    '[due]': {kept: 7, substituted: 1}
    '[during]': {kept: 21, substituted: 6, deleted: 1, inserted: 1}
    '[each]': {kept: 2, substituted: 1, deleted: 2, inserted: 1}
    '[early]':
      kept: 1
      substituted: 6
      heard_as: {of: 4}
    beginning [early]:
      substituted: 4
      heard_as: {of: 4}
    '[east]': {kept: 3, substituted: 3, deleted: 1}
    '[economic]': {kept: 3, substituted: 1}
    '[economy]': {kept: 6}
    '[education]': {kept: 2, deleted: 1}
    '[egypt]': {kept: 5}
    '[eight]': {kept: 16, substituted: 20, deleted: 5}
    '[eighteen]': {kept: 6, substituted: 1, deleted: 1}
    '[eighty]': {kept: 5, substituted: 4, inserted: 1}
    '[elected]': {kept: 6, substituted: 2, deleted: 1}
    '[elephants]': {kept: 6, deleted: 1}
    '[eleven]': {kept: 5, substituted: 1}
    '[emperor]': {substituted: 2, inserted: 1}
    '[empire]': {kept: 12, substituted: 3, inserted: 1}
    '[end]': {kept: 1, substituted: 3, deleted: 1}
    '[enemy]': {kept: 3}
    '[england]': {kept: 2, substituted: 1}
    '[english]': {kept: 3}
    '[entire]': {kept: 1, substituted: 1, deleted: 2}
    '[especially]':
      kept: 4
      substituted: 7
      deleted: 2
      inserted: 1
      heard_as: {particularly: 5}
    '[established]': {kept: 2, substituted: 3, inserted: 2}
    '[estimated]': {kept: 2, inserted: 1}
    '[europe]': {kept: 3, substituted: 2, inserted: 1}
    '[european]': {kept: 3, inserted: 1}
    '[even]': {kept: 7, inserted: 1}
    '[every]': {kept: 7, substituted: 1, inserted: 1}
    '[example]': {kept: 2, inserted: 1}
    '[executed]': {kept: 2, inserted: 1}
    '[existence]': {kept: 3, substituted: 3, deleted: 1}
    '[face]': {kept: 1, substituted: 2}
    '[failed]': {kept: 4, inserted: 3}
    '[fall]': {kept: 1, deleted: 2, inserted: 1}
    '[family]': {kept: 2, substituted: 2, deleted: 1, inserted: 1}
    '[famous]': {kept: 2, substituted: 2, deleted: 1, inserted: 1}
    '[far]': {kept: 1, substituted: 1, deleted: 1}
    '[few]': {substituted: 3}
    '[field]': {substituted: 4, deleted: 2}
    '[fifteen]': {kept: 1, substituted: 2}
    '[fifty]': {kept: 5, substituted: 8, deleted: 1, inserted: 2}
    '[fight]': {kept: 1, substituted: 4}
    '[fighter]': {substituted: 3}
    '[fighting]':
      substituted: 6
      deleted: 1
      inserted: 2
      heard_as: {fight: 3}
    to [fighting]:
      substituted: 3
      heard_as: {fight: 3}
    '[find]': {kept: 1, substituted: 3}
    '[fire]': {kept: 4, substituted: 3, inserted: 1}
    '[first]': {kept: 7, substituted: 3, deleted: 1, inserted: 3}
    the [first]: {kept: 3}
    '[five]': {kept: 35, substituted: 8, deleted: 1, inserted: 1}
    around [five]: {kept: 4, inserted: 1}
    '[flag]': {kept: 5, substituted: 4}
    '[fleet]': {kept: 3}
    '[floppy]': {substituted: 1, deleted: 2}
    '[followed]': {kept: 2, substituted: 2, deleted: 3}
    '[following]': {kept: 1, substituted: 2, deleted: 1}
    '[food]': {kept: 2, substituted: 1}
    '[for]':
      kept: 82
      substituted: 49
      deleted: 18
      inserted: 7
      heard_as: {to: 7, a: 3}
    fight [for]: {kept: 3}
    the [for]: {substituted: 3, inserted: 1}
    '[force]': {kept: 5, substituted: 3, inserted: 1}
    '[forced]': {kept: 2, substituted: 2, deleted: 4, inserted: 3}
    had [forced]: {substituted: 1, deleted: 3}
    '[forces]': {kept: 15, substituted: 1, deleted: 1}
    '[foreign]': {kept: 6}
    '[form]': {kept: 1, substituted: 1, inserted: 1}
    '[formed]': {kept: 2, substituted: 1}
    '[former]': {kept: 1, substituted: 2}
    '[fortress]': {substituted: 2, deleted: 1}
    '[forty]': {kept: 4, substituted: 4, inserted: 1}
    '[fought]': {kept: 2, substituted: 1}
    '[found]': {kept: 3, substituted: 4, inserted: 1}
    '[founded]': {kept: 2, substituted: 4, deleted: 1}
    '[four]': {kept: 35, substituted: 13, deleted: 1, inserted: 2}
    '[fourteen]': {kept: 1, substituted: 2}
    '[france]': {kept: 9, deleted: 1, inserted: 1}
    '[french]': {kept: 3, substituted: 2, inserted: 3}
    '[from]':
      kept: 80
      substituted: 57
      deleted: 15
      inserted: 10
      heard_as: {in: 15, of: 8, at: 3, to: 3, the: 3}
    in [from]: {substituted: 2, deleted: 6}
    '[front]': {kept: 4, substituted: 2, inserted: 1}
    '[full]': {kept: 3, substituted: 2, inserted: 1}
    '[general]': {kept: 2, substituted: 3, deleted: 1}
    '[german]': {kept: 12, substituted: 4, deleted: 1, inserted: 2}
    '[germans]': {kept: 3, substituted: 3, deleted: 1}
    '[germany]': {kept: 7, substituted: 1}
    '[give]': {kept: 1, substituted: 1, deleted: 2}
    '[given]': {kept: 1, substituted: 2, inserted: 1}
    '[good]': {kept: 2, substituted: 2}
    '[government]': {kept: 8, substituted: 5, deleted: 1, inserted: 1}
    uk [government]: {kept: 3}
    '[great]': {kept: 1, substituted: 6, deleted: 2, inserted: 1}
    '[greece]': {kept: 3, substituted: 2}
    '[greek]': {kept: 7, inserted: 1}
    '[greeks]': {kept: 2, substituted: 1}
    '[ground]': {kept: 1, substituted: 1, deleted: 2, inserted: 1}
    '[group]': {kept: 11}
    '[groups]': {kept: 3, substituted: 1, deleted: 1, inserted: 1}
    '[had]':
      kept: 53
      substituted: 20
      deleted: 6
      inserted: 7
      heard_as: {were: 3}
    the [had]: {substituted: 2, inserted: 1}
    '[half]': {kept: 3, inserted: 1}
    '[has]': {kept: 33, substituted: 11, inserted: 2}
    it [has]: {kept: 6}
    '[have]': {kept: 26, substituted: 15, deleted: 4, inserted: 4}
    they [have]: {kept: 3}
    '[having]': {substituted: 5, deleted: 1}
    '[he]':
      kept: 10
      substituted: 27
      deleted: 3
      inserted: 2
      heard_as: {it: 8, has: 3, is: 3}
    '[head]': {kept: 6}
    '[held]': {kept: 2, substituted: 5, inserted: 1}
    '[here]': {kept: 11, substituted: 1, inserted: 2}
    '[high]': {kept: 3, substituted: 4, deleted: 1, inserted: 1}
    '[higher]': {kept: 3}
    '[him]':
      kept: 3
      substituted: 12
      deleted: 3
      heard_as: {it: 5}
    '[his]':
      kept: 12
      substituted: 24
      deleted: 2
      inserted: 5
      heard_as: {its: 8}
      insertions: {of: 3}
    '[history]':
      kept: 4
      substituted: 1
      inserted: 3
      insertions: {s: 3}
    '[home]': {kept: 3, substituted: 3, deleted: 3}
    '[house]': {kept: 1, substituted: 4, deleted: 3, inserted: 1}
    '[houses]': {substituted: 4}
    '[human]': {kept: 3}
    '[hundred]': {kept: 7, substituted: 40, deleted: 11, inserted: 1}
    one [hundred]: {kept: 2, deleted: 1}
    six [hundred]: {substituted: 3, deleted: 3}
    '[hungary]': {kept: 2, substituted: 1, inserted: 1}
    '[i]': {kept: 6, substituted: 4, inserted: 1}
    '[if]': {kept: 4, substituted: 3, deleted: 2}
    '[important]': {kept: 4, substituted: 6, deleted: 3, inserted: 2}
    largest [important]: {deleted: 3}
    '[in]':
      kept: 403
      substituted: 152
      deleted: 39
      inserted: 39
      heard_as: {of: 19, 'on': 12, into: 8, the: 8, at: 6, to: 6, from: 4, six: 4, by: 4, during: 3, as: 3,
        s: 3, within: 3}
      insertions: {the: 4, out: 4, of: 3}
    a [in]: {substituted: 4}
    at [in]: {substituted: 4, deleted: 2, inserted: 1}
    at [in] the: {deleted: 2, inserted: 1}
    carried [in]:
      inserted: 4
      insertions: {out: 4}
    established [in]: {kept: 5}
    from [in]: {substituted: 1, deleted: 2}
    increased [in]: {kept: 1, deleted: 2}
    located [in]: {kept: 2, deleted: 1}
    of [in]:
      substituted: 5
      deleted: 2
      heard_as: {the: 4}
    of [in] ?:
      substituted: 3
      deleted: 1
      heard_as: {the: 3}
    organised [in]: {kept: 4}
    roma [in]: {kept: 4}
    the [in]: {substituted: 10, deleted: 2, inserted: 2}
    to [in]: {substituted: 2, deleted: 3}
    tonnes [in]: {kept: 6}
    were [in]: {kept: 4}
    '[include]': {kept: 4, substituted: 3}
    '[including]': {kept: 2, substituted: 2}
    '[increase]': {substituted: 5, deleted: 1}
    '[increased]': {kept: 3, substituted: 2, inserted: 2}
    '[india]': {kept: 3, inserted: 2}
    '[individual]': {kept: 1, substituted: 1, inserted: 1}
    '[influenced]': {kept: 3}
    '[international]': {kept: 3, inserted: 1}
    '[into]':
      kept: 10
      substituted: 17
      inserted: 2
      heard_as: {to: 5, in: 4}
    '[invasion]': {kept: 3}
    '[iran]': {kept: 2, inserted: 1}
    '[iraq]': {kept: 2, substituted: 1, inserted: 1}
    '[is]':
      kept: 200
      substituted: 51
      deleted: 14
      inserted: 13
      heard_as: {be: 6, are: 6, in: 4, was: 4, has: 3}
    a [is]: {substituted: 2, inserted: 2}
    it [is]: {kept: 18}
    of [is]: {substituted: 2, inserted: 1}
    roman [is]: {kept: 1, substituted: 1, deleted: 1}
    shall [is]:
      substituted: 4
      heard_as: {be: 4}
    the [is]: {kept: 1, substituted: 3, inserted: 3}
    this [is]: {kept: 10, inserted: 1}
    '[it]': {kept: 37, substituted: 24, deleted: 4, inserted: 2}
    the [it]: {substituted: 3}
    '[italian]': {kept: 3, substituted: 2, inserted: 1}
    '[italy]': {kept: 4, substituted: 1, inserted: 1}
    '[its]': {kept: 11, substituted: 8, inserted: 4}
    '[jackson]': {kept: 2, substituted: 1, inserted: 2}
    '[january]': {kept: 3, substituted: 1}
    '[japan]': {kept: 5}
    '[japanese]': {kept: 3, substituted: 1}
    '[jets]':
      substituted: 16
      heard_as: {aircraft: 5, aeroplanes: 5}
    hunting [jets]:
      substituted: 8
      heard_as: {aircraft: 4, aeroplanes: 3}
    '[jewish]': {kept: 2, substituted: 1}
    '[jews]': {kept: 5, substituted: 1, deleted: 3, inserted: 2}
    '[july]': {kept: 3, inserted: 1}
    '[june]': {kept: 2, substituted: 1}
    '[just]': {kept: 2, substituted: 2, deleted: 1}
    '[kafka]': {kept: 3, substituted: 1}
    '[killed]': {kept: 3, substituted: 1, deleted: 1}
    '[king]': {kept: 2, substituted: 1, inserted: 1}
    '[kingdom]': {kept: 2, substituted: 8, deleted: 8}
    uk [kingdom]: {substituted: 1, deleted: 7}
    '[known]': {kept: 6, substituted: 2, deleted: 1}
    '[land]': {kept: 4, substituted: 3, deleted: 1}
    '[language]': {kept: 3, substituted: 1, deleted: 1, inserted: 1}
    '[large]': {kept: 3}
    '[last]': {kept: 4, substituted: 2, inserted: 1}
    '[later]': {kept: 2, substituted: 2, deleted: 1, inserted: 1}
    '[launched]': {kept: 1, substituted: 5, inserted: 1}
    '[law]': {kept: 1, substituted: 3, deleted: 1, inserted: 1}
    '[leave]': {substituted: 1, inserted: 2}
    '[lecca]': {kept: 2, substituted: 2}
    '[led]': {kept: 15, substituted: 4, inserted: 2}
    '[left]': {kept: 4, substituted: 1}
    '[legal]': {kept: 3}
    '[less]': {kept: 5, substituted: 2, inserted: 2}
    '[life]': {kept: 7, substituted: 2}
    '[light]': {kept: 2, substituted: 1}
    '[like]': {kept: 3, substituted: 5, deleted: 1, inserted: 2}
    '[line]': {kept: 4, substituted: 1, inserted: 2}
    '[lines]': {kept: 4, inserted: 1}
    '[lived]': {kept: 5, substituted: 2}
    '[living]': {kept: 1, substituted: 2}
    '[local]': {kept: 4, substituted: 1}
    '[located]': {kept: 2, substituted: 7, deleted: 3}
    '[long]': {kept: 2, substituted: 4, deleted: 1, inserted: 2}
    '[losses]': {kept: 3, substituted: 1, deleted: 1, inserted: 1}
    '[lost]': {kept: 9, substituted: 1, deleted: 1, inserted: 2}
    '[low]': {kept: 2, substituted: 1}
    '[m]': {kept: 3, substituted: 1}
    '[made]': {kept: 10, substituted: 9, deleted: 1, inserted: 3}
    the [made]: {substituted: 2, inserted: 1}
    '[main]': {kept: 2, substituted: 1, inserted: 1}
    '[mainly]': {kept: 2, substituted: 2, inserted: 2}
    '[major]': {kept: 2, substituted: 3, inserted: 3}
    '[make]': {substituted: 1, deleted: 2}
    '[making]': {kept: 1, substituted: 1, deleted: 1, inserted: 1}
    '[managed]': {kept: 10, substituted: 1, deleted: 1, inserted: 3}
    '[many]': {kept: 10, substituted: 5, deleted: 1, inserted: 3}
    '[march]': {kept: 4, substituted: 1, inserted: 1}
    '[may]': {kept: 3, substituted: 3, inserted: 1}
    '[means]': {kept: 2, substituted: 1}
    '[medieval]': {kept: 3, substituted: 1}
    '[members]': {substituted: 3}
    '[men]': {kept: 3, substituted: 2}
    '[military]': {kept: 12, substituted: 3, inserted: 2}
    '[minister]': {substituted: 1, deleted: 2}
    '[mircea]': {kept: 3, substituted: 2}
    '[moldova]': {kept: 1, substituted: 2}
    '[monastery]': {kept: 1, substituted: 5, deleted: 1}
    '[money]': {kept: 6}
    '[more]': {kept: 19, substituted: 12, inserted: 3}
    '[most]': {kept: 17, substituted: 5, inserted: 4}
    '[mountain]': {kept: 1, substituted: 2, deleted: 1}
    '[mountains]': {kept: 7, substituted: 2, deleted: 1}
    '[movement]': {kept: 5, substituted: 2}
    '[much]': {kept: 5, deleted: 1, inserted: 1}
    '[music]': {kept: 2, deleted: 1}
    '[name]': {kept: 2, substituted: 3}
    '[national]': {kept: 9, substituted: 1, inserted: 2}
    '[nazi]': {kept: 1, substituted: 1, deleted: 1}
    '[near]':
      kept: 1
      substituted: 5
      deleted: 1
      inserted: 2
      heard_as: {to: 3}
    close [near]:
      substituted: 3
      heard_as: {to: 3}
    '[network]': {kept: 4, substituted: 2, inserted: 1}
    '[never]': {kept: 5}
    '[new]': {kept: 4, substituted: 1, deleted: 1, inserted: 1}
    '[next]': {kept: 1, substituted: 1, deleted: 1, inserted: 1}
    '[night]': {kept: 4, substituted: 1}
    '[nine]':
      kept: 16
      substituted: 28
      deleted: 2
      inserted: 1
      heard_as: {six: 5}
    b [nine]:
      substituted: 3
      heard_as: {six: 3}
    b [nine] hundred:
      substituted: 3
      heard_as: {six: 3}
    the [nine]: {substituted: 4}
    thirty [nine]: {kept: 3}
    '[ninety]': {kept: 6, substituted: 8, deleted: 1, inserted: 1}
    around [ninety]: {kept: 3}
    '[no]': {kept: 6, substituted: 7, deleted: 1}
    '[non]': {substituted: 1, deleted: 1, inserted: 1}
    '[north]': {kept: 5, substituted: 2, deleted: 1, inserted: 2}
    '[northern]': {kept: 2, substituted: 1}
    '[not]':
      kept: 49
      substituted: 22
      deleted: 1
      inserted: 3
      heard_as: {to: 4, only: 3, 'no': 3}
    has [not]: {kept: 9}
    unable [not]:
      substituted: 4
      heard_as: {to: 4}
    unable [not] ?:
      substituted: 3
      heard_as: {to: 3}
    '[november]': {kept: 4, inserted: 1}
    '[now]': {kept: 2, substituted: 1, inserted: 1}
    '[number]': {kept: 6, substituted: 2, deleted: 2}
    '[occupation]': {kept: 3, substituted: 1, deleted: 1}
    '[occupied]': {kept: 3, substituted: 1}
    '[octav]': {kept: 1, substituted: 1, inserted: 1}
    '[october]': {kept: 2, inserted: 1}
    '[of]':
      kept: 654
      substituted: 276
      deleted: 198
      inserted: 29
      heard_as: {in: 35, to: 18, s: 14, from: 13, for: 12, by: 7, 'on': 7, is: 6, with: 5, and: 4, adopt: 4,
        than: 3, de: 3, as: 3, against: 3}
      insertions: {up: 5}
    a [of]: {substituted: 2, deleted: 4}
    adoption [of]: {kept: 7}
    and [of]: {substituted: 7, deleted: 2}
    because [of]: {substituted: 3}
    bridges [of]: {kept: 4}
    by [of]: {kept: 1, substituted: 1, deleted: 1, inserted: 1}
    capitalisation [of]: {kept: 5}
    cent [of]: {kept: 4}
    centre [of]: {kept: 10}
    composed [of]: {kept: 4}
    due [of]: {substituted: 2, deleted: 1}
    favour [of]: {kept: 10}
    fight [of]: {substituted: 3}
    in [of]: {kept: 1, substituted: 4, deleted: 6}
    is [of]: {substituted: 2, inserted: 1}
    made [of]:
      kept: 1
      substituted: 1
      inserted: 4
      insertions: {up: 4}
    majority [of]: {kept: 6}
    more [of]:
      substituted: 3
      deleted: 1
      heard_as: {than: 3}
    mr [of]: {substituted: 1, deleted: 2}
    number [of]: {kept: 7}
    numbers [of]: {deleted: 3}
    part [of]: {kept: 16, substituted: 1}
    people [of]: {kept: 5}
    result [of]: {kept: 3, deleted: 2}
    s [of]: {kept: 1, substituted: 4, deleted: 4}
    the [of]: {kept: 3, substituted: 6, deleted: 3, inserted: 3}
    to [of]:
      kept: 1
      substituted: 10
      deleted: 4
      heard_as: {adopt: 3}
    town [of]: {kept: 4}
    up [of]: {kept: 11, substituted: 1}
    was [of]: {substituted: 2, deleted: 3, inserted: 1}
    work [of]: {kept: 2, substituted: 1, inserted: 1}
    '[offensive]': {kept: 3, substituted: 1}
    '[officers]': {kept: 1, substituted: 3}
    '[official]': {kept: 3, substituted: 5, deleted: 1}
    '[often]': {kept: 6, substituted: 1, inserted: 2}
    '[oil]': {kept: 3, substituted: 1}
    '[old]': {kept: 4, substituted: 2, inserted: 2}
    '[on]':
      kept: 101
      substituted: 46
      deleted: 9
      inserted: 14
      heard_as: {of: 13, in: 5, at: 3, to: 3}
    '[one]':
      kept: 123
      substituted: 32
      deleted: 12
      inserted: 17
      heard_as: {of: 3}
    around [one]: {kept: 6, deleted: 1}
    as [one]: {kept: 1, substituted: 2}
    in [one]: {kept: 16}
    of [one]: {kept: 9, substituted: 3}
    of [one] thousand: {kept: 8}
    since [one]: {kept: 14}
    the [one]: {kept: 5, substituted: 4, inserted: 1}
    to [one]: {kept: 8, substituted: 2}
    until [one]: {kept: 5}
    '[ones]': {kept: 1, substituted: 4}
    '[only]': {kept: 14, substituted: 2, deleted: 3, inserted: 3}
    '[operation]': {kept: 2, substituted: 1}
    '[operations]': {kept: 2, substituted: 1}
    '[or]':
      kept: 75
      substituted: 8
      deleted: 2
      inserted: 3
      heard_as: {of: 3}
    '[order]': {kept: 2, substituted: 8, deleted: 1, inserted: 1}
    '[organized]':
      substituted: 9
      heard_as: {organised: 4}
    '[orthodox]': {kept: 4}
    '[other]': {kept: 11, substituted: 2, deleted: 2}
    '[others]': {kept: 1, substituted: 1, inserted: 1}
    '[out]': {kept: 2, substituted: 15, deleted: 9}
    '[outside]': {kept: 5, inserted: 1}
    '[over]':
      kept: 7
      substituted: 21
      deleted: 3
      heard_as: {than: 4, more: 3}
    more [over]:
      substituted: 4
      heard_as: {than: 4}
    '[own]': {kept: 5}
    '[paid]': {kept: 4, substituted: 1, inserted: 1}
    '[painting]': {kept: 1, substituted: 4}
    '[park]': {kept: 1, substituted: 3, deleted: 1}
    '[parliament]': {kept: 3, substituted: 2}
    '[part]': {kept: 2, substituted: 7, deleted: 2, inserted: 1}
    '[party]': {kept: 2, substituted: 3, deleted: 1}
    '[peace]': {kept: 5, inserted: 1}
    '[people]': {kept: 11, substituted: 6, deleted: 2, inserted: 2}
    '[per]': {kept: 2, substituted: 1}
    '[period]':
      kept: 7
      substituted: 7
      deleted: 2
      inserted: 4
      insertions: {war: 4}
    inter [period]:
      inserted: 4
      insertions: {war: 4}
    '[place]': {kept: 22, substituted: 5, deleted: 2, inserted: 1}
    taking [place]: {kept: 8}
    were [place]: {substituted: 4}
    '[placed]': {kept: 3, substituted: 3, deleted: 1}
    '[plan]': {kept: 5, substituted: 1}
    '[planes]': {substituted: 5, deleted: 1}
    '[plans]': {kept: 1, inserted: 2}
    '[poet]': {kept: 1, substituted: 2}
    '[point]': {kept: 4, substituted: 5}
    some [point]: {kept: 3}
    '[poland]': {kept: 4}
    '[political]': {kept: 4, substituted: 1}
    '[popular]': {kept: 4, deleted: 1}
    '[population]': {kept: 14, substituted: 6}
    '[position]': {kept: 4, substituted: 1}
    '[power]': {kept: 6, substituted: 2}
    '[powers]': {kept: 7, substituted: 2, inserted: 1}
    '[present]': {kept: 1, substituted: 4, inserted: 1}
    '[president]': {kept: 2, substituted: 1, inserted: 3}
    '[problem]': {kept: 1, substituted: 2, deleted: 1}
    '[problems]': {kept: 4}
    '[production]': {kept: 1, substituted: 2}
    '[protection]': {kept: 2, substituted: 1, deleted: 1}
    '[provided]': {kept: 2, substituted: 3, inserted: 1}
    '[province]': {kept: 6, substituted: 1}
    '[public]': {kept: 4, substituted: 2}
    '[published]': {kept: 1, substituted: 3, deleted: 1}
    '[put]': {kept: 1, substituted: 3, deleted: 1, inserted: 1}
    '[quite]': {kept: 3, inserted: 1}
    '[raf]': {kept: 3, substituted: 1, deleted: 1, inserted: 1}
    '[reached]': {kept: 2, inserted: 1}
    '[reason]': {substituted: 2, deleted: 1}
    '[received]': {kept: 7, substituted: 4, inserted: 3}
    '[refused]': {kept: 4, substituted: 1}
    '[regime]': {kept: 4}
    '[region]': {kept: 4, substituted: 2, deleted: 1}
    '[regions]': {kept: 4, substituted: 2}
    '[relations]': {kept: 4, substituted: 2}
    '[religious]': {kept: 3}
    '[remained]': {kept: 6, substituted: 3, inserted: 1}
    '[remains]': {kept: 4, substituted: 2, inserted: 1}
    '[replaced]': {kept: 3, substituted: 3}
    '[represented]': {kept: 2, substituted: 1, inserted: 1}
    '[republic]': {kept: 2, substituted: 4, deleted: 1}
    '[resistance]': {kept: 4}
    '[return]': {substituted: 1, deleted: 2, inserted: 2}
    '[revolution]': {kept: 3, substituted: 1, deleted: 1}
    '[right]': {substituted: 5, deleted: 2}
    '[road]': {kept: 2, substituted: 1, inserted: 1}
    '[role]': {kept: 2, substituted: 2, inserted: 1}
    '[roman]': {kept: 11, substituted: 2, deleted: 1, inserted: 1}
    '[romania]': {kept: 7}
    '[romanian]':
      kept: 5
      substituted: 7
      deleted: 1
      inserted: 1
      heard_as: {s: 3}
    '[rome]': {kept: 4, substituted: 2}
    '[royal]': {substituted: 1, deleted: 2}
    '[rule]': {substituted: 3, deleted: 1, inserted: 1}
    '[ruler]': {substituted: 7, deleted: 2}
    '[russia]': {kept: 3, substituted: 1, deleted: 1}
    '[russian]': {kept: 1, substituted: 1, inserted: 1}
    '[s]':
      kept: 23
      substituted: 76
      deleted: 28
      inserted: 10
      heard_as: {of: 24, the: 9, is: 3}
      insertions: {of: 6}
    dostoievski [s]: {kept: 3, substituted: 1}
    of [s]:
      substituted: 7
      deleted: 1
      heard_as: {the: 4}
    the [s]: {substituted: 15, deleted: 8}
    the [s] ?: {substituted: 12, deleted: 2}
    traian [s]: {kept: 3}
    '[said]': {substituted: 3}
    '[same]': {substituted: 2, deleted: 3}
    '[schmitt]': {kept: 2, substituted: 2}
    '[school]': {kept: 10, substituted: 5}
    '[schools]': {kept: 4, substituted: 2, inserted: 1}
    '[scotland]': {kept: 2, substituted: 1}
    '[sea]': {kept: 4}
    '[second]': {kept: 4, substituted: 1, deleted: 1, inserted: 1}
    '[sent]': {kept: 5}
    '[september]': {kept: 4}
    '[serbia]': {kept: 2, substituted: 1, inserted: 1}
    '[service]': {kept: 2, deleted: 1}
    '[set]': {kept: 1, substituted: 1, deleted: 1}
    '[seven]': {kept: 12, substituted: 4, inserted: 1}
    '[seventeen]': {kept: 2, substituted: 1}
    '[seventy]': {kept: 3, substituted: 2, inserted: 1}
    '[several]': {kept: 9, substituted: 3, inserted: 1}
    '[she]': {kept: 3, substituted: 2, inserted: 1}
    '[ships]': {kept: 2, substituted: 1, deleted: 3}
    '[side]': {kept: 2, substituted: 4, deleted: 1}
    '[signed]': {kept: 2, inserted: 1}
    '[since]': {kept: 4, substituted: 3, inserted: 1}
    '[six]': {kept: 17, substituted: 11, deleted: 2, inserted: 1}
    '[sixteen]': {substituted: 5, deleted: 1}
    '[sixty]': {kept: 4, substituted: 6, deleted: 2, inserted: 1}
    '[small]': {kept: 3, substituted: 2, deleted: 2}
    '[so]': {kept: 7, substituted: 3, deleted: 1}
    '[social]': {kept: 5}
    '[society]': {kept: 1, substituted: 1, deleted: 1}
    '[soldiers]': {kept: 4, substituted: 2, deleted: 1}
    '[some]': {kept: 11, substituted: 4, deleted: 4, inserted: 1}
    for [some]: {kept: 1, deleted: 2}
    '[son]': {kept: 5, substituted: 3}
    '[south]': {kept: 4, substituted: 1, deleted: 1}
    '[southern]': {kept: 3, substituted: 1}
    '[soviet]': {kept: 6, substituted: 1}
    '[special]': {kept: 2, substituted: 2}
    '[species]': {kept: 3}
    '[spring]': {kept: 2, inserted: 1}
    '[st]': {kept: 1, substituted: 3, deleted: 1, inserted: 1}
    '[started]': {kept: 1, substituted: 3}
    '[state]': {kept: 4, substituted: 5}
    '[states]': {kept: 5, substituted: 7}
    neighbouring [states]: {kept: 3}
    '[still]': {substituted: 3, inserted: 2}
    '[stores]': {kept: 2, substituted: 2, deleted: 1}
    '[strategic]': {kept: 4, substituted: 1, deleted: 1}
    '[students]': {kept: 3, substituted: 2}
    '[style]': {kept: 11, substituted: 1, deleted: 1}
    '[such]': {kept: 16, substituted: 1, deleted: 3, inserted: 1}
    '[summer]': {kept: 6, substituted: 1, inserted: 2}
    '[support]': {kept: 3, substituted: 4, deleted: 1, inserted: 1}
    '[supported]': {kept: 5, substituted: 1, deleted: 1, inserted: 1}
    '[system]': {kept: 7, substituted: 1, deleted: 1}
    '[t]': {kept: 1, substituted: 3, deleted: 2}
    '[take]': {kept: 3, substituted: 3}
    '[taken]': {kept: 2, substituted: 3}
    '[taking]': {kept: 3, substituted: 1}
    '[tank]': {kept: 1, substituted: 3, deleted: 1}
    '[ten]': {kept: 2, inserted: 2}
    '[terms]': {substituted: 2, deleted: 1}
    '[territory]': {kept: 3, substituted: 5}
    '[than]': {kept: 7, substituted: 5, deleted: 3, inserted: 4}
    '[that]':
      kept: 95
      substituted: 51
      deleted: 20
      inserted: 5
      heard_as: {to: 6, the: 5, which: 4, as: 3, has: 3}
    fact [that]: {kept: 4}
    to [that]: {kept: 1, substituted: 1, deleted: 2, inserted: 1}
    '[the]':
      kept: 1126
      substituted: 377
      deleted: 125
      inserted: 121
      heard_as: {to: 21, of: 15, in: 14, a: 12, is: 10, and: 8, two: 7, was: 6, be: 6, with: 6, been: 5,
        one: 5, s: 5, by: 4, 'on': 4, an: 4, that: 4, this: 4, it: 3, at: 3, there: 3, were: 3, for: 3,
        trade: 3, are: 3}
      insertions: {of: 22, to: 11, in: 7, for: 6, with: 6, through: 5, as: 4, up: 4, been: 3, 'on': 3}
    a [the]: {substituted: 9, deleted: 1}
    able [the]:
      substituted: 3
      heard_as: {to: 3}
    after [the]: {kept: 13}
    also [the]: {substituted: 4}
    an [the]: {substituted: 1, deleted: 1, inserted: 1}
    and [the]: {kept: 4, substituted: 5}
    are [the]: {kept: 3, substituted: 4, inserted: 1}
    as [the]:
      kept: 10
      substituted: 4
      deleted: 4
      inserted: 1
      heard_as: {a: 3}
    at [the]: {kept: 35, substituted: 1, deleted: 2}
    becoming [the]: {kept: 5}
    been [the]: {substituted: 5, inserted: 1}
    by [the]: {kept: 16, substituted: 3}
    during [the]: {kept: 15, deleted: 4}
    during [the] time: {deleted: 3}
    for [the]: {kept: 18, substituted: 3, deleted: 3}
    from [the]: {kept: 29, substituted: 2, deleted: 6}
    had [the]: {kept: 3, substituted: 4}
    has [the]:
      kept: 1
      substituted: 4
      inserted: 3
      insertions: {been: 3}
    has [the] ?:
      substituted: 2
      inserted: 3
      insertions: {been: 3}
    have [the]: {kept: 3, substituted: 6}
    in [the]:
      kept: 109
      substituted: 14
      deleted: 2
      inserted: 5
      heard_as: {one: 3, a: 3}
    in [the] ?: {kept: 51, substituted: 9, deleted: 1}
    in [the] first: {kept: 2, inserted: 1}
    into [the]: {kept: 13, substituted: 1, deleted: 1}
    it [the]: {kept: 1, substituted: 4, deleted: 3}
    of [the]: {kept: 109, substituted: 7, deleted: 5, inserted: 1}
    on [the]: {kept: 50, substituted: 8, deleted: 11, inserted: 1}
    one [the]: {substituted: 4, inserted: 1}
    out [the]: {substituted: 2, deleted: 1}
    over [the]: {kept: 8, substituted: 1}
    s [the]: {substituted: 12}
    since [the]: {kept: 18}
    sixty [the]: {substituted: 3}
    the [the]: {inserted: 7}
    their [the]: {substituted: 3}
    this [the]:
      kept: 1
      substituted: 6
      inserted: 3
      heard_as: {is: 4}
    through [the]: {kept: 4, substituted: 3}
    to [the]: {kept: 52, substituted: 8, inserted: 1}
    to [the] ?: {kept: 24, substituted: 8}
    towards [the]: {kept: 5, deleted: 1}
    two [the]: {substituted: 4}
    was [the]: {kept: 4, substituted: 3, inserted: 4}
    were [the]: {kept: 3, substituted: 3, inserted: 2}
    which [the]:
      kept: 6
      substituted: 4
      heard_as: {was: 3}
    with [the]: {kept: 23, substituted: 1}
    within [the]: {kept: 10}
    '[their]': {kept: 25, substituted: 5, deleted: 5, inserted: 5}
    in [their]: {deleted: 2, inserted: 1}
    '[them]': {kept: 8, substituted: 4, deleted: 1, inserted: 1}
    '[then]': {kept: 8, substituted: 3, inserted: 1}
    '[there]': {kept: 17, substituted: 9, deleted: 4}
    '[these]': {kept: 3, substituted: 2, inserted: 1}
    '[they]': {kept: 21, substituted: 5, deleted: 7, inserted: 5}
    '[third]': {kept: 4, inserted: 1}
    '[thirteen]': {kept: 3, substituted: 1}
    '[thirty]': {kept: 11, substituted: 2, inserted: 2}
    '[this]':
      kept: 45
      substituted: 27
      deleted: 1
      inserted: 9
      heard_as: {the: 6, that: 3}
    on [this]: {kept: 5}
    '[those]': {kept: 4, substituted: 7, inserted: 3}
    '[thousand]':
      kept: 2
      substituted: 28
      deleted: 7
      inserted: 1
      heard_as: {the: 4}
    the [thousand]: {substituted: 1, deleted: 3, inserted: 1}
    '[three]':
      kept: 39
      substituted: 13
      deleted: 3
      inserted: 7
      heard_as: {thirty: 4}
    approximately [three]: {kept: 1, substituted: 2}
    around [three]: {kept: 5, inserted: 1}
    the [three]: {kept: 1, substituted: 2}
    '[through]': {kept: 16, substituted: 9, deleted: 2, inserted: 5}
    '[throughout]': {kept: 2, substituted: 1, deleted: 1}
    '[thus]': {kept: 2, substituted: 1, deleted: 1, inserted: 3}
    '[time]': {kept: 15, substituted: 14, deleted: 2, inserted: 2}
    '[times]': {kept: 1, substituted: 4}
    '[to]':
      kept: 280
      substituted: 159
      deleted: 61
      inserted: 41
      heard_as: {of: 21, in: 21, for: 10, the: 6, with: 6, that: 5, 'on': 5, by: 4, at: 4, from: 4, started: 3}
      insertions: {of: 4, in: 4, intended: 3, started: 3}
    able [to]: {kept: 5}
    after [to]: {substituted: 1, deleted: 4}
    aimed [to]:
      substituted: 3
      deleted: 1
      heard_as: {at: 3}
    apart [to]:
      substituted: 3
      heard_as: {from: 3}
    are [to]: {substituted: 2, inserted: 2}
    as [to]: {substituted: 2, deleted: 1}
    because [to]:
      substituted: 7
      deleted: 1
      inserted: 2
      heard_as: {of: 7}
    because [to] the:
      substituted: 4
      deleted: 1
      heard_as: {of: 4}
    come [to]: {kept: 4}
    decided [to]: {kept: 3}
    had [to]: {kept: 11, substituted: 1, inserted: 1}
    in [to]: {substituted: 2, deleted: 2, inserted: 1}
    intended [to]: {kept: 4}
    is [to]: {kept: 1, substituted: 3, deleted: 1, inserted: 1}
    linked [to]: {kept: 6, deleted: 1}
    move [to]: {kept: 3}
    moved [to]: {kept: 3, inserted: 1}
    needed [to]: {kept: 3}
    obliged [to]: {kept: 4}
    of [to]: {kept: 1, substituted: 1, deleted: 2}
    resulted [to]:
      substituted: 4
      deleted: 1
      heard_as: {in: 4}
    resulted [to] the:
      substituted: 3
      deleted: 1
      heard_as: {in: 3}
    started [to]: {kept: 11}
    supposed [to]: {kept: 4}
    thanks [to]: {kept: 4}
    the [to]: {substituted: 8, inserted: 4}
    tried [to]: {kept: 3}
    were [to]: {substituted: 1, inserted: 2}
    '[today]': {kept: 2, substituted: 1}
    '[together]': {kept: 6, substituted: 1}
    '[too]': {kept: 3, substituted: 1, deleted: 1, inserted: 1}
    '[took]': {kept: 5, substituted: 6, deleted: 1, inserted: 2}
    '[top]': {kept: 2, substituted: 4}
    '[total]': {kept: 2, substituted: 1}
    '[tour]': {substituted: 2, inserted: 1}
    '[towards]':
      kept: 1
      substituted: 4
      heard_as: {to: 3}
    '[trade]': {kept: 5, substituted: 1, inserted: 1}
    '[transport]': {kept: 3, substituted: 1}
    '[tried]': {kept: 2, substituted: 3, inserted: 1}
    '[troops]': {kept: 13, substituted: 9, deleted: 2, inserted: 2}
    soldiers [troops]: {substituted: 1, deleted: 2}
    '[twelve]': {kept: 1, inserted: 2}
    '[twenty]': {kept: 18, substituted: 7, deleted: 2}
    '[two]':
      kept: 68
      substituted: 20
      deleted: 4
      inserted: 7
      heard_as: {twenty: 4}
    '[type]': {kept: 2, deleted: 3, inserted: 1}
    '[târgu]': {kept: 1, substituted: 2}
    '[under]': {kept: 15, substituted: 5, deleted: 2}
    '[unit]': {kept: 1, substituted: 3}
    '[united]': {kept: 1, substituted: 5}
    '[units]': {kept: 8, substituted: 2}
    '[university]': {kept: 9, substituted: 1, deleted: 1, inserted: 1}
    '[until]':
      kept: 8
      substituted: 8
      deleted: 1
      heard_as: {in: 3}
    only [until]:
      substituted: 5
      deleted: 1
      heard_as: {in: 3}
    '[up]': {kept: 2, substituted: 14, deleted: 18, inserted: 3}
    '[urban]': {kept: 4}
    '[us]': {kept: 3, substituted: 1, inserted: 1}
    '[use]': {kept: 4, substituted: 2}
    '[used]': {kept: 9, substituted: 3, deleted: 1, inserted: 5}
    '[usually]': {kept: 5, inserted: 1}
    '[various]': {kept: 6, substituted: 4, deleted: 1, inserted: 1}
    different [various]: {substituted: 2, deleted: 1}
    '[very]': {kept: 6, substituted: 2, inserted: 1}
    '[victory]': {kept: 5, inserted: 1}
    '[village]': {kept: 6, substituted: 2}
    '[vote]': {kept: 2, substituted: 1, inserted: 1}
    '[walls]': {kept: 3, substituted: 2}
    '[wanted]': {kept: 4}
    '[war]': {kept: 23, substituted: 6, deleted: 2, inserted: 3}
    s [war]: {kept: 1, substituted: 2}
    '[wars]': {kept: 3, substituted: 3}
    '[was]':
      kept: 175
      substituted: 81
      deleted: 7
      inserted: 15
      heard_as: {were: 12, has: 10, been: 7, is: 7, of: 3}
      insertions: {he: 3}
    has [was]:
      substituted: 5
      heard_as: {been: 4}
    has [was] ?:
      substituted: 4
      heard_as: {been: 3}
    it [was]: {kept: 18, substituted: 3}
    of [was]: {substituted: 2, inserted: 2}
    the [was]: {substituted: 1, inserted: 2}
    '[water]': {kept: 4, substituted: 3, inserted: 1}
    '[way]': {kept: 2, substituted: 1}
    '[we]': {kept: 3, substituted: 1, deleted: 1, inserted: 1}
    '[well]': {kept: 2, substituted: 4, deleted: 3, inserted: 1}
    '[were]':
      kept: 136
      substituted: 48
      deleted: 9
      inserted: 12
      heard_as: {been: 12, was: 6}
      insertions: {have: 4}
    have [were]:
      substituted: 11
      heard_as: {been: 11}
    the [were]: {substituted: 5, inserted: 2}
    there [were]: {kept: 5}
    they [were]: {kept: 12}
    was [were]: {substituted: 4}
    '[west]': {kept: 1, substituted: 6}
    '[when]': {kept: 6, substituted: 3}
    '[where]': {kept: 18, substituted: 3, deleted: 1, inserted: 1}
    '[which]': {kept: 38, substituted: 21, deleted: 12, inserted: 4}
    that [which]: {deleted: 2, inserted: 1}
    the [which]: {substituted: 3}
    '[while]': {kept: 6, substituted: 3}
    '[white]': {kept: 3, substituted: 1, inserted: 1}
    '[who]':
      kept: 18
      substituted: 17
      deleted: 10
      inserted: 3
      heard_as: {which: 4, that: 3}
    the [who]: {substituted: 2, inserted: 1}
    '[will]': {kept: 22, substituted: 8, deleted: 2, inserted: 1}
    '[with]':
      kept: 134
      substituted: 68
      deleted: 17
      inserted: 9
      heard_as: {to: 9, of: 8, by: 3, the: 3, 'on': 3, a: 3}
    linked [with]:
      substituted: 3
      heard_as: {to: 3}
    of [with]: {substituted: 5}
    since [with]: {substituted: 1, deleted: 2}
    the [with]: {substituted: 2, inserted: 2}
    together [with]: {kept: 10}
    '[within]': {kept: 2, substituted: 2}
    '[without]': {kept: 7, substituted: 2, inserted: 1}
    '[women]': {kept: 4, inserted: 1}
    '[won]': {kept: 1, substituted: 2}
    '[work]': {kept: 8, substituted: 7, deleted: 2}
    '[worked]': {kept: 1, substituted: 4}
    '[works]':
      kept: 4
      substituted: 4
      inserted: 1
      heard_as: {work: 3}
    '[world]': {kept: 5, substituted: 4, deleted: 1}
    '[would]': {kept: 10, substituted: 8, inserted: 1}
    '[written]': {kept: 2, substituted: 2}
    '[year]': {kept: 8, substituted: 4, deleted: 1}
    '[years]': {kept: 9, deleted: 1, inserted: 1}
    '[you]': {kept: 3, substituted: 4}
    '[young]': {kept: 2, deleted: 1}
    '[zero]':
      kept: 32
      substituted: 70
      deleted: 27
      inserted: 7
      heard_as: {and: 13, fifty: 6, twenty: 4, point: 3, forty: 3}
      insertions: {and: 5}
    and [zero]:
      substituted: 16
      deleted: 1
      heard_as: {fifty: 6, twenty: 4, forty: 3}
    and [zero] zero:
      substituted: 11
      deleted: 1
      heard_as: {twenty: 4, forty: 3}
    eighty [zero]: {substituted: 1, deleted: 3}
    fifty [zero]: {kept: 5, substituted: 1, deleted: 4}
    forty [zero]: {substituted: 2, deleted: 3}
    forty [zero] zero: {deleted: 3}
    hundred [zero]:
      kept: 12
      substituted: 13
      deleted: 2
      inserted: 5
      heard_as: {and: 13}
      insertions: {and: 5}
    hundred [zero] zero:
      kept: 12
      substituted: 12
      deleted: 1
      inserted: 4
      heard_as: {and: 12}
      insertions: {and: 4}
    sixty [zero]: {substituted: 1, deleted: 2}
    ten [zero]: {kept: 7, substituted: 2}
    ten [zero] zero: {kept: 7}
    twenty [zero]: {kept: 4, substituted: 2, deleted: 2}
    '[zola]': {kept: 7, substituted: 1}
  deleted:
    '[$]': {kept: 441}
    '[*]':
      kept: 3332
      substituted: 2166
      deleted: 2218
      heard_as: {in: 47, the: 46, hundred: 37, to: 31, and: 24, of: 24, were: 20, at: 18, with: 17, is: 17,
        for: 16, from: 15, s: 15, it: 15, this: 13, b: 13, 'on': 13, that: 12, a: 11, was: 11, where: 10,
        have: 10, as: 10, ten: 9, by: 9, are: 9, around: 8, one: 7, they: 7, which: 7, mr: 7, until: 7,
        sixty: 6, being: 6, shall: 6, following: 6, be: 5, or: 5, through: 5, more: 5, usa: 5, has: 5,
        started: 5, only: 5, using: 5, its: 5, us: 5, two: 5, bone: 5, been: 4, representing: 4, five: 4,
        eight: 4, had: 4, since: 4, forty: 4, antarctic: 4, several: 4, there: 4, apart: 4, four: 4, all: 4,
        thought: 4, voivodship: 3, before: 3, town: 3, between: 3, follow: 3, moreover: 3, axa: 3, taking: 3,
        six: 3, measures: 3, other: 3, part: 3, adoption: 3, entered: 3, like: 3, fourteen: 3, country: 3,
        became: 3, also: 3, face: 3, put: 3, participated: 3, next: 3, coming: 3, would: 3, old: 3, towards: 3,
        bip: 3, an: 3, unknown: 3, up: 3, land: 3, own: 3, ninety: 3, large: 3, seven: 3}
    '[?]':
      kept: 1055
      substituted: 911
      deleted: 607
      heard_as: {the: 13, and: 8, in: 8, it: 7, a: 4, of: 4, antarctic: 4, have: 4, voivodship: 3, axa: 3,
        six: 3, s: 3}
    ^ [?]:
      kept: 88
      substituted: 111
      deleted: 54
      heard_as: {it: 4, the: 3}
    ^ [?] ?: {kept: 34, substituted: 21, deleted: 12}
    ^ [?] are: {kept: 1, substituted: 9}
    ^ [?] from: {substituted: 1, deleted: 2}
    ^ [?] had: {kept: 1, substituted: 6}
    ^ [?] the: {kept: 1, substituted: 6, deleted: 7}
    ^ [?] was: {kept: 8, substituted: 2}
    adopted [?]: {substituted: 1, deleted: 6}
    against [?]: {kept: 5, substituted: 1}
    all [?]: {kept: 10, substituted: 3}
    and [?]: {kept: 59, substituted: 56, deleted: 12}
    and [?] $: {kept: 9, substituted: 13}
    and [?] and: {kept: 3}
    and [?] in: {kept: 1, substituted: 2, deleted: 2}
    and [?] with: {kept: 3}
    are [?]: {kept: 6, substituted: 6}
    army [?]: {substituted: 2, deleted: 6}
    as [?]: {kept: 9, substituted: 9, deleted: 1}
    been [?]: {kept: 5}
    being [?]: {kept: 3}
    between [?]: {kept: 7, substituted: 4, deleted: 1}
    between [?] ?: {substituted: 2, deleted: 1}
    buildings [?]: {kept: 1, deleted: 2}
    but [?]: {kept: 4, substituted: 3}
    by [?]: {kept: 16, substituted: 18, deleted: 5}
    by [?] ?: {kept: 5, substituted: 4, deleted: 4}
    called [?]: {kept: 1, substituted: 3}
    city [?]: {kept: 1, deleted: 2}
    contains [?]: {substituted: 3, deleted: 1}
    during [?]: {kept: 8, substituted: 2, deleted: 1}
    eight [?]: {kept: 3, deleted: 7}
    fifty [?]: {substituted: 3}
    first [?]: {kept: 1, substituted: 3}
    for [?]: {kept: 8, substituted: 16, deleted: 3}
    for [?] of: {substituted: 4}
    forces [?]: {substituted: 1, deleted: 4}
    forty [?]: {kept: 3, deleted: 3}
    france [?]: {substituted: 1, deleted: 2}
    from [?]: {kept: 8, substituted: 6, deleted: 2}
    from [?] of: {substituted: 2, deleted: 1}
    has [?]: {substituted: 3, deleted: 3}
    house [?]: {substituted: 1, deleted: 2}
    important [?]: {substituted: 3}
    in [?]: {kept: 49, substituted: 23, deleted: 8}
    is [?]: {kept: 7, substituted: 10, deleted: 5}
    is [?] ?: {kept: 4}
    largest [?]: {kept: 4, substituted: 1}
    most [?]: {kept: 1, substituted: 1, deleted: 3}
    nine [?]: {kept: 1, substituted: 7, deleted: 8}
    not [?]: {kept: 4, substituted: 2}
    of [?]: {kept: 61, substituted: 43, deleted: 13}
    of [?] $: {kept: 6, substituted: 6}
    of [?] and: {kept: 1, substituted: 4}
    of [?] in: {substituted: 3, deleted: 1}
    of [?] the: {substituted: 2, deleted: 2}
    on [?]: {kept: 15, substituted: 11, deleted: 4}
    on [?] of: {kept: 3, substituted: 6, deleted: 3}
    one [?]: {kept: 1, substituted: 8, deleted: 4}
    or [?]: {kept: 4, substituted: 8, deleted: 4}
    or [?] $: {kept: 3, substituted: 1}
    population [?]: {kept: 3}
    province [?]: {kept: 1, deleted: 2}
    rules [?]: {kept: 1, deleted: 2}
    s [?]: {kept: 1, substituted: 2, deleted: 8}
    seven [?]: {kept: 1, substituted: 1, deleted: 3}
    seventeen [?]: {kept: 1, deleted: 3}
    six [?]: {kept: 1, substituted: 3, deleted: 7}
    that [?]: {kept: 9, substituted: 6, deleted: 1}
    the [?]: {kept: 52, substituted: 40, deleted: 13}
    the [?] $: {kept: 10, substituted: 7}
    they [?]: {kept: 3, substituted: 5}
    to [?]: {kept: 28, substituted: 25, deleted: 14}
    to [?] ?: {kept: 14, substituted: 4, deleted: 3}
    to [?] a: {substituted: 3, deleted: 1}
    to [?] of: {kept: 2, substituted: 1, deleted: 4}
    to [?] the: {substituted: 3}
    treaty [?]: {kept: 3, deleted: 1}
    two [?]: {kept: 1, substituted: 8, deleted: 3}
    university [?]: {kept: 1, substituted: 1, deleted: 3}
    university [?] $: {deleted: 3}
    walls [?]: {kept: 1, deleted: 3}
    was [?]: {kept: 12, substituted: 3, deleted: 2}
    was [?] of: {kept: 1, substituted: 1, deleted: 2}
    were [?]: {substituted: 6}
    with [?]: {kept: 12, substituted: 12, deleted: 7}
    with [?] of: {deleted: 3}
    '[a]':
      kept: 39
      substituted: 17
      deleted: 38
      heard_as: {was: 3}
    ^ [a]: {kept: 8, substituted: 1, deleted: 2}
    '[about]':
      kept: 3
      substituted: 7
      heard_as: {around: 4}
    '[addition]':
      substituted: 6
      deleted: 1
      heard_as: {apart: 3}
    ^ [addition]:
      substituted: 6
      deleted: 1
      heard_as: {apart: 3}
    ^ [addition] to:
      substituted: 3
      heard_as: {apart: 3}
    '[administration]': {kept: 3, deleted: 1}
    '[administrative]': {kept: 3}
    '[adopted]': {kept: 2, deleted: 1}
    '[africa]': {kept: 1, deleted: 2}
    '[after]': {kept: 5, substituted: 1, deleted: 1}
    '[against]': {kept: 5}
    '[age]': {kept: 1, substituted: 2, deleted: 2}
    '[aircraft]': {substituted: 3, deleted: 3}
    '[all]': {kept: 5, substituted: 1, deleted: 2}
    '[allies]': {kept: 9, substituted: 1}
    '[almost]': {kept: 4, substituted: 1, deleted: 1}
    '[also]': {kept: 7, substituted: 4, deleted: 3}
    but [also]: {kept: 3}
    '[american]': {kept: 1, substituted: 4}
    '[an]': {kept: 4, substituted: 6, deleted: 6}
    '[and]': {kept: 120, substituted: 24, deleted: 48}
    ^ [and]: {substituted: 1, deleted: 8}
    one [and]: {kept: 2, deleted: 3}
    six [and]: {substituted: 2, deleted: 3}
    the [and]: {substituted: 3, deleted: 2}
    three [and]: {kept: 1, deleted: 4}
    two [and]: {deleted: 4}
    '[any]': {substituted: 1, deleted: 3}
    '[appeared]': {kept: 2, substituted: 2}
    '[architecture]': {kept: 3}
    '[are]': {kept: 14, substituted: 3, deleted: 8}
    ^ [are]: {deleted: 3}
    '[area]': {substituted: 1, deleted: 3}
    '[areas]': {kept: 2, deleted: 1}
    '[arms]': {kept: 1, substituted: 7, deleted: 2}
    '[army]': {kept: 4, substituted: 1, deleted: 1}
    '[as]':
      kept: 18
      substituted: 13
      deleted: 6
      heard_as: {and: 4}
    '[at]': {kept: 7, substituted: 7, deleted: 12}
    '[attack]': {kept: 2, substituted: 1, deleted: 1}
    '[august]': {kept: 3, deleted: 1}
    '[battle]': {kept: 1, substituted: 1, deleted: 1}
    '[be]': {kept: 3, substituted: 9, deleted: 5}
    '[became]': {kept: 8, deleted: 2}
    '[because]': {kept: 2, substituted: 2}
    '[become]':
      kept: 2
      substituted: 3
      deleted: 2
      heard_as: {became: 3}
    '[been]':
      substituted: 12
      deleted: 4
      heard_as: {were: 9}
    '[began]': {kept: 1, substituted: 2, deleted: 2}
    '[being]': {kept: 2, substituted: 5, deleted: 3}
    '[berlin]': {kept: 4}
    '[between]': {kept: 8, substituted: 1, deleted: 1}
    '[black]': {kept: 4}
    '[bombing]': {kept: 2, deleted: 1}
    '[both]': {kept: 3, substituted: 1}
    '[britain]': {kept: 4, deleted: 1}
    '[british]': {kept: 16, substituted: 2, deleted: 1}
    '[bucharest]': {kept: 4, substituted: 1}
    '[building]': {kept: 1, substituted: 2}
    '[but]': {kept: 7, substituted: 1, deleted: 2}
    '[by]': {kept: 11, substituted: 6, deleted: 16}
    '[called]': {kept: 3, substituted: 1, deleted: 2}
    '[came]': {substituted: 2, deleted: 2}
    '[campaign]': {kept: 1, substituted: 3}
    '[camps]': {kept: 2, deleted: 1}
    '[can]': {kept: 3, substituted: 4, deleted: 6}
    where [can]: {kept: 1, substituted: 3}
    '[capital]': {kept: 3, deleted: 1}
    '[central]': {kept: 4, deleted: 2}
    '[children]': {kept: 3, deleted: 2}
    '[church]': {kept: 8, deleted: 1}
    '[city]': {kept: 2, substituted: 4, deleted: 6}
    '[command]': {kept: 2, deleted: 2}
    '[conditions]': {kept: 3, substituted: 1}
    '[congress]': {kept: 1, deleted: 2}
    '[could]': {kept: 3, deleted: 1}
    '[countries]': {kept: 4}
    '[country]': {kept: 5, substituted: 1, deleted: 2}
    '[craiova]': {kept: 2, substituted: 2, deleted: 3}
    '[created]': {kept: 2, substituted: 2}
    '[cross]': {kept: 2, substituted: 1, deleted: 1}
    '[cultural]': {kept: 3}
    '[culture]': {kept: 2, deleted: 1}
    '[day]': {kept: 4, substituted: 1, deleted: 4}
    '[de]': {substituted: 1, deleted: 3}
    '[dead]': {kept: 3, deleted: 2}
    '[death]': {kept: 3}
    '[defense]': {substituted: 1, deleted: 3}
    '[defensive]': {kept: 2, substituted: 1}
    '[difficult]': {deleted: 3}
    '[disk]': {kept: 10, deleted: 1}
    '[divided]': {kept: 2, deleted: 1}
    '[down]': {substituted: 6, deleted: 1}
    '[during]': {kept: 2, deleted: 1}
    '[each]': {kept: 2, substituted: 2}
    '[east]': {kept: 2, substituted: 1}
    '[economy]': {substituted: 3}
    '[education]': {kept: 1, substituted: 1, deleted: 1}
    '[eight]': {kept: 13, substituted: 2, deleted: 5}
    ^ [eight]: {deleted: 3}
    '[eighty]':
      kept: 1
      substituted: 3
      deleted: 2
      heard_as: {eight: 3}
    '[empire]': {kept: 4}
    '[end]': {substituted: 2, deleted: 3}
    '[english]': {kept: 4, deleted: 1}
    '[established]': {kept: 1, substituted: 1, deleted: 1}
    '[estonia]': {kept: 3}
    '[europe]': {kept: 1, deleted: 2}
    '[european]': {kept: 3}
    '[even]': {kept: 3, substituted: 1}
    '[every]': {kept: 1, substituted: 2}
    '[face]': {kept: 1, substituted: 1, deleted: 2}
    '[fact]': {substituted: 2, deleted: 3}
    '[fall]': {kept: 2, substituted: 1}
    '[family]': {kept: 5}
    '[few]':
      kept: 2
      substituted: 5
      heard_as: {several: 4}
    '[fifteen]': {kept: 3}
    '[fifty]': {kept: 3, substituted: 3, deleted: 1}
    '[fight]': {kept: 1, substituted: 1, deleted: 1}
    '[financial]': {kept: 3}
    '[fire]': {kept: 2, substituted: 2}
    '[first]': {kept: 15, substituted: 2, deleted: 5}
    ^ [first]: {kept: 5}
    '[five]': {kept: 12, substituted: 4, deleted: 6}
    '[flag]': {kept: 2, substituted: 2, deleted: 1}
    '[floppy]': {substituted: 1, deleted: 2}
    '[following]': {substituted: 2, deleted: 1}
    '[food]': {kept: 3}
    '[for]': {kept: 16, substituted: 8, deleted: 13}
    '[forced]':
      kept: 1
      substituted: 5
      deleted: 1
      heard_as: {had: 3}
    '[forces]': {kept: 2, deleted: 3}
    '[forty]': {kept: 4, substituted: 2, deleted: 1}
    '[four]':
      kept: 7
      substituted: 10
      deleted: 1
      heard_as: {forty: 3}
    '[france]': {kept: 8, deleted: 6}
    '[free]': {deleted: 3}
    '[french]': {kept: 7, substituted: 1, deleted: 1}
    '[from]':
      kept: 19
      substituted: 8
      deleted: 25
      heard_as: {in: 3}
    ^ [from]: {substituted: 1, deleted: 3}
    the [from]: {deleted: 5}
    '[front]': {kept: 1, substituted: 3, deleted: 6}
    '[galați]': {substituted: 1, deleted: 2}
    '[general]': {kept: 3, substituted: 1, deleted: 5}
    '[german]': {kept: 12, substituted: 3}
    '[germans]': {kept: 10, substituted: 1, deleted: 2}
    '[germany]': {kept: 1, deleted: 2}
    '[government]': {kept: 6, substituted: 2, deleted: 2}
    the [government]: {kept: 5}
    '[great]': {kept: 2, substituted: 1, deleted: 2}
    '[ground]': {kept: 1, substituted: 1, deleted: 1}
    '[had]': {kept: 11, substituted: 7, deleted: 7}
    ^ [had]: {substituted: 2, deleted: 1}
    '[half]': {kept: 4, substituted: 1}
    '[hand]': {kept: 1, substituted: 1, deleted: 1}
    '[has]': {kept: 1, substituted: 4, deleted: 4}
    '[have]': {kept: 4, substituted: 5, deleted: 6}
    '[he]': {kept: 6, substituted: 2, deleted: 6}
    '[head]': {kept: 3, substituted: 1, deleted: 1}
    '[heavy]': {kept: 3, substituted: 2}
    '[held]': {substituted: 2, deleted: 2}
    '[here]':
      kept: 4
      substituted: 3
      heard_as: {this: 3}
    '[high]': {kept: 7}
    '[him]': {substituted: 2, deleted: 2}
    '[his]': {kept: 2, substituted: 9, deleted: 7}
    '[history]': {substituted: 3, deleted: 2}
    '[house]': {substituted: 1, deleted: 9}
    '[houses]': {kept: 1, substituted: 2, deleted: 1}
    '[hundred]': {kept: 1, substituted: 3, deleted: 12}
    ^ [hundred]: {deleted: 6}
    '[important]': {kept: 2, substituted: 1, deleted: 2}
    '[in]': {kept: 89, substituted: 25, deleted: 36}
    ^ [in]: {kept: 5, substituted: 2, deleted: 1}
    ^ [in] ?: {kept: 4}
    of [in]: {kept: 1, substituted: 1, deleted: 3}
    the [in]: {kept: 1, substituted: 1, deleted: 6}
    '[increased]': {kept: 2, substituted: 1}
    '[industrial]': {kept: 2, deleted: 1}
    '[infantry]': {kept: 2, substituted: 1}
    '[international]': {kept: 3}
    '[into]': {substituted: 3, deleted: 2}
    '[is]': {kept: 33, substituted: 18, deleted: 13}
    and [is]: {substituted: 2, deleted: 1}
    it [is]: {kept: 3}
    '[islands]': {kept: 6}
    '[it]': {kept: 4, substituted: 6, deleted: 4}
    '[italian]': {kept: 3}
    '[italians]': {kept: 9}
    '[its]': {kept: 2, substituted: 4, deleted: 6}
    '[japanese]': {kept: 4}
    '[jewish]': {kept: 2, deleted: 1}
    '[jews]': {kept: 3, substituted: 1}
    '[just]': {kept: 1, substituted: 1, deleted: 1}
    '[kingdom]': {substituted: 1, deleted: 4}
    '[known]':
      kept: 4
      substituted: 3
      heard_as: {unknown: 3}
    '[land]': {substituted: 1, deleted: 2}
    '[language]': {kept: 3}
    '[large]': {kept: 3, substituted: 1, deleted: 1}
    '[later]': {kept: 1, deleted: 2}
    '[launched]': {kept: 1, substituted: 1, deleted: 2}
    '[law]': {kept: 1, substituted: 1, deleted: 2}
    '[led]': {kept: 3, substituted: 2}
    '[left]': {kept: 4, substituted: 1, deleted: 2}
    '[life]': {kept: 3, deleted: 1}
    '[lived]': {kept: 1, substituted: 1, deleted: 1}
    '[local]': {kept: 5}
    '[located]': {substituted: 1, deleted: 3}
    '[long]': {kept: 4, substituted: 1, deleted: 3}
    '[lost]': {kept: 3, substituted: 1}
    '[low]': {kept: 3}
    '[made]': {kept: 3, substituted: 3, deleted: 1}
    '[managed]': {kept: 3, deleted: 1}
    '[many]': {kept: 3, substituted: 1}
    '[match]': {substituted: 3}
    '[may]': {kept: 3, deleted: 3}
    '[means]': {substituted: 2, deleted: 2}
    '[members]': {kept: 3, deleted: 1}
    '[middle]': {kept: 3, substituted: 1, deleted: 1}
    '[military]': {kept: 5, substituted: 3}
    '[model]': {kept: 1, substituted: 2}
    '[more]': {kept: 5, substituted: 3, deleted: 1}
    '[most]': {kept: 4, substituted: 1, deleted: 4}
    '[mountains]': {kept: 3}
    '[must]': {kept: 1, substituted: 1, deleted: 1}
    '[name]': {substituted: 2, deleted: 2}
    '[national]': {kept: 6, substituted: 3, deleted: 2}
    '[near]': {kept: 2, substituted: 1}
    '[new]': {kept: 4, deleted: 1}
    '[night]': {kept: 4, substituted: 2}
    '[nine]':
      kept: 3
      substituted: 9
      deleted: 1
      heard_as: {ninety: 3}
    '[ninety]': {kept: 3, deleted: 3}
    '[no]': {kept: 4, substituted: 1, deleted: 1}
    '[north]': {kept: 4, deleted: 1}
    '[northern]': {kept: 3}
    '[not]':
      kept: 3
      substituted: 9
      deleted: 4
      heard_as: {only: 4}
    ^ [not]:
      substituted: 5
      heard_as: {only: 4}
    ^ [not] until:
      substituted: 4
      heard_as: {only: 4}
    '[novel]': {substituted: 2, deleted: 2}
    '[number]': {substituted: 2, deleted: 2}
    '[occupied]': {kept: 3}
    '[october]': {kept: 3}
    '[of]':
      kept: 78
      substituted: 69
      deleted: 206
      heard_as: {from: 7, in: 6, for: 3, 'on': 3}
    ^ [of]: {kept: 1, substituted: 4, deleted: 26}
    ^ [of] the: {deleted: 14}
    a [of]: {substituted: 3, deleted: 5}
    and [of]: {kept: 2, deleted: 6}
    in [of]: {deleted: 7}
    that [of]: {deleted: 4}
    the [of]: {kept: 2, substituted: 8, deleted: 35}
    the [of] the: {substituted: 4, deleted: 4}
    to [of]: {substituted: 2, deleted: 8}
    '[offensive]': {kept: 2, substituted: 2}
    '[oil]': {kept: 3}
    '[old]': {kept: 1, substituted: 1, deleted: 2}
    '[on]': {kept: 31, substituted: 14, deleted: 11}
    ^ [on]: {substituted: 3, deleted: 2}
    '[once]': {kept: 1, deleted: 2}
    '[one]':
      kept: 83
      substituted: 14
      deleted: 20
      heard_as: {in: 3}
    ^ [one]: {kept: 4, substituted: 5, deleted: 7}
    ^ [one] thousand: {substituted: 4, deleted: 5}
    the [one]: {kept: 4, substituted: 2}
    '[only]': {kept: 6, substituted: 2, deleted: 2}
    '[open]': {kept: 1, substituted: 1, deleted: 1}
    '[operation]': {kept: 1, substituted: 1, deleted: 2}
    '[operations]': {deleted: 3}
    '[or]': {kept: 6, substituted: 1}
    '[order]': {kept: 3, substituted: 1, deleted: 3}
    '[other]': {kept: 8, substituted: 2, deleted: 1}
    '[ottoman]': {kept: 2, deleted: 2}
    '[out]': {substituted: 9, deleted: 5}
    '[over]': {kept: 3, substituted: 4, deleted: 2}
    '[own]': {substituted: 2, deleted: 1}
    '[painting]': {substituted: 2, deleted: 1}
    '[parliament]': {kept: 2, deleted: 1}
    '[part]':
      kept: 2
      substituted: 6
      deleted: 1
      heard_as: {participated: 3}
    '[party]': {kept: 2, substituted: 2, deleted: 1}
    '[peace]': {kept: 3}
    '[people]': {kept: 11, substituted: 1, deleted: 3}
    '[place]': {kept: 2, substituted: 4, deleted: 10}
    '[planes]': {substituted: 3, deleted: 1}
    '[polish]': {kept: 3}
    '[political]': {kept: 8, deleted: 1}
    '[population]': {kept: 6, substituted: 1, deleted: 1}
    '[portrait]': {substituted: 1, deleted: 2}
    '[possible]': {kept: 1, deleted: 2}
    '[power]': {kept: 1, substituted: 2, deleted: 2}
    '[president]': {kept: 1, deleted: 2}
    '[production]': {kept: 6}
    '[protection]': {kept: 2, deleted: 1}
    '[put]': {kept: 2, substituted: 1, deleted: 1}
    '[raf]': {kept: 3, substituted: 1}
    '[reached]': {kept: 1, substituted: 2}
    '[received]': {kept: 1, substituted: 2}
    '[region]': {kept: 2, substituted: 1, deleted: 1}
    '[relations]': {kept: 2, substituted: 1}
    '[resistance]': {kept: 5, deleted: 2}
    '[return]': {kept: 1, substituted: 1, deleted: 1}
    '[revolution]': {kept: 4}
    '[river]': {kept: 2, deleted: 1}
    '[roman]': {kept: 8}
    '[romania]': {kept: 3, deleted: 1}
    '[romanian]': {kept: 7, substituted: 2}
    '[romans]': {kept: 2, substituted: 2}
    '[rome]': {kept: 1, deleted: 2}
    '[royal]': {kept: 5, deleted: 2}
    '[ruler]':
      substituted: 3
      heard_as: {mr: 3}
    '[russian]': {kept: 5}
    '[s]':
      kept: 1
      substituted: 16
      deleted: 14
      heard_as: {the: 8}
    the [s]: {substituted: 2, deleted: 7}
    '[same]': {kept: 1, substituted: 1, deleted: 3}
    '[school]': {kept: 6, substituted: 2, deleted: 1}
    '[sent]': {kept: 2, deleted: 1}
    '[september]': {substituted: 1, deleted: 2}
    '[seven]': {kept: 4, substituted: 5, deleted: 2}
    '[seventy]': {kept: 3, substituted: 3}
    '[several]': {kept: 4}
    '[short]': {kept: 2, substituted: 2, deleted: 1}
    '[since]': {kept: 3}
    '[six]':
      kept: 5
      substituted: 5
      deleted: 3
      heard_as: {sixty: 3}
    '[sixty]': {kept: 4, deleted: 3}
    '[so]': {kept: 2, substituted: 1, deleted: 3}
    '[soldiers]': {kept: 3, substituted: 2, deleted: 2}
    '[some]': {kept: 4, substituted: 2, deleted: 4}
    '[south]': {kept: 2, substituted: 1, deleted: 1}
    '[soviet]': {kept: 5, deleted: 1}
    '[special]': {kept: 2, substituted: 1, deleted: 3}
    '[spring]': {kept: 6, deleted: 1}
    '[staff]': {kept: 4, substituted: 4, deleted: 3}
    '[started]': {kept: 2, deleted: 1}
    '[state]': {kept: 1, substituted: 2, deleted: 4}
    '[states]':
      kept: 1
      substituted: 8
      deleted: 2
      heard_as: {usa: 5}
    the [states]:
      substituted: 8
      heard_as: {usa: 5}
    '[still]': {kept: 1, deleted: 2}
    '[strong]': {kept: 3}
    '[such]': {kept: 1, substituted: 2, deleted: 2}
    '[summer]': {kept: 3}
    '[support]': {kept: 4, substituted: 2, deleted: 1}
    '[surface]': {substituted: 1, deleted: 2}
    '[system]': {kept: 3}
    '[t]': {kept: 2, substituted: 1}
    '[take]': {substituted: 2, deleted: 1}
    '[tanks]': {kept: 3, deleted: 1}
    '[ten]': {kept: 3, substituted: 2, deleted: 1}
    '[terms]': {substituted: 1, deleted: 2}
    '[that]':
      kept: 16
      substituted: 14
      deleted: 7
      heard_as: {which: 3}
    ^ [that]: {substituted: 1, deleted: 2}
    '[the]':
      kept: 285
      substituted: 184
      deleted: 271
      heard_as: {in: 13, to: 12, s: 10, at: 9, with: 4, by: 4, that: 4, of: 4, be: 3, started: 3, is: 3,
        have: 3, are: 3, were: 3}
    ^ [the]: {kept: 39, substituted: 11, deleted: 33}
    a [the]: {substituted: 3}
    after [the]: {kept: 4, substituted: 1}
    at [the]: {kept: 4, substituted: 1}
    based [the]: {kept: 1, substituted: 2}
    before [the]: {kept: 3}
    for [the]: {kept: 4, substituted: 1}
    in [the]: {kept: 12, deleted: 2}
    is [the]: {kept: 5, deleted: 2}
    not [the]: {kept: 1, substituted: 2}
    of [the]: {kept: 11, substituted: 1}
    on [the]: {kept: 5, deleted: 1}
    s [the]: {kept: 1, deleted: 3}
    so [the]: {kept: 3}
    that [the]: {kept: 4, substituted: 2}
    the [the]: {kept: 1, substituted: 8}
    this [the]: {substituted: 2, deleted: 2}
    to [the]: {kept: 11, substituted: 5}
    was [the]: {kept: 3}
    '[their]': {kept: 5, substituted: 3, deleted: 3}
    '[them]': {substituted: 4, deleted: 10}
    ^ [them]: {substituted: 3}
    '[then]': {kept: 5, substituted: 1, deleted: 1}
    '[there]': {kept: 9, substituted: 3}
    '[these]': {substituted: 2, deleted: 2}
    '[they]': {kept: 4, substituted: 1, deleted: 3}
    '[thirty]': {kept: 6, substituted: 4}
    '[this]': {kept: 11, substituted: 1, deleted: 6}
    '[those]': {kept: 3, substituted: 2, deleted: 2}
    '[thousand]':
      kept: 1
      substituted: 12
      deleted: 7
      heard_as: {b: 3}
    ^ [thousand]:
      substituted: 8
      deleted: 5
      heard_as: {b: 3}
    ^ [thousand] nine:
      substituted: 5
      deleted: 1
      heard_as: {b: 3}
    '[three]': {kept: 12, substituted: 5, deleted: 2}
    '[through]': {kept: 2, substituted: 1, deleted: 1}
    '[time]': {kept: 1, substituted: 5, deleted: 9}
    during [time]: {deleted: 5}
    '[to]':
      kept: 60
      substituted: 46
      deleted: 34
      heard_as: {from: 4, that: 3, for: 3}
    ^ [to]: {kept: 2, substituted: 1, deleted: 4}
    had [to]: {kept: 4, substituted: 1}
    to [to]: {substituted: 3}
    '[took]': {substituted: 3, deleted: 1}
    '[total]': {substituted: 3, deleted: 2}
    '[tour]': {substituted: 3, deleted: 4}
    '[troops]': {kept: 4, deleted: 1}
    '[twenty]': {kept: 10, substituted: 3, deleted: 1}
    '[two]': {kept: 26, substituted: 5, deleted: 7}
    ^ [two]: {kept: 1, substituted: 1, deleted: 3}
    one [two]: {kept: 7}
    '[type]': {substituted: 2, deleted: 1}
    '[under]': {kept: 5, deleted: 5}
    '[united]': {kept: 3, substituted: 1, deleted: 2}
    '[units]': {kept: 1, deleted: 2}
    '[up]': {substituted: 5, deleted: 3}
    '[use]':
      kept: 1
      substituted: 4
      heard_as: {using: 3}
    '[used]': {kept: 2, substituted: 2, deleted: 2}
    '[victory]': {kept: 3, deleted: 1}
    '[view]': {substituted: 2, deleted: 3}
    '[village]': {substituted: 1, deleted: 3}
    '[walls]': {kept: 2, deleted: 1}
    '[wanted]': {kept: 1, substituted: 3}
    '[war]': {kept: 20, substituted: 2, deleted: 3}
    '[was]': {kept: 36, substituted: 7, deleted: 20}
    ^ [was]: {kept: 1, substituted: 1, deleted: 5}
    '[water]': {kept: 5, substituted: 2, deleted: 1}
    '[way]': {substituted: 2, deleted: 3}
    '[weapons]': {kept: 3}
    '[well]': {kept: 1, substituted: 5, deleted: 5}
    '[were]': {kept: 22, substituted: 11, deleted: 8}
    ^ [were]: {substituted: 1, deleted: 2}
    '[west]': {kept: 3, substituted: 1}
    '[western]': {kept: 4, substituted: 2, deleted: 1}
    '[where]': {kept: 1, substituted: 2, deleted: 1}
    '[which]':
      kept: 10
      substituted: 11
      deleted: 8
      heard_as: {where: 7}
    '[who]': {kept: 8, substituted: 1, deleted: 3}
    '[whole]': {substituted: 2, deleted: 1}
    '[will]': {kept: 7, substituted: 1, deleted: 4}
    '[with]': {kept: 21, substituted: 12, deleted: 22}
    to [with]: {substituted: 2, deleted: 1}
    '[work]': {kept: 3, substituted: 1}
    '[worked]': {substituted: 2, deleted: 1}
    '[world]': {kept: 5, substituted: 2}
    '[would]': {kept: 3, substituted: 3, deleted: 2}
    '[year]': {kept: 4, substituted: 1, deleted: 5}
    '[years]': {kept: 3, deleted: 3}
    '[zero]':
      kept: 11
      substituted: 55
      deleted: 103
      heard_as: {hundred: 31, ten: 8}
    eight [zero]: {deleted: 5}
    eighty [zero]: {substituted: 1, deleted: 8}
    fifty [zero]: {kept: 3, deleted: 3}
    forty [zero]: {deleted: 7}
    four [zero]:
      substituted: 5
      deleted: 10
      heard_as: {hundred: 4}
    four [zero] zero: {deleted: 10}
    one [zero]:
      substituted: 13
      deleted: 15
      heard_as: {hundred: 13}
    one [zero] zero:
      substituted: 10
      deleted: 15
      heard_as: {hundred: 10}
    six [zero]:
      substituted: 4
      deleted: 2
      heard_as: {hundred: 3}
    six [zero] zero:
      substituted: 3
      deleted: 1
      heard_as: {hundred: 3}
    three [zero]:
      kept: 2
      substituted: 5
      deleted: 12
      heard_as: {hundred: 5}
    two [zero]:
      substituted: 3
      deleted: 4
      heard_as: {hundred: 3}
  inserted:
    '[$]':
      kept: 410
      inserted: 322
      insertions: {the: 33, be: 9, and: 6, in: 6, of: 5, by: 5, one: 4, thousand: 3, two: 3, place: 3,
        established: 3}
    and [$]: {inserted: 6}
    are [$]: {kept: 1, inserted: 6}
    as [$]: {inserted: 4}
    at [$]: {inserted: 4}
    be [$]: {kept: 2, inserted: 9}
    by [$]:
      kept: 1
      inserted: 7
      insertions: {the: 5}
    from [$]: {inserted: 4}
    in [$]:
      kept: 4
      inserted: 23
      insertions: {the: 5}
    is [$]: {kept: 1, inserted: 5}
    its [$]: {inserted: 3}
    of [$]:
      kept: 3
      inserted: 47
      insertions: {the: 10}
    on [$]:
      inserted: 8
      insertions: {the: 4}
    place [$]: {kept: 4}
    s [$]: {kept: 4, inserted: 9}
    the [$]: {inserted: 42}
    them [$]: {kept: 7}
    thousand [$]: {inserted: 3}
    time [$]: {kept: 4}
    to [$]: {kept: 3, inserted: 9}
    were [$]: {inserted: 5}
    '[*]':
      kept: 2966
      substituted: 2045
      inserted: 1612
      heard_as: {the: 109, of: 76, been: 43, to: 43, is: 38, in: 37, be: 32, a: 22, has: 17, 'on': 17,
        have: 16, and: 15, which: 15, with: 13, it: 13, were: 12, hr: 12, zero: 12, become: 11, up: 11,
        as: 11, majority: 10, beginning: 10, had: 10, out: 10, that: 9, becoming: 9, are: 9, was: 8, at: 8,
        part: 7, taking: 7, made: 7, romanian: 7, s: 6, e: 6, shall: 6, thirty: 6, from: 6, for: 5, able: 5,
        fifty: 5, like: 5, one: 5, air: 4, particular: 4, number: 4, based: 4, right: 4, large: 4, cent: 4,
        bank: 4, roma: 4, unable: 4, since: 4, down: 4, them: 4, come: 4, end: 4, also: 4, an: 4, whole: 4,
        given: 4, into: 4, world: 3, forty: 3, going: 3, using: 3, year: 3, centre: 3, they: 3, he: 3,
        this: 3, fall: 3, its: 3, started: 3, h: 3, basis: 3, living: 3, continuing: 3, being: 3, though: 3,
        lived: 3, ninety: 3, hoping: 3, same: 3, all: 3, name: 3, ethnic: 3, area: 3, dates: 3, taken: 3,
        school: 3, territory: 3, nature: 3, leave: 3, house: 3, not: 3, known: 3, few: 3}
      insertions: {of: 187, the: 178, to: 43, in: 36, a: 30, and: 30, is: 28, be: 24, was: 23, been: 22,
        have: 17, which: 17, were: 15, from: 13, zero: 13, as: 12, it: 11, has: 11, are: 10, at: 10, 'on': 9,
        with: 9, large: 9, by: 9, up: 9, for: 9, order: 7, that: 7, an: 7, s: 6, also: 6, being: 6, year: 5,
        since: 5, this: 5, way: 5, office: 5, hundred: 5, able: 4, part: 4, out: 4, head: 4, result: 4,
        taking: 4, still: 4, france: 4, well: 4, had: 4, them: 4, first: 4, germany: 4, president: 3,
        fall: 3, état: 3, time: 3, say: 3, would: 3, place: 3, one: 3, thousand: 3, old: 3, fleet: 3,
        allies: 3, work: 3, hr: 3, city: 3, state: 3, law: 3, end: 3, five: 3, into: 3, uk: 3, us: 3,
        further: 3, some: 3, shall: 3}
    '[?]':
      kept: 942
      substituted: 1043
      inserted: 556
      heard_as: {the: 40, of: 29, in: 12, to: 11, 'on': 8, becoming: 7, is: 7, out: 7, romanian: 7, with: 6,
        and: 6, have: 6, has: 6, that: 5, e: 5, were: 5, for: 4, a: 4, down: 4, it: 4, made: 4, are: 4,
        world: 3, be: 3, been: 3, able: 3, based: 3, bank: 3, roma: 3, shall: 3, hoping: 3, name: 3, as: 3,
        house: 3, was: 3, up: 3}
      insertions: {of: 85, the: 75, to: 16, in: 15, been: 15, a: 13, is: 11, be: 8, were: 8, with: 6,
        at: 6, which: 6, for: 6, 'on': 5, have: 5, was: 5, from: 5, and: 4, by: 4, s: 4, as: 4, had: 4,
        an: 4, are: 3, also: 3, up: 3, being: 3, head: 3}
    a [?]: {kept: 16, substituted: 26, inserted: 8}
    a [?] $: {substituted: 3}
    an [?]: {kept: 3, substituted: 8}
    are [?]: {kept: 5, substituted: 16, inserted: 1}
    as [?]:
      kept: 6
      substituted: 8
      inserted: 5
      insertions: {a: 4}
    at [?]:
      kept: 3
      substituted: 8
      inserted: 8
      heard_as: {the: 3}
      insertions: {the: 6}
    back [?]: {substituted: 1, inserted: 2}
    been [?]: {kept: 25, substituted: 22, inserted: 6}
    been [?] $: {kept: 8, substituted: 4}
    been [?] ?: {substituted: 5, inserted: 1}
    being [?]: {kept: 4, substituted: 9}
    by [?]: {kept: 10, substituted: 8, inserted: 4}
    by [?] in: {substituted: 3, inserted: 1}
    carried [?]:
      substituted: 5
      inserted: 1
      heard_as: {out: 5}
    carried [?] by:
      substituted: 3
      heard_as: {out: 3}
    city [?]: {substituted: 1, inserted: 2}
    cross [?]: {substituted: 3, inserted: 1}
    decision [?]: {substituted: 3}
    editura [?]: {kept: 4}
    end [?]:
      inserted: 4
      insertions: {of: 4}
    end [?] one:
      inserted: 4
      insertions: {of: 4}
    for [?]:
      kept: 9
      substituted: 2
      inserted: 6
      insertions: {the: 3}
    from [?]: {kept: 8, substituted: 3, inserted: 3}
    had [?]: {kept: 5, substituted: 4}
    has [?]:
      kept: 39
      substituted: 21
      inserted: 15
      heard_as: {been: 3}
      insertions: {been: 7}
    has [?] a: {substituted: 1, inserted: 2}
    have [?]:
      kept: 22
      substituted: 10
      inserted: 9
      insertions: {been: 7}
    he [?]: {substituted: 3, inserted: 3}
    however [?]: {kept: 4, inserted: 1}
    i [?]:
      kept: 1
      substituted: 6
      inserted: 2
      heard_as: {e: 5}
    in [?]:
      kept: 21
      substituted: 28
      inserted: 23
      heard_as: {the: 3}
      insertions: {the: 13}
    in [?] ?:
      kept: 9
      substituted: 7
      inserted: 10
      insertions: {the: 7}
    in [?] government: {kept: 3}
    in [?] the: {substituted: 3, inserted: 3}
    into [?]: {substituted: 2, inserted: 2}
    is [?]:
      kept: 7
      substituted: 43
      inserted: 9
      heard_as: {becoming: 6}
    is [?] the:
      substituted: 7
      inserted: 2
      heard_as: {becoming: 3}
    it [?]:
      kept: 2
      substituted: 6
      inserted: 8
      insertions: {is: 3}
    it [?] the: {kept: 1, substituted: 2}
    its [?]: {kept: 4}
    made [?]: {substituted: 4, inserted: 2}
    more [?]: {substituted: 5}
    most [?]: {substituted: 3, inserted: 1}
    multi [?]: {substituted: 4}
    non [?]: {substituted: 8, inserted: 1}
    not [?]: {substituted: 4, inserted: 2}
    of [?]:
      kept: 106
      substituted: 64
      inserted: 62
      heard_as: {the: 18}
      insertions: {the: 31, which: 4}
    of [?] $: {kept: 5, substituted: 11, inserted: 4}
    of [?] ?:
      kept: 53
      substituted: 21
      inserted: 21
      heard_as: {the: 6}
      insertions: {the: 14}
    of [?] a: {substituted: 1, inserted: 2}
    of [?] and: {kept: 10, substituted: 2, inserted: 1}
    of [?] in: {substituted: 3}
    of [?] one:
      kept: 1
      substituted: 4
      inserted: 2
      heard_as: {the: 4}
    on [?]:
      kept: 5
      substituted: 7
      inserted: 6
      heard_as: {the: 3}
      insertions: {the: 3}
    on [?] ?:
      kept: 2
      substituted: 3
      inserted: 1
      heard_as: {the: 3}
    on [?] and: {kept: 2, inserted: 2}
    one [?]: {kept: 1, substituted: 3, inserted: 5}
    or [?]: {kept: 1, inserted: 2}
    out [?]: {kept: 1, inserted: 2}
    s [?]: {kept: 11, substituted: 10, inserted: 2}
    s [?] $: {kept: 1, substituted: 4}
    shall [?]: {kept: 5, substituted: 10, inserted: 1}
    that [?]: {kept: 1, substituted: 5, inserted: 7}
    the [?]:
      kept: 240
      substituted: 205
      inserted: 57
      heard_as: {romanian: 7, bank: 3}
      insertions: {of: 7}
    the [?] $: {kept: 24, substituted: 31, inserted: 4}
    the [?] ?:
      kept: 77
      substituted: 59
      inserted: 32
      insertions: {of: 7}
    the [?] as: {substituted: 2, inserted: 1}
    the [?] being: {substituted: 2, inserted: 1}
    the [?] district: {kept: 3}
    the [?] in: {kept: 2, substituted: 5}
    the [?] of: {kept: 9, substituted: 5}
    the [?] s: {kept: 3}
    the [?] the: {kept: 2, substituted: 10}
    the [?] was: {kept: 6, substituted: 1}
    their [?]: {kept: 4, substituted: 2}
    there [?]: {inserted: 3}
    they [?]: {kept: 1, substituted: 6, inserted: 6}
    to [?]:
      kept: 18
      substituted: 20
      inserted: 16
      insertions: {be: 6, the: 3, as: 3}
    to [?] $:
      kept: 1
      substituted: 2
      inserted: 5
      insertions: {be: 3}
    to [?] the: {kept: 4, substituted: 3}
    trade [?]: {kept: 3}
    up [?]: {substituted: 3, inserted: 1}
    was [?]: {kept: 9, substituted: 20, inserted: 3}
    were [?]: {kept: 7, substituted: 29, inserted: 2}
    which [?]: {substituted: 10, inserted: 7}
    who [?]: {substituted: 3, inserted: 3}
    with [?]: {kept: 11, substituted: 1, inserted: 2}
    work [?]: {kept: 1, inserted: 2}
    would [?]: {substituted: 1, inserted: 3}
    '[a]':
      kept: 66
      substituted: 11
      inserted: 37
      insertions: {be: 6, of: 3}
    be [a]: {kept: 6}
    been [a]: {kept: 4}
    the [a]: {substituted: 1, inserted: 4}
    there [a]: {inserted: 5}
    to [a]:
      kept: 3
      inserted: 7
      insertions: {be: 6}
    to [a] ?:
      kept: 2
      inserted: 4
      insertions: {be: 3}
    '[about]': {kept: 2, substituted: 3, inserted: 1}
    '[according]': {kept: 3, substituted: 3, inserted: 2}
    '[after]': {kept: 6, substituted: 3, inserted: 3}
    '[air]': {kept: 3}
    '[aircraft]': {kept: 1, substituted: 2, inserted: 1}
    '[all]': {kept: 4, substituted: 3, inserted: 2}
    the [all]: {substituted: 3}
    '[allied]': {kept: 2, substituted: 1, inserted: 1}
    '[also]': {kept: 17, substituted: 2, inserted: 4}
    '[although]':
      kept: 1
      substituted: 3
      heard_as: {though: 3}
    even [although]:
      substituted: 3
      heard_as: {though: 3}
    '[among]': {kept: 3, substituted: 3, inserted: 11}
    '[an]': {kept: 11, substituted: 14, inserted: 8}
    of [an]: {kept: 3}
    '[and]':
      kept: 79
      substituted: 5
      inserted: 34
      insertions: {the: 3}
    is [and]: {substituted: 1, inserted: 2}
    of [and]: {kept: 1, inserted: 6}
    the [and]: {inserted: 4}
    '[another]': {kept: 2, substituted: 1, inserted: 1}
    '[anti]': {kept: 4, inserted: 2}
    '[appeared]': {kept: 1, substituted: 3}
    '[april]': {kept: 4}
    '[are]':
      kept: 14
      substituted: 15
      inserted: 7
      heard_as: {be: 12}
    of [are]: {substituted: 1, inserted: 4}
    shall [are]:
      substituted: 10
      heard_as: {be: 10}
    shall [are] ?:
      substituted: 4
      heard_as: {be: 4}
    there [are]: {kept: 3}
    '[area]': {kept: 4, substituted: 1}
    '[areas]': {kept: 2, substituted: 1}
    '[army]': {kept: 3, substituted: 3}
    '[around]': {kept: 3, substituted: 3, inserted: 6}
    '[art]':
      kept: 3
      inserted: 4
      insertions: {of: 3}
    '[as]':
      kept: 7
      substituted: 9
      inserted: 2
      heard_as: {be: 3}
    to [as]:
      substituted: 3
      heard_as: {be: 3}
    '[at]': {kept: 11, substituted: 7, inserted: 15}
    in [at]: {inserted: 3}
    the [at]: {inserted: 3}
    '[august]': {kept: 5}
    '[based]': {kept: 1, substituted: 2, inserted: 2}
    '[bc]':
      substituted: 22
      inserted: 10
      heard_as: {hr: 12}
      insertions: {hr: 3}
    hr [bc]: {substituted: 5}
    î [bc]:
      substituted: 13
      inserted: 2
      heard_as: {hr: 11}
    î [bc] $:
      substituted: 10
      inserted: 2
      heard_as: {hr: 9}
    '[be]': {kept: 7, substituted: 3}
    '[became]':
      kept: 2
      substituted: 9
      heard_as: {become: 8}
    has [became]:
      substituted: 8
      heard_as: {become: 8}
    has [became] a:
      substituted: 3
      heard_as: {become: 3}
    '[because]': {kept: 3, substituted: 2, inserted: 2}
    '[become]': {kept: 1, substituted: 2}
    '[becoming]': {kept: 1, substituted: 4, inserted: 1}
    '[before]': {kept: 2, substituted: 1, inserted: 2}
    '[began]': {kept: 1, substituted: 6, inserted: 2}
    '[being]':
      kept: 1
      substituted: 26
      inserted: 16
      heard_as: {is: 9, it: 4, been: 3}
    and [being]:
      kept: 1
      substituted: 9
      inserted: 3
      heard_as: {is: 6}
    '[between]': {kept: 6, substituted: 1, inserted: 2}
    '[british]': {kept: 11, substituted: 2, inserted: 3}
    the [british]: {kept: 8, inserted: 1}
    '[brought]': {kept: 4, substituted: 1, inserted: 2}
    '[built]': {kept: 1, substituted: 2, inserted: 3}
    '[but]': {kept: 10, substituted: 1, inserted: 3}
    of [but]: {inserted: 3}
    '[by]':
      kept: 22
      substituted: 12
      inserted: 24
      heard_as: {the: 6}
      insertions: {the: 4}
    of [by]: {substituted: 2, inserted: 1}
    the [by]: {inserted: 5}
    to [by]:
      substituted: 3
      heard_as: {the: 3}
    '[byzantine]': {substituted: 3, inserted: 3}
    '[came]':
      substituted: 4
      heard_as: {come: 4}
    has [came]:
      substituted: 3
      heard_as: {come: 3}
    has [came] to:
      substituted: 3
      heard_as: {come: 3}
    '[can]': {kept: 8, substituted: 1, inserted: 6}
    '[central]':
      kept: 1
      substituted: 3
      heard_as: {centre: 3}
    the [central]:
      substituted: 3
      heard_as: {centre: 3}
    '[church]': {kept: 3}
    '[cities]': {kept: 3, substituted: 1}
    '[city]': {kept: 1, substituted: 2}
    '[completely]': {kept: 2, substituted: 1, inserted: 1}
    '[considered]': {kept: 3, substituted: 1, inserted: 1}
    '[consisting]':
      substituted: 4
      heard_as: {up: 4}
    made [consisting]:
      substituted: 4
      heard_as: {up: 4}
    made [consisting] of:
      substituted: 4
      heard_as: {up: 4}
    '[continued]': {kept: 9, substituted: 2, inserted: 2}
    has [continued]: {kept: 6}
    '[contributed]': {kept: 1, substituted: 2}
    '[could]':
      kept: 4
      substituted: 10
      inserted: 5
      heard_as: {to: 4, unable: 4}
      insertions: {able: 3}
    able [could]:
      substituted: 4
      heard_as: {to: 4}
    able [could] ?:
      substituted: 3
      heard_as: {to: 3}
    were [could]:
      substituted: 3
      inserted: 3
      heard_as: {unable: 3}
      insertions: {able: 3}
    were [could] not:
      substituted: 3
      heard_as: {unable: 3}
    '[country]': {kept: 1, substituted: 2}
    '[currently]': {substituted: 3, inserted: 1}
    '[december]': {kept: 2, substituted: 1}
    '[decided]': {kept: 4}
    '[declared]': {kept: 6, inserted: 2}
    '[destroyed]': {kept: 4, substituted: 1}
    '[developed]': {kept: 1, substituted: 2}
    '[did]': {kept: 3, substituted: 3, inserted: 1}
    '[died]': {kept: 2, substituted: 2, inserted: 1}
    '[during]': {kept: 4, substituted: 2, inserted: 7}
    '[each]': {kept: 1, substituted: 2, inserted: 2}
    '[eight]': {kept: 7, substituted: 2, inserted: 3}
    point [eight]: {kept: 5}
    '[elephants]': {kept: 5}
    '[empire]': {kept: 3, substituted: 1}
    '[especially]':
      kept: 1
      substituted: 5
      heard_as: {particular: 4}
    in [especially]:
      substituted: 4
      heard_as: {particular: 4}
    '[established]': {kept: 5}
    '[even]': {kept: 2, substituted: 1, inserted: 1}
    '[failed]': {kept: 3, inserted: 1}
    '[family]': {kept: 2, substituted: 1, inserted: 2}
    '[famous]':
      substituted: 3
      heard_as: {known: 3}
    well [famous]:
      substituted: 3
      heard_as: {known: 3}
    '[far]': {kept: 1, substituted: 2}
    '[field]': {kept: 3}
    '[fifty]': {kept: 4}
    '[fighter]': {substituted: 4, inserted: 4}
    '[fighting]': {kept: 1, substituted: 2}
    '[first]':
      kept: 3
      substituted: 6
      inserted: 2
      heard_as: {beginning: 5}
    the [first]:
      kept: 1
      substituted: 6
      heard_as: {beginning: 5}
    the [first] ?:
      kept: 1
      substituted: 3
      heard_as: {beginning: 3}
    '[five]': {kept: 8, substituted: 2, inserted: 8}
    point [five]: {kept: 3}
    '[following]':
      substituted: 4
      inserted: 6
      heard_as: {of: 3}
      insertions: {a: 3, result: 3}
    a [following]:
      inserted: 3
      insertions: {result: 3}
    as [following]:
      substituted: 1
      inserted: 3
      insertions: {a: 3}
    result [following]:
      substituted: 3
      heard_as: {of: 3}
    '[for]':
      kept: 14
      substituted: 6
      inserted: 8
      heard_as: {of: 4}
    '[forced]': {kept: 2, substituted: 3, inserted: 1}
    '[forty]': {kept: 4, inserted: 3}
    '[fought]': {kept: 2, substituted: 2}
    '[founded]': {kept: 1, substituted: 2}
    '[four]':
      kept: 7
      substituted: 3
      inserted: 5
      heard_as: {forty: 3}
      insertions: {and: 3}
    and [four]:
      substituted: 3
      heard_as: {forty: 3}
    hundred [four]:
      inserted: 3
      insertions: {and: 3}
    '[french]': {kept: 5, substituted: 1}
    '[from]':
      kept: 7
      substituted: 15
      inserted: 8
      heard_as: {in: 4, to: 4}
    back [from]:
      substituted: 5
      heard_as: {to: 4}
    '[german]': {kept: 10, substituted: 1}
    '[great]': {kept: 2, substituted: 1}
    '[greek]': {kept: 3, substituted: 1}
    '[ground]': {kept: 5, inserted: 4}
    '[had]': {kept: 15, substituted: 3, inserted: 1}
    '[has]': {kept: 3, substituted: 2, inserted: 3}
    '[have]': {kept: 5, substituted: 2, inserted: 1}
    '[he]':
      kept: 6
      substituted: 14
      inserted: 5
      heard_as: {has: 4}
    it [he]:
      substituted: 10
      inserted: 2
      heard_as: {has: 4}
    that [he]: {kept: 3, inserted: 1}
    '[here]': {kept: 3, substituted: 4, inserted: 2}
    this [here]: {substituted: 3}
    '[his]': {kept: 5, substituted: 5, inserted: 5}
    of [his]: {kept: 3}
    '[history]': {kept: 3}
    '[home]': {kept: 3}
    '[in]':
      kept: 96
      substituted: 37
      inserted: 118
      heard_as: {the: 4, beginning: 4, of: 3}
      insertions: {the: 14, and: 4, to: 3, of: 3}
    and [in]: {inserted: 4}
    as [in]: {substituted: 2, inserted: 2}
    at [in]:
      substituted: 1
      inserted: 5
      insertions: {the: 5}
    at [in] early:
      inserted: 3
      insertions: {the: 3}
    found [in]: {kept: 5}
    from [in]: {substituted: 2, inserted: 1}
    in [in]: {inserted: 4}
    of [in]:
      kept: 1
      substituted: 3
      inserted: 10
      insertions: {the: 4}
    old [in]: {kept: 2, substituted: 1}
    out [in]: {kept: 5, substituted: 1}
    place [in]: {kept: 3}
    the [in]:
      substituted: 9
      inserted: 12
      heard_as: {beginning: 4}
    the [in] early:
      substituted: 3
      heard_as: {beginning: 3}
    to [in]: {substituted: 2, inserted: 6}
    up [in]: {kept: 3}
    '[including]': {kept: 1, substituted: 2, inserted: 1}
    '[increased]': {kept: 5, substituted: 2, inserted: 1}
    '[infantry]':
      kept: 3
      inserted: 3
      insertions: {of: 3}
    of [infantry]: {kept: 3}
    '[international]': {kept: 4}
    '[into]': {kept: 1, substituted: 2}
    '[introduced]': {kept: 4, substituted: 1, inserted: 1}
    '[iran]': {kept: 3}
    '[iraq]': {kept: 3}
    '[is]':
      kept: 38
      substituted: 18
      inserted: 17
      heard_as: {be: 10}
      insertions: {the: 3}
    it [is]: {kept: 6}
    of [is]: {substituted: 3, inserted: 5}
    shall [is]:
      substituted: 11
      heard_as: {be: 10}
    shall [is] ?:
      substituted: 8
      heard_as: {be: 8}
    the [is]: {inserted: 3}
    which [is]: {kept: 4}
    '[it]': {kept: 6, substituted: 11, inserted: 4}
    '[italian]': {kept: 4}
    '[its]': {kept: 1, substituted: 4}
    '[jackson]': {kept: 3, inserted: 1}
    '[january]': {kept: 4}
    '[jews]': {kept: 2, substituted: 1, inserted: 3}
    '[july]': {kept: 7, substituted: 1, inserted: 4}
    '[june]': {kept: 4}
    '[king]': {kept: 3, inserted: 1}
    '[known]': {kept: 2, substituted: 3, inserted: 1}
    '[last]': {kept: 2, substituted: 1}
    '[later]': {kept: 1, substituted: 2, inserted: 1}
    '[law]': {kept: 3, substituted: 3}
    '[leave]': {kept: 1, substituted: 2}
    '[led]': {kept: 10, substituted: 2}
    has [led]: {kept: 9}
    '[left]': {kept: 3, substituted: 1, inserted: 1}
    '[less]': {kept: 2, substituted: 2, inserted: 1}
    '[like]':
      kept: 1
      substituted: 6
      inserted: 5
      heard_as: {as: 3}
      insertions: {well: 3}
    as [like]:
      inserted: 4
      insertions: {well: 3}
    '[line]': {kept: 2, substituted: 1}
    '[lived]': {kept: 1, substituted: 2}
    '[local]': {kept: 3}
    '[long]': {kept: 4, inserted: 3}
    '[lost]': {kept: 6}
    '[made]': {kept: 6, substituted: 2, inserted: 2}
    has [made]: {kept: 5}
    '[main]': {kept: 2, substituted: 1}
    '[mainly]': {kept: 3, substituted: 1, inserted: 1}
    '[major]': {kept: 2, substituted: 1}
    '[managed]': {kept: 8, substituted: 3}
    '[many]': {kept: 5, substituted: 2}
    '[march]': {kept: 4, substituted: 1}
    '[may]': {kept: 5, inserted: 2}
    '[members]': {kept: 2, substituted: 1, inserted: 1}
    '[military]': {kept: 4, substituted: 1}
    '[more]': {kept: 4, substituted: 1, inserted: 3}
    '[most]':
      kept: 7
      substituted: 12
      heard_as: {majority: 10}
    s [most]: {kept: 3}
    the [most]:
      kept: 2
      substituted: 11
      heard_as: {majority: 10}
    the [most] ?:
      kept: 2
      substituted: 3
      heard_as: {majority: 3}
    the [most] of:
      substituted: 4
      heard_as: {majority: 4}
    '[much]':
      kept: 2
      substituted: 8
      inserted: 10
      heard_as: {part: 6}
      insertions: {large: 7}
    a [much]:
      inserted: 8
      insertions: {large: 7}
    a [much] of:
      inserted: 7
      insertions: {large: 7}
    large [much]:
      substituted: 7
      heard_as: {part: 6}
    large [much] of:
      substituted: 7
      heard_as: {part: 6}
    '[must]': {kept: 1, substituted: 2, inserted: 1}
    '[national]': {kept: 3, inserted: 2}
    '[natural]': {kept: 1, substituted: 2, inserted: 1}
    '[near]':
      substituted: 6
      inserted: 3
      heard_as: {to: 3}
      insertions: {the: 3}
    close [near]:
      substituted: 3
      heard_as: {to: 3}
    in [near]:
      inserted: 3
      insertions: {the: 3}
    '[new]': {kept: 6, inserted: 5}
    '[nine]': {substituted: 3, inserted: 2}
    '[north]': {kept: 5, inserted: 2}
    the [north]: {kept: 5}
    '[not]': {kept: 9, substituted: 1, inserted: 1}
    '[november]': {kept: 4}
    '[now]': {kept: 3, inserted: 1}
    '[occupied]':
      substituted: 3
      heard_as: {with: 3}
    dealt [occupied]:
      substituted: 3
      heard_as: {with: 3}
    '[october]': {kept: 2, substituted: 1}
    '[of]':
      kept: 47
      substituted: 18
      inserted: 34
      insertions: {the: 8}
    in [of]: {substituted: 2, inserted: 2}
    of [of]:
      inserted: 6
      insertions: {the: 3}
    one [of]: {kept: 3}
    the [of]: {kept: 1, substituted: 2, inserted: 7}
    to [of]: {substituted: 4, inserted: 1}
    up [of]: {kept: 8, substituted: 1}
    '[often]': {kept: 3, inserted: 2}
    '[oil]': {kept: 2, substituted: 1, inserted: 1}
    '[old]': {kept: 3, substituted: 1, inserted: 1}
    '[on]':
      kept: 18
      substituted: 15
      inserted: 23
      heard_as: {of: 3}
    the [on]: {inserted: 3}
    '[one]':
      kept: 46
      substituted: 5
      inserted: 35
      insertions: {of: 7, since: 4}
    of [one]: {kept: 8, inserted: 2}
    since [one]: {kept: 4}
    '[only]': {kept: 9, substituted: 1, inserted: 7}
    it [only]: {inserted: 3}
    was [only]: {kept: 3}
    '[or]': {kept: 9, substituted: 1, inserted: 1}
    '[other]': {kept: 4, inserted: 2}
    '[over]': {kept: 1, substituted: 2, inserted: 1}
    '[parliament]': {kept: 4}
    '[part]': {kept: 1, substituted: 2, inserted: 1}
    '[people]': {kept: 2, substituted: 3}
    '[percent]':
      substituted: 4
      heard_as: {cent: 4}
    per [percent]:
      substituted: 4
      heard_as: {cent: 4}
    per [percent] of:
      substituted: 4
      heard_as: {cent: 4}
    '[period]': {kept: 5}
    '[population]': {kept: 2, substituted: 1}
    '[power]': {kept: 1, substituted: 2, inserted: 2}
    '[president]': {kept: 2, substituted: 5}
    '[process]': {kept: 4}
    '[published]': {kept: 3}
    '[reached]': {kept: 6, substituted: 1}
    '[received]': {kept: 2, substituted: 4, inserted: 1}
    '[red]': {kept: 3, inserted: 3}
    '[refused]': {kept: 4}
    '[remained]': {kept: 9, substituted: 3, inserted: 1}
    has [remained]: {kept: 5}
    '[remains]': {kept: 2, substituted: 1, inserted: 1}
    '[return]': {kept: 2, substituted: 1, inserted: 1}
    '[roman]': {kept: 4, inserted: 1}
    '[romanian]': {kept: 4}
    '[royal]': {kept: 1, substituted: 2, inserted: 1}
    '[rule]': {kept: 1, substituted: 2, inserted: 1}
    '[s]':
      kept: 1
      substituted: 12
      inserted: 4
      heard_as: {the: 5}
    of [s]:
      substituted: 5
      inserted: 1
      heard_as: {the: 5}
    of [s] ?:
      substituted: 4
      heard_as: {the: 4}
    '[school]': {kept: 3, inserted: 1}
    '[september]': {kept: 4}
    '[serbian]': {kept: 3, inserted: 1}
    '[seven]': {kept: 6, substituted: 2, inserted: 6}
    of [seven]: {kept: 3}
    '[seventy]': {kept: 3, inserted: 1}
    '[several]':
      kept: 1
      substituted: 6
      heard_as: {number: 4}
    a [several]:
      substituted: 6
      heard_as: {number: 4}
    '[since]': {kept: 1, substituted: 2}
    '[six]': {kept: 5, inserted: 2}
    '[sixty]':
      kept: 4
      inserted: 6
      insertions: {of: 3}
    of [sixty]: {kept: 3}
    '[so]': {substituted: 3, inserted: 1}
    '[some]': {kept: 2, substituted: 1}
    '[south]': {kept: 6}
    '[spring]': {kept: 1, substituted: 3, inserted: 2}
    '[state]': {kept: 6}
    '[still]': {kept: 7}
    '[suffered]': {kept: 4, substituted: 1}
    '[take]': {kept: 1, substituted: 2}
    '[taken]': {kept: 3, substituted: 1, inserted: 2}
    '[takes]':
      substituted: 4
      heard_as: {taking: 4}
    is [takes]:
      substituted: 4
      heard_as: {taking: 4}
    is [takes] place:
      substituted: 3
      heard_as: {taking: 3}
    '[ten]': {kept: 3}
    '[than]': {kept: 4, substituted: 1, inserted: 1}
    '[that]': {kept: 8, substituted: 7, inserted: 7}
    '[the]':
      kept: 252
      substituted: 37
      inserted: 138
      heard_as: {in: 3}
      insertions: {of: 30, to: 9, in: 5, was: 4, is: 3, the: 3, has: 3}
    a [the]: {substituted: 2, inserted: 2}
    an [the]: {substituted: 1, inserted: 3}
    for [the]: {kept: 8, substituted: 3, inserted: 1}
    from [the]: {kept: 6}
    into [the]: {kept: 4}
    it [the]: {substituted: 2, inserted: 5}
    of [the]: {kept: 50, inserted: 6}
    on [the]: {kept: 8, inserted: 1}
    particular [the]: {inserted: 3}
    the [the]:
      inserted: 23
      insertions: {of: 6}
    the [the] ?:
      inserted: 11
      insertions: {of: 3}
    through [the]: {kept: 7}
    to [the]: {kept: 21, substituted: 1, inserted: 4}
    up [the]: {kept: 6}
    which [the]: {kept: 1, inserted: 3}
    with [the]: {kept: 11}
    '[their]': {kept: 8, substituted: 1, inserted: 10}
    the [their]: {inserted: 4}
    '[then]': {kept: 4, inserted: 2}
    '[there]': {kept: 4, inserted: 4}
    '[they]': {kept: 8, substituted: 2, inserted: 3}
    '[thirty]': {kept: 2, substituted: 1}
    '[this]': {kept: 12, substituted: 1, inserted: 3}
    '[those]': {kept: 2, substituted: 2}
    '[thousand]':
      kept: 1
      substituted: 14
      inserted: 11
      heard_as: {zero: 12}
      insertions: {zero: 11}
    zero [thousand]:
      kept: 1
      substituted: 12
      inserted: 11
      heard_as: {zero: 12}
      insertions: {zero: 11}
    '[three]':
      kept: 17
      substituted: 6
      inserted: 10
      heard_as: {thirty: 5}
      insertions: {and: 4, of: 3}
    and [three]:
      substituted: 4
      heard_as: {thirty: 4}
    hundred [three]:
      inserted: 4
      insertions: {and: 4}
    of [three]: {kept: 4}
    '[through]': {kept: 4, substituted: 6, inserted: 1}
    by [through]: {substituted: 3, inserted: 1}
    '[thus]': {kept: 1, substituted: 3}
    '[time]': {kept: 6, substituted: 1}
    '[timisoara]': {substituted: 3}
    '[to]':
      kept: 62
      substituted: 29
      inserted: 27
      heard_as: {the: 11}
      insertions: {order: 7}
    for [to]:
      substituted: 5
      inserted: 1
      heard_as: {the: 5}
    for [to] ?:
      substituted: 4
      heard_as: {the: 4}
    going [to]: {kept: 3}
    in [to]:
      substituted: 4
      inserted: 8
      insertions: {order: 7}
    in [to] ?:
      inserted: 7
      insertions: {order: 6}
    intended [to]: {kept: 3}
    order [to]: {kept: 8}
    started [to]: {kept: 3}
    '[too]': {kept: 2, substituted: 1}
    '[took]':
      kept: 1
      substituted: 6
      inserted: 3
      heard_as: {taken: 3}
    '[trade]': {kept: 3}
    '[tried]': {kept: 4, substituted: 1, inserted: 1}
    '[twelve]': {kept: 3}
    '[twenty]': {kept: 4}
    '[two]':
      kept: 26
      substituted: 5
      inserted: 14
      heard_as: {and: 3}
    hundred [two]:
      substituted: 3
      inserted: 1
      heard_as: {and: 3}
    hundred [two] zero:
      substituted: 3
      heard_as: {and: 3}
    '[type]': {kept: 1, substituted: 2, inserted: 1}
    '[under]': {kept: 1, substituted: 3, inserted: 3}
    '[until]':
      substituted: 4
      inserted: 1
      heard_as: {the: 3}
    '[up]': {kept: 2, substituted: 3, inserted: 2}
    '[used]': {kept: 12, substituted: 2, inserted: 5}
    '[vote]': {kept: 2, substituted: 1}
    '[war]': {kept: 6, inserted: 1}
    '[was]': {kept: 39, substituted: 11, inserted: 16}
    he [was]: {kept: 6}
    it [was]: {kept: 8, substituted: 1}
    of [was]: {kept: 1, inserted: 7}
    '[were]':
      kept: 20
      substituted: 41
      inserted: 11
      heard_as: {been: 36}
      insertions: {have: 3}
    had [were]:
      substituted: 5
      heard_as: {been: 4}
    have [were]:
      substituted: 31
      heard_as: {been: 31}
    have [were] ?:
      substituted: 19
      heard_as: {been: 19}
    of [were]: {kept: 1, inserted: 4}
    '[western]': {kept: 2, substituted: 1, inserted: 1}
    '[when]': {kept: 2, substituted: 1}
    '[where]':
      kept: 1
      substituted: 4
      heard_as: {which: 4}
    in [where]:
      substituted: 4
      heard_as: {which: 4}
    '[which]': {kept: 7, substituted: 5, inserted: 6}
    '[who]': {kept: 3, substituted: 6, inserted: 1}
    '[will]': {kept: 2, substituted: 2}
    '[with]':
      kept: 26
      substituted: 8
      inserted: 14
      insertions: {the: 3}
    the [with]: {inserted: 3}
    '[world]': {kept: 5, inserted: 4}
    the [world]: {inserted: 3}
    '[would]':
      kept: 2
      substituted: 7
      inserted: 4
      heard_as: {to: 5}
    was [would]:
      substituted: 3
      inserted: 1
      heard_as: {to: 3}
    '[zero]':
      kept: 1
      substituted: 6
      heard_as: {fifty: 3}
    and [zero]:
      substituted: 5
      heard_as: {fifty: 3}
    and [zero] zero:
      substituted: 4
      heard_as: {fifty: 3}
