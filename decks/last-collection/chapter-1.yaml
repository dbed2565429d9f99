# yaml-language-server: $schema=../../schemas/chapter.schema.json
# A language model wrote this chapter.
format: 1
chapter: The Round
goal: Find out where Mr. Lorimer has gone, and collect some reasons for him to come back.

counters:
  hours: {at_min: [{goto: sixty-one}]}
  warmth: {at_min: [{goto: sick-bay}]}

cards:
  # The Perpetua

  - id: muster
    number: 1
    title: Muster
    art: art/fleet.svg
    text: |
      The icebreaker has come, and the ice is going. She sails at six in the morning, with
      whoever is aboard.

      At eight in the evening the Commodore calls the roll. We are sixty-two. Sixty-one of
      us answer.

      “Lorimer,” she says again. We all look at our boots, and then we all look at you.
    expect:
      - {can_reach: last-collection, text: The best ending can be won.}
    choices:
      - {text: Step forward, to: the-post}

  - id: the-post
    number: 2
    title: The Post
    text: |
      You came to us at fifteen, on your first voyage, and cried for most of a winter. Then
      Mr. Lorimer, our postmaster, said that he needed someone with legs. You have pulled his
      sledge ever since, and been paid in his stamps, which are the only money we have. The
      smallest shows a herring.

      What you were before that, we have never agreed.
    steps:
      - roll: 1d6
        text: You signed on as
        results:
          1-2: [{say: An oiler.}, {set: {hands: 3, cheek: 1}}]
          3-4: [{say: A deckhand.}, {set: {hands: 2, cheek: 2}}]
          5-6: [{say: "Nothing. You stowed away."}, {set: {hands: 1, cheek: 3}}]
      - set: {herrings: 1d6 + 2}
    choices:
      - {text: See what is scratching at the door, to: by-dog}

  - id: by-dog
    number: 3
    title: By Dog
    text: |
      It is Porto, the post office dog, with ice in his eyebrows. He has come a long way. A
      letter is tied to his collar, and when you have got it off he looks round at the lot
      of us, and leaves to find someone he respects.

      It is addressed to you. In seven winters, it is the first that ever was.

      There is a key inside.
    steps:
      - draw: envelope
    choices:
      - {text: Unlock the room behind the post office, to: back-room}

  - id: back-room
    number: 4
    title: The Back Room
    art: art/back-room.svg
    text: |
      Forty pens. Inks made of soot, of beetroot, of engine oil. A postmark for Lisbon, cut
      from a boot heel. On a line across the room, pegged up to dry, hangs next month’s mail
      from home: our mothers, our husbands, our bank managers, each in their own hand.

      The log lies open. The last real plane came five years ago.

      Tomorrow we all go home, and start thanking people for their letters.
    choices:
      - {text: Shut the door behind you, to: perpetua}

  - id: perpetua
    number: 8
    title: The Perpetua
    text: |
      Our flagship was a liner once, and still has a ballroom, where we keep the potatoes.
      Tonight her corridors are full of people deciding what to leave. We are allowed one
      bag each. Somebody has put a cello out in the passage, with its face to the wall.

      The post office is on C deck. There is a light on the bridge.
    choices:
      - {text: Look round the post office, to: post-office}
      - {text: Go up to the Commodore, to: commodore, if: not seen commodore}
      - {text: Go down to the ice, to: pillar-box}

  - id: post-office
    number: 21
    title: The Post Office
    ignore: [already-lost]
    text: |
      He has swept. He has balanced the till, wound the clock and ruled off the ledger in
      red. The tariff hangs dead level above the scales, on which he once made the Commodore
      pay excess for a pressed flower.

      Under the counter is a drawer marked UNDELIVERABLE. You have never seen it open. You
      have often seen him stand so that his knee was against it.
    steps:
      - if: not has tariff
        then: [{draw: tariff}]
    choices:
      - {text: Unlock the drawer, to: drawer, if: logged and not seen drawer}
      - text: Pick the lock
        to: drawer
        if: not logged and not seen drawer
        steps:
          - {roll: 1d6 + hands, at_least: 6, lose: [{add: {hours: -1}}]}
      - {text: Leave, to: perpetua}

  - id: drawer
    number: 35
    title: Undeliverable
    text: |
      There is one letter in it. The stamp has a lighthouse on it, and perforations made by a
      machine, and it takes you a moment to understand why it looks so badly done. It is
      real. It came on the last plane.

      It has been steamed open, and folded and unfolded until it is as soft as cloth.

      You read it. We would have.
    steps:
      - draw: dead-letter
    choices:
      - {text: Put it inside your coat, to: perpetua}

  - id: commodore
    number: 16
    title: The Commodore
    ignore: [already-lost]
    text: |
      Commodore Achterberg is packing the Owners’ letters. They have come every quarter:
      *Hold on. We are proud of you.*

      “I could ask the icebreaker for two more hours,” she says. “I should need a reason.
      Anything that I am told goes in the log, and the log goes to a court of inquiry.” She
      squares the bundle. “So think carefully about what I am told.”
    choices:
      - text: Say that he is out fetching the mail
        steps:
          - {roll: 1d6 + cheek, at_least: 6, win: [{goto: mail-delayed}], lose: [{goto: try-again}]}
      - {text: Tell her about the back room, to: in-the-log}

  - id: mail-delayed
    number: 40
    title: Mail Delayed
    text: |
      You say that a plane was heard at dusk. You give it two engines and a slight cough.
      You are surprised how easily it comes, and how much you want to add.

      The Commodore watches you with something like homesickness.

      “He has trained you well,” she says. “In postal matters.” She writes *Mail delayed*,
      blots it, and reaches for the signal lamp.
    steps:
      - add: {hours: 2}
    choices:
      - {text: Salute, to: perpetua}

  - id: try-again
    number: 27
    title: A Clear Night
    ignore: [already-lost]
    text: |
      “The plane,” says the Commodore, “comes in fog.”

      You both look out of the window, at some four thousand stars.

      “I cannot signal that to a stranger with a barometer. I am sorry. I have sixty-one
      people standing on something that is turning into the sea.” She has not put down the
      pen. “Was there anything else?”
    choices:
      - {text: Tell her about the back room, to: in-the-log}
      - {text: "“No, ma’am.”", to: perpetua}

  - id: in-the-log
    number: 39
    title: In the Log
    text: |
      She writes it all down. It comes to four lines, and is worth about six years.

      “I have worked for the Owners since I was twenty,” she says. “They have never been
      proud of anybody. I knew from the first one.” She puts the bundle in her bag, and takes
      out her dress uniform to make room. “The others are not to hear of it. They believe.”

      She gives you two hours, and her master key.
    steps:
      - mark: logged
      - add: {hours: 2}
    choices:
      - {text: Go below, to: perpetua}

  # The ice between the ships

  - id: pillar-box
    number: 25
    title: The Pillar Box
    ignore: [already-lost]
    art: art/pillar-box.svg
    text: |
      It is a channel buoy with a slot cut in it, and all our distances are measured from
      here. The road goes off round the ships. The stakes go off north, into nothing. To the
      south lies the icebreaker, lit up like a dentist’s.

      Underfoot, the ice ticks.

      Keep five hours for the north, or better six, and don’t set out cold.
    expect:
      - {always: hours >= 1 and warmth >= 1, text: "The ship is still here, and you are on your feet."}
    choices:
      - {text: Take the road round the ships, to: road}
      - {text: Climb aboard the *Perpetua*, to: perpetua}
      - {text: Go north to the first stake, to: stakes}
      - {text: "Give up, and board the icebreaker", to: sixty-one}

  - id: road
    number: 14
    title: The Road
    text: |
      We made it out of ashes and hatch covers, and it goes the long way, by the thick ice.
      It passes the football pitch, the three graves and the bus stop, which was a joke in the
      second winter and has been kept painted ever since.

      Going out takes an hour, with the wind in your teeth. It will blow you home for nothing.
      From ship to ship there are short cuts, if you trust them.
    steps:
      - add: {hours: -1, warmth: -1}
    choices:
      - {text: "The *Santa Ilaria*, for stores", to: ilaria}
      - {text: "The *Oskar Lind*, for the engineer", to: lind}
      - {text: "The *Jubilant*, for the school", to: jubilant}
      - {text: "The *Good Intent*, for the carpenter", to: intent}

  - id: sick-bay
    number: 23
    title: The Sick Bay
    text: |
      You remember thinking that it had turned quite mild, and that you would sit down for a
      minute.

      It is the goalkeeper who finds you. You wake aboard the *Perpetua*, under eleven coats,
      with the doctor counting your toes. She gets the same answer twice, and is pleased.

      “Stay there,” she says, and goes to stand for a while where she can’t see the door.
    steps:
      - set: {warmth: 5}
      - add: {hours: -2}
    choices:
      - {text: Find your boots, to: perpetua}

  # The Santa Ilaria

  - id: ilaria
    number: 6
    title: The Santa Ilaria
    ignore: [already-lost]
    art: art/peaches.svg
    text: |
      She was carrying nine thousand tons of tinned peaches, and is the reason that we are
      alive and that none of us will discuss dessert. Her galley is the one truly warm room in
      the Sound. Her purser keeps the shop, and sees no cause to close it merely because the
      world is ending.
    choices:
      - {text: Go to the shop, to: shop}
      - {text: Go to the galley, to: galley}
      - {text: Cut across to the *Oskar Lind*, to: lind, steps: [{do: thin-ice, with: {rot: 4}}]}
      - {text: Cut across to the wreck, to: tern, steps: [{do: thin-ice, with: {rot: 5}}]}
      - {text: Go back to the pillar box, to: pillar-box}

  - id: shop
    number: 24
    title: The Shop
    ignore: [already-lost]
    text: |
      By breakfast, Mr. Oyelaran’s fortune will be so much gummed paper. He has eleven
      thousand Herrings, and has never been so calm.

      “If I gave things away, people would think that it hadn’t been real,” he says. “It was
      real. No credit.”

      You have {counter herrings} to spend, and a sledge that holds three things.
    steps:
      - if: not has rates
        then: [{draw: rates}]
    choices:
      - text: Coffee, against the cold
        to: shop
        if: herrings >= 2 and not has coffee
        steps: [{add: {herrings: -2}}, {gain: coffee}]
      - text: A rope, for climbing and towing
        to: shop
        if: herrings >= 3 and not has rope
        steps: [{add: {herrings: -3}}, {gain: rope}]
      - text: A ladder, for bad ice
        to: shop
        if: herrings >= 4 and not has ladder
        steps: [{add: {herrings: -4}}, {gain: ladder}]
      - {text: Leave, to: ilaria}

  - id: galley
    number: 36
    title: The Galley
    ignore: [already-lost]
    text: |
      Nunzio is scouring pans that will be on the sea bed by Thursday. Above the range, under
      a lamp that we all went short to keep burning, stands the lemon tree he raised from a
      pip. It is two feet high, and the only green thing for six hundred miles.

      In the corner, the stokers are finishing the seventh annual dominoes.
    choices:
      - {text: Ask Nunzio about his mother’s letters, to: nunzio, if: not drew lemon-tree}
      - {text: Sit in at dominoes, to: dominoes, if: herrings >= 1 and not seen dominoes}
      - {text: Thaw out by the range, to: ilaria, steps: [{set: {warmth: 8}}, {add: {hours: -1}}]}
      - {text: Go on deck, to: ilaria}

  - id: nunzio
    number: 20
    title: Nunzio
    text: |
      “Sixty letters,” he says. “Recipes, scandal. She forgives me for Naples.” He shuts the
      hatch. “My mother can’t write. She signs with a thumb. And she would never forgive me for
      Naples.”

      You ask why he didn’t say.

      “And spoil it for the others? They believe!” He wipes his eyes on the dishcloth. “I am
      no good on paper. If you find him, give him this. He will know what it says.”
    choices:
      - {text: Make room on the sledge, to: ilaria, steps: [{draw: lemon-tree}]}
      - {text: Say that you will come back for it, to: ilaria}

  - id: dominoes
    number: 10
    title: Dominoes
    ignore: [already-lost]
    text: |
      The double five went down a crack in the third winter, and has been played ever since
      by saying so. This has made it a game of character.

      The two Pavels move up for you. Neither mentions Mr. Lorimer. Big Pavel remarks that his
      fiancée has a lovely way of putting things. Little Pavel says so has his. They study
      their tiles.
    steps:
      - roll: 1d6 + cheek
        text: Claim the double five
        at_least: 6
        win: [{add: {herrings: 4}}]
        lose: [{add: {herrings: -2}}]
    choices:
      - {text: Leave the table, to: galley}

  # The Oskar Lind

  - id: lind
    number: 42
    title: The Oskar Lind
    ignore: [already-lost]
    art: art/ore-carrier.svg
    text: |
      An ore carrier, as long as a street and about as graceful. Every bulb in the fleet hangs
      off her generator, by cables that we have tripped over for seven winters. On her mast
      is the big searchlight, which we used to swing about on Saturdays in case anyone was
      looking.
    choices:
      - {text: Go down to the engine room, to: engine-room, if: not has chief-letter}
      - {text: Cut across to the *Santa Ilaria*, to: ilaria, steps: [{do: thin-ice, with: {rot: 4}}]}
      - {text: Cut across to the *Jubilant*, to: jubilant, steps: [{do: thin-ice, with: {rot: 4}}]}
      - {text: Go back to the pillar box, to: pillar-box}

  - id: engine-room
    number: 12
    title: The Engine Room
    ignore: [already-lost]
    text: |
      All that can be seen of Chief Ozola is her boots. The generator has picked tonight to
      die, and she is inside it, calling it things in Latvian.

      “There will be fog by morning,” say the boots. “Anyone who is out there will want the
      searchlight. Not that I know of anyone. Not that I care. Hold this, and don’t let it
      turn.”
    expect:
      - {never: light, text: The generator is still dead.}
    choices:
      - text: Take the spanner
        steps:
          - {roll: 1d6 + hands, at_least: 6, win: [{goto: first-kick}], lose: [{goto: it-turns}]}
      - {text: Say that you can’t stop, to: lind}

  - id: it-turns
    number: 38
    title: It Turns
    ignore: [already-lost]
    text: |
      Something small and irreplaceable rings on the plates, rings again lower down, and
      splashes.

      The Chief slides out and looks at the place where it went. She is too tired even for
      Latvian.

      “I can file another out of a spoon,” she says. “An hour, if you hold the lamp. Or we let
      the old cow sleep, and you tell me what you came for.”
    choices:
      - {text: Hold the lamp, to: first-kick, steps: [{add: {hours: -1}}]}
      - {text: Let it sleep, to: chief}

  - id: first-kick
    number: 26
    title: Light
    text: |
      It coughs, thinks, and catches. All over the fleet our bulbs come up, and we stop with
      socks in our hands and cheer, as we have every time.

      The Chief climbs the mast herself. She swings the searchlight away from the icebreaker,
      points it due north, and lashes it there with her own belt.

      “It was slipping,” she says.
    steps:
      - mark: light
      - add: {warmth: 1}
    choices:
      - {text: Ask about her husband’s letters, to: chief}

  - id: chief
    number: 13
    title: The Chief
    text: |
      “Valdis left me a week before we sailed. I only wrote to him to be rude. Then one month
      he writes back, and he is funny, and sorry, and asks how a governor works. And
      *remembers*.” She cleans a clean finger. “Valdis never remembered where we kept the
      cups.”

      “Five years I have been writing to a man four hundred yards away. Tell nobody. They
      believe.”
    steps:
      - draw: chief-letter
    choices:
      - {text: Go on deck, to: lind}

  # The Jubilant

  - id: jubilant
    number: 5
    title: The Jubilant
    ignore: [already-lost]
    art: art/cars.svg
    text: |
      Nine decks of new cars, none of which has ever been anywhere. We come here when we want
      to be alone: you pick one, shut the door and look through the windscreen at the back of
      the next. Mrs. Baek, the mate, keeps school in the wheelhouse for a roll of one.
    choices:
      - {text: Look into the school, to: school}
      - {text: Go down to the car decks, to: mrs-baek, if: not has porto}
      - {text: Cut across to the *Oskar Lind*, to: lind, steps: [{do: thin-ice, with: {rot: 4}}]}
      - {text: Cut across to the *Good Intent*, to: intent, steps: [{do: thin-ice, with: {rot: 4}}]}
      - {text: Go back to the pillar box, to: pillar-box}

  - id: school
    number: 22
    title: The School
    text: |
      One desk, and sixty-one teachers. Minnow was born here. She can splice wire, swear in
      nine languages and take a star sight, and she does not believe in trees taller than
      Nunzio’s.

      Six paper crowns hang over the blackboard, one from each birthday. Below them are pinned
      her letters. Having nobody ashore, she wrote to a horse, and the horse has been most
      faithful.
    steps:
      - if: not has slate
        then: [{draw: slate}]
    choices:
      - {text: Go on deck, to: jubilant}

  - id: mrs-baek
    number: 33
    title: The Car Decks
    ignore: [already-lost]
    text: |
      Mrs. Baek has shouted herself hoarse. “She answered the roll, and then she went. She
      says that she isn’t going ashore, because it doesn’t sound safe. The dog is with her.”

      The bays run away into the dark, each with its number.

      “She leaves me a key. It’s a game we have. Only I can’t think, tonight. I can’t do the
      sum.”
    steps:
      - if: not has car-key
        then: [{draw: car-key}]
    choices:
      - {text: Go straight to the right bay, to: right-bay, hidden: clue car-key + 6}
      - {text: Try every door, to: every-door}
      - {text: Go on deck, to: jubilant}

  - id: right-bay
    number: 18
    title: The Yellow Estate
    text: |
      Bay eighteen holds a yellow estate car with its windows steamed up. You knock on the
      roof, and say that you have come about the post.

      After a time the window goes down an inch. A small eye inspects you from above a larger,
      wetter nose.

      “That was quick,” says Minnow. “Mum pretends it’s hard.”
    choices:
      - {text: Get in, to: minnow}

  - id: every-door
    number: 43
    title: Every Door
    text: |
      You take the port side, and Mrs. Baek the starboard. You find the doctor’s cigarettes.
      You find a stoker, who asks for five more minutes. You find out a good deal about how we
      got through seven winters, and we are obliged to you for never bringing it up.

      In the end it is the dog who gives her away, by leaning on the horn.
    steps:
      - add: {hours: -1, warmth: -1}
    choices:
      - {text: Get in, to: minnow}

  - id: minnow
    number: 34
    title: Minnow
    text: |
      She is driving, so you wait for a straight bit.

      “It isn’t really a horse,” she says. “A horse couldn’t do the envelope. You mustn’t tell
      the grown-ups, they’d be so upset.” She changes gear. “If he isn’t going, I’m not. Who’ll
      tell me what things are?”

      You say that if she goes with her mother now, you will deliver anything she likes. She
      signals, pulls in, and gets out her crayon.
    steps:
      - draw: minnow-letter
      - draw: porto
    choices:
      - {text: Hand her over to her mother, to: jubilant}

  # The Good Intent

  - id: intent
    number: 37
    title: The Good Intent
    ignore: [already-lost]
    art: art/chair.svg
    text: |
      A timber ship, and our whole forest. We have burned her cargo down to the last tier, but
      nobody ever grudged Dacosta the best planks. You can smell his workshop from the ice:
      glue, shavings and a small, well-fed stove.
    choices:
      - {text: Go to the workshop, to: workshop, if: not told}
      - {text: Go back in to Dacosta, to: an-hour, if: told and not has complaint}
      - {text: Cut across to the *Jubilant*, to: jubilant, steps: [{do: thin-ice, with: {rot: 4}}]}
      - {text: Cut across to the wreck, to: tern, steps: [{do: thin-ice, with: {rot: 5}}]}
      - {text: Go back to the pillar box, to: pillar-box}

  - id: workshop
    number: 28
    title: The Workshop
    ignore: [already-lost]  # the letter can be burnt
    text: |
      Instead of a bag, Dacosta is taking a chair. He has built it to the measurements in his
      wife’s letters, high, for her bad hip, with a place for her glasses.

      “She’ll say it’s too good to sit in,” he says.

      You wait for him to shut the door and tell you that he knows. He goes on smiling. He
      says that your sledge is dragging, and he could see to it.
    expect:
      - {never: told, text: He is still happy.}
    choices:
      - {text: Give him the real letter, to: delivery, if: has dead-letter}
      - {text: Slip the real letter into the stove, to: stove, if: has dead-letter}
      - {text: Let him see to the sledge, to: runners, if: not has dead-letter and not runners}
      - {text: Go on deck, to: intent}

  - id: delivery
    number: 17
    title: Delivery
    ignore: [already-lost]
    text: |
      He reads it standing up. He turns it over and reads the postmark, and you watch him
      count.

      “But she had the hip done,” he says. “Last spring. She was walking to the market.”

      You tell him about the back room.

      He lays the letter on the bench and puts a mallet on it, so that it won’t blow away. Then
      he sits down on the floor, next to the chair.
    expect:
      - {always: has dead-letter}
    steps:
      - discard: dead-letter
      - mark: told
    choices:
      - {text: Stay with him, to: an-hour}
      - {text: Go. There is no time, to: intent}

  - id: an-hour
    number: 29
    title: An Hour
    text: |
      You have never told us about this hour, and he hasn’t either. We know that the stove
      went out and that you lit it again. We know that something was thrown.

      At the end of it he asks how old the boy would be now, and you work it out together.
      Twelve.

      Then he asks whether the post office has a form.
    expect:
      - {always: told}
    steps:
      - add: {warmth: 2, hours: -1}
      - draw: complaint
    choices:
      - {text: Go on deck, to: intent}

  - id: stove
    number: 9
    title: The Stove
    text: |
      He turns to look for a chisel, and it is done. Paper as soft as that hardly makes a
      flame.

      He will have nine more days of her, as far as the quay. You tell yourself that nine days
      is something, and that tonight is no night for it, and that there will be a better
      moment.

      It comes to you that this is just how it was for Mr. Lorimer.
    steps:
      - discard: dead-letter
    choices:
      - {text: Let him see to the sledge, to: runners, if: not runners}
      - {text: Go on deck, to: intent}

  - id: runners
    number: 19
    title: Runners
    text: |
      He shoes it with two strips of brass off the captain’s stairs, and waxes them, talking
      all the while about a kitchen in Setúbal. There is a fig tree that has got into the
      drains. Inês won’t have it cut.

      You saw that fig tree this evening, pegged up to dry.

      When he has finished, the sledge moves if you look at it. He won’t take a Herring.
    expect:
      - {never: told or has dead-letter, text: Only a man who doesn’t know could talk like this.}
    steps:
      - mark: runners
      - add: {warmth: 2}
    choices:
      - {text: Thank him, to: intent}

  # The wreck

  - id: tern
    number: 15
    title: The Wreck
    ignore: [already-lost]
    art: art/wreck.svg
    text: |
      The ice broke the *Tern’s* back in the first winter, and our three graves are hers. No
      road goes here. She lies on her side with black water working round her, and Sparks
      lives on in what was the wall of the radio room, because he likes the quiet.
    choices:
      - {text: Knock on the radio room, to: sparks, if: not has record}
      - {text: Climb down to the lifeboat, to: lifeboat, if: not seen lifeboat}
      - {text: Cut across to the *Good Intent*, to: intent, steps: [{do: thin-ice, with: {rot: 4}}]}
      - {text: Cut across to the *Santa Ilaria*, to: ilaria, steps: [{do: thin-ice, with: {rot: 4}}]}

  - id: lifeboat
    number: 7
    title: The Lifeboat
    ignore: [already-lost]
    text: |
      It hangs from one fall, nose down, over the only open water that you have seen since you
      were fifteen. You had forgotten that it moves all the time.

      We stripped the *Tern* of everything else, but nobody liked to touch the boat that they
      didn’t reach. In the bow locker there should be one red flare.
    steps:
      - if: has rope
        then: [{draw: flare}]
        else:
          - may: Climb down without a rope
            then:
              - {roll: 1d6 + hands, at_least: 6, win: [{draw: flare}], lose: [{add: {warmth: -3}}]}
    choices:
      - {text: Go back up, to: tern}

  - id: sparks
    number: 30
    title: Sparks
    ignore: [already-lost]
    text: |
      He has been at the peach brandy. Beside him stand a gramophone and a loudhailer the size
      of a bath.

      “Don’t know where he is,” he says. “Don’t know anything. Radio operator with no radio.
      Ask anyone.”

      He leans on the gramophone to look casual, and it starts. The room fills with the sound
      of a twin-engined aeroplane, going over in fog.
    choices:
      - {text: Pour coffee into him, to: the-plane, if: has coffee, steps: [{discard: coffee}]}
      - text: Talk him round
        to: the-plane
        steps:
          - {roll: 1d6 + cheek, at_least: 6, lose: [{add: {hours: -1}}]}
      - {text: Leave him to it, to: tern}

  - id: the-plane
    number: 31
    title: The Plane
    text: |
      “It was only going to be once. It was the winter that people had started going for
      walks.” He lifts the needle. “Nobody went for a walk after that.”

      “He has a hut, off the stakes somewhere. Never said which.” You show him your envelope,
      and he starts to laugh. “Look at all that postage. Running away to die, and he couldn’t
      bring himself to put on a Herring too few. Or too many.”
    steps:
      - draw: record
    choices:
      - {text: Point him at the icebreaker, to: tern}

  # North

  - id: stakes
    number: 11
    title: The First Stake
    ignore: [already-lost]  # players can leave with Dacosta untold
    art: art/stakes.svg
    text: |
      There are sixty, a hundred paces apart, each with its number burned in. Every month Mr.
      Lorimer walked out along them alone, and somewhere he turned off, and came back with the
      sack. The wind has had his tracks.

      If you know at which stake he turned, go to the card with that number; its title will
      tell you whether you are right. Allow four hours, and leave no letter undelivered. There
      is no coming back.
    choices:
      - text: Walk straight to his stake
        to: his-stake
        if: has envelope and has tariff and has rates and has slate
        hidden: true
      - {text: Search round every stake, to: every-stake, steps: [{add: {hours: -3, warmth: -2}}]}
      - {text: Not yet, to: pillar-box}

  - id: his-stake
    number: 41
    title: Forty-One
    text: |
      Three Bears, a Seal and a Herring. You walk past forty stakes without turning your head,
      and at the next you kneel and hold the lamp low.

      The wood is worn pale on one side, at the height where a tired man would put his hand.
      From its foot a length of post office string runs off eastward, under the snow.

      The postage was correct.
    expect:
      - {sometimes: count post == 5 and hours >= 6, text: A good round can collect everything and leave time.}
    steps:
      - add: {hours: -1}
    goal: true

  - id: every-stake
    number: 44
    title: Every Stake
    text: |
      You walk a circle round the first stake, and a circle round the second. By the twentieth
      you have stopped feeling your feet, and by the thirtieth you have begun telling him, out
      loud, what you think of him. We are told that it carried.

      A long while after that you fall over something. It is a length of post office string,
      running off eastward under the snow.
    goal: true

  - id: sixty-one
    number: 32
    title: Sixty-One
    text: |
      In the end there is no more time, or nothing that you can think of to do with it. You are
      last up the side. A stranger with a list says “Sixty-one?” and nobody corrects her.

      At home we thank people for their letters, and they look at us, and we say that we must
      be thinking of someone else. We meet once a year. We talk about the football.

      Nobody has ever blamed you. We have been very careful about that.
    ending: Sixty-One

