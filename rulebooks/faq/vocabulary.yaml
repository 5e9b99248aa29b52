# The words that people use to ask about UNO. Model-written.
#
# Each value is a comma-separated list of phrases, and `a/b c` stands for both "a c" and "b c". Write them as a
# question is read: in lower case, without accents or punctuation, and with "plus 2" for "+2".

# Step 1: one spelling for each word. Typos need no entry; they are fixed by edit distance.
spellings:
  "0": zero, zeros, zeroes, 0s, nought
  "1": one, 1s
  "2": two, twos, 2s
  "3": three, threes, 3s
  "4": four, fours, 4s
  "5": five, fives, 5s
  "6": six, sixes, 6s
  "7": seven, sevens, 7s
  "8": eight, eights, 8s
  "9": nine, nines, 9s
  "10": ten, tens, 10s
  "11": eleven
  "12": twelve
  "15": fifteen
  "20": twenty
  "25": twenty five
  "50": fifty
  "500": five hundred
  first: 1st
  second: 2nd
  third: 3rd
  color: colour, colors, colours, clr, colur, suit, suits
  colored: coloured
  card: cards, crd, crds
  red: reds
  yellow: yellows
  green: greens, grn
  blue: blues, blu
  you: u, ya
  your: ur
  are: r
  and: n
  with: w
  without: w o
  what: wat, wut, wht
  what is: whats, wats
  who is: whos
  when: wen
  how: hw
  can: cn
  can not: cant, cannot, couldnt, unable to
  do not: dont
  does not: doesnt
  did not: didnt
  is not: isnt, aint
  are not: arent
  was not: wasnt
  has not: hasnt
  have not: havent
  had not: hadnt
  will not: wont
  have: hav, hv
  have to: gotta, hafta
  want to: wanna
  going to: gonna
  because: cuz, coz, cos, bc
  before: b4
  until: till, til, untill
  people: ppl, peeps, folks
  someone: somebody, some1, sum1, smn
  anyone: anybody, any1
  everyone: everybody, every1
  nobody: no one, noone, no1
  points: pts, pt
  number: num, nums
  please: pls, plz
  versus: vs
  clockwise: clock wise
  counterclockwise: anticlockwise, anti/counter clockwise
  customizable: customisable
  hostbox: host box, hostboxs
  no-mercy: no mercy, nomercy
  no idea: zero/no clue, zero idea
  does: dose, duz
  2 player: 1v1, 1 v/vs/on 1, one on/v/vs one, 2p, 2player, heads up, head to head
  team: 2v2, 2 v/vs 2
  plus 2: 2 plus card, plustwo
  draw 2: d2, drawtwo
  draw 4: d4, wd4, drawfour
  hit with plus 4: plus 4d/4ed/foured, plus four d
  hit with plus 2: plus 2d/2ed/twoed, plus two d

# Step 2: card slang becomes the id of the card.
cards:
  draw-two: plus/draw/pick/take/pickup 2, pick up 2
  wild-draw-four: >-
    plus/draw/pick/take/pickup 4, pick up 4, wild/wildcard/black plus/draw/pick/take/pickup 4, wild pick up 4, wild 4,
    plus/draw 4 wild/wilds/wildcard, wild card plus/draw 4, black 4
  wild: >-
    wilds, wildcard, wildcards, joker, jokers, wild/black/rainbow/multicolor/multicolored/wish card,
    color changer/changers/switcher/picker/chooser/wheel, color change/changing/switch/choice card,
    change/choose/pick color card, 4 color card, blacks
  skip: >-
    skips, skip/block/stop/cancel/ban card, miss/lose a turn/go card, miss turn card, no entry card/sign/symbol,
    circle with a/the line/slash
  reverse: reverses, reversal, rev, reverse/arrow/arrows/turnaround card, change/switch direction card, you turn card
  draw-one: plus 1, draw 1 action, a draw 1
  draw-five: plus/draw/pickup 5, pick up 5
  skip-everyone: skip/skips everyone/all
  wild-draw-two: wild/black plus/draw 2, plus/draw 2 wild
  wild-draw-color: wild draw color, draw color, draw color wild
  draw-four: colored plus/draw 4
  discard-all: discard all, discardall
  wild-reverse-draw-four: wild reverse plus/draw 4, reverse plus/draw 4, plus/draw 4 reverse, wild reverse 4
  wild-draw-six: plus/draw/pickup 6, pick up 6, wild plus/draw 6
  wild-draw-ten: plus/draw/pickup 10, pick up 10, wild plus/draw 10
  wild-color-roulette: roulette, color/wild roulette, wild color roulette
  wild-swap-hands: wild swap, wild swap hand/hands, swap/trade/switch hand/hands card/wild, swap card
  wild-shuffle-hands: wild shuffle, wild shuffle hand/hands, shuffle hand/hands, shuffle card
  wild-customizable: customizable, customizable/custom/blank/white wild/wilds, wild customizable

