# What the words in a column's or a slot's name suggest. All of it is assumed, and all values are made up.
format: 1

# Columns that name a row, that callers only ask for, and that nobody speaks of.
naming: [name, title]
asked_only: [address, street, phone, telephone, postcode, zip, postal, email, url, website, description,
  introduction, notes, comment, comments, signature, reference, duration, hours, platform, gate]
unspoken: [id, uuid, key, index, sku, latitude, longitude, lat, lon, lng, coordinates, image, photo,
  created, updated, unnamed]
# Cells that hold no value.
unknown: [not available, unknown, none, tbd, tba]
# Words of a file's name that do not say what its rows are.
generic: [db, data, database, export, sheet, table, list, all, my, our, final, new, copy, of, csv, json,
  sample, test, file, input, clean, catalog, catalogue, inventory, available]
# An intent that starts with one of these looks something up, or asks for something.
searching: [find, search, lookup, get]
asking: [ask, request, faq, check, inquire, query]

# For a slot that lists no values: the first entry with one of its words.
made_up:
  - {names: [date, day, birthday], kind: date}
  - {names: [duration, wait], values: [5 minutes, 12 minutes, 25 minutes, 40 minutes]}
  - {names: [time, hour], kind: time}
  - {names: [email], values: [sam@example.com, priya.k@example.org, office@example.net, leo77@example.com]}
  - {names: [phone, telephone, mobile], kind: digits, length: 10}
  - {names: [postcode, zip, postal], kind: digits, length: 5}
  - {names: [people, guests, adults, children, passengers, travelers, travellers, party, group, nights, days, stay, quantity, count, tickets, seats, rooms], kind: number, range: [1, 6]}
  - {names: [price, fare, rent, amount, balance, cost, fee, total, money, budget], kind: number, range: [20, 500], step: 5}
  - {names: [rating, stars], kind: number, range: [1, 5]}
  - {names: [temperature, humidity, precipitation, wind, age], kind: number, range: [18, 80]}
  - names: [address, street]
    values: [12 Alder Road, 4 Corn Row, 88 Ferry Lane, 31 Kiln Street, 7 Osier Way, 150 Quarry Hill,
      23 Rope Walk, 9 Tanners Yard, 61 Weir Close, 45 Windmill Drive]
  - {names: [id, reference, code, pin, number], kind: digits, length: 6}
  - names: [city, town, location, area, origin, destination, departure, station, airport, where, place, from, to]
    values: [Amsterdam, Athens, Berlin, Boston, Chicago, Denver, Dublin, Lisbon, London, Madrid, Oslo,
      Paris, Seattle, Sydney, Toronto, Vienna]
  - {names: [cuisine, food], values: [Chinese, French, Greek, Indian, Italian, Japanese, Mexican, Thai]}
  - {names: [genre, category, subcategory], values: [classical, comedy, drama, folk, jazz, mystery, pop, rock]}
  - {names: [department], values: [cardiology, emergency, maternity, neurology, outpatients, radiology]}
  - {names: [colour, color], values: [black, blue, green, grey, red, white]}
  - {names: [size], values: [small, medium, large]}
  - names: [actor, actors, artist, author, director, directed, starring, doctor, dentist, stylist,
      therapist, recipient, payee, customer, guest, person, first, last, full, user, surname]
    kind: name
  - {names: [type, kind, plan, class], values: [basic, standard, premium]}
# Anything else is called by a title, with one word from each list.
titles:
  - [Amber, Blue, Copper, Crimson, Golden, Green, Hidden, Ivory, Little, Northern, Old, Quiet, Royal,
    Silver, Summer, Velvet, Wild, Winter]
  - [Anchor, Bridge, Crown, Garden, Harbour, Heron, Lantern, Maple, Meadow, Mill, Orchard, Otter, River,
    Sparrow, Star, Tower, Valley, Willow]