clues:
  - id: envelope
    number: 2
    kind: item
    name: His letter
    art: art/envelope.svg
    text: |
      *Do not look for me. The postage is correct. A. Lorimer.*

      It is stamped with three Bears, a Seal and a Herring.

  - id: tariff
    number: 3
    kind: item
    name: The tariff
    text: |
      *Ship to ship:* one Herring.

      *From out on the ice:* one Herring for each stake, up to and including the nearest.

      *Complaints* are answered by the Postmaster in person.

  - id: rates
    number: 4
    kind: item
    name: Shop notice
    text: |
      *Four Herrings make a Seal. Bears cannot be changed. Please do not ask for peaches, as
      being given them often offends.*

  - id: slate
    number: 5
    kind: item
    name: Minnow’s slate
    text: |
      *If I have two Bears and spend one Seal, I have five Seals left.*

      It has been marked right.

  - id: car-key
    number: 12
    kind: item
    name: Car key
    text: |
      Its bay is this card’s number. But Minnow always hides further on, by one bay for each
      birthday that she has had.

      From card {card mrs-baek}, go to the card with her bay’s number.

  - id: dead-letter
    number: 6
    kind: item
    name: The real letter
    text: |
      To Mr. Dacosta, carpenter, *Good Intent*.

      *Inês died on the ninth of March. It was quick. The boy is with me. He keeps asking
      whether you have been told.*

  - id: complaint
    number: 7
    kind: item
    name: Complaint form
    text: |
      Under *Nature of loss* he has put *Five years*. Under *Remedy sought*, the pencil has gone
      through: *He is to say it to my face.*
    tags: [post]

  - id: chief-letter
    number: 8
    kind: item
    name: The Chief’s letter
    text: |
      Sealed with gasket cement. She has begun the address with a V, from habit, and made it
      into an A as well as she could.
    tags: [post]

  - id: minnow-letter
    number: 9
    kind: item
    name: Minnow’s letter
    text: |
      *Dear Horse, I no it is you. Come at once. You sed you wud show me a feeld.*
    tags: [post]

  - id: record
    number: 10
    kind: item
    name: The record
    text: |
      *Sound Effects No. 4: Aircraft.* Across the label Sparks has written, *It was two of us.
      Don’t be greedy.*
    tags: [post]

  - id: lemon-tree
    number: 11
    kind: item
    name: The lemon tree
    ignore: [already-lost]
    text: |
      Wrapped in three aprons, with a stamp on its pot and a label: *Needs someone who is coming
      home.* It has one lemon, the size of a thumbnail, on which we have all been counting.
    tags: [post, sledge]

  - id: porto
    number: 13
    kind: item
    name: Porto
    text: “He’s only lent,” says Minnow. He walks behind you, and sits down when you are wrong.
    power: {type: ice, effect: reroll, if: warmth >= 2, cost: [{add: {warmth: -1}}]}

  - id: coffee
    number: 14
    kind: item
    name: Can of coffee
    text: Roasted peach stones, mostly. It comes in a hay box, and stays hot all night.
    tags: [sledge]
    use: [{add: {warmth: 4}}]

  - id: rope
    number: 15
    kind: item
    name: Rope
    text: Twenty fathoms, with a grapnel. Until this afternoon it was the north touchline.
    tags: [sledge]

  - id: ladder
    number: 16
    kind: item
    name: Ladder
    text: Lay it flat and crawl along it. Slow, cold, undignified and certain.
    tags: [sledge]
    power: {type: ice, effect: win, if: warmth >= 2, cost: [{add: {warmth: -1}}]}

  - id: flare
    number: 17
    kind: item
    name: Red flare
    ignore: [already-lost]
    text: In a tin as long as your arm. It will impress one ship or one bear.
    tags: [sledge]