# The little words that tell how the cards in a question relate.
grammar:
  # After one of these, "draw 2" is something to do and not a card.
  subjects: i, you, he, she, they, we, to, must, me, him, them, still, just, should, both, player, person
  drawing-verbs: draw, pick, take, pickup
  # "A on B" and "A beats B": the card named first is the one played.
  onto: >-
    on, onto, over, atop, after, against, versus, into, upon, beat, beats, counter, counters, cancel, cancels, block,
    blocks, answer, answers, stop, stops, follow, follows, trump, trumps, override, overrides, response, reply, respond,
    dodge, avoid, escape, deflect, negate, bounce, defend, to, facing, top, out
  # What may stand between one of those words and the card under it.
  determiners: a, an, the, my, your, his, her, their, that, this, someones, another, of, red, yellow, green, blue, wild
  # "A if he played B": again the card named first is the one played.
  conditions: if, when, after, because, since, once
  # "B answered with A" and "B, can I play A": the card named last is the one played.
  with: with, by, using, can, could, may, then, allowed
  holding: have, has, had, hold, holding, holds, my
  again: another, own, too, also, each, mine, second, other
  # An unfamiliar word after one of these is likely to be the name of another game.
  before-a-game: in, at, play, playing

# A question goes to the engine only if every word beside its cards is filler or is listed here for that purpose.
# So a word that changes a story ("last", "both", "turn", "challenge") must never be added.
stories:
  asker: i, we, you, im, ive
  others: he, she, they, someone, anyone, player, person, guy, opponent, kid
  playing: >-
    play, plays, played, playing, put, puts, putting, lay, lays, laid, layed, drop, drops, dropped, throw, throws,
    threw, place, places, placed, use, uses, used, slap, slapped, chuck, discard, discarded, go, goes, hit, hits, gave,
    give, gives, stack, stacks, stacked, stacking, add, pass
  holding: have, has, had, hold, holds, holding, got
  answering: >-
    answer, answers, answered, answering, respond, reply, counter, counters, countered, block, blocks, blocked, stop,
    stops, stopped, cancel, cancels, beat, beats, beaten, follow, follows, followed, dodge, deflect
  onto: on, onto, over, atop, after, against, upon, top, match, matches
  # What may stand between a subject and its verb.
  helping: >-
    can, could, may, do, does, did, will, would, am, is, are, was, not, just, still, now, then, and, but, so, if, when,
    to, allowed, able, want, wants, wanted, tried, try, also, have, has
  owners: my, your, own
  determiners: a, an, the, his, her, their, that, this, someones, another, of, normal, regular, plain
  table: top, pile, table, showing
  plain-play: >-
    me, him, them, down, with, by, card, legal, illegal, legally, valid, possible, permitted, fine, right, work, works,
    yes, no, says, said, in, uno, rules, since, because, ever, true, discard, theres, someones, at
  worth: worth, points, point, score, scores, value, count, counts, total, tally
  plain-score: >-
    what, how, much, many, do, does, did, will, would, i, we, you, he, she, they, my, his, her, their, me, have, has,
    had, got, hold, holding, left, with, stuck, hand, in, card, add, adds, up, to, together, altogether, all, these,
    those, uno, if, ended, still, plus

