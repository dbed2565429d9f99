# yaml-language-server: $schema=../../schemas/chapter.schema.json
# A language model wrote this chapter.
format: 1
chapter: Ices and Alibis
goal: Fix the very minute of the crime. Then learn where everybody was.

cards:
  - id: on-the-pier
    title: A Breath of Air
    art: art/pier.svg
    text: |
      The rain has stopped, and the tide is making. Everybody is at the rail with an ice,
      not looking at each other.

      And here comes Mudge up the pier, with Mr. Gathercole by the sleeve. He has had a
      second idea. It has gone to his head, as it would with anyone who wasn’t used to it.
    steps: [{set: {time: 5}}]
    choices:
      - {text: Hear his idea, to: the-dip}

  - id: the-dip
    title: When the Lamps Dipped
    text: |
      “She had a confederate,” says Mudge, “who let her down to a boat in the luggage hoist.
      Now, that hoist is on the same wire as the pier lamps. They dipped just once tonight,
      and the photographer caught it. Nineteen minutes to eight! And who had walked in at the
      stage door one minute before, and says that he never went out?”

      Mr. Gathercole asks for his solicitor, and then remembers what he owes him.

      I don’t like it. Put those beside my book, and see if you do.
    steps: [{draw: spoiled-snap}, {draw: toll-book}]
    choices:
      - {text: Compare them, to: two-clocks}

  - id: two-clocks
    title: Two Clocks
    art: art/clocks.svg
    text: |
      Both clocks keep good time, but they don’t keep the same. And Mr. Gathercole has one
      pace, going or coming, and never stops on the pier.

      **By the Pavilion clock, when did the lamps dip?** Give three figures: 615 for a
      quarter past six.
    choices:
      - {text: Give the time, to: the-minute, hidden: true, answer: ["732", "1932"]}
      - {text: "Give up, and go and look at both", to: the-minute, steps: [{add: {time: -2}}]}
    wrong: [{add: {time: -1}}]
    hints:
      - Two books saw the same man go by, twice each. How long was he gone by each of them?
      - He was out of the door for 25 minutes, and ashore for 17. The rest was two walks along the pier.
      - The walk takes 4 minutes, so he got to the turnstile at 7.19 by the Pavilion clock. The pier clock is 9 minutes fast.

  - id: the-minute
    title: Seven Thirty-Two
    text: |
      The pier clock is kept nine minutes fast, so that trippers shan’t miss the steamer.
      The hoist went down at **7.32**, when Mr. Gathercole was ashore. Mudge lets go of him a
      finger at a time.

      “Then who?” he says. “At 7.32 the strong woman was at Miss Anand’s elbow. The Professor
      was heard in his room. The Pells were on the stage. And the programme girl is five foot
      nothing, and couldn’t push a pram. So nobody did it, and it’s the lady after all.”

      One of those alibis is hollow. It may be more than one.
    choices:
      - {text: Look along the pier, to: lamps}

  - id: lamps
    title: Five Lamps
    art: art/kiosk.svg
    no_offers: true
    text: |
      The bell is going for the second half, but those who aren’t on will be loitering, and I
      can see five lights from my stool. Here is Row F going back in, refreshed.

      Take my evening paper. I have only read the deaths.
    steps:
      - draw: echo
      - prose: Draw **Clues {clue kiosk}, {clue studio}, {clue turnstile}, {clue line} and {clue bar}**, and lay them where you can all see.
        steps: [{draw: kiosk}, {draw: studio}, {draw: turnstile}, {draw: line}, {draw: bar}]
    choices:
      - {text: Put your heads together, to: shelter}

  - id: shelter
    title: The Shelter
    art: art/hatch.svg
    text: |
      It is just under my window, so speak up. Go to a Place, if you have the Time, and come
      back here after. One pair of Evidence will answer each of these.

      **What was the Professor up to?**

      **What has Tilly mislaid, and where?**

      **Who is in funds, and how?**
    choices:
      - {text: "When you have done, come in", to: knocking}

  - id: kiosk
    title: The Kiosk
    no_offers: true
    text: |
      Tilly Marsh has asked Mr. Gathercole for an audition every Monday since Easter. Tonight
      she left her post for forty minutes, and I never saw where she went once she was past me.

      “I was nowhere,” she says. Her hair is coming down on one side, and she is shining like
      a lamp.
    steps:
      - deal: stage
      - who: Who gets her talking?
        then: [{roll: 1d6 + patter, at_least: 6, win: [{goto: tilly}]}]
    choices:
      - {text: Help her to cash up, to: tilly, if: time > 0, steps: [{add: {time: -1}}]}
      - {text: Leave her, to: shelter}

  - id: tilly
    title: Cross My Heart
    no_offers: true
    art: art/kiosk.svg
    text: |
      “I can’t tell you. I swore. It was only a kindness, so that somebody could go and see a
      lady, and I haven’t set eyes on them since.”

      There is a new ten-shilling note up her sleeve, and her tray doesn’t add up.

      “Wasn’t it a lovely house, though?” she says. “Wasn’t it the loveliest there ever was?”
    steps:
      - draw: tray
      - if: with kip
        secret: true
        then: [{say: "For Kip alone, to tell or not. Under the counter her feet are doing a polka, with a hop of its own. You have seen that hop once before today."}]
    choices:
      - {text: Buy a toffee and go, to: shelter}

  - id: studio
    title: Snaps While U Wait
    no_offers: true
    text: |
      Mr. Fenn photographs everyone who passes the pier clock, in case they should want it.
      He has been wrong about this for eleven summers.

      Tonight’s are in a bath, three hundred of them, all looking like the drowned. You want
      the ones on either side of Number 212.
    steps:
      - deal: stage
      - who: Who goes through them?
        then: [{roll: 1d6 + eyes, at_least: 6, win: [{goto: snap}]}]
    choices:
      - {text: Peg them all out, to: snap, if: time > 0, steps: [{add: {time: -1}}]}
      - {text: Leave them, to: shelter}

  - id: snap
    title: Number 213
    no_offers: true
    art: art/studio.svg
    text: |
      “That pair were there a good half hour,” says Mr. Fenn. “In the wet, with the child. I
      never saw their faces. I thought he had dropped something. Then he really did drop
      something, and it rolled away towards the shore.”

      He wants ninepence. Behind you, a thin man has come in to ask about a negative, and is
      trying to go out again.
    steps: [{draw: photograph}]
    choices:
      - {text: Stand in the doorway, to: professor}
      - {text: Let him go, to: shelter}

  - id: professor
    title: The Professor
    no_offers: true
    text: |
      Professor Nye has not said anything on his own account since 1908. He looks at the floor,
      and Sidney looks at you.

      “He was in his room,” says Sidney. “Ask anyone. He never went down any fire escape, he
      doesn’t owe thirty pounds, and his knee is always that wet.”

      You ask whether he has lost anything.

      “Only his nerve, his savings, and the one chance of his life,” says Sidney. “She never
      even saw what was in it.” The Professor puts a hand over his mouth, and it makes no
      difference.
    steps:
      - if: with dot
        secret: true
        then: [{say: "For Dot alone, to tell or not. You darn for the whole company. The Professor takes a seven, in black silk. Only two people wear grey wool, and they share a room."}]
    choices:
      - {text: Let them both go, to: shelter}

  - id: turnstile
    title: The Turnstile
    no_offers: true
    text: |
      Sergeant Mudge has gone back to his post, and is now part of it. He was showing the toll
      man how nobody could get through unseen.

      “No lady came this way,” he says, with what breath he has. “But then she *vanishes*,
      don’t she?”

      Something is jamming the works.
    steps:
      - deal: stage
      - who: Who forces it round?
        then: [{roll: 1d6 + arms, at_least: 6, win: [{goto: works}]}]
    choices:
      - {text: Send for a spanner, to: works, if: time > 0, steps: [{add: {time: -1}}]}
      - {text: Leave him there, to: shelter}

  - id: works
    title: In the Works
    no_offers: true
    art: art/turnstile.svg
    text: |
      The Sergeant comes out like a cork, and after him come a little box and a pawn ticket.

      The ticket is from Dabney’s, on the front, and is dated tonight. *One gold watch, Mr.
      L. Gathercole, £9.* On the back he has worked out what that comes to, shared among the
      company as a farewell present. He has put you down for four shillings.
    steps: [{draw: ring-box}]
    choices:
      - {text: Take him back his ticket, to: ticket}
      - {text: Say nothing about it, to: shelter}

  - id: ticket
    title: Not a Word
    no_offers: true
    text: |
      He reads it as if it were a bad notice. He would have gone to the cells sooner than
      mention it, and very nearly did.

      “If this gets about,” he says, “they will think I *like* them.”

      He blows his nose. Then, since he is giving things away: “One of the Pells asked me for
      fifty pounds on account, at five o’clock. Grey as a dishcloth. I said no. Don’t ask me
      which; I only know them with the head on.”

      And if it is time that you want, he will go and sit next to Row F himself.
    steps: [{set_aside: heckler}]
    choices:
      - {text: Leave him to it, to: shelter}

  - id: line
    title: The Washing Line
    no_offers: true
    art: art/horse.svg
    text: |
      Behind the Pavilion, the wardrobe is airing: Odile’s veils, Sidney’s other trousers, and
      Bashful, who isn’t wanted until the finale. He is inside out over two lines, with his
      head off, and there is no telling which end was which.

      You go through every pocket, and the horse from top to bottom. There is not a sixpence
      among them.
    steps: [{deal: stage}]
    choices:
      - {text: Feel right down into the hooves, to: hooves}

  - id: hooves
    title: Size Eleven
    no_offers: true
    text: |
      The hooves are old army boots, sewn on for good. The brothers take the same size, and it
      is all that they have in common. They have not spoken since 1915, over a kipper.

      They dress with a screen between them, each in his own half. Then they back together on
      the stairs, in the dark, and hook up by feel. Either could have grown a beard, and the
      other not know it.

      Two of the boots are empty. Two are not.
    steps:
      - draw: wads
      - if: with moss
        secret: true
        then: [{say: "For Moss alone, to tell or not. You see every turn from above. Tonight one end of that horse took two steps to the other’s one. Through the battens, you couldn’t see which."}]
    choices:
      - {text: Peg him up again, to: shelter}

  - id: bar
    title: The Neptune Bar
    no_offers: true
    art: art/bar.svg
    text: |
      The Pell Brothers are at opposite ends of it, with thirty feet of mahogany between them,
      smelling of the same embrocation. Alf is the front of the horse, and Desmond the back.

      Mudge hasn’t troubled either. But this morning Alf was borrowing matches, and now he
      has a cigar, and is standing a round for the band.
    steps: [{deal: stage}]
    choices:
      - {text: Start with Alf, to: alf}

  - id: alf
    title: The Front
    no_offers: true
    text: |
      He shuts his pocket-book a little too late. It is as fat as a sandwich.

      “An aunt,” he says. “It was very sudden. And if you tell my wife, or anybody I owe, I’ll
      say you’re a liar.” He rubs his neck. “Nineteen years I’ve carried that head, for four
      pound a week, split. I’ve often thought what I’d do for a bit of real money. Well, now I
      know.”

      How did the first house go? “Never better. I can’t account for it.”

      When he turns to pay, something flutters down.
    steps: [{draw: slip}]
    choices:
      - {text: Walk to the other end, to: desmond}

  - id: desmond
    title: The Back
    no_offers: true
    text: |
      Desmond is making half a pint last. Nobody has been over to talk to him, and he moves his
      hat off the next stool as if he had been keeping it there in hopes.

      “Alf has money?” he says. “That’s nice. We both have a flutter, but he doesn’t tell me
      things. I wouldn’t like to think where he got it.”

      How did the first house go? “Oh, much as usual.”

      He asks whether there is any news of Madame. She always said good morning to both ends.
    choices:
      - {text: Leave them to it, to: shelter}

  - id: knocking
    title: Knocking
    art: art/girders.svg
    text: |
      Finish with my three questions, if you can, and then hush a moment.

      I have sat on this stool through thirty-one years of tides, and I know every noise that
      this pier makes. That is not one of them. It is coming up through the legs.
    steps:
      - prose: Discard what is left of **Clues {clue kiosk}, {clue studio}, {clue turnstile}, {clue line} and {clue bar}**.
        steps: [{discard: kiosk}, {discard: studio}, {discard: turnstile}, {discard: line}, {discard: bar}]
    goal: true

