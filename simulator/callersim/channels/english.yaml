# Everyday English words, written for this project. Unseen words are taken for these.
function: >-  # these carry little meaning
  a an the and or but so as at by for from in into of on to with about if than then that this these
  those there here it its it's i i'm i've i'd i'll me my we us our you you're you've your he him his
  she her they them their that's there's am is are was were be been being have has had having do
  does did can could will would shall should may might any some please just very really also ever
  well oh uh um er ah hmm okay ok
common: >-
  off onto out over up down without above across after against along among around before behind
  below between during except inside near outside past since through till toward under until upon
  within mine myself yours yourself himself hers herself itself ours theirs who whose what which
  when where why how because while though although unless whether either neither nor not no yes yeah
  thanks thank sorry hello hi hey bye done doing must you'll you'd he's he'll he'd she's she'll
  she'd it'll we're we've we'll we'd they're they've they'll they'd that'll here's what's who's
  where's when's how's let's isn't aren't wasn't weren't don't doesn't didn't haven't hasn't hadn't
  can't cannot couldn't won't wouldn't shouldn't zero one two three four five six seven eight nine
  ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty
  forty fifty sixty seventy eighty ninety hundred thousand million billion trillion first second
  third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
  fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth fortieth fiftieth
  sixtieth seventieth eightieth ninetieth hundredth thousandth millionth half quarter once twice
  double dozen monday tuesday wednesday thursday friday saturday sunday january february march april
  june july august september october november december today tomorrow yesterday tonight morning
  afternoon evening night noon day days week weeks month months year years hour hours minute minutes
  seconds time times o'clock spring summer fall winter all each every both few many much more most
  less least other others another such same own enough several lot lots none nothing something
  anything everything someone everyone too only even still already again always never often
  sometimes usually now soon later early late ago away back almost quite actually probably exactly
  rather pretty together else yet instead far go goes going went gone get gets getting got make
  makes making made know knows knew known think thinks thinking thought take takes taking took taken
  see sees seeing saw seen come comes coming came want wants wanted look looks looking looked use
  uses used using find finds found give gives giving gave given tell tells telling told work works
  working worked call calls calling called try tries trying tried ask asks asking asked need needs
  needed feel feels feeling felt become became leave leaves leaving left put puts putting mean means
  meant keep keeps kept let begin began seem seems seemed help helps helped talk talking talked turn
  turns turned start starts started starting show shows showed hear heard play plays playing played
  run runs running ran move moved moving like likes liked live lives lived living believe hold held
  bring brought happen happens happened write writing wrote written sit sitting sat stand stood lose
  lost pay pays paying paid meet meeting met set learn learned change changes changed lead
  understand watch watching follow stop stops stopped speak speaking spoke read reading add added
  spend spent grow open opened walk walking win won offer remember love loved buy buying bought wait
  waiting send sending sent expect build built stay staying cut reach sell sold decide pull break
  broke broken eat eating ate drink sleep drive driving say says saying said check checked book
  booked order ordered cancel close closed pick hope guess wish listen finish forget forgot carry
  catch choose wear fly fix sign save share return people person man men woman women child children
  kid kids boy girl baby family friend friends mother father mom dad parents brother sister son
  daughter wife husband name names thing things way ways world life hand hands part parts place
  places case point number numbers group problem problems fact eye eyes head face body home house
  room rooms door water food money business company job office school student teacher class state
  country city town street road area side end kind word words question questions answer story idea
  game line car bus train flight ticket hotel phone email message address account card bank bill
  price cost dollar dollars cents pounds store shop service team system program information issue
  reason result power music movie news paper picture party plan list table bed air light fire sun
  rain weather doctor health heart care mind date moment bit piece type form top bottom front middle
  rest matter sense sound voice coffee tea lunch dinner breakfast dog cat level report test trip
  stuff couple good better best bad worse worst new old great big bigger small little large long
  longer short high higher low lower young right wrong next last different important able sure real
  true free full easy hard nice fine happy ready busy clear whole hot cold warm cool fast slow quick
  black white red blue green possible available special main local public strong simple