# Ways to name a rulebook, the first listed winning. Any book can also be named by its id, or as "<title> rules".
rulebooks:
  no-mercy: no-mercy, show em no-mercy, show em
  flip: >-
    uno flip, in/playing/for/under flip, flip uno/edition/version/deck/rules, dark/light side
  hostbox: hostbox
  mattel-2001: mattel/mattels 2001, 2001 mattel/rules/sheet/edition/version
  mattel-2008: mattel/mattels 2008, 2008 mattel/rules/sheet/edition/version
  mattel-2015: mattel/mattels 2015, 2015 mattel/rules/sheet/edition/version, 112 card deck/box/edition/version
  official: classic/regular/normal/original/standard uno
  nothing: uno flip over, uno flip the first/top card, uno flip a card/coin
# These name a book only among those with the same deck: No Mercy has official rules of its own.
rulebooks-of-a-deck:
  mattel-2008: mattel/mattels rules/sheet/says/instructions, according to mattel
  official: official rules/uno, officially

# A table's own rules, as `rule:value`. One is heard only where the rulebook and the request leave it off.
house-rules:
  stacking:same-type: >-
    we play/allow/use/do stacking, we play/playing with stacking, we are playing stacking, we are playing with stacking,
    with stacking on/allowed/enabled, if stacking is allowed/on
  jump-in:true: we play/allow/use jump in/ins, we play with jump in/ins, we allow jumping in
  seven-zero:true: we play/use 7 0/o, we play with 7 0/o

