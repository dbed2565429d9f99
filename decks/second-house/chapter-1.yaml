# yaml-language-server: $schema=../../schemas/chapter.schema.json
# A language model wrote this chapter.
format: 1
chapter: Beginners, Please
goal: Find out what happened backstage between twenty past seven and twenty to eight.

cards:
  - id: stage-door
    title: The Stage Door
    art: art/pier.svg
    text: |
      Here is what I know. At a quarter past seven there was two hundred and eighty pounds
      in the office safe. At twenty past, Odile vanished. At twenty to eight the safe was
      bare.

      Two people in this building write things down. I am one, and Miss Anand, the stage
      manager, is the other. We have each torn you out a page.
    steps: [{draw: door-book}, {draw: prompt-book}]
    choices:
      - {text: Say that Odile never would, to: never-would}

  - id: never-would
    title: She Never Would
    text: |
      No more she would. She sat up nine nights with my wife. But the management has put two
      and two together, and sent for Sergeant Mudge, and he means to swear out a warrant when
      the curtain falls on the second house. There goes the overture now.

      The artistes can’t ask questions; they only listen for their own names. Nobody looks
      at you at all. So off you go, and keep an ear on the stage. When they run out of
      turns, you run out of time.
    steps:
      - set: {time: 5}
      - {if: party == 1, then: [{add: {time: 1}}]}
    choices:
      - {text: Ask who else it could be, to: the-six}

  - id: the-six
    title: Six of Us
    text: |
      It took somebody who knew the safe, and knew how the trick is done. That makes six,
      and I am fond of them all.

      **Mr. Gathercole**, the manager, has lost money since Whitsun. **Professor Nye**, the
      ventriloquist, has stopped eating, and so has Sidney. **Thora** could carry off the safe
      itself, to look at her. **Tilly Marsh** sells programmes, and would do anything to get on.

      That leaves **Alf and Desmond Pell**, who back horses when they aren’t being one. But
      they were on, in front of six hundred people.
    choices:
      - {text: Go and find the Sergeant, to: mudge}

  - id: mudge
    title: The Sergeant
    art: art/turnstile.svg
    text: |
      The rain came through at teatime, and all five acts changed dressing rooms. Mudge has
      searched them, locked them, and only now thought to wonder which is whose. Tell him,
      and you may see his list.

      You have each been down that corridor once since, with your arms full.
    steps:
      - prose: Draw these, and pass them on unread. **Clue {clue dot-doors}** is for Dot, **{clue moss-doors}** for Moss, and **{clue kip-doors}** for Kip.
        steps: [{draw: dot-doors}, {draw: moss-doors}, {draw: kip-doors}]
    choices:
      - {text: Think back, to: five-doors}

  - id: five-doors
    title: Five Doors
    art: art/doors.svg
    text: |
      They are all in a row, numbered 1 to 5, and there is one act to each.

      “Just the initials,” says Mudge, who is near the end of his pencil. “As on the
      Playbill, **B**, **C**, **O**, **S** and **T**. Start from Number 1.”
    choices:
      - {text: Give him the five letters, to: corridor, hidden: true, answer: [STCOB]}
      - {text: "Give up, and ask round", to: corridor, steps: [{add: {time: -2}}]}
    wrong: [{add: {time: -1}}]
    hints:
      - Draw five doors. Start with Sidney and Odile, who can be placed in only four ways.
      - Odile isn’t at an end, and Sidney isn’t in Number 5. That leaves only one pair of rooms side by side.
      - Sidney is in 1 and Odile in 4. Thora and Cleo have 2 and 3, with Thora further from Odile.

  - id: corridor
    title: The Sergeant’s List
    text: |
      He writes it down, and looks at it as though he had thought of it. Then he gives you
      the carbon, and the key of Odile’s room.

      “Not that it signifies,” he says. “I have had thirty years of this, and when a lady
      and a sum of money go missing at the same time, they are generally found at the same
      hotel. You may poke about if it amuses you. I shall be watching the turnstile.”

      It is the only way ashore. I will say for him that once he is in it, it is well
      watched.
    steps:
      - prose: Discard **Clues {clue dot-doors}, {clue moss-doors} and {clue kip-doors}**. Draw **Clue {clue rooms}**.
        steps: [{discard: dot-doors}, {discard: moss-doors}, {discard: kip-doors}, {draw: rooms}]
    choices:
      - {text: Ask me where to begin, to: lie-of-the-land}

  - id: lie-of-the-land
    title: The Lie of the Land
    no_offers: true
    text: |
      I could draw you this building in my sleep, and my wife says that I do. There are five
      places worth your boot leather, and you may not get round them all.

      Take them in any order. Miss Anand can sometimes find you a few minutes, and so can
      Cleo, but only if you go to them while there are minutes left to find.

      And keep every scrap. I have known a breach of promise turn on a tram ticket.
    steps:
      - prose: Draw **Clues {clue star-room}, {clue office}, {clue corner}, {clue dock} and {clue cellar}**, and lay them where you can all see.
        steps: [{draw: star-room}, {draw: office}, {draw: corner}, {draw: dock}, {draw: cellar}]
    choices:
      - {text: Put your heads together, to: hatch}

  - id: hatch
    title: My Hatch
    art: art/hatch.svg
    text: |
      Go to a Place, if you have the Time, and come back here after. I have three questions,
      and one pair of Evidence will answer each.

      **Did Odile really walk out on us?**

      **Which way did the money go?**

      **What is Thora hiding?**
    choices:
      - {text: "When you have done, wait for the interval", to: half-time}

  - id: star-room
    title: Odile’s Room
    no_offers: true
    text: |
      Her tea has a skin on it. Her library book is face down, four pages from the end, and
      it is the kind with a body in it.

      The Sergeant has been through here like a cow through a hedge, and what he did not
      drop he trod on. Anything that matters is underneath.
    steps:
      - deal: stage
      - who: Who searches?
        then: [{roll: 1d6 + eyes, at_least: 6, win: [{goto: under-the-couch}]}]
    choices:
      - {text: Tidy the whole room, to: under-the-couch, if: time > 0, steps: [{add: {time: -1}}]}
      - {text: Leave it, to: hatch}

  - id: under-the-couch
    title: Under the Couch
    no_offers: true
    art: art/mirror.svg
    text: |
      A stick of greasepaint, a dove, and a pair of brown shoes. You put the dove back.

      Up the corridor, somebody is talking. The chorus will swear that Professor Nye was in
      his room from seven until eight, for they heard him rehearsing. He is rehearsing now.
      He has just said “Who was that lady” eleven times, and the door is locked on the
      outside.
    steps: [{draw: shoes}]
    choices:
      - {text: Try Odile’s key in it, to: gramophone}
      - {text: Come away, to: hatch}

  - id: gramophone
    title: Nobody Home
    no_offers: true
    text: |
      It is a gramophone, with a scratch, and the motor off a sewing machine. The label on
      the record says *Self, Rehearsing*. The Sergeant has moved it, to look underneath. The
      window is open on the fire escape.

      There is no Sidney, either, and a dummy that size would hold a good deal.

      In the grate are nine beginnings of a letter. The longest says: “I have done something
      desperate, and spent more than I have. After tonight I shall either be a happy man or
      leave the country. Sidney agrees.”
    choices:
      - {text: Lift the needle and go, to: hatch}

  - id: office
    title: The Office
    no_offers: true
    art: art/office.svg
    text: |
      Mr. Gathercole is sitting with his back against the safe. Its key was lost in 1919, and
      it opens to a kick.

      “I never left the building,” he says, before you ask. His hat is wet. He feels for his
      watch, and then pretends that he was scratching. “Twelve years I have billed that woman
      above the horse. And she leaves me *this*.”
    steps: [{deal: stage}, {draw: note}]
    choices:
      - {text: Coax him away from the safe, to: coaxing}
      - {text: Ask him why his hat is wet, to: wet-hat}

  - id: coaxing
    title: A Word in His Ear
    no_offers: true
    text: |
      He has been thirty years in the business, and has been called everything. But he has
      never yet been told that he looks tired, and ought to think of himself for once.
    steps:
      - who: Who lays it on?
        then: [{roll: 1d6 + patter, at_least: 6, win: [{goto: the-safe}]}]
    choices:
      - {text: Hear the story of his life, to: the-safe, if: time > 0, steps: [{add: {time: -1}}]}
      - {text: Move him by asking about the hat, to: wet-hat}
      - {text: Leave him be, to: hatch}

  - id: wet-hat
    title: The Hat
    no_offers: true
    text: |
      He comes up off the floor like a pheasant. His hat is his own affair. It has not been
      outside, and nor has he, and if my book says otherwise then I am past it.
      And if it *had* been outside, a man may take a turn along his own pier, on the last
      night of a ruinous season, with something in his waistcoat pocket, without being
      cross-examined by the *staff*.

      Nobody had mentioned his waistcoat pocket.

      He will be after you all night now. But he has moved.
    steps: [{shuffle_in: warpath}]
    choices:
      - {text: Look behind him, to: the-safe}

  - id: the-safe
    title: The Safe
    no_offers: true
    text: |
      It was all in sixpences and shillings, as it came over the counter. The thief has
      taken the lot and left the bags. He has folded them, too, which I call either cheek
      or a good upbringing.

      There is a smell in here that makes your eyes water: Ibbotson’s Embrocation, for Man
      or Beast. Half the profession runs on it.

      And there is a mark on the door where it was kicked. It is not a scuff. It is a little
      grey wool.
    steps:
      - draw: bags
      - if: with kip
        secret: true
        then: [{say: "For Kip alone, to tell or not. You called the five minutes at Number 5 tonight, at ten past seven. Somebody in there giggled. You have never known either of them do that."}]
    choices:
      - {text: Shut the door quietly, to: hatch}

  - id: corner
    title: The Prompt Corner
    no_offers: true
    art: art/footlights.svg
    text: |
      Miss Anand has the book, and what is not in the book did not occur. She has never been
      known to be wrong, and she talks to you without taking her eyes off the stage.

      “If you want more time,” she says, “do something about Row F. He is killing them
      faster than I can send them on. Stand by, limes. Not you. *Go*, limes.”
    steps: [{deal: stage}]
    choices:
      - {text: Do something about Row F, to: row-f}
      - {text: Ask how the cabinet works, to: the-trick}

  - id: row-f
    title: Row F
    no_offers: true
    art: art/heckler.svg
    text: |
      You tell him that a gentleman from the London halls has heard his remarks, and is
      waiting at the far end of the promenade with a contract.

      “About time,” he says. “I sat through the first house too, and there was only one
      thing in it. That horse. I’ve seen it forty times, and I never knew it had it in it.”

      He leaves you the whelks.
    steps: [{set_aside: heckler}]
    choices:
      - {text: Slip back through the pass door, to: the-trick}

  - id: the-trick
    title: How It Is Done
    no_offers: true
    text: |
      “She drops through the floor into her own trunk,” says Miss Anand. “It’s padded. Then
      she hops out, runs round, and appears in the gallery. Tonight we stood looking at the
      gallery for five minutes, and then I sent on the horse.”

      And if somebody were waiting below, to shut the lid?

      “It locks itself,” she says slowly, and misses a cue for the first time in her life.
      Then she pulls a paper off her spike. “Everything that leaves this pier tomorrow is
      on that. The carter weighed it all at five.”
    steps: [{draw: waybill}]
    choices:
      - {text: Let her get on, to: hatch}

  - id: dock
    title: The Scene Dock
    no_offers: true
    art: art/dock.svg
    text: |
      Everything here goes on tomorrow’s cart. Thora is sitting in the middle of it, in her
      leopard, in tears. She has told Miss Anand that she can’t go on, and won’t say why.

      “Remember me as I was,” she says, and signs you a postcard. Then she holds out her jar
      of embrocation. “Open, please. I never can.”
    steps:
      - deal: stage
      - draw: postcard
      - if: with dot
        secret: true
        then: [{say: "For Dot alone, to tell or not. You make those shoulders yourself, out of kapok. She has a new pair every June."}]
    choices:
      - {text: Look over the luggage, to: scales}

  - id: scales
    title: The Carter’s Scales
    no_offers: true
    text: |
      It is all under lock and key, and no artiste will open so much as a hatbox without a
      warrant. But the carter has left his scales behind.

      So you walk each piece on to the plate, corner by corner, and chalk up the score.
      Thora watches through her fingers. When you come to the dumb-bell she says that she
      must see about a train, and goes.

      Last is Cleo’s travelling tank, which has a padlocked grating on top. It slops on your
      feet. Something at the bottom catches the light.
    steps: [{draw: weights}]
    choices:
      - {text: See what is glinting, to: tank}
      - {text: Leave it for now, to: hatch}

  - id: tank
    title: The Tank
    no_offers: true
    art: art/cleo.svg
    text: |
      There is silver down there, heaps of it, a few inches past the ends of your fingers.
      You are still trying when something wet leans on your legs.

      Cleo has let herself out. She collects things, Mrs. Bright says, and takes them home
      with her. To get your cap back you find her a herring. It is, I am sorry to say, a red
      one. She will give the performance of her life.
    steps: [{shuffle_in: encore}]
    choices:
      - {text: Wring out your sleeve, to: hatch}

  - id: cellar
    title: Under the Stage
    no_offers: true
    text: |
      Feet thump overhead, and the sea shows between the boards. Under the trap is a clean
      oblong in the dust, where a trunk has stood since May.

      Somebody has pulled the Palace of Neptune down across the passage, all fourteen feet
      of it, and not by accident.
    steps:
      - deal: stage
      - who: Who lifts it?
        then: [{roll: 1d6 + arms, at_least: 6, win: [{goto: passage}]}]
    choices:
      - {text: Take it apart, to: passage, if: time > 0, steps: [{add: {time: -1}}]}
      - {text: Leave it, to: hatch}

  - id: passage
    title: The Passage
    no_offers: true
    art: art/cellar.svg
    text: |
      Behind it is the porter’s trolley, and nobody has swept here since the old Queen died,
      so the floor is as good as a diary.

      There is just one set of footprints. They are size eleven, and they are in socks. Either
      somebody wished to be quiet, or his boots were otherwise engaged.
    steps:
      - draw: tracks
      - if: with moss
        secret: true
        then: [{say: "For Moss alone, to tell or not. That trolley is lashed the way you taught the ones who help you load the cart on Sundays. That is the Professor and both the Pells."}]
    choices:
      - {text: Go up again, to: hatch}

  - id: half-time
    title: The Safety Curtain
    text: |
      Down it comes, with the advertisements. The company is going out on the pier to be
      seen bearing up, and you had better go too. Cleo has been put to bed. Row F, I am
      afraid, is only getting his breath.

      If any of my three questions is still open, this is your last chance at it.
    steps:
      - prose: Discard what is left of **Clues {clue star-room}, {clue office}, {clue corner}, {clue dock} and {clue cellar}**.
        steps: [{discard: star-room}, {discard: office}, {discard: corner}, {discard: dock}, {discard: cellar}]
      - prose: Gather all the **Stage** cards, **Clue {clue heckler}** among them. Set **Clues {clue encore} and {clue warpath}** aside, and shuffle the rest.
        steps: [{set_aside: encore}, {set_aside: warpath}, {shuffle_in: heckler}, {reshuffle: stage}]
    goal: true

