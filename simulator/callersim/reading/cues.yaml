# What the words around a bot's values mean. All of it is assumed. Each entry has a regular
# expression on each line, matched as whole words in a sentence in lower case with its values taken out.
cues:
  reject: |
    (didn't|did not|couldn't|could not|can't|cannot|don't|do not|not (quite |entirely )?sure i|unable to|failed to) (quite |really |fully |entirely )?(catch|caught|understand|understood|get|got|hear|heard|follow|followed|recogni[sz]e|parse|make (that |it )?out)
    (say|repeat|rephrase|try) (that|it|this)( again| differently| another way)?\W*(please\W*)?$|say (that |it )?again|once more|one more time|run that by me
    (please|you) (please )?repeat|rephras\w+|reword\w*|cut (off|out)|broke up|try again|come again|pardon|huh|eh|missed that|lost me|confused|unclear|trouble (understanding|hearing)|^\W*(sorry|what|excuse me)\s*\?+$
    (not|n't) (understood|recogni[sz]ed|(quite )?sure what you|a valid|valid|an option|with you|following)|unrecogni[sz]ed|invalid|no input
    (are you )?still there
  no_match: |
    (no|zero|0) (\w+ ){0,5}(match\w*|results?|hits|records|entries|listings|found|available|left)|nothing (\w+ ){0,4}(match\w*|like that|for|in|fits|available|found)
    there (is|are|'s|was|were) (currently |unfortunately )?(no|not|nothing)|there's (no|nothing)|there (isn't|aren't)
    (couldn't|could not|can't|cannot|didn't|did not|unable to|not able to|wasn't able to) (\w+ )?(find|locate|see)
    (don't|do not|haven't) (currently |seem to |appear to )?(have|got|know of|see|stock)|(have|found|know of|got) (no|nothing)|no such|no luck|no joy
    not available|unavailable|sold out|fully booked|out of stock|^\W*(sorry|unfortunately|alas|sadly|i'm afraid|i am afraid)\W+ ?(no|nothing|none)
    nowhere|none of|came up (empty|short)|(came|turned) up nothing|nothing (came|turned|comes) up|dr(ew|awn|awing) a blank|not seeing any\w*
    (regret|sorry|unfortunately|afraid|sadly|alas)\b.*(\b(no|not|nothing|none)|n't)\b.*_
    _ (isn't|aren't|is not|are not) (on|in) (the|our|my|stock)
  no_other: |
    no (other|more|further)|any (other|more)|nothing else|the only|only (one|match|option)|that's (all|everything) (i|we)('ve)? (have|got)|that's the lot|that's all (i|we)|end of (the )?(list|results)
  refusal: |
    (unable|not able|failed|wasn't able|was not able|couldn't|could not|can't|cannot|no longer) (to )?(be )?(make|made|book\w*|reserv\w*|place\w*|complete\w*|confirm\w*|chang\w*|modif\w*|cancel\w*|get you|do that)
    (booking|reservation|order|purchase|payment) (has )?(failed|was not|wasn't|did not|didn't|was unsuccessful)|unsuccessful|too late
  done_before: |
    already
  book: |
    (is|are|was|were|been|'s|'re|'ve|have|successfully|i) (now |all |just |been |successfully |already |gone ahead and ){0,3}(booked|placed|confirmed|reserved|ordered|scheduled|submitted|made|complete\w*|processed|purchased|bought|arranged|registered|sent|transferred|secured|finali[sz]ed|accepted|created|locked in|sorted|logged|recorded|saved|issued|dispatched|entered|registered|put through)
    (order|booking|reservation|appointment|purchase|payment|request|ticket|tickets|table|ride|taxi|transfer) (booked|placed|confirmed|made|scheduled|complete\w*|received|submitted|reserved|accepted|successful|(is|was) (a )?(success\w*|in|set)|went through)
    ^\W*(booked|ordered|reserved|confirmed|done|all done|success)|all (set|booked|sorted)|on (its|the|their) way|comin['g] (right )?up|successfully|good to go|you're in\W*$|you're (\w+ )?(down for|in for|booked)|(got|put) you down|in the (diary|book|books|oven|system|queue)
    (pleased|happy|delighted|glad) to confirm|i can confirm|this confirms
    (thanks|thank you) for (your )?(order|ordering|booking|purchase)|(placing|booking|submitting|sending) (your|the|it|that)( \w+)? (now|through)
  whole: |
    order|booking|reservation|appointment|purchase|payment|table|tickets?|ride|trip|request|booked|ordered|reserved
  not_yet: |
    shall i|should i|before|once|(?<!pleased )(?<!happy )(?<!delighted )(?<!glad )to confirm|please confirm|until|if|not|n't|yet|about to|ready to|would|when
  confirm: |
    (is|was) (that|this|it|everything) (all )?(right|correct|ok|okay|alright|all right|good|fine|what you (want|said|meant))
    (right|correct|yes|yeah|ok|okay|alright)\W*\?|did you (say|mean|ask|want)|do you mean|you (said|mean)\b.*\?
    (did|have) i (get|got|hear|understand|understood) (that|this|it|you)|(sound|sounds|look|looks) (good|right|ok|okay|correct)
    (please|to|you|me|kindly|just) (double )?(confirm|check|verify|review|recap)|^\W*confirm(ing)?|confirm\W*\?|yes (or|/) ?no|y/n|yes/no
    (say|reply|type|answer|press|respond)( with)?\W+(yes|y|no)|if (this|that|it|everything)( is|'s) (all )?(right|correct)|make sure i|(all|that|everything) (\w+ )?(right|correct|good|ok|okay)\W*\?
  go_ahead: |
    (shall|should|can|may) (i|we) (go ahead|proceed|place|book|reserve|order|confirm|submit|make|put|send|finali[sz]e|complete)
    (like|want|wish|need)( me)? to (go ahead|proceed|place|book|reserve|confirm|submit|make|buy|purchase|finali[sz]e)|(like|want|need) (a|the) (reservation|table|booking)
    ^\W*(book|place|order|proceed|submit|go ahead)\b.*\?
  suits: |
    (does|would|will|how does|how's|how is) (that|this|it)( one)? (work|suit|sound|do|look)|what do you think|(are you )?interested|like (it|that|this)
  ack: |
    ^\W*(ok|okay|alright|all right|right|sure|great|good|perfect|excellent|lovely|cool|fine|awesome|nice|wonderful|certainly|of course|understood|noted|very well|no problem|thanks|thank you|you're (very |most )?welcome|my pleasure|sorry|apologies|oops|yes|no|absolutely|yep|yup|splendid|marvellous|brilliant|fantastic|super|gotcha|righto|not at all|no worries|my (mistake|bad|apologies)|i apologi[sz]e)
    got (it|that)|noted|it is\W*$|you (want|chose|said|picked|selected|asked|ordered)|you'd like|(changed|updated|switched|set|changing|updating)|i have you|so far|(good|great|excellent|nice|fine|solid) (choice|pick|call)|i heard|you (entered|selected)
  reqmore: |
    (anything|something|any thing) (else|more|further|additional)|any(thing)? other (thing|help|question|request)\w*|what else|(be|that) (all|everything|it)\W*\?|next (query|question|request)
    (further|more|additional|other) (help|assistance|questions?|details|information|particulars)|(help|assist) (you )?(further|more)
  bye: |
    (?<!say )(?<!type )(?<!say ")(?<!good )(good ?bye|bye|farewell)
  parting: |
    see (you|ya)|take care|have a (\w+ ){1,2}(day|evening|night|one|trip|flight|time|afternoon|weekend|journey)|(thanks|thank you) for (calling|using|choosing|contacting)|safe travels|enjoy|ta-ra|cheerio|cya|catch you|cheers for|drive safe\w*|wish you
  hello: |
    ^\W*(hello|hi|hey|howdy|greetings|good (morning|afternoon|evening)|welcome)|how (can|may) (i|we) (help|assist)|what can (i|we) (do|get|help)
    what (would you like|do you (want|need)|are you (looking for|after)|will it be|'ll it be)( to (order|do|book))?( today| instead)?\W*$|what (should|shall|would you like (me )?to|needs?( to)?|do you want to) (i |we )?(chang|correct|fix)\w*
    which (part|bit|detail)\w*|what('s| is| was| did i get) (wrong|incorrect)
  restart: |
    start(ing)? (over|again|afresh|from scratch)|from the (beginning|top|start)|clean slate|(cleared|reset|cancell?ed)
  help: |
    you (can|may) (say|ask|also|tell|order|book)|try saying|i can help|just say|^\W*(to|for|if) .*, (please |just )?(say|press|type|ask)
  stalls: |
    (please )?(hold|wait|stand ?by)|hang (on|tight)|bear with|(one|a) (moment|sec|second|minute)|let me (check|look|see|think)|looking into|(stay|remain) on the line|being (attended|processed|handled)|checking|processing|working on|thinking
    (something|it) went wrong|error|technical|try (again )?later|(can't|cannot|unable to) (help|assist|continue|process)|not supported|(transferring|connecting) you|transfer you|an? (agent|human|operator)|get back to you
    (don't|do not) know|no (idea|information)|(can't|cannot|unable to) (tell|say|answer)
  asks: |
    (^\W*|(?<=, ))((and|so|now|ok|okay|then|first|next|sure|great|also|please|kindly|just)\W+)*(tell|give(?! them)|enter|choose|pick|select|provide|specify|state|say|speak|spell|read|indicate|type|name|let me know|share)
    ^\W*(still )?(need(ed)?|missing)|(i|we)('ll| will)? (still |just |also |first )?(need|require)|please (tell|give|enter|choose|pick|select|provide|specify|state|say|let)|(required|missing)\W*$|please\W*$|:\s*$
  question: |
    ^\W*(sorry\W+)?(what|which|when|where|who|how|is|are|do|does|did|would|will|shall|should|can|could|may)\b(?!.*[.!]\W*$)
  figure: |
    \d+[a-z]*|[a-z]+\d+|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|half|quarter|an hour|fiver|tenner|free
  free: |
    (it's|it is|that's|that is|totally|completely|for) free|free of charge|^\W*free|no (extra )?(charge|cost|fee)|nothing to pay|on the house|complimentary
  wh: |
    what|what's|what'll|which|when|where|who|whose|how (many|much|long|big|large|soon)|whereabouts
  regrets: |
    regret|unfortunately|afraid|sadly|alas|out of
  another: |
    another|different|other|broaden\w*|widen\w*|adjust\w*
  changed: |
    chang\w+|updat\w+|switch\w+|mov\w+|swap\w+
  choice: |
    did you (say|mean)|do you mean|was (that|it)|sorry
  aside: |
    such as|for example|for instance|e\.?g|say|maybe|perhaps|recommend\w*|popular|special|try our|famous|options?|choices|choice of|choose from|we (have|offer|do|serve)|available
  negated: |
    not|no|n't|never|without|isn't|doesn't|don't|aren't|won't|cannot|lacks?|unfortunately|neither|nor
  hedged: |
    if|unless|afraid|unfortunately|sadly|usually|normally|between|up to|only|not|n't|never|nothing|none|without
  superseded: |
    (not|instead of|rather than|replac\w+|was|no longer|remov\w+)( an?| the)?\s*$
  indifferent: |
    any|whatever|no preference|(don't|dont|do not) (care|mind)|doesn't matter

# The same for what callers say. An apostrophe may be missing.
of_callers:
  affirm: |
    yes|yeah|yea|yep|yup|ye|(?<!all )(?<!not )(right|correct)\W*$|that's (right|correct|it exactly)|^\W*(sure|exactly|absolutely|definitely|please do)|go ahead
  negate: |
    ^\W*((oh|uh|um|well|sorry|actually)\W+)*(no|nope|nah)(?! (problem|preference|worries|matter|more|less|fewer|later|earlier))|wrong|not (right|correct)|incorrect
  plain_no: |
    \W*((oh|uh|um|well|sorry|actually)\W+)*(no|nope|nah|wrong)
  reqalts: |
    (anything|something|what|anywhere|somewhere) else|another|any others?|other (options?|choices?|suggestions?|ones?|places?)|different|next (one|option|choice)|alternatives?
  instead: |
    (how|what) about|instead
  thankyou: |
    thanks?|thankyou|thx|cheers|appreciated?
  bye: |
    goo+d? ?-?bye?|bye|that('s| is| will be|'ll be| would be) (all|everything|it(?! exactly))|have a (good|nice|great|wonderful)|see you
  repeat: |
    repeat|say (that|it) again|pardon|come again|what was that|didn't (catch|hear|get) (that|you)
  restart: |
    start (over|again)|restart|from the (beginning|start)
  scratch: |
    scratch that|cancel that|go back|undo
  help: |
    ^\W*help\W*(please\W*)?$|what (can|do|should) i say|what are my options
  hello: |
    hello|hi|hey|good (morning|afternoon|evening)
  ack: |
    ok|okay|alright|all right|great|good|fine|perfect|sounds good|i see|cool
  dontcare: |
    (don't|do not|doesn't|does not) (really )?(care|mind|matter)|no (particular |real )?preference|(don't|do not) have (a|any) preference|not (important|picky|fussed|bothered|an issue)|whatever|whichever|either
    any(?! (other|more|else|but))|any(thing|where)(?! (else|but|except|other|apart))
  denies: |
    (not|any(thing|where)? but|except|other than|apart from|(don't|do not) want|(didn't|did not) say)( an?| the| in the| in)?\s*$
  checks: |
    (is (it|that|this)|are they|does (it|that)|do they)
  asks: |
    what|which|how|where|tell me|know|(have|get|give me|need|and) (the|their|its)|(is (it|that|this)|does (it|that)|do they)

# Words that a bot may use for a slot, by a word of the slot's own name.
families:
  money: {names: [price, cost, fare, total, fee, charge, amount, balance, rate, budget], words: [price, prices, priced, pricing, cost, costs, total, fare, charge, comes to, how much, budget]}
  phone: {names: [phone, telephone, mobile], words: [phone, tel, telephone, phone number, contact number, reach them, call them, reach you]}
  address: {names: [address, addr, street], words: [address, located at, find them at, find it at]}
  code: {names: [reference, ref, confirmation, code, id, postcode, zip], words: []}
  duration: {names: [wait, eta, duration, delivery, ready], words: [minutes, how long]}
  people:
    names: [people, party, passengers, guests, persons, travellers, travelers, seats, adults, diners, tickets, covers]
    words: [people, person, persons, party, guests, guest, passengers, passenger, adults, adult, travellers, travelers, seats, seat, tickets, ticket, diners, of you, pax, ppl]
  start:
    names: [origin, from, departure, source, pickup, start, outbound, leave, leaves, leaving, checkin]
    words: [from, leave, leaves, leaving, depart, departs, departing, departure, pick you up, pick up, picked up, pickup, starting, out of, outbound, onward, takes off, take off]
  end:
    names: [destination, to, arrival, arrive, arrives, dropoff, checkout]
    words: [to, going, heading, headed, arrive, arrives, arriving, arrival, drop, destination, lands, landing, into, visit]
  back: {names: [return, inbound], words: [return, returns, returning, back, inbound]}
  place: {names: [city, area, location, town, region, district, neighbourhood, neighborhood], words: [city, area, location, part of town, district, neighbourhood, neighborhood, whereabouts]}
  size: {names: [size], words: [how big, how large]}
  person: {names: [name, surname, lastname, firstname, customer, recipient, payee, contact], words: [name, surname, who, whom]}
  food: {names: [food, cuisine], words: [food, cuisine, eat]}
  day: {names: [date, day], words: [date, day, weekday]}
  hour: {names: [time, hour], words: [time, o'clock, in the morning, in the afternoon, in the evening]}
  stops: {names: [stops, layovers, transfers, changes], words: [stop, stops, layover, layovers, connection, connections]}

# Phrases that stand for a count of zero.
none: [nonstop, non stop, direct, no stops, no layovers]
# Words of a slot's name that say nothing about it.
empty: [a, an, the, of, in, on, is, has, have, number, num, type, kind, serves, range, one]