# Step 3: ideas that the classifier weighs, alone and in pairs. A phrase may belong to several, and matches in any
# inflection ("stack" covers "stacked" and "stacking"). Use the spellings of step 1 and the card ids of step 2.
concepts:
  penalty-card: draw-two, wild-draw-four, plus/draw/penalty/pickup card, pick up card
  action-card: >-
    draw-two, wild-draw-four, wild, skip, reverse, action, special, specials, power,
    picture/word/trick/face/symbol card, non number, not a number
  dodge-card: skip, reverse, wild
  flip-action: draw-one, draw-five, skip-everyone, wild-draw-two, wild-draw-color
  flip-edition: uno flip, flip edition/version/deck/game/rules, in flip, dark, light side, pink, teal, orange, purple
  flip-card: flip card, a flip, side, sided, flips
  mercy-card: draw-four, discard-all, wild-reverse-draw-four, wild-draw-six, wild-draw-ten
  mercy-edition: show em, no-mercy
  knock-out: >-
    mercy rule, knock, knockout, eliminate, elimination, 250, kicked out, too many card, hand/card limit, die, dead,
    bust out, max/maximum hand, 24, 26, 30, 25 card, at/to/over/than/reach/hit/have 25
  hands-card: wild-swap-hands, wild-shuffle-hands, redeal, redealt, redistribute, collect, gather, pool
  blank: >-
    wild-customizable, blank, write, written, custom, white/empty/spare card, pencil, marker, erase, erasable,
    nothing on/printed/written
  color-name: red, yellow, green, blue
  color: color, colored, red, yellow, green, blue
  number: number, numbered, digit, value, 3, 5, 6, 8, 9
  seven-zero: 7, 0, 7 o
  seven-and-zero: 7 0/o, 0 7, 7 and/or 0, 0 and/or 7
  play: play, put, lay, laid, drop, throw, threw, place, slap, use, discard, chuck, dump
  draw: draw, drew, drawn, pick up, picked up, pickup, pull, grab, take, took, eat, fish
  stacked-total: draw/drew/take/took/up/makes/is/it/to 6/8/12/16
  took-four: draw/drew/drawn/drawing/take/took/taken/up/my/the/his/her/their 4
  took-two: draw/drew/drawn/drawing/take/took/taken/up/my/the/his/her/their 2
  just-drawn: >-
    drew, drawn, just picked/pulled/took/got, i/you/he/she/they picked/pulled, after drawing/picking/taking,
    card i/you draw/pick/take, new card, picked 1/it up, picked up a/1, pulled a/1, took a/1, draw a card and, draw and,
    pick up and, after i/you draw/pick
  at-once: >-
    immediately, instantly, right/straight away, straightaway, same turn/go, on the spot,
    straight/right down/back/after, right then, wait, directly, right now, it now, that turn, next turn
  until: until, keep drawing/picking/taking/pulling/going, kept drawing/picking, forever, only/just 1, endless, limit
  stuck: >-
    can not play/go/match/move/put/lay/follow, nothing, no match/matching/playable/move/legal/valid/card, stuck, none,
    not have a/any/anything, unplayable, have/has/had/got no, have not, no good, useless, not have, can not,
    still can not, still no/nothing
  playable: >-
    playable, could play/go, i can play/go, it matches/fits/works, valid, usable, legal card/move, possible, able to,
    good card/1, it goes, that goes/fits/matches/works, it is good, can be played
  by-choice: >-
    on purpose, by choice, choose to/not, deliberately, intentionally, voluntarily, voluntary, strategy, strategic,
    strategically, tactical, save, hold back/onto, hold on, not want, rather, prefer, even though/if/when, anyway,
    instead, for later, refuse, decline, sit on
  pass: pass, skip my/your turn/go
  must: >-
    have/has/had to, must, forced, force, required, mandatory, obliged, obligated, compulsory, need, necessary,
    optional, obligatory, obligation, supposed to, got to
  stack: >-
    stack, stackable, pile on/up, add, chain, accumulate, cumulative, progressive, pass it/that on/along, pass along,
    build up, on top, double up, escalate, combine, piling, keep adding, went/go round, mount up, carry over
  dodge: >-
    block, dodge, bounce, deflect, reflect, redirect, cancel, counter, negate, avoid, escape, defend, defense, protect,
    send/sent, get out of, nullify, return, back at/to, save me/myself, shield, stop, instead of drawing/picking
  answer: answer, respond, response, reply, retaliate, hit with, hit me, on me, at me
  several: >-
    multiple, several, at once, together, same time, double, pair, triple, duplicate, both, all my/your, more than 1,
    run, sequence, consecutive, a straight, in 1 turn/go/move, single turn, per turn, set of, bunch, combo,
    2 identical/same/matching/card, 2 of the, at a time, in a row, all of
  same: same, identical, exact, exactly, twin, duplicate, copy, match
  different: different, another color, other color, differ
  out-of-turn: >-
    jump, jumpin, cut in, cutting in, butt in, out of turn/order, not my/your/his/her/their turn/go, interrupt, snap,
    slap in, barge, interject, speed, intercept
  swap: >-
    swap, trade, switch/exchange/change hand/card, exchange, rotate, rotation, pass hand, pass their/your/all hand/card
  start: >-
    start, starter, begin, began, beginning, opening, open, initial, initially, first, kick off, outset, setup, set up
  first-card: >-
    first/starting/opening/initial/starter card/discard/flip, flip/turn over/up, turned, flipped, face up, revealed,
    start/begin/open with/on, upcard
  who-first: >-
    go/goes/play/plays/went first, who start/begin/lead/deal, first/starting player/turn/go, youngest, oldest, lead
  deal: >-
    deal, dealt, hand/give out, distribute, starting/opening/initial hand, hand size, per player/person, each get,
    apiece
  dealer: dealer
  direction: >-
    direction, clockwise, counterclockwise, left or right, which way, other/opposite way, order, backwards,
    way round/around, lap
  last-card: last/final/winning card, last/final play/move, only card left, remaining card
  go-out: >-
    go/went/going/goes/gone/get out, finish, end/win/won on/with, ended, close out, out on/with, empty hand,
    no card left, rid of all
  one-left: >-
    1 card left/remaining, 1 left, down to 1, second/next to last, second last, penultimate,
    have/has/had/with/at 1 card, single card
  say: say, said, call, shout, yell, announce, declare, scream, cry, whisper, speak, tell, warn
  say-uno: say/said/call/shout/yell/announce/declare/scream/whisper uno, uno call, say/said it
  uno-out: >-
    uno out, uno again/twice, say/shout/call/announce anything/something/out, uno game, second time, without a word,
    say/said nothing
  forget: >-
    forget, forgot, forgotten, fail, miss, neglect, not say/call/shout/yell/announce, never said/called,
    without saying/calling, silent, quiet
  catch: >-
    catch, caught, call out, call me/him/her/them/you/someone out, notice, spot, realize, realise, bust, accuse,
    point out
  timing: >-
    how long/fast/quick/quickly/soon/late, too late, late, window, deadline, time limit, in time, seconds, before,
    already, still catch/call, until when, later, remember, expire, safe, beat
  mistake: >-
    false, falsely, wrongly, wrong, mistake, mistakenly, accident, accidentally, incorrectly, too early/soon, premature,
    prematurely, fake, oops, error, bogus, miscount, trick, pretend, for a laugh
  penalty: penalty, penalize, penalise, punish, punishment, consequence, cost, fine for, forfeit
  challenge: >-
    challenge, challenger, bluff, contest, dispute, prove, proof, guilty, innocent, suspect, doubt, lying, lie, lied,
    call bs, show me/my/his/her/their/your hand/card, see his/her/their/my hand/card, check his/her/their/my hand/card
  holding: >-
    in my/your/his/her/their hand, holding, hold, still have/has/had, if i/you have, while i/you have,
    other card/option/play/choice/move, nothing else, last resort, only if/when
  any-time: >-
    any time, anytime, whenever, restriction, restrict, condition, any point, freely, illegal, illegally, legally
  name-color: >-
    choose/chose/pick/name/call/declare/select/change/decide/say/set/keep color,
    choose/chose/pick/name/call/declare/select/change/decide/say/set/keep the/a/any color, new color, color change,
    chosen/called/named color
  lose-turn: >-
    lose/lost/miss/forfeit a/my/your/their/his/her/the turn/go, skipped, turn over/end, still play/go, get to play/go,
    get a/my/their turn/go, sit out
  effect: mean, meaning, effect, work, explain, purpose, function, happen
  allowed: allowed, legal, ok, okay, permitted, can i/you/we, may i, possible, valid, fair
  official: official, officially, real rule, true, actual rule, legit, mattel
  what-it-does: what does/do, what is a/the, how does/do, what happens
  two-players: >-
    2 player/people/person/handed, 2 of us/you, only/just 2, just us, us 2, 1 opponent, duel, 1 other person/player,
    just me and, only me and, me and my, both of us, as a couple, 2 playing, as 2, we are 2, me versus,
    and i are playing, only us, with 2 player, game for 2, uno for 2
  many-players: 3/4/5/6/7/8/9/10 player/people/person/kids/friends, 3/4/5/6/7/8/9/10 of us
  go-again: go/play/goes again, another/extra turn/go, back to me/you, my turn/go again, twice in a row, keep playing
  people: people, player, person, friends, kids, guests, of us, group, adults, participants
  limit: max, maximum, min, minimum, most, least, fewest, limit, too many, enough, up to, cap, largest, smallest
  alone: alone, solo, by myself/yourself, single player, solitaire
  how-many: how many/much, number of, amount, quantity, count, total
  deck: deck, pack, box, set
  contents: >-
    in a/the/1 deck/pack/box/set, in a/the standard/full/complete/normal/classic, are there, 108, 112, contain,
    contents, missing, complete, composition, breakdown, copies, of each, come in/with, include, distribution,
    altogether, in total, total, how many red/yellow/green/blue/wild/skip/reverse/draw-two/wild-draw-four/0/action
  pile: pile, stock, deck, draw stack, stockpile
  run-out: >-
    run/ran out, empty, exhausted, depleted, used up, no more card, gone, reshuffle, nothing left, left to draw, dry,
    out of card, no card left, remake, rebuild, refill, replenish, not enough, deck/pile is/has finished/over/ended,
    deck/pile finished/ends, left in the deck/pile, left to pick/take
  shuffle: shuffle, reshuffle, mix, redeal, recycle
  points: points, score, tally, worth, value, count, add up
  worth: worth, value, face value, 20, 50, 40, count as/for, how many points
  round: round, each/a hand, leftover, left over, remaining, losers, winner
  target: >-
    500, 200, 300, 1000, target, reach, to win, play to, overall, whole/entire game/match, how many rounds, best of,
    first to, tie, tied, tiebreak, tiebreaker, lowest, highest, goal score, champion
  win: win, won, winner, victory
  next-player: next player/person/guy/1, opponent, victim, following player, neighbor, neighbour, other player/person
  team: team, teammate, partner, partnership, in pairs, couples, ally, doubles uno
  conduct: >-
    cheat, cheater, hide, hid, hidden, hiding, peek, look at, advice, advise, hint, coach, suggest, take back,
    take it/that back, took it back, takeback, takebacks, undo, retract, misplay, wrong card, under the table,
    etiquette, table talk, change my/your mind, sneak, snuck, misdeal, stall, slow, conceal, illegal card/move, invalid,
    wrong color, out of sight, signal, help, pick it back, saw, unfair, rude
  leave: >-
    leave, quit, quitter, drop out, walk away/off, storm, rage, go/went home, bed, abandon, bail, disconnect,
    give/gave up, forfeit, resign, withdraw, left the/early/mid/halfway, has/had to go, surrender, afk, wander,
    fell asleep, step out/away, left his/her/their, left the table/game, stop playing, pull out
  join: >-
    join, arrive, latecomer, newcomer, new player, show/showed up, deal in, deal him/her/them/someone in, late,
    add a/another player
  midway: mid, midgame, middle of, halfway, midway, partway, in progress, during, already started
  house: >-
    house, variant, variation, homemade, made/make up, own/custom/family/fun/extra/alternative/optional rule,
    unofficial, spice, spicy, twist, invent, homebrew, more fun/interesting/exciting
  hostbox: hostbox, this site/website/app, your site/website/app/version
  basics: >-
    no idea,
    how to play, how do you/i/we play, basics, basic, overview, summary, summarize, beginner, newbie, never played,
    new to, first time, teach, learn, objective, object, aim, goal, point of, instructions, rundown, gist, tldr,
    nutshell, intro, tutorial, guide, refresher, talk/walk/run me/us through, short version, leaflet, manual,
    from scratch, crash course, main rules, the rules of
  # Hints of another subject. Unlike `off-topic`, these can be outweighed.
  elsewhere: >-
    buy, bought, sell, sale, shop, store, order online, cheap, dollars, money, gift, ship, app, online, server, account,
    xbox, playstation, ps4, ps5, nintendo, steam, iphone, android, mobile, phone, install, update, crash, invented,
    inventor, history, origin, year, company, owns, spanish, italian, language, movie, song, meme, tattoo, costume,
    cake, birthday, print, printable, font, logo, image, plastic, waterproof, dimensions, inches, cm, age, tournament,
    championship, record, code, program, python, java, board, dice, die, ace, aces, king, queen, jack, hearts, spades,
    clubs, diamonds, tiles, chips, pawn, property, pin, led, motor, usb, car, engine, restaurant, pizza, menu,
    university, credit, debit, bank, odds, probability, best strategy, tips, football, soccer, basketball, tennis, golf,
    baseball, cricket, shirt, tshirt, hoodie, mug, poster, sticker, keychain, merch, sleeves, holder, wallpaper, gif,
    emoji, video, youtube, tiktok, review, download, login, coins, league, playoff, schedule, standings, tickets,
    season, cup, casino, bet, gamble, lottery, flush, full house, wifi, bluetooth, wire, software, email, flight, hotel,
    near me, rugby, hockey, volleyball, euros, pounds, released, founded, amazon, walmart, ebay, etsy, argos, costco,
    price, purchase, delivery, weather, forecast, remote