clues:
  - id: star-room
    kind: item
    shown_as: place
    name: Odile’s Room
    art: art/mirror.svg
    text: She brings her own star for the door.
    offers:
      - {text: Go there, to: star-room, if: time > 0, steps: [{discard: star-room}]}
  - id: office
    kind: item
    shown_as: place
    name: The Office
    art: art/office.svg
    text: Knock, and then go in anyway.
    offers:
      - {text: Go there, to: office, if: time > 0, steps: [{discard: office}]}
  - id: corner
    kind: item
    shown_as: place
    name: The Prompt Corner
    art: art/footlights.svg
    text: Where it is all written down.
    offers:
      - {text: Go there, to: corner, if: time > 0, steps: [{discard: corner}]}
  - id: dock
    kind: item
    shown_as: place
    name: The Scene Dock
    art: art/dock.svg
    text: Somebody large is crying in there.
    offers:
      - {text: Go there, to: dock, if: time > 0, steps: [{discard: dock}]}
  - id: cellar
    kind: item
    shown_as: place
    name: Under the Stage
    art: art/cellar.svg
    text: Mind your head. Then mind it again.
    offers:
      - {text: Go there, to: cellar, if: time > 0, steps: [{discard: cellar}]}

  - id: dot-doors
    kind: item
    shown_as: memory
    name: What Dot Heard
    ignore: [unused-item]
    art: art/dot.svg
    text: |
      Odile had a neighbour on each side, and complained of both.

      She did say that at least neither of them was Thora.
  - id: moss-doors
    kind: item
    shown_as: memory
    name: What Moss Carried
    ignore: [unused-item]
    art: art/moss.svg
    text: |
      Sidney’s things went to a lower number than Thora’s.

      Thora was banging on her wall, because Cleo was barking just the other side of it.
  - id: kip-doors
    kind: item
    shown_as: memory
    name: Where Kip Knocked
    ignore: [unused-item]
    art: art/kip.svg
    text: |
      There were exactly two doors between Odile’s and Sidney’s.

      Whoever was in the middle room, it wasn’t Bashful.

  - id: door-book
    kind: item
    name: The Door Book
    ignore: [unused-item]            # like all that say so, it is for the players to read
    text: |
      *By the Pavilion clock.*

      **4.45** Rain, and set in.

      **6.55** Mrs. Bright out, in waders.

      **7.08** Miss Marsh in, with tray.

      **7.15** Mr. Gathercole out.

      **7.40** Mr. Gathercole in.

      **7.48** Miss Marsh out, pink.
  - id: prompt-book
    kind: item
    name: The Prompt Book
    ignore: [unused-item]
    text: |
      *By the Pavilion clock.*

      **7.05** Thora off. Stays by me, on the curtain rope, to the end.

      **7.20** Odile vanishes. Band vamps.

      **7.25** Horse on. Twice round. Stage bare (*where* are props?), so fills in. Encore!

      **7.40** Horse off. Curtain.
  - id: rooms
    kind: item
    name: The Five Rooms
    ignore: [unused-item]
    text: |
      **1 SIDNEY.** A bill for £30, marked “Monday, or else”.

      **2 THORA.** Embrocation. A railway guide.

      **3 CLEO.** Seven one-gallon cans, just emptied. A spangled bucket.

      **4 ODILE.** No money.

      **5 BASHFUL.** Embrocation. A pad of betting slips. One hairpin.
  - id: note
    kind: item
    name: The Farewell Note
    text: |
      In pencil capitals:

      “HAVE TOOK THE MONEY AND WALKED TO THE STATION. DO NOT LOOK FOR ME. SORRY. ODILE (MADAME).”

      It is on the back of a betting slip, with today’s date and no name: *£50 to win, Stand Easy.*
  - id: shoes
    kind: item
    name: Brown Shoes
    art: art/shoes.svg
    text: Size four, twice soled, and perfectly dry. They are the only pair that Odile owns. On stage she goes barefoot.
  - id: bags
    kind: item
    name: Empty Bags
    art: art/bags.svg
    text: Fourteen of them, in stout canvas. The bank’s docket gives the silver as 70 lb, and they sent two men with it. Nobody put that in a pocket.
  - id: tracks
    kind: item
    name: Trolley Tracks
    text: |
      Two journeys have been made.

      The first runs from the office stairs to the scene dock. It is cut deep going, and hardly marks the dust coming back.

      The second crosses over it, from under the trap to the luggage hoist. The hoist has been sent down, and has stuck there.
  - id: waybill
    kind: item
    name: The Waybill
    text: |
      *A penny for every 5 lb. Water is 10 lb the gallon, so kindly drain it.*

      Hamper, with doll: **8d**

      Tank, dry: **20d**

      Basket, with horse: **10d**

      Wardrobe skip: **12d**

      One item, private: **4d**
  - id: postcard
    kind: item
    name: A Postcard
    art: art/thora.svg
    text: “THORA, the Nordic Marvel, with her dumb-bell of 200 lb solid iron. It travels with her everywhere. It is all the luggage she has!”
  - id: weights
    kind: item
    name: Chalked Weights
    ignore: [unused-item]
    text: |
      *In the scene dock, at half past eight.*

      Sidney’s hamper: **25 lb**

      Cleo’s tank: **170 lb**

      Bashful’s basket: **15 lb**

      Wardrobe skip: **60 lb**

      Thora’s dumb-bell: **90 lb**

  - id: never-left
    kind: premonition
    shown_as: deduction
    name: She Never Left
    text: Two miles to the station, barefoot, in the rain? Somebody else wrote that note, on whatever was in their pocket. She is still on this pier, and not by choice.
    steps: [{add: {case: 1}}]
  - id: five-stone
    kind: premonition
    shown_as: deduction
    name: Five Stone of Silver
    text: It went to the scene dock, loose, and it stayed. Something there is 70 lb heavier than it has any reason to be. What went down in the hoist was something else.
    steps: [{add: {case: 1}}]
  - id: fourpence
    kind: premonition
    shown_as: deduction
    name: Fourpence
    text: A woman may lie to the public, but not to a carter. Thora is a fraud, and could no more shift a loaded trunk than fly. That is all that she is hiding.
    steps: [{add: {case: 1}}]

combinations:
  - {of: [note, shoes], makes: never-left, keep: [note]}
  - {of: [bags, tracks], makes: five-stone}
  - {of: [waybill, postcard], makes: fourpence, keep: [waybill]}