familiar: >-
  ace ache aches acre act acts ad ads aft age aged ages aid aide ail aim aimed aims aired aisle ale
  aloud allowed altar alter amp ant ants app apps apt arc arch ark arm arms art arts ash aunt awe
  bag bags bail bait bake baked bald bale ball balls balm ban band bands banned banks bar bare bark
  barn bars base based bass bat batch bath bathe bats bay beach bead beak beam bean beans bear beard
  bears beat beats beds bee beef beep beer bees beet beg bell bells belt bench bend bent berry berth
  bet bid bike bikes billed bills bin bind birch bird birds birth bite bites bits blade blame bland
  blank blaze bleach bleak blend bless blew blink bliss block blocked blocks blog blonde blood bloom
  blot blouse blow blown blues bluff blunt blur blush boar board boards boast boat boats boil boiled
  bold bolt bond bonds bone bones books boom boost boot booth boots bore bored born boss bounce
  bound bow bowl bowls box boys brace braid brain brake brakes bran branch brand brands brass brave
  bread breaks breath breathe bred breed breeze brew brick bride bridge brief bright brim brings
  brink brisk broad broil brook broom broth brow brown browse bruise brunch brush buck bucks bud
  budge bug bugs bulb bulk bull bump bun bunch bunk buns burn burned burnt burst bush buys buzz byte
  bytes cab cache cage cake cakes calf calm camp cane cans cap cape caps cards cared cares cargo
  carp cars cart carve cash cashed cast cats caught cause caused cave cease cell cells cent chain
  chair chairs chalk champ chance chant chap charge charged charm chart charts chase chat cheap
  cheat checks cheek cheer cheers cheese chef cheque chess chest chew chief chill chime chin chip
  chips chirp choice choir chop chopped chord chore chose chow chunk church churn cite clad claim
  claimed claims clam clamp clan clap clash clasp clause claw clay clean cleaned cleared clerk click
  clicked cliff climb cling clip cloak clock clog clone cloth clothes cloud clouds clove clown club
  clubs clue clump clutch coach coal coarse coast coat coats cob cod code codes coil coin coins colt
  comb cone cook cooked cooks cop cope cord core cork corn costs cot couch cough count counts course
  court cove cow cows crab crack cracked craft cram cramp crane crank crash crate crave crawl creak
  cream crease creek creep crest crew crib cried crisp crop cross crossed crow crowd crown cruise
  crumb crunch crush crust cry cub cube cue cuff cup cups curb curd cure curl curve cuts dab dam
  damp dance dare dark dart dash dates dawn daze deal deals dealt dear debt debts deck deed deem
  deep deer den dense dent depth desk dew dial dice dig dim dime dine dip dire dirt disc dish disk
  ditch dive dock dodge doe dogs doll dome doors dose dot dots doubt dough dove doze draft drag
  drain drank drape draw drawn dread dream dreams dress dressed drew dried drift drill drinks drip
  drives drone drop dropped drops drought drove drum drums dry dual duck duct due dues duke dull
  dump dune dusk dust dwell dye dyed ear earl earn earned ears earth ease east eats edge eel egg
  eggs elf elk elm ends era eve ewe facts fad fade fail failed fails faint fair faith fake falls
  false fame fan fans fare fares farm fate fault fawn fax fear feast feat fed fee feed fees feet
  fell fence fern fetch field fields fig file filed files fill filled film films fin finch fined
  fines fir firm fish fit fits fixed fizz flag flair flake flame flap flare flash flask flat flaw
  flea fled flee fleet flew flex flick flies flights fling flint flip float flock flood floor floors
  flop floss flour flow flown flu flush flute foal foam foe fog foil fold folk folks fond font foods
  foot force forced forge fork formed forms fort forth foul fowl fox frail frame fraud fray freeze
  freight fresh fret fridge fried fries fright fringe frog frost frown froze fruit fruits fry fudge
  fuel fumes fun fund funds fur fuse fuss fuzz gain gained gains gait gale games gap gas gasp gate
  gates gauge gauze gaze gear geese gel gem gene germ gift gifts gig gill gin girls gist glad glance
  gland glare glass glaze gleam glee glide glitch globe gloom gloss glove gloves glow glue goal
  goals goat gold golf gong goods goose gown grab grace grade grades grain gram grams grand grant
  grape grapes graph grasp grass grate gray graze grease greet grew grey grid grill grilled grin
  grind grip grit groan groom groove gross ground groups grove growl grown grows growth guard
  guessed guest guests guide guild gulf gull gulp gum gust gut guy guys gym hail hair hall halt
  halve ham hang hare harm harp harsh haste hat hatch hate hats haul hawk hay haze heads heal heap
  hears hearts heat heave hedge heed heel heels height heir helm hem hen herb herbs herd hid hide
  hike hill hills hinge hint hip hire hired hiss hit hits hive hoarse hog hoist holds hole holes
  homes hone honk hood hoof hook hoop hoot hop hoped hopes horn horse hose host hound howl hub hue
  hug huge hull hum hung hunch hunt hurl hurt hurts hush husk hut hymn ice iced idle idol ill inch
  ink inn ion iron isle itch jab jade jail jam jar jaw jay jazz jeans jest jet jig jobs jog join
  joined joint joke jolt jot joy judge jug juice jump jumped junk kale keel keen keg key keys kick
  kin kinds king kit kite knack knead knee kneel knees knelt knife knight knit knock knot knots lab
  lace lack lad lag laid lake lamb lame lamp lance land lane lanes lap lapse lard lark lash lasts
  latch laugh laughed launch law lawn laws lay leads leaf league leak leaks lean leap lease leased
  leash led ledge leek leg legs lend length lens lent lessen lesson lets lid lie lied lies lieu lift
  lights limb lime limp lined lines link linked links lint lip lips lists lit load loads loaf loan
  loans lob lobe lock locked locks lodge loft log logged logs lone loom loop loose lord loss loud
  lounge loves luck lull lump lung lungs lure lush mad maid mail mailed maize male mall malt mane
  map maps mare mark marked marks marsh mart mash mask mass mast mat match mate math maze meal meals
  meat meets melt mend mesh mess mice mild mile miles milk mill mime mined mint miss missed mist
  mitt mix mixed moat mock mode mold mole monk mood moon moose mop moss moth mound mount mouse mouth
  moves mow mud mug mule munch muse mute myth nab nail nails named nap naval navel neat neck nerve
  nest net newt niche nick niece nights nil nip nod node noise nook norm north nose notch note notes
  noun nudge numb nun nurse nut nuts oak oar oat oath oats odd odds ode oil ones ooze opt ore ought
  ounce owe owed owes owl owned owns ox pace pack packed packs pact pad page pail pain pains paint
  pair pairs pal pale palm pan pane pant pants par park parked parks pass passed paste pat patch
  path pause pave paw pawn paws pea peace peach peak pear pearl pears peas peat peck pedal peek peel
  peep peer peg pen pence pens perch perk pest pet pets phase phones phrase picked picks pie pier
  pies pig pike pile pill pills pin pinch pine ping pink pins pint pipe pit pitch placed plaid plain
  plane planes plank planned plans plant plants plaque plate plates plea plead pleased pleat pledge
  plot plow pluck plug plum plumb plump plunge plus plush poach pod points poise poke pole poll pond
  pool poor pop porch pore pork port pose posh post posts pot pots pouch pounce pound pour poured
  praise prance prank prawn pray preach prep press pressed prey priced pride priest prime prince
  print prints prize pro probe prod prom prompt prone proof prop prose proud prove proved prune pry
  pub puck puff pulled pulp pulse pump pun punch punt pup pure purr purse push pushed quack quail
  quaint quake quart queen quench quest queue quill quilt quirk quit quiz quote quotes race rack
  raft rag rage rail rained rains raise raised rake ram ramp ranch rang range rank rant rap rare
  rash rat rate rates rave raw ray rays reached reads realm reap rear reed reef reel reign rein rent
  rib ribs rice rich rid ride rides ridge rift rig rights rim rind ring rings rink rinse rip ripe
  rise risk risks rite roads roam roar roast rob robe rock rocks rod rode role roles roll rolled
  rolls roof rook roost root roots rope rose rot rote rough round route routes row rowed rows rub
  rude rug rule rules rum rung rush rust rut rye sack sad safe sag sage sail sake sale sales salt
  sand sane sang sank sap sash sauce saved saves scale scalp scam scan scanned scar scarce scare
  scared scarf scene scenes scent scheme schools scone scoop scope score scored scores scout scrap
  scrape scratch scream screen script scroll scrub sea seal sealed seam sear search seas seat seats
  sect seed seeds seek seep seize self sells sends serve served sets sew sewn shack shade shake
  shale shame shape shared shares shark sharp shave shawl shear shed sheep sheer sheet sheets shelf
  shell shield shift shifts shin shine ship shipped ships shirt shirts shock shoe shoes shone shook
  shops shore shorts shot shout shove shown shred shrimp shrine shrink shrub shrug shut shy sick
  sides sieve sift sigh sighed sight signed signs silk sill sing sings sink sip sir site sites sits
  size sized skate sketch ski skid skies skill skills skim skin skip skirt sky slab slack slam slang
  slant slate sled sleek sleet sleeve sleigh slept slice sliced slick slid slide slight slim slime
  sling slip slope slot slots sloth slump slush sly smart smash smell smile smog smoke smooth snack
  snacks snag snail snake snap snare sneak sneeze sniff snip snooze snore snow snug soak soap soar
  sock socks soft soil sole solve solved song songs sons soot soothe sore sort sought soul sounds
  soup sour source south sow soy spa space spade spam span spare spark speaks speck speech speed
  spell spelled sphere spice spike spill spin spine spire splash split spoil sponge spool spoon
  sport sports spot spots spouse spout sprain spray spread sprig sprint sprout spruce spun spur spy
  squad square squash squeak squeeze squid stack staff stag stage stain stair stairs stake stale
  stalk stall stamp stamps stance stands star starch stare stars stash states stayed stays steak
  steal steam steel steep steer stem step steps stern stew stick sticks stiff sting stint stir
  stitch stock stocks stole stomp stone stool stoop stored stores stork storm storms stout stove
  stow straight strain strait strand strange strap straw stray streak stream streets strength stress
  stretch strict stride strike string stripe strive stroll struck stub stuck stump stung stunt style
  sub suds sue suede suit suite suits sum sung sunk surf surge swab swam swamp swan swap swarm sway
  swear sweat sweep sweet sweets swell swept swerve swift swim swing swipe swirl switch switched
  swoop sworn sync tab tack tact tag tags tail tale talks tall tame tan tank tap tape taps tar tart
  task tasks taste taught tax teach teal teams tear tears tease tech tee teen teens teeth temp tempt
  tend tense tent term terms tests text texts thaw theft theme thick thief thigh thin thirst thorn
  thoughts thread threw thrift thrill thrive throat throne throw thrown thud thumb thump thus thyme
  tick tide tie tied tier ties tight tile tilt timed tin tint tip tips tire tired tires toad toast
  toe toes toil toll tome ton tone tongs tongue tons tool tools tooth tops torch tore torn toss tote
  touch tough tour tours tow towed towns toy toys trace track tracked tracks tract trade trail
  trained trains trait tram trance trap trash tray tread treat tree trees trek trench trend tribe
  trick trim trips troop trot trout truce truck trucks trunk trust truth tub tube tuck tug tune
  tuned tunes turf tusk tweak tweed tweet twig twin twine twins twirl twist typed types urge vain
  vale valve van vane vase vast vat vault veal veer veil vein vent verb verge verse vest vet vibe
  vice view views vine void volt vote votes vouch vow wade wag wage wail waist waits waive waived
  wake walked walks wall walls waltz wand ward ware warn warned warp wash washed wasp waste watched
  watt watts wave waved waves wax weak wealth wears weave web wed wedge weed weep weigh weighed
  weight weird weld wells west wet whale wharf wheat wheel wheels wheeze whey whiff whim whine whip
  whirl whisk whom wick wide width wig wild wilt wind winds wine wing wings wink wins wipe wire
  wired wise wit witch woe wok woke wolf wood woods wool wore worm worn worth wound wove wow wrap
  wrapped wreath wreck wren wrench wring wrist writes yacht yak yam yank yard yards yarn yawn yearn
  yeast yell yelp yen yew yield yoke yolk youth zap zeal zest zinc zip zone zones zoo zoom accept
  accepted access acting action active actor adding admit adult advice advise affect afford afraid
  agent agree agreed ahead airline airport alarm album alert alike alive allow alone amount angle
  angry animal ankle annual apart appeal appear apple apples applied apply approve approved argue
  arise arrange arrival arrive arrived arrives arriving artist aside asleep assist assume attach
  attached attend author auto autumn average avoid awake award aware awful bacon badly baggage baker
  baking balance banking barely basic basket batter battery beauty begins belong beside beyond
  biggest billing bitter blanket boarding bonus booking border boring borrow bother bottle bottles
  boxes breaking breathing bringing brothers bubble bucket budget builder building bundle burger
  burning bury buses butter button buyer cabin cable caller camera camping campus canceled cancelled
  candle candy capital captain career careful carpet carried carrot cases castle catching causes
  ceiling cellar center cereal certain changing channel chapter charger charges charging cheaper
  cheapest checking cherry chicken chili chilly choices choosing chosen circle cities classes
  cleaner cleaning clearly clever client clients climate clinic closely closer closes closet closing
  clothing cloudy collar collect college color colors comfort comment common compare complain
  complete computer concern concert confirm confirmed connect contact contain content contest
  context continue contract control cookie cookies cooking cooler copies copper copy corner correct
  cotton council counsel counter counting county coupon cousin cover covered create created credit
  crossing crying culture currant current curry curtain custom customer cutting cycle daily dairy
  damage damaged dancing danger data dealer dealing debit decent decided decline declined deeply
  degree degrees delay delayed delete deleted deliver delivered delivery demand denied dental
  dentist deny depart depend depends deposit describe desert design dessert detail details device
  diary diet differ diner dining direct dirty discount discuss dishes display dispute distance
  divide dizzy doctors download drawer drawing dresses drinking driven driver dropping dryer duty
  eager eagle earlier earning easier easily eastern eaten edit effect effort elbow elder emails
  empty ended ending energy engine enjoy enjoyed ensure enter entered entire entry equal error
  escape estate euro euros event events exam example exceed excess exchange excited excuse exist
  exit expected expense expert expire expired explain export express extend extra faces factor
  failing failure fairly fairy falling famous fancy farmer farther fashion faster fasting favor
  favorite feather feature feeding fellow female ferry fever fewer figure filing filling filter
  final finally finance finding finger finished fishing fitness fitting fixing flavor flower flowers
  flying focus folder followed following football forecast foreign forest formal format former
  forward freezer freezing friendly frozen fully funding funny further future gallon garage garden
  garlic gather general gentle gently giant ginger glasses global golden greater greatly greeting
  growing habit handle handy hanging happily harbor harder hardly heading healthy hearing heated
  heater heating heaven heavy helpful helping hidden highest highly highway hiking hiring history
  hitting hobby holder holding holiday honest honey honor hoping horses hospital hotels hourly
  houses housing human humid humor hunger hungry hurry icy ideal ideas ignore illness image impact
  import improve inches include included includes income increase indeed index inform inner input
  insert insight install instant insure intend interest invest invite invoice island issued issues
  item items jacket jelly joining journal journey jumping junior jury keeper keeping kettle kindly
  kitchen kitten knowing knowledge label labor ladder ladies lady landed landing language laptop
  larger largest lately latest latter laughing laundry lawyer layer lazy leader leading leaking
  learning leather legal lemon lender lending letter letters letting lettuce levels library license
  lighter lighting lightly lightning likely limit limits linen lion liquid listed listening listing
  liter litter liver loaded loading lobby locate locker logging login lonely longest loser losing
  losses louder lovely lowest loyal lucky luggage lying machine madam magic mailing mainly major
  maker manage manager manner manor marker market married marry master matches matters mayor meaning
  measure medal media medical medicine medium meetings member members memory mental mention menu
  merry messages metal meter method midnight miner minor minus mirror missing mission mistake mixing
  mobile model modern monthly mortgage mostly motion motor mountain movies muscle narrow nation
  native nature nearby nearest nearly neighbor nervous network newer newest newly nicely noisy
  normal northern noted notice noticed novel nurses object occur ocean offered offers offices older
  oldest olive onion online opening opens option options orange ordering orders outer oven owing
  owner package packet packing pages painful painting panel papers parcel pardon parent parking
  partly partner passing passport password pasta patience patient patients pattern payment payments
  pencil pending penny pepper percent perfect perhaps period permit personal petal phoning photo
  photos piano picking pickle pictures pieces pillow pilot pizza planet planning plastic player
  players pleasure plenty pocket poem poet police policy polite popular portion posted poster potato
  pouring powder practice prayer prefer prepare presence present presents pressing pressure pretend
  prevent prices pricing principal principle printed printer printing prior private process produce
  product products profile profit progress project promise proper protect provide pulling pupil
  puppy purchase purple purpose pushing puzzle quality quickly quiet quietly rabbit racing radio
  raining rainy raising random rapid rarely rated rating reaching react reader reasons recall
  receipt receive received recent recipe record records recover reduce refer refill refund refuse
  region regret regular reject relate relax release relief rely remain remind remote remove removed
  renew rental rented renting repair repeat replace reply reports request require research reserve
  reset resort respect respond resting restore results resume retail retire returned returns reveal
  review reward rhythm rider riding ringing rising risky river rocket rolling roughly router royal
  rubber ruler runner rural sadly safely safer safety sailing sailor salad salary salmon salty
  sample sandwich sandy saving savings scanner scary schedule science searching season seated
  seating secret section secure seeking select seller selling senior sentence serial series serious
  server serving session setting settings settle severe shadow shaking shaping sharing shelter
  shining shiny shipment shipping shopping shorter shortly shoulder shower showers showing shuttle
  signal signing silent silly silver simply singer singing single sinking sisters sizes skiing
  sleeping sleepy slightly slipper slower slowly smaller smiling smoking snowing snowy soccer social
  soda sofa softly solar solid sooner sorted sorting southern spaces speaker spelling spending spicy
  spider spirit spoken stable standard standing staple statement station status steady sticker
  sticky stomach stopping storage stories stormy stranger streaming stronger students study subject
  submit succeed success sudden suffer sugar suggest sunny super supper supply support suppose
  surely surface surprise survey sweater swelling swimming symbol symptom syrup tables tablet tailor
  talent target tasty taxes taxi teaching temper temple tender tennis terrible tested testing
  texting theater theory thirsty throwing thunder tickets tidy tiger timer timing tiny tissue title
  toilet token tomato topic topping total totally towel towels tower tracking trading traffic
  trailer trainer training transfer travel traveling treated treatment trial triple trouble truly
  tuna tunnel turkey turning typing unable uncle union unit units unlock update updated upgrade
  upload upper upset urban urgent useful user users usual valid valley value vary vendor venue
  version versus video village virus visa vision visit visited visiting vital volume voted voter
  wages wagon waited waiter waiver waking wallet wander wanting warmer warning washer washing wasted
  watches weaker wearing website wedding weekend weekly welcome western whisper widely wider willing
  window windows windy winner winning wiring wishes wonder wooden worker workers worried worry
  writer yearly yellow yoga younger zipper