# A question with one of these is declined, whatever else it says.
off-topic:
  other-games-and-sports: >-
    monopoly, poker, blackjack, chess, checkers, draughts, scrabble, rummy, rummikub, canasta, cribbage, pinochle,
    yahtzee, catan, cluedo, jenga, dominoes, backgammon, mahjong, ludo, sudoku, baccarat, texas hold, holdem, go fish,
    old maid, crazy 8, phase 10, skip bo, skipbo, exploding kittens, against humanity, magic the gathering, mtg,
    pokemon, yugioh, yu gi oh, hearthstone, fortnite, minecraft, roblox, ticket to ride, connect 4, battleship, mau mau,
    wordle, tarot, dnd, klondike, freecell,
    in hearts/spades/bridge/war/risk/sorry/clue/solitaire/president/dos/gin/whist/darts/bowling/pool/snooker,
    play hearts/spades/bridge/dos/whist, uno/nintendo dos, munchkin, codenames, carcassonne, pictionary, boggle,
    snakes and ladders, nfl, nba, mlb, nhl, fifa, uefa, wimbledon, champions/premier league, super bowl, world cup,
    royal flush, a flush, wsop, sequence board, taki, stratego, parcheesi, mancala, pachisi, euchre, egyptian ratscrew,
    rules of/for hearts/spades/bridge/war/risk/clue/solitaire/dos, hearts/spades with/rules/scoring, ping pong,
    badminton, among us, tic tac toe, othello, reversi, durak, gin, whist, snooker, darts, charades, trivial pursuit,
    mario kart, zelda, overwatch, valorant, warhammer, dungeons, wingspan, azul, sushi go, taco cat, dobble, bingo,
    slapjack
  other-editions: uno attack/extreme/spin/stacko/flex/dare/blast/roboto, all wild edition, launcher
  electronics: >-
    arduino, atmega, atmega328p, microcontroller, gpio, pwm, i2c, servo, breadboard, bootloader, raspberry, esp32,
    voltage, volts, r3, sensor, firmware, resistor, baud, avrdude, uno platform, libreoffice
  shopping: cheapest, discount, coupon, refund, shipping, in stock, for sale, where to buy, can i/you buy, warranty
  other: fiat, pizzeria, recipe, bitcoin, password, lyrics, omaha, united nations, stock market, mortgage, horoscope