clues:
  - id: kiosk
    kind: item
    shown_as: place
    name: The Kiosk
    art: art/kiosk.svg
    text: Toffee, and somebody humming.
    offers:
      - {text: Go there, to: kiosk, if: time > 0, steps: [{discard: kiosk}]}
  - id: studio
    kind: item
    shown_as: place
    name: The Photographer’s
    art: art/studio.svg
    text: He misses nothing, and sells less.
    offers:
      - {text: Go there, to: studio, if: time > 0, steps: [{discard: studio}]}
  - id: turnstile
    kind: item
    shown_as: place
    name: The Turnstile
    art: art/turnstile.svg
    text: The law is there, and staying.
    offers:
      - {text: Go there, to: turnstile, if: time > 0, steps: [{discard: turnstile}]}
  - id: line
    kind: item
    shown_as: place
    name: The Washing Line
    art: art/horse.svg
    text: Something with four legs is flapping.
    offers:
      - {text: Go there, to: line, if: time > 0, steps: [{discard: line}]}
  - id: bar
    kind: item
    shown_as: place
    name: The Neptune Bar
    art: art/bar.svg
    text: Somebody is buying, for once.
    offers:
      - {text: Go there, to: bar, if: time > 0, steps: [{discard: bar}]}

  - id: spoiled-snap
    kind: item
    name: A Spoiled Snap
    art: art/snap.svg
    ignore: [unused-item]
    text: Number 212, and nearly black, for every lamp on the pier has sunk to a glow. All that has come out is the pier clock, which says **7.41**.
  - id: toll-book
    kind: item
    name: The Toll Book
    ignore: [unused-item]
    text: |
      *At the turnstile, by the pier clock.*

      **7.10** Two nuns, ashore.

      **7.28** Mr. Gathercole, ashore. Carrying nothing.

      **7.36** A dog, on. Did not pay.

      **7.45** Mr. Gathercole, on.

      **8.09** The police, on. Did not pay.
  - id: echo
    kind: item
    name: The Evening Echo
    text: |
      **HIGH WATER** 10.52, the biggest of the year. Lower deck closed.

      **RACING, 4.30.** First, Mother’s Ruin, 20 to 1. Second, Curate. Stand Easy, the favourite, sat down.

      **WANTED,** quiet man for poultry farm. Upright work. £200 buys a share.
  - id: tray
    kind: item
    name: Tilly’s Tray
    text: |
      *Her count for the first house.*

      **Toffees.** Had 30, sold 12, and has 18.

      **Matches.** Had 20, sold 5, and has 15.

      **Programmes**, pink. Had 80, sold 42, and has 26.

      **Song sheets**, white. Had 40, sold 9, and has 31.
  - id: wads
    kind: item
    name: Wads of Paper
    art: art/wads.svg
    text: Pink, printed, and trodden past reading. They were rammed into the toes of one pair of hooves, six to each.
  - id: photograph
    kind: item
    name: A Photograph
    art: art/couple.svg
    text: The pier clock says 7.42. A man with a very stiff child on his arm is kneeling to someone in waders, and holding out something small.
  - id: ring-box
    kind: item
    name: A Little Box
    art: art/ring.svg
    text: Square, dented, and priced £30 underneath. The ring inside is engraved “To Mrs. B., from us both.”
  - id: slip
    kind: item
    name: Alf’s Slip
    text: |
      Off the usual pad, and worn soft with being looked at.

      *£2 to win, M. R.*

      Somebody has stamped it, and somebody else has kissed it.

  - id: twelve
    kind: premonition
    shown_as: deduction
    name: Twelve Programmes
    text: So that is where the missing dozen went. Now, why would a pair of boots that has fitted for nineteen years need packing?
    steps: [{add: {case: 1}}]
  - id: proposal
    kind: premonition
    shown_as: deduction
    name: The Proposal
    text: The Professor’s alibi is false, and he has a better one. At the very minute, he was asking Mrs. Bright to marry him. Sidney did the talking.
    steps: [{add: {case: 1}}]
  - id: long-odds
    kind: premonition
    shown_as: deduction
    name: Twenty to One
    text: There is no aunt. Alf won forty pounds on Mother’s Ruin, and it is as honest as money gets. Not everybody can have been so lucky in that race.
    steps: [{add: {case: 1}}]

combinations:
  - {of: [tray, wads], makes: twelve}
  - {of: [photograph, ring-box], makes: proposal}
  - {of: [slip, echo], makes: long-odds, keep: [echo]}