other: >-
  abandon ability aboard abroad absence absent absolute absolutely absorb abstract abundant academic
  academy accelerate accent acceptable acceptance accessible accessory accident accidentally
  accommodate accommodation accompany accomplish according accordion accountant accounting
  accumulate accuracy accurate achieve achievement acid acknowledge acorn acoustic acquire
  acquisition acrobat activate activated activation activity actress actual adapt adapter addition
  additional addresses adequate adhesive adjacent adjust adjustment administration administrator
  admiral admire admission adopt adoption adorable adore advance advanced advantage adventure
  advertise advertisement advertising adviser advisory advocate aerial affection affiliate
  affordable agency agenda agreement agriculture alcohol algebra algorithm alignment allergic
  allergies allergy alley alliance alligator allocate allocation allowance almond alphabet
  alteration alternate alternative altitude altogether aluminum amateur amazing ambassador ambition
  ambulance amendment amenities amplifier amuse amusement analysis analyst analytics analyze anatomy
  ancestor anchor ancient angel animation anniversary announce announcement annoy annoying annually
  annuity anonymous antenna antibiotic antibiotics anticipate antique anxiety anxious apartment
  apologize apology apparel apparent apparently appearance appendix appetite appetizer applause
  appliance applicable applicant application appoint appointment appointments appraisal appreciate
  apprentice approach appropriate approval approximate approximately apricot apron aquarium
  architect architecture archive arena argument arithmetic aroma arrangement array arrears arrow
  artery arthritis artichoke article artificial artistic asparagus aspect aspirin assemble assembly
  assert assess assessment asset assets assign assignment assistance assistant associate association
  assortment assumption assurance assure asthma astronaut astronomy athlete athletic atlas
  atmosphere attachment attain attempt attendance attendant attention attic attitude attorney
  attract attraction attribute auction audible audience audio audit audition auditor auditorium
  authentic authentication authority authorization authorize authorized autograph automatic
  automatically automation automobile availability avalanche avenue aviation avocado await awareness
  awesome awkward bachelor bacteria badge badger badminton bagel baguette bakery balances balcony
  ballad ballet balloon ballot bamboo banana bandage banjo banker bankruptcy banner banquet barbecue
  barber bargain barista barley barometer barrel barrier basement basically basil basin basis bazaar
  beacon beaker beautiful beetle beginner beginning behalf behave behavior beige belief belongings
  beloved beneath beneficial beneficiary benefit benefits berries besides beverage beware bicycle
  bilingual binder binoculars biography biology biscuit bishop blazer blender blessing blister
  blizzard blossom bonnet borough borrower botanical boulder boulevard boundary bouquet boutique
  bowling bracelet bracket bravery breezy brewery bridal briefing briefly brighten brightness
  brilliant brittle broccoli brochure broker brokerage bronze brownie browser buckle buddy buffalo
  buffer buffet bulletin bumper bungalow bunny burden bureau burrito butler cabbage cabinet cactus
  cafe cafeteria caffeine calcium calculate calculation calculator calendar calorie calories camel
  campaign canal canary cancellation candidate canoe canopy canteen canvas canyon capability capable
  capacity cappuccino capsule caption capture caramel caravan carbon cardigan cardinal cardiology
  carefully careless carnation carnival carousel carpenter carriage carrier carton cartoon cartridge
  cashew cashier cashmere casino casserole cassette casual catalog category catering caterpillar
  cathedral cattle cauliflower caution cautious cavity cedar celebrate celebration celebrity celery
  cello cellular celsius cement census centimeter central century ceramic ceremony certainly
  certificate certified challenge chamber champagne champion championship chancellor chandelier
  chaos chapel character charcoal charity charming charter chatter chauffeur cheddar cheerful
  cheetah chemical chemist chemistry chimney chiropractor chocolate cholesterol chorus chowder
  chronic chuckle cider cinema cinnamon circuit circular circulation circumstance circus citation
  citizen citizenship citrus civic civil clarify clarinet clarity classic classical classify
  clearance clinical closure cluster clutter coastal coaster cocoa coconut coffees coincidence
  collaborate collaboration collapse collateral colleague colleagues collection collector cologne
  colonel colony colorful column combination combine comedian comedy comet comfortable comic comma
  command commence commentary commerce commercial commission commit commitment committee commodity
  commonly communicate communication community commute commuter compact companies companion
  comparable comparison compartment compass compassion compatible compensate compensation compete
  competent competition competitive competitor compile complaint complement completed completely
  completion complex compliance complicated complication compliment complimentary comply component
  compose composer composition compost compound comprehensive compress compromise compute conceal
  concede concentrate concentration concept concerned concession concierge conclude conclusion
  concrete condense condition conditioner conditions conduct conductor conference confess confetti
  confidence confident confidential configuration configure confirmation conflict conform confuse
  confused confusion congestion congratulations congress connected connecting connection connector
  conscience conscious consecutive consensus consent consequence conservation conserve consider
  considerable consideration consist consistent console consolidate constant constantly constitution
  constraint construct construction consulate consult consultant consultation consume consumer
  consumption contagious container contemporary continent continental continuous contractor contrary
  contrast contribute contribution controller convenience convenient convention conventional
  conversation conversion convert convertible convey convince cooperate cooperation coordinate
  coordinator coral cordial coriander corporate corporation correction correctly correspond corridor
  cosmetic costly costume cottage coughing counselor countries courage courier courses courteous
  courtesy coverage coyote cozy cracker cradle crater crayon creamy creation creative creativity
  creator creature credentials credible creditor crescent cricket crimson crinkle crisis crispy
  criteria critic critical criticism crocodile croissant crooked crouton crowded crucial crumble
  crunchy crystal cubicle cucumber cuddle cuisine cultivate cultural cupboard curator curiosity
  curious curly currency currently curriculum cursor cushion custard customary customers customize
  customs cutlery cycling cyclist cyclone cylinder daffodil dampen dancer dandelion dangerous
  darkness darling dazzle dealership debate debris debut decade decaf decimal decision declaration
  declare decorate decoration decrease dedicate dedicated dedication deduct deductible deduction
  default defeat defect defective defend defense defer deficit define definite definitely definition
  deflate defrost dehydrated delegate deli deliberate delicate delicious delight delighted
  deliveries delta deluxe demo democracy demonstrate demonstration denial denim density department
  departure dependent deploy deployment deposited depot deputy derive dermatologist descend descent
  description deserve designate designer desirable desire despair desperate despite destination
  destiny detach detailed detect detection detective detector detergent determination determine
  detour develop developer development devote devotion diabetes diagnose diagnosis diagnostic
  diagonal diagram dialect dialogue diameter diamond diaper dictate dictation dictionary diesel
  dietary difference differently difficult difficulty digest digestion digit digital digits dignity
  dilemma dilute dimension diminish dimple dinosaur diploma diplomat direction directions directly
  director directory disable disagree disappear disappoint disappointed disappointment disaster
  discard discharge discipline disclose disclosure disco discomfort disconnect discontinue discover
  discovery discreet discrepancy discretion discussion disease disguise dislike dismiss dispatch
  dispense disposable disposal dispose disrupt disruption dissolve distant distinct distinction
  distinguish distract distraction distress distribute distribution district disturb diverse
  diversion diversity divert dividend divine diving division dizziness document documentary
  documentation documents dolphin domain domestic dominant domino donate donation donkey donor
  dormant dormitory dosage doughnut dragon drainage drama dramatic drastic dribble drizzle drowsy
  drummer duet dumpling duplicate durable duration duvet dwelling dynamic dynasty earliest earnest
  earnings easel eccentric echo eclipse ecology economic economical economics economist economy
  edible edition editor editorial educate education educational effective effectively efficiency
  efficient elaborate elastic elderly elect election electric electrical electrician electricity
  electronic electronics elegant element elementary elephant elevate elevation elevator eligibility
  eligible eliminate elite embark embarrassed embassy ember emblem embrace embroidery emerald emerge
  emergency emission emotion emotional empathy emperor emphasis emphasize empire employ employee
  employees employer employment empower enable enamel enclose enclosure encore encounter encourage
  encryption encyclopedia endless endorse endurance endure energetic enforce engage engagement
  engineer engineering engrave enhance enjoyable enjoyment enlarge enormous enrich enroll enrollment
  ensemble enterprise entertain entertainment enthusiasm enthusiastic entirely entitled entity
  entrance entree entrepreneur envelope environment environmental envy enzyme epic episode equality
  equally equation equator equip equipment equity equivalent erase eraser erosion errand escalate
  escalator escrow especially espresso essay essence essential essentially establish establishment
  esteem estimate estimated eternal eternity ethical ethics etiquette evaluate evaluation evaporate
  eventually evidence evident evolution evolve exact exaggerate examination examine excel excellence
  excellent exception exceptional excerpt excessive excitement exciting exclude exclusive excursion
  executive exempt exemption exercise exhale exhaust exhausted exhibit exhibition existence existing
  expand expansion expectation expedite expedition expenditure expenses expensive experience
  experienced experiment expertise expiration expiry explanation exploration explore explorer
  exposure expression exquisite extended extension extensive extent exterior external extinct
  extract extraordinary extreme extremely fable fabric fabulous facilitate facilities facility
  factory faculty fahrenheit faithful falcon familiar families fantastic fantasy farming fascinate
  fascinating fashionable fasten fatigue faucet faulty favorable fearless feasible federal
  federation fellowship fencing fender fennel fertilizer festival festive fiance fiber fiction
  fiddle fidelity fierce fiesta fillet finale finalist finalize financial financially financing
  firmly fiscal fixture flamingo flannel flatten flatter flawless flexibility flexible flicker
  flooding flooring floral florist flourish fluctuate fluent fluffy fluid fluoride flurry flutter
  flyer foggy foliage follower forbid foreclosure forfeit forgetful forgive forgotten formally
  formation formerly formula fortress fortunate fortunately fortune forum forwarded fossil foster
  foundation founder fountain foyer fraction fracture fragile fragment fragrance franchise frankly
  frantic fraudulent freckle freedom frequency frequent frequently freshly friction friendship
  frighten frightened fritter frontier frosting frosty frugal frustrated frustrating frustration
  fulfill fumble function functional fundamental funnel furious furnace furnish furnished furniture
  fusion fuzzy gadget galaxy gallery gallop gamble gaming garbage gardener gardening gargle garland
  garment garnish gasket gasoline gathering gazelle gazette gelatin gender generally generate
  generation generator generic generosity generous genetic genie genius genre gentleman genuine
  geography geology geometry gesture gigabyte gigantic giggle giraffe glacier gladly glamour glider
  glimmer glimpse glitter glorious glory glossary glossy glucose gluten goalie goggles gondola
  goodness gorgeous gospel gossip gourmet govern government governor graceful gracious gradual
  gradually graduate graduation grammar granite granola granted graphic graphics grateful gratitude
  gratuity gravel gravity gravy greasy greenery griddle grinder groceries grocery grumble grumpy
  guacamole guarantee guaranteed guardian guidance guilty guitar gutter gymnasium gymnastics habitat
  halibut hammer hammock hamper hamster handful handler handling handsome hangar hanger happiness
  hardship harmful harmless harmonica harmony harness harvest hassle hasty haven hazard hazy headed
  header healing hearty heavily hectic helicopter helium helmet helper hemisphere herald herbal
  heritage hero heron herring hesitate hesitation hexagon hibernate hiccup hierarchy hilarious
  hinder historian historic historical hockey holidays hollow homage honestly honesty honorable
  hoodie hopeful hopefully horizon horizontal hormone horoscope horrible hospitality hostel hosting
  hover huddle humanity humble humidity hummus humorous hurdle hurricane hybrid hydrant hydrate
  hydration hydrogen hygiene hygienist hyphen hypothesis ibuprofen icicle icing icon ideally
  identical identification identify identity igloo ignition illegal illuminate illusion illustrate
  illustration imaginary imagination imagine imaging imitate imitation immediate immediately immense
  immerse immigration immune immunity impatient imperial implant implement implementation
  implication imply importance impose impossible impress impression impressive improvement improvise
  impulse inaccurate inactive incentive incident incline including inclusive incoming incomplete
  inconvenience inconvenient incorporate incorrect increased increasing incredible incredibly
  increment independence independent indicate indication indicator indigestion indigo indirect
  individual indulge industrial industry inevitable inexpensive infant infection infer infinite
  infinity inflammation inflate inflation influence influenza informal informed infrastructure
  infusion ingredient ingredients inhale inhaler inherit inheritance initial initially initiate
  initiative injection injury inland inlet inning innocent innovation innovative inquire inquiry
  inscription insect insist insomnia inspect inspection inspector inspiration inspire installation
  installed installment instance instantly instinct institute institution instruct instruction
  instructions instructor instrument insufficient insulate insulation insulin insurance insured
  insurer intact intake integer integrate integration integrity intellectual intelligence
  intelligent intense intensity intensive intent intention interact interaction interactive
  interested interesting interface interfere interference interim interior intermediate intermission
  intermittent intern internal international internet internship interpret interpreter interrupt
  interruption intersection interstate interval intervention interview intrigue introduce
  introduction intuition invalid invent invention inventor inventory inverse investigate
  investigation investment investor invisible invitation invoices involve involved ironic ironing
  irony irregular irrelevant irrigation irritate irritation isolate isolation italic itchy itemize
  itinerary ivory jaguar janitor jargon javelin jealous jersey jewel jeweler jewelry jiggle jingle
  jockey jogging jolly journalism journalist joyful jubilee judgment juggle juicy jumble jumbo
  jumper junction jungle juniper jurisdiction justice justify kangaroo karaoke karate kayak kebab
  kennel kernel ketchup kidney kilo kilogram kilometer kilowatt kindergarten kindle kindness kingdom
  kiosk kiwi knitting knuckle koala laboratory lactose ladle lagoon laminate lantern lasagna laser
  lasting latency lateral lather latitude latte lattice laughter lava lavatory lavender lavish
  leadership leaflet leakage learner leasing lecture ledger legacy legally legend legendary leggings
  legible legislation legitimate leisure lemonade lengthy lentil leopard lever leverage levy
  liability liable liaison liberty librarian lifting ligament lilac limerick limitation limited
  limousine linear liner linger lining liquidity literacy literal literally literary literature
  lively lizard llama lobster locally located location locations locket locomotive lodging logic
  logical logistics logo lollipop longitude lotion lottery lotus loudly loyalty lozenge lumber
  luminous lunar luncheon luxurious luxury lyric lyrics macaroni machinery mackerel magazine magical
  magician magnesium magnet magnetic magnificent magnify magnitude magnolia mahogany maiden maintain
  maintenance majestic majority malfunction mammal mammoth management mandarin mandate mandatory
  maneuver mango manicure manifest mansion mantle manual manually manufacture manufacturer
  manuscript maple marathon marble margarine margin marinade marine marital maritime marketing
  marmalade maroon marriage marrow marshal marshmallow marvel marvelous mascara mascot massive
  mastery matching material maternity mathematics matinee matrix mattress mature maturity maximize
  maximum mayonnaise meadow meaningful measurement mechanic mechanical mechanism medallion median
  mediate medication medications medieval meditate meditation medley megabyte mellow melody melon
  membership memo memoir memorable memorize mentioned mentor merchandise merchant mercury mercy
  merely merge merger meridian merit messaging messenger messy metabolism metallic metaphor meteor
  metric metro metropolitan microphone microscope microwave mighty migraine migrate migration
  mileage millennium milligram milligrams millimeter millionaire mimic mindful mineral mingle
  miniature minimal minimize minimum minister ministry miracle mirage miscellaneous mischief
  miserable misplace misplaced mistaken misty misunderstand misunderstanding mitten mixer mixture
  mobility mocha modem moderate moderator modest modification modify module moisture moisturizer
  molar molecule momentum monarch monastery monetary monitor monitoring monkey monopoly monsoon
  monster monument moral morale mosaic mosque mosquito motel motivate motivation motive motorist
  motto mousse movement mozzarella muddle muddy muffin muffler multiple multiply mumble municipal
  mural murmur muscular museum mushroom musical musician mussel mustache mustard muster mutter
  mutton mutual mysterious mystery mythology nachos namely nanny napkin narrate narrative narrator
  nasal national nationality natural naturally nausea nautical navigate navigation navy neatly
  necessarily necessary necessity necklace nectar nectarine needle negative neglect negotiate
  negotiation neighborhood neon nephew networking neurologist neutral nibble nickel nightly nimble
  nitrogen noble nominal nominate nomination nominee nonsense noodle noodles normally nostalgia
  nostril notable notary notation noticeable notification notifications notify notion nourish
  novelist novelty novice nozzle nugget nuisance numeral numeric numerous nursery nursing nurture
  nutmeg nutrient nutrition nutritious nylon oasis obey objection objective obligation oblige oblong
  oboe obscure observation observatory observe observer obsolete obstacle obtain obvious obviously
  occasion occasional occasionally occupancy occupant occupation occupied occupy occurred occurrence
  octagon octave octopus odometer odor offering officer official officially ointment omelet omission
  omit opal opener openly opera operate operating operation operational operator opinion opponent
  opportunity oppose opposite opposition optical optician optimal optimism optimistic optimize
  optional orbit orchard orchestra orchid ordeal ordinary oregano organic organism organization
  organize organizer orientation origami origin original originally ornament orthodontist ostrich
  otter ounces outage outing oval ovation ownership oxygen oyster ozone pacific packages packaging
  paddle pageant painless painter pajamas palace palate palette pallet pamper pamphlet panda
  pandemic panic panorama panther pantry papaya paprika parachute parade paradise paradox paragraph
  parallel paramedic parameter parental parish parka parliament parlor parmesan parody parrot
  parsley parsnip partial partially participant participate participation particle particular
  particularly parties partition partnership passage passenger passengers passion passionate passive
  pastel pastor pastry pasture patent paternity patiently patio patrol patron pavement pavilion
  payable payee payer peaceful pebble pecan peculiar pedestal pedestrian pediatric pediatrician
  pedicure pelican pellet penalty pendant pendulum penguin penicillin peninsula pension pepperoni
  perceive percentage perception percussion perfection perfectly perform performance performer
  perfume perimeter periodic peripheral perishable permanent permanently permission perpetual
  persevere persist persistent personality personalize personally personnel perspective persuade
  pesto petite petition petrol petroleum phantom pharmaceutical pharmacist pharmacy pheasant
  phenomenal phenomenon philosopher philosophy phonetic photograph photographer photography physical
  physically physician physics pianist picket picnic pigeon pigment pillar pinnacle pioneer pirate
  pistachio piston pitcher pity pivot pixel placement planner plasma plaster plateau platform
  platinum platter plausible playful plaza pleasant plentiful pliers plumber plumbing plural
  pneumonia podium poetry pointer polar policies polish politely political politician politics
  pollen pollution polo polyester pomegranate poncho ponder pony poodle poppy popularity population
  porcelain porcupine porridge portable portal porter portfolio portrait portray position positive
  possess possession possibility possibly postage postal postpone posture potassium potatoes
  potential potentially potion pottery poultry poverty powerful practical practically practitioner
  prairie preacher precaution precede precious precipitation precise precisely precision predict
  predictable prediction preface preferably preference preferred prefix pregnancy pregnant
  preliminary premier premiere premise premises premium prepaid preparation prepared prescribe
  prescribed prescription presentation presenter preservation preserve president prestige presumably
  presume pretzel prevail prevention preview previous previously prickly primarily primary primer
  princess priority prism pristine privacy privately privilege probability probable probation
  procedure proceed proceeds processed processing procession processor proclaim procurement producer
  production productive productivity profession professional professor proficient profitable
  profound programmer programming progressive prohibit projection projector prolong promenade
  prominent promising promo promote promotion promotional promptly pronoun pronounce pronunciation
  propane propeller properly properties property prophet proportion proposal propose proposition
  prospect prosper prosperity protection protective protein protest protocol prototype proverb
  provided provider province provision provisional proximity proxy prudent psychologist psychology
  publication publicity publish publisher pudding puddle pulley pumpkin punctual punctuation
  puncture puppet purchased purchases puree purify purity pursue pursuit pyramid python
  qualification qualified qualify quantity quantum quarantine quarrel quarry quarterly quarters
  quartet quartz query questionnaire quiche quicker quinoa quiver quota quotation raccoon racket
  radar radiant radiation radiator radiology radish radius raffle rafter railing raisin rally ramble
  ramen ranger ranking rapidly rapport raspberry ratio ration rational rattle raven ravine ravioli
  razor reaction reactivate readily realistic reality realize reasonable reassure rebate rebel
  reboot rebound rebuild recap receipts receiver receiving recently reception receptionist recess
  recession recharge recipient recital recite reckon reclaim recline recognition recognize recollect
  recommend recommendation reconcile reconnect reconsider recorded recorder recording recovery
  recreation recruit recruiter recruitment rectangle rectify recurring recycle recycling redeem
  redemption redirect reduction redundant referee reference referral refinance refine reflect
  reflection reflex reform refrain refresh refreshment refrigerator refuge refundable refunded
  refurbished refusal regain regard regarding regardless regional register registered registration
  registry regularly regulate regulation regulator rehearsal rehearse reimburse reimbursement
  reinforce reinstall reinstate rejection rejoice related relation relationship relative relatively
  relaxation relay relevant reliability reliable reliance relic relieve religion relish reload
  relocate relocation reluctant remainder remaining remark remarkable remedy reminder remittance
  remnant remodel remotely removal render renewable renewal renovate renovation renowned reopen
  repay repayment repeatedly repetition replacement replay replenish replica reporter repository
  represent representative reptile republic reputation requested required requirement reschedule
  rescue researcher resemble resend reservation reservations reserved reservoir reside residence
  resident residential residue resign resignation resilient resin resist resistance resolution
  resolve resolved resource resources respectful respiratory response responsibility responsible
  restart restaurant restless restock restoration restrict restriction retailer retain retainer
  retention retina retired retirement retreat retrieve returning reunion reusable revenue reversal
  reverse revert revise revision revival revive revoke revolution revolve rewards rewind rewrite
  rhubarb rhyme ribbon riddle ridiculous rigid ripple risotto ritual rival roaming roasted robot
  robotic robust rocky rodeo roller romance romantic rookie rooster roster rotary rotate rotation
  routine routing rowing royalty rubbish rubble rudder rugby rugged ruin rumble rumor runny rustic
  rustle rusty sabbatical saddle safari saffron saga salami saline salon salsa salute salvage
  sanctuary sandal sandals sandwiches sanitary sanitizer sapphire sardine satchel satellite satin
  satire satisfaction satisfactory satisfied satisfy saturate saucer sauna sausage savor savory
  saxophone scaffold scallop scatter scenario scenery scenic scheduled scholar scholarship
  scientific scientist scissors scooter scorpion scramble scrambled screening scribble sculptor
  sculpture seasonal seasoning secluded secondary secretary sector securely securities security
  sedan sediment segment seldom selection selective semester seminar senate senator sender sensation
  sensible sensitive sensitivity sensor sentiment sentimental separate separately separation sequel
  sequence serenade serene sergeant seriously sermon serum services sesame settlement severance
  sewer sewing shaky shallow shampoo shatter shepherd sheriff shimmer shingle shiver shopper
  shortage shorten shovel shredder shudder shuffle shutter sibling sickness sierra signature
  significance significant significantly silence silhouette silicon similar similarly simmer
  simplicity simplify simulate simulation simultaneous sincere sincerely singular sinus siren
  sirloin situation sizzle skating skeptical skewer skillet skillful slender slider slipped slippers
  slippery slogan slumber smoky smoothie smoothly smudge sneakers sneezing snorkel snuggle sober
  sociable society socket sodium soften soggy solely solitary solitude solo soluble solution solvent
  sonic sonnet sophisticated sophomore soprano sorbet sorrow souvenir sovereign spacious spaghetti
  spaniel sparkle sparkling sparrow spatula specialist specialize specially specialty species
  specific specifically specification specify specimen spectacle spectacular spectator spectrum
  speculate speedy spinach spinal spinning spiral spiritual splendid splinter spoiler sponsor
  sponsorship spontaneous sprinkle sprinkler squirrel stability stabilize stadium staffing stagger
  stainless stamina standardize stapler starter startle statements static stationary stationery
  statistic statistics statue stature statute steadily steamer steeple steering stellar stencil
  stereo sterile sterling steward stimulate stimulus stipend stocking strainer strategic strategy
  streamer strengthen stressful stretcher strictly stroller strongly structural structure struggle
  stubborn studies studio studying stuffing stuffy stumble stunning sturdy stylish stylist submarine
  submission submitted subscribe subscriber subscription subsequent subsidiary subsidy substance
  substantial substitute substitution subtitle subtitles subtle subtotal subtract suburb suburban
  successful successfully succession successor suction suddenly sufficient suffix suggestion
  suitable sullen summarize summary summit summon sundae superb superficial superior supervise
  supervision supervisor supplement supplier supplies supporter supportive supposed supreme
  surcharge surfing surgeon surgery surgical surname surpass surplus surprised surprising surround
  surroundings surveillance survival survive sushi suspect suspend suspended suspense suspension
  suspicious sustain sustainable swallow sweeten sweetener swimmer swivel swollen syllable syllabus
  symbolic symmetry sympathetic sympathy symphony symptoms synagogue synchronize syndrome synonym
  synthetic syringe systematic tablets tabloid tackle taco tactic tactical talented tally tambourine
  tandem tangerine tangible tangle tango tanker tapestry tapioca tariff tarmac tattoo tavern taxable
  taxation technical technically technician technique technology teddy tedious teenager telegram
  telegraph telephone telescope television teller temperament temperature template tempo temporarily
  temporary temptation tenancy tenant tendency tendon tenor tension tentative tenure teriyaki
  terminal terminate terminology termite terrace terrain terribly terrier terrific territory
  testament testify testimony textile texture thankful theatrical theoretical therapeutic therapist
  therapy thermal thermometer thermostat thesaurus thesis thicken thickness thimble thistle thorough
  thoroughly thoughtful threshold thriller throttle thyroid tiara tickle tidal tighten tightly
  timber timeless timely timid tingle tinker tinsel tipping toaster toboggan toddler toffee tofu
  toggle toiletries tolerance tolerate tomatoes toner tonic tonsil topical topple tornado torrent
  tortilla tortoise toucan tourism tourist tournament towards toxic tracker traction tractor trader
  tradition traditional trainee tranquil transaction transactions transcribe transcript transferred
  transform transformation transit transition translate translation translator transmission transmit
  transparent transplant transport transportation trapeze traveler treasure treasurer treasury
  treaty treble tremble tremendous tremor trendy triangle tribunal tribute trickle tricky tricycle
  trifle trilogy trimmer trinket trio tripod triumph trivia trivial trolley trombone trophy tropical
  trousers truffle trumpet trustee truthful tuition tulip tumble tumbler tundra turbine turbulence
  turmeric turnip turquoise turtle tutor tutorial tuxedo tweezers twilight twinkle typhoon typical
  typically typo ukulele ulcer ultimate ultimately ultrasound umbrella umpire unacceptable unanimous
  unauthorized unavailable unaware unbelievable unblock uncertain unchanged unclear uncomfortable
  uncommon uncover undecided understanding understood undo uneasy unemployment uneven unexpected
  unfair unfamiliar unfold unfortunate unfortunately unhappy unhealthy unicorn uniform unify unique
  unite united unity universal universe university unknown unlike unlikely unlimited unload unlocked
  unlucky unnecessary unpack unpaid unpleasant unplug unread unreliable unsafe unstable unsubscribe
  unsure untie unused unusual unveil unwell unwind unwrap upholstery urgency urgently usable usage
  useless usher utensil utilities utility utilize utmost utter vacancy vacant vacate vacation
  vaccination vaccine vacuum vague valet validate validation validity valuable valuation vanilla
  vanish vanity vapor variable variance variant variation variety various varnish varsity vector
  vegan vegetable vegetables vegetarian vegetation vehicle velocity velvet vending ventilation
  venture veranda verbal verdict verification verified verify versatile vertical vertigo vessel
  veteran veterinarian veto viable vibrant vibrate vibration vicinity victory viewer viewing
  vigorous villa vinegar vineyard vintage vinyl viola violin viral virtual virtually virtue
  visibility visible visitor visor vista visual visualize vitality vitamin vitamins vivid vocabulary
  vocal vocation volatile volcano voltage voluntary volunteer voucher vowel voyage vulnerable waddle
  wafer waffle wager waitress walnut walrus warden warmth warrant warranty wary wasabi watery waver
  wavy wealthy weary weasel weaver webinar welder welfare wellness whisker whiskey whistle wholesome
  wicker wicket widen widget wiggle wilderness willow winding winery wiper wireless wisdom wisely
  wishful witness witty wizard wobble wonderful workable worship worthy woven wrapper wrapping
  wrestle wrinkle xylophone yearning yodel yogurt yonder youngest youthful zebra zenith zigzag
  zodiac zoning zoology zucchini maybe anyone anybody anyhow anymore anytime anyway anywhere
  everybody everyday everywhere somebody someday somehow sometime somewhat somewhere nobody nowhere
  whatever whenever wherever whichever whoever however moreover meanwhile meantime nevertheless
  nonetheless otherwise therefore furthermore whereas throughout ourselves themselves forever
  goodbye alongside afterwards aircraft airfare airplane airway armchair artwork babysitter backache
  backbone background backlog backpack backup backward backyard ballpark ballroom bandwidth barcode
  baseball baseline basketball bathrobe bathroom bathtub bedroom bedside bedtime beehive beforehand
  benchmark billboard birthday birthplace blackberry blackboard blackout blueberry blueprint
  boardroom bookcase bookkeeper bookmark bookshelf bookstore bottleneck boyfriend brainstorm
  breakdown breakthrough briefcase broadband broadcast buttercup butterfly buttermilk bypass
  callback campfire campground campsite cardboard cardholder carefree caregiver caretaker carpool
  cashback chairman chargeback checkbook checklist checkout checkpoint checkup cheeseburger
  cheesecake chestnut chickpea childcare childhood chopsticks classmate classroom clipboard
  clockwise coastline cobweb comeback copyright cornbread countdown countryside courthouse courtyard
  cowboy coworker cranberry crossroads crosswalk crossword cupcake cutoff dashboard database
  daybreak daycare daydream daylight daytime deadline desktop dishwasher doorbell doorstep doorway
  downhill downgrade downpour downside downstairs downtime downtown dragonfly drawback driveway
  drugstore earache earphones earring earthquake eggplant elsewhere evergreen eyebrow eyelash eyelid
  eyesight farewell farmhouse feedback fingernail fingerprint firefighter firefly fireplace firewall
  firewood fireworks firmware flagship flashback flashlight footage footnote footpath footprint
  footstep footwear forehead foresee fortnight framework freelance freeway frostbite fundraiser
  gateway getaway gingerbread girlfriend giveaway goalkeeper goldfish goodnight goodwill grandchild
  granddaughter grandfather grandma grandmother grandpa grandparents grandson grapefruit grasshopper
  greenhouse guesthouse guidebook guideline haircut hairdresser halftime halfway hallway hamburger
  handbag handbook handheld handmade handout handover handset handshake handwriting hardware hashtag
  hatchback haystack hazelnut headache headband headlight headline headphones headquarters headset
  healthcare heartbeat heartburn heatwave hedgehog helpline highlight hillside homemade homeowner
  homepage homesick hometown homework honeycomb honeymoon horseback horsepower hotline hotspot
  household housekeeping housework iceberg inbound inbox indoor indoors jackpot jellyfish jigsaw
  keyboard keyhole keynote keypad keyword kickoff ladybug landline landlord landmark landscape
  layout layover leftover leftovers lifeboat lifeguard lifeline lifestyle lifetime lighthouse
  lightweight likewise lineup lipstick livestock lockdown locksmith logout lookout loophole
  loudspeaker lukewarm lunchtime mailbox mainland mainstream makeover makeup marketplace markup
  masterpiece meatball meatloaf midday midterm midtown midway midweek milestone milkshake mindset
  minivan moonlight motorbike motorcycle motorway mouthwash nationwide newborn newcomer newsletter
  newspaper nickname nightfall nightmare nighttime nonprofit nonstop northeast northwest notebook
  notepad nowadays nutshell oatmeal offline offset offshore onboard ongoing outbound outcome
  outdated outdoor outdoors outfit outgoing outlet outline outlook output outskirts outsource
  outstanding overall overboard overbooked overcast overcharge overcharged overcoat overcome
  overdraft overdrawn overdue overflow overhaul overhead overhear overheat overlap overload overlook
  overnight overpaid override overseas oversee oversight overtake overtime overview overwhelm
  padlock pancake pancakes paperback paperwork passcode pastime pathway payback paycheck payday
  payload payoff payout payroll peanut peppermint photocopy pickup pineapple pinpoint pipeline
  placeholder playback playground playlist playoff plywood podcast policyholder ponytail popcorn
  postcard postcode postman pothole preschool printout quarterback railroad railway rainbow raincoat
  raindrop rainfall rainforest reindeer restroom ringtone riverbank riverside roadblock roadside
  rollout rooftop roommate roundabout runway safeguard sailboat salesperson sandbox sandpaper
  saucepan sawdust scarecrow scoreboard scrapbook screenplay screenshot screwdriver seafood seagull
  seashell seashore seaside seaweed setback setup shareholder shellfish shoelace shoreline
  shortbread shortcut shortfall shortlist showcase showroom showtime shutdown sideline sidewalk
  sideways sightseeing signpost skateboard skylight skyline skyscraper slideshow slowdown smartphone
  snapshot snowball snowboard snowfall snowflake snowman snowstorm softball software soundtrack
  sourdough southeast southwest soybean spaceship spokesperson spotlight spreadsheet springtime
  staircase stairway stakeholder standby standpoint starfish starlight startup steakhouse
  stockholder stopover stopwatch storefront storyline straightforward strawberry streamline
  streetcar subway suitcase summertime sunburn sunflower sunglasses sunlight sunrise sunscreen
  sunset sunshine superhero supermarket superstar surfboard sweatshirt sweetheart swimsuit
  switchboard swordfish tablecloth tablespoon tailgate takeaway takeoff takeout takeover taxpayer
  teacup teammate teamwork teapot teaspoon textbook thanksgiving thumbnail thunderstorm timeline
  timeout timetable toenail toolbar toolbox toothache toothbrush toothpaste toothpick touchdown
  touchscreen townhouse trademark treadmill troubleshoot trustworthy turnaround turnout turnover
  turnpike undergo undergraduate underground underline underneath undertake underwater underway
  upbeat upcoming upfront uphill upkeep upright upside upstairs uptown upward username videotape
  viewpoint voicemail volleyball waistline walkway wallpaper wardrobe warehouse washroom watchdog
  waterfall waterfront watermelon waterproof wavelength webcam weekday weekdays weekends wheelbarrow
  wheelchair whereabouts whirlpool whiteboard wholesale widespread wildfire wildflower wildlife
  windfall windmill windshield withdraw withdrawal withdrawn withdrew withhold withstand woodland
  woodwork workbook workday workflow workforce workload workout workplace worksheet workshop
  workspace workstation worldwide worthwhile wristband wristwatch yearbook aaron abdul abigail adam
  aditya adrian ahmed aidan aisha akira alan albert alberto alejandro alex alexander alexandra
  alexis alfred ali alice alicia alina allison alma amanda amara amber amelia amina amir amit amy
  ana ananya andre andrea andrew andy angela anika anil anita anjali ann anna anne annie anthony
  anton antonio aria arjun arnold arthur arun asha ashley audrey ava barbara barry beatrice becky
  bella ben benjamin bernard beth betty bianca blake bob bobby bonnie brad brandon brenda brendan
  brett brian bridget brooke bruce bruno caleb cameron camila carl carla carlos carmen carol
  caroline carrie casey catherine cecilia chad charles charlie charlotte chen chloe chris christina
  christine christopher cindy claire clara claudia cody colin connie connor craig cynthia daisy dale
  dan dana daniel daniela danny daria darius darren dave david dean debbie deborah deepa deepak
  denise dennis derek devin diana diane diego dina divya dmitri dominic don donna dora doris dorothy
  doug dylan eddie edgar edith eduardo edward eileen elaine eleanor elena eli elijah elise elizabeth
  ella ellen ellie emeka emil emily emma enrique eric erica erin esther ethan eugene eva evan evelyn
  farah fatima felipe felix fernando fiona frances francesca francis francisco frank fred freya
  gabriel gabriela gail gary gavin gemma george gerald gina giovanni glenn gloria gordon graham greg
  greta hamza hana hank hannah hans harold harriet harry harvey hassan hazel heather hector heidi
  helen henry hiroshi holly howard hugh hugo hussein ian ibrahim igor imani imran ines ingrid irene
  irina iris isaac isabel isabella ivan ivy jack jackie jacob jake jamal james jamie jan jane janet
  janice jared jasmine jason javier jean jeff jenna jennifer jenny jeremy jerry jesse jessica jill
  jim jimmy jin joan joanna joe joel john johnny jonah jonathan jorge jose joseph josh joshua joyce
  juan judith judy julia julian julie justin kai kara karen karim karina kate katie kathy kavya
  kayla keith kelly ken kenji kenneth kerry kevin khalid kim kiran kofi kurt kwame kyle lakshmi lara
  larry lars laura lauren layla leah lee lena leo leon leonard leslie liam lila lily linda lindsay
  lisa logan lola lorenzo louis louise lucas lucia lucy luis luke luna lydia lynn maddie madison
  maggie malcolm malik mandy manuel mara marco marcus margaret maria mariam marie marina mario
  marion marissa marta martha martin marvin mary mason mateo matt matthew maureen max maya meera
  megan mei melanie melissa mia michael michelle miguel mike mila milo mina miranda miriam mohammed
  molly monica morgan mustafa nadia nancy naomi natalia natalie natasha nate nathan neha neil nelson
  nicholas nicole nigel nikhil nina noah noel nora norman olga oliver olivia omar oscar owen pablo
  pam pamela paolo patricia patrick paul paula pedro peggy pete peter phil philip phoebe pierre
  polly pooja priya quinn rachel rafael rahul raj rajesh ralph ramon rashid ravi raymond rebecca
  renee ricardo richard rick riley rita robert roberto robin roger rohan ron ronald rory rosa
  rosemary ross roy ruby russell ruth ryan sabrina sakura sally salma sam samantha samir samuel
  sandra sanjay sara sarah sasha scott sean sebastian selena serena sergei sergio seth shane shannon
  sharon sheila shirley simon simone sofia sonia sophia sophie stacy stan stanley stella stephanie
  stephen steve steven stuart sunil susan suzanne sven sylvia tamara tanya tara tariq ted teresa
  terry tessa theo thomas tiffany tim timothy tina toby todd tom tommy tony tracy travis trevor troy
  tyler uma valerie vanessa vera veronica vicky victor victoria vijay vikram vincent violet vivian
  walter wanda warren wayne wei wendy wesley william xavier yasmin yolanda yuki yusuf yvonne zach
  zainab zara zoe adams ahmad allen alvarez anderson bailey barnes bennett brooks bryant campbell
  carter castillo castro chan chang chavez cho choi chopra clark cohen cole collins cooper costa
  cruz das davies davis desai diaz dixon douglas dubois duncan edwards elliott ellis evans ferguson
  fernandez fischer fisher fitzgerald fleming flores ford fraser freeman garcia gardner gibson gomez
  gonzalez griffin gupta gutierrez hamilton hansen harper harris harrison hart hayes henderson
  hernandez hoffman holmes hopkins huang hudson hughes hunter ito ivanov iyer jackson jacobs jenkins
  jensen jimenez johnson johnston jones kapoor kaur keller kennedy khan klein kowalski kumar larson
  lawrence lewis lin liu lloyd lopez marshall martinez matthews mcdonald medina mehta mendoza mensah
  meyer miller mills mitchell moore morales moreno morris morrison murphy murray myers nakamura
  newman nguyen novak o'brien o'connor o'neill okafor olson ortiz palmer parker patel patterson
  perez perry peters peterson petrov phillips powell rahman ramirez ramos rao reddy reid reyes
  reynolds richards richardson rivera roberts robertson robinson rodriguez rogers romero rossi ruiz
  sanchez sanders santos sato schmidt schneider shah sharma shaw silva simmons simpson singh smith
  spencer stevens stewart sullivan suzuki takahashi tanaka taylor thompson torres tran tucker turner
  vargas vasquez wagner walker wallace walsh wang watson webb weber williams wilson wong wright wu
  yamamoto yang zhang zhao adelaide amsterdam ankara athens atlanta auckland austin baltimore
  bangalore bangkok barcelona beijing beirut belfast berlin birmingham bogota boston brisbane
  bristol brooklyn brussels bucharest budapest cairo calgary cambridge cancun cardiff casablanca
  chennai chicago cincinnati cleveland columbus copenhagen dallas delhi denver detroit dhaka doha
  dubai dublin edinburgh florence frankfurt geneva glasgow hamburg hanoi havana helsinki honolulu
  houston hyderabad istanbul jakarta johannesburg karachi kolkata kyoto lagos leeds lima lisbon
  liverpool london madrid manchester manhattan manila melbourne memphis miami milan milwaukee
  minneapolis montreal moscow mumbai munich nairobi naples nashville newark oakland orlando osaka
  oslo ottawa oxford paris perth philadelphia phoenix pittsburgh portland prague quebec richmond rio
  riyadh rome sacramento santiago seattle seoul seville shanghai singapore stockholm sydney taipei
  tampa tokyo toronto tucson valencia vancouver vegas venice vienna warsaw washington wellington
  york zurich africa alaska albania algeria america argentina arizona armenia asia australia austria
  bahamas bangladesh belgium bolivia brazil britain bulgaria california cambodia canada chile china
  colombia croatia cuba cyprus denmark ecuador egypt england estonia ethiopia europe fiji finland
  florida france georgia germany ghana greece guatemala hawaii holland hungary iceland india
  indonesia iran iraq ireland israel italy jamaica japan jordan kenya korea kuwait latvia lebanon
  lithuania malaysia mali malta mexico monaco mongolia morocco nepal netherlands nigeria norway oman
  pakistan panama paraguay peru philippines poland portugal qatar romania russia scotland senegal
  serbia slovakia slovenia spain sweden switzerland taiwan tanzania texas thailand tunisia uganda
  ukraine uruguay venezuela vietnam wales zambia zimbabwe english french spanish german italian
  chinese japanese indian american british