# Words that carry no subject of their own.
filler: >-
  a, an, the, is, are, was, were, be, been, am, it, its, that, this, of, and, or, so, um, uh, ok, okay, hey, hi, hello,
  please, thanks, lol, lmao, like, really, literally, basically, question, quick, guys, bro, dude, im, ive, there, then,
  but, for, as, about, our, brother, sister, mom, mum, mother, dad, father, aunt, uncle, cousin, grandma, grandpa, nan,
  nana, granny, gran, wife, husband, girlfriend, boyfriend, gf, bf, son, daughter, niece, nephew, roommate, flatmate,
  coworker, buddy, mate, friend, insists, reckons, claims, swears, thinks, argument, arguing, argue, settle, debate,
  yesterday, tonight, christmas, thanksgiving, actually, honestly, seriously, wondering, sorry, omg, wtf, tho

# Real words that no phrasing happens to use. Listing them keeps them from being "corrected" into a near neighbor.
other-words: >-
  able above across acts ahead aunt away baby bad bag bake ball band bar base bat bath bear bed beer bell belt bend best
  bike bill bird bit bite black blame blind blood blow boat body bold bone book born boss bowl boy brain bread break
  bring broke brown burn bus busy calm camp care carry cars cart case cash cat cats chair chance charge chart chat check
  child city claim class clean clear clock close coat coin cold cook cool cord corn cover crazy cream cross cup cure cut
  cute dance date dead dear deep desk diet dinner dirty dish dog dogs door drain drama drawer dream dress drink drive
  duck ear earn earth east easy edge else ever eye face fact fair fall fan farm fast fat fear feed feel feet fell felt
  field fight file fill film find fine fire firm fist five flag flat flight floor flow fly fold food fool foot form fort
  free fresh front fruit fuel full gain gate gave gear girl glad glass gold good grade grand grass great grey grow gun
  hair half hall hang hard hat hate head hear heard heat heavy held hell help here high hill hire hole home hope horse
  host hot hour huge hurt ice idea iron item jail job joint keen kept key kill kind knew lack lady lake land lane large
  laugh law lazy lean leg lend less life lift line link list live load loan lock long loop lord loud love luck lunch mad
  mail main male man map mark mate math meal meat meet mess mild mile milk mind mode month mood moon mouse much music
  near neat neck news nice night noise north note oven pace page paid pain paint paper park part party past path pay
  peace peak pet pink pipe plan plane plant plate plot plug poor port post pray press pretty prize push race rain raise
  rank rare rate read ready rent reserve rest revenge review rice rich rid ride ring rise river road rock role roll roof
  room row rude ruin ruler sad salt sand sat scare scene scope sea seat seed seem self shall shape share sheet shift
  shirt shoe shoot shore short shot shut sick sign sing sink sir site size skill skin sky sleep slip small smart smell
  snack snow soft sold sole solve son soon sort sound soup south space spell spend spent spin split sport staff stage
  stand star stare state stay steal step stick stone stood story strap study stuff style sun sure swan swear sweet swim
  tail tale talk tall tank tape task taste tax tea teen term test text than thank thing think thought tire tired title
  toe told tone tool tooth touch tough tour town toy track train travel treat tree trial trip truck true trust truth try
  tune type ugly uncle unit upset user view visit voice vote wake walk wall war warm wash waste watch water wave weak
  wear week weird well west wet whale wheel white wide wife will wind wine wing wire wise wish woman wood wore world
  worry worse worst wrap yard
