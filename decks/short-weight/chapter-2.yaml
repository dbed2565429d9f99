# yaml-language-server: $schema=../../schemas/chapter.schema.json
format: 1
chapter: Sweet Rain
goal: Prove how the bell left the tower.
start: 27

cards:
  - id: 27
    title: Overhead
    text: |
      “If nobody took nine tons,” says Nib, “what did they take?”

      “Half a ton at the most. And I am not sure that they took it.”

      She writes this down, and charges you nothing, which you understand to be a criticism.
      Constable Sprake lifts one boot off the floor with a noise like a stamp being
      reconsidered.

      The chain clinks again. There are two ways on to the roof: out through the louvres and
      up the slates, or through the loft, which belongs to the pigeons.
    choices:
      - {text: Go out and up the slates, to: 38}
      - {text: Go through the pigeon loft, to: 45}

  - id: 28
    title: The Hives
    text: |
      The hives belong to the sexton, who is sitting among them on a bucket, looking like a
      man who has been left money by an enemy.

      “Forty pound since breakfast,” he says. “There’s nothing in flower. And it’s *brown*.”

      You would like a sample. He says that you are welcome, that the end hive is the
      quietest, and that whatever you do you should not lift one up to see what it weighs.
      It had not occurred to you until now.
    steps:
      - challenge: dexterity
        text: Ease a comb out of the end hive
        optional: true
        bonus: {add: 2, if: has 7}
        win: [{draw: 27}]
        lose: [{danger: 2}]
    choices:
      - {text: Follow the outgoing bees to Sweet Lane, to: 37}
      - {text: Look in on the goat next door, to: 49}
      - {text: Lift a hive to see what it weighs, to: 46}

  - id: 29
    title: Notice of Forfeit
    text: |
      Down in the square, a man in lavender gloves is nailing a notice to the pump. This is
      Mr. Sleath of the Lowland Water Company, back up the mountain with a hammer of his
      own. The notice says that from noon on Sunday the lake will be available by the glass.

      The town reads it in silence. One old man goes home and comes back with a jug, to look
      at.

      “There’s a wire for you at the post office,” says Nib. “I haven’t read it. It’s
      short.”
    steps:
      - if: not seen 29
        then:
          - may: Condemn the notice for being an inch over size
            then: [{danger: 1}, {add: {goodwill: 1}}]
    choices:
      - {text: Collect your telegram, to: 33}
      - {text: Ask at the hotel about last night’s strangers, to: 47}
      - {text: Walk Nib home, to: 42}

  - id: 30
    title: The Round Window
    text: |
      Three late bees are asleep on the sill, exactly where you dreamed them. The latch
      lifts.

      This is the back shop of Casimir Plock, confectioner. Your match shows you a marzipan
      cathedral, a locomotive in nougat and a row of empty jars. He has been out of
      everything since Easter. On the counter stands a set of shop weights with a gap in it,
      and beside that lies the order book.

      A line of red light shows under the cellar door.
    steps:
      - psychic: 1
      - draw: 32
    choices:
      - {text: Go quietly down the cellar stairs, to: 48}

  - id: 31
    title: The Fire Tank
    text: |
      Behind the parapet stands a tank of two thousand gallons, for putting out the belfry.
      Pull the chain and it empties through a rose, straight over the place where a bell
      would be. It is empty now. Somebody has hung a weight on the chain and gone away,
      leaving the storm to keep it topped up.

      “Every shop’s got one like that,” says Sprake.

      Your own seven-pounder is away being polished, so you carry this one in your pocket.
      The regulations forbid keeping evidence in the case.
    steps:
      - draw: 18
      - challenge: perception
        text: Examine the underside of the weight
        bonus: {add: 1, if: has 13}
        win: [{draw: 24}]
    choices:
      - {text: Hear the constable’s theory, to: 43}
      - {text: See where two thousand gallons went, to: 36}

  - id: 32
    title: Among the Hooks
    text: |
      You are halfway along the wall when the largest shadow in the cellar stands up. It has
      an apron on, and it is holding a yard of warm toffee in both hands.

      “Vandal!” cries Casimir Plock. “Have you come back for the *mould*?”

      He is a gentle man, and has never fought anybody, but he has pulled toffee every day
      for thirty years. The first loop goes round your hat. All about you the iron hooks
      begin to swing.
    steps:
      - challenge: fighting
        text: Get free before it sets
        retry: must
        bonus: {add: 2, if: has 9}
        win:
          - say: You pin his apron to the wall and show him your badge.
          - draw: 31
        lose: [{danger: 1}]
    choices:
      - {text: Ask what he was sitting up with, to: 35}
      - {text: Caution him and call for a watering can, to: 41}

  - id: 33
    title: The Post Office
    text: |
      The postmistress hands it over with the envelope still damp from the kettle.

      DO NOTHING. ADJOURN. DUNNAGE.

      It is like him to think of your nerves. Chief Inspector Dunnage found you at sixteen,
      weighing a cat, and has taught you all that you know. He retires next month. There is
      to be a dinner, with a large photograph of his first Weighing, and you have been
      saving up for the speech.

      You have never disobeyed him. You decide to do nothing very thoroughly, all over town.
    steps:
      - challenge: perception
        text: Read the clerk’s marks in the corner
        optional: true
        win: [{draw: 25}]
        lose: [{danger: 1}]
    choices:
      - {text: Do nothing at the hotel, to: 47}
      - {text: Do nothing among the bees, to: 40}

  - id: 34
    title: Mrs. Troy’s Room
    text: |
      The bed has not been slept in. The widow seems to have sat on the very edge of it for
      some hours, and left a dent which you would put at a good deal more than most widows.

      She has straightened the picture. She has folded a piece of card under the short leg
      of the washstand. You have never met her, and you feel that you would get on.

      There is nothing in the wardrobe but a long black hatpin, lying on the floor.
    steps:
      - draw: 30
      - if: psychic >= 8
        then:
          - say: You pick it up, and the Heft runs into your thumb.
          - draw: 22
    choices:
      - {text: Find Nib and walk her home, to: 42}
      - {text: Go out and follow the bees, to: 40}

  - id: 35
    title: The Remains
    text: |
      He shows you. On a velvet cushion, under a cake cover, lies a curved brown fragment as
      big as a hand, with part of a letter C on it.

      “I found it at dawn, under the belfry ladder, in the dry. Somebody *hit* her,
      Inspector. Before the water. One blow, on the lip, where you would hit a real bell if
      you wished to crack it.” He blows his nose. “He was completely taken in. I try to
      think of it as a review.”
    steps:
      - draw: 19
      - challenge: perception
        text: Find something in the lettering to admire
        bonus: {add: 1, if: goodwill >= 3}
        win:
          - say: You mention the serifs. He fetches a portfolio.
          - draw: 20
    choices:
      - {text: Call for the constable and a watering can, to: 41}

  - id: 36
    title: The Way Down
    text: |
      The water fell through the belfry, crossed the floor and left by a spout shaped like a
      bishop. From there it took the drainpipe. You do the same, on the outside, with a
      finger in the gutter.

      At the top the pipe is merely wet. By the clock it is tacky. Lower still it is furred
      with brown crystals, and ants are coming up it four abreast. You do what the Bureau’s
      manual expressly forbids, and lick the finger. It is rather good.
    steps:
      - challenge: climbing
        text: Keep your grip on the last twenty feet
        win: [{psychic: 1}]
        lose: [{danger: 2}]
    choices:
      - {text: See what the hammering is in the square, to: 29}

  - id: 37
    title: Sweet Lane
    art: art/sweet-lane.svg
    text: |
      It is dark by the time you reach Sweet Lane, and the last bees have gone in. The shops
      are shuttered in front. Behind, three back doors stand in a row, with nothing to tell
      them apart but the window over each: one square, one diamond, one round. The whole
      lane smells of cocoa.

      “I could tell you which,” says Nib, “but it’s after six, so it’s double.”

      You have no change. In your dream, however, the bees were still up.
    choices:
      - {text: Try the door under the square window, to: 44}
      - {text: Try the door under the diamond window, to: 51}
      - {text: Try the door under the round window, to: 30}

  - id: 38
    title: The Slates
    text: |
      The roof is pitched at sixty degrees and has just been washed. You go up it on your
      waistcoat buttons.

      From here you can see over the chimneys to the lake, which is a great deal fuller than
      it is on the map. Anybody who looked out of the belfry last night would have had the
      same view, and would have seen any lantern that was out on the water. You are pleased
      with this thought, and take a hand off the slates to note it.
    steps:
      - challenge: climbing
        text: Reach the parapet
        win: [{psychic: 1}]
        lose: [{draw: 23}]
    choices:
      - {text: Haul yourself over towards the chain, to: 31}

  - id: 39
    title: The Copper
    text: |
      The plank is sound, and you are within its limit. It has, however, been buttered.

      Sugar passes through several stages as it boils, known to the trade as thread, soft
      ball, hard ball and crack. You pass through them in about four seconds. Mr. Plock, who
      cannot bear waste, does what he can with the result, and it takes a silver medal at
      the county show.

      The Bureau records a gain in weight of eleven per cent.
    death: {psychic: -1, to: 48}

  - id: 40
    title: Under the Influence
    text: |
      Whatever came down the tower’s drainpipe last night has run across the square, along
      the gutter and out among the allotments, and the bees have been at it all day. Many
      are walking home. One is lying on its back on a cabbage, trying to explain something.

      Those that can still fly are going two ways: heavy, to the hives, and light, towards
      Sweet Lane, where they seem to think that there is more. Beyond the hives a goat in a
      civic collar is watching you.
    choices:
      - {text: Follow the heavy bees to the hives, to: 28}
      - {text: Pay your respects to the goat, to: 49}
      - {text: Follow the light bees to Sweet Lane, to: 37}

  - id: 41
    title: A Demonstration
    text: |
      Nib fetches Constable Sprake, and Sprake fetches a watering can. You take a sugar
      mouse from Plock’s shelf and hang it by the tail from a hook.

      “This is the bell,” you say. “This is the fire tank. Constable, be the storm.”

      It takes four minutes. The ears go first. At the end there is a piece of string,
      hanging in a cellar from which no mouse could possibly have escaped, and a sweetish
      puddle making for the drain.

      Sprake looks at the string. “Not eagles, then,” he says.
    expect:
      - {always: seen 31, text: You know about the fire tank.}
    steps:
      - pick:
          - text: Tell him that his arithmetic was sound
            steps: [{danger: -1}]
          - text: Ask who would carry a weight up there to begin with
            steps:
              - say: Somebody who came to crack bronze, and had to think again.
              - psychic: 1
    choices:
      - {text: Turn to the confectioner, to: 53}

  - id: 42
    title: The Ringer’s Kitchen
    text: |
      Nib has laid the table for two, and does not say who the other place is for. You
      stand.

      Dot Harbottle’s kitchen has a barometer, a sledgehammer and a row of pegs for
      oilskins, all empty. Her second-best boots are on the fender. They have been wet so
      often this month that they have a tidemark, and there is a tiny freshwater snail on
      one heel.

      “She said she was going to whist,” says Nib.

      You pick up a boot. The Heft is waiting inside it.
    steps:
      - draw: 21
      - if: not drew 29
        then:
          - may: Sit down and eat what she has cooked
            then: [{danger: 1}, {draw: 29}]
    choices:
      - {text: Take her with you to follow the bees, to: 40}

  - id: 43
    title: Sprake’s Working
    text: |
      He has it in a notebook. An eagle lifts five pounds. He has allowed nothing for
      harness, on the ground that they would bring their own. He has not yet accounted for
      the louvres, but feels that they may have gone through one at a time.

      “And I’ve got a suspect, for the weight. Mr. Plock, the confectioner. His
      seven-pounder’s been off his counter for a month.” He turns pink. “I’ve never had
      anybody check my working before.”

      There is not a figure wrong in it.
    expect:
      - {always: has 18, text: Sprake has a suspect for the weight.}
    steps:
      - pick:
          - text: Go through it all and initial every page
            steps: [{danger: 1}, {draw: 26}]
          - text: Ask what use a tank of water is to an eagle
            steps:
              - say: Or to anybody, against bronze. You both look at the tank.
              - psychic: 1
    choices:
      - {text: See where the water went, to: 36}
      - {text: Take the stairs down to the square, to: 29}

  - id: 44
    title: The Square Window
    text: |
      This is the police house, and the person in curl papers is Constable Sprake’s mother.
      She has been expecting burglars since 1884 and has kept a warming pan by the door for
      the purpose. It is a great moment for her.

      “If it’s Plock you want,” she says, between strokes, “he’s through that wall. Five
      weeks I’ve had of it. Boiling all night, and *singing*. And since this morning,
      crying. I preferred the singing.”

      The two houses share a coal hole.
    steps:
      - challenge: fighting
        text: Parry your way to the coal hole
        win: [{danger: 1}]
        lose: [{danger: 3}]
    choices:
      - {text: Drop through into Plock’s cellar, to: 48}

  - id: 45
    title: The Pigeon Loft
    text: |
      The pigeons of Upper Tare are the stoutest that you have ever seen. They do not fly up
      as you enter. They look at you, and one of them moves a foot. Something in this tower
      has been feeding them for a month, and they have all got brown moustaches.

      A track has been pushed through the feathers to the roof hatch, by somebody in a long
      skirt. Whoever it was shut the hatch again afterwards, properly, and it has swollen.
    steps:
      - challenge: strength
        text: Force the roof hatch
        retry: must
        win: [{say: It bursts open. Not a pigeon stirs.}]
        lose: [{danger: 1}]
    choices:
      - {text: Climb out towards the chain, to: 31}

  - id: 46
    title: Gross Weight
    text: |
      Ninety-one pounds. You have just time to wonder how much of that is bees when they
      come out to be counted.

      A bee weighs a three-hundredth of an ounce, and in the ordinary way bears no malice.
      These have been drinking since dawn. You run as far as the bean rows in a sort of
      humming overcoat, and the sexton, who knows his business, goes to fetch the other
      spade.

      The Bureau records the tare, and regrets the gross.
    death: {psychic: -1, to: 40}

  - id: 47
    title: The Steelyard Hotel
    text: |
      The landlady has a guess-your-weight machine, and the manner that goes with it. “Ten
      stone,” she tells you. “Fourteen pounds to the stone, that’s a hundred and forty. You
      want feeding.”

      She had two strangers last night. One was Mr. Sleath, about whom she cannot speak
      without laughing. The other was a Mrs. Troy, in Number {card 34}: veiled to the waist,
      with tiny boots and a handbag that dented the desk.

      “Gone by five. And she put my clock right. Eleven years I’d had it how I liked it.”
    choices:
      - {text: Ask for the key as a friend of the town, to: 34, if: goodwill >= 3}
      - {text: Demand the key with the Company’s card, to: 34, if: has 3, steps: [{add: {goodwill: -1}}]}
      - {text: Go up in the dumb waiter, to: 52}
      - {text: Leave it and follow the bees, to: 40}

  - id: 48
    title: The Mould
    art: art/mould.svg
    text: |
      It fills the cellar: two halves of plaster, eight feet across, standing open like a
      monstrous Easter egg. Inside, backwards, runs every letter of Fat Constance’s
      inscription. He has even done the pigeon stains.

      You measure the gap between mould and core. A quarter of an inch. In bronze, that
      would be nonsense. In sugar it would come to six hundredweight.

      Somebody is breathing at the far end. You could reach him by a plank laid over the
      boiling copper, or along the wall where the toffee hooks hang.
    choices:
      - {text: Take the short way over the copper, to: 39}
      - {text: Edge along among the hooks, to: 32}

  - id: 49
    title: The Alderman at Home
    text: |
      The goat is an alderman, owing to a misprint, and this allotment goes with the seat.
      When he is not on the railway he is tethered here for the protection of the public.

      The tether runs to something half sunk in the mud: something brass, with a ring on
      top. If it is a seven-pound weight, then it is a seven-pound weight that was not on
      the tower roof, and you would like to know whose. The Alderman is standing on it, with
      his eyes half closed.
    steps:
      - pick:
          - text: Offer him the peppermints
            if: has 10
            steps: [{discard: 10}, {draw: 28}]
          - text: Move the Alderman
            steps:
              - challenge: strength
                text: Unseat him
                retry: may
                win: [{draw: 28}]
                lose: [{danger: 1}]
          - text: Let the matter lie on the table
    choices:
      - {text: Go on to Sweet Lane, to: 37}

  - id: 50
    title: The Weathercock
    text: |
      It is a handsome bird, and it takes your weight without complaint. Then it does what
      it was put there to do, and turns into the wind.

      You leave the tower in a north-easterly direction, passing over the town hall, the
      bandstand and a woman taking in washing. Constable Sprake, shading his eyes, has the
      only sighting of his career that supports his theory.

      The Bureau records a fresh breeze, backing westerly, with one inspector at first.
    death: {psychic: -1, to: 27}

  - id: 51
    title: The Diamond Window
    text: |
      You step into the town laundry, and on to a bar of soap. When you have stopped, you
      are under a mangle, looking up at this week’s wash.

      It is a curious line. There is a mayoral robe, an engineer’s boiler suit and an apron
      the size of a mainsail, and all three are green to the elbows. You would not have
      thought that they moved in the same circles.

      The wall is hot on the confectioner’s side. A flue hatch goes through it, low down.
    steps:
      - danger: 2
      - draw: 33
    choices:
      - {text: Squeeze through into Plock’s cellar, to: 48}

  - id: 52
    title: The Dumb Waiter
    text: |
      It is plated *Not to exceed 60 lb*. You have never knowingly exceeded anything, and
      you sit for a moment with your knees round your ears, feeling the glamour of crime.

      Then you take hold of the rope and hoist yourself, hand over hand, past the smell of
      the dining room and the sound of a plumber on the first floor, who is telling somebody
      that he has never seen a tap so bent. Mrs. Troy’s room is on the second. The rope has
      begun to tick.
    steps:
      - challenge: strength
        text: Haul yourself up two floors
        retry: may
        win: [{goto: 34}]
        lose: [{danger: 1}]
    choices:
      - {text: Come out with the soup and follow the bees, to: 40}

  - id: 53
    title: The Masterpiece
    text: |
      “*Yes*,” says Plock, and his face shines like a bun. “Sugar, bronzed with cocoa!
      Thirty-eight days she hung there, and the bishop blessed her! Oh, I thought that
      nobody would ever find out.”

      “Did you melt her?”

      “Would you melt your child?”

      “Then where has the real one been for thirty-eight days?”

      The shine goes. He has sworn not to say; they all swore. He looks at Nib, and then he
      puts his apron over his head. “Oh, Dot,” says the apron. “Oh, poor Dot.”
    expect:
      - {always: seen 48 and seen 41, text: You have seen the mould and shown how it was done.}
    steps:
      - if: not seen 53
        then:
          - pick:
              - text: Tell him that it was the finest forgery of the age
                steps: [{add: {goodwill: 1}}, {draw: 20}]
              - text: Make him repeat the word “all”
                steps: [{psychic: 1}]
    goal: true
    returns:
      - {text: Go back up to the roof, to: 31, steps: [{danger: 2}]}
      - {text: Go back to the square and try the town, to: 29, steps: [{danger: 2}]}
      - {text: Go back to the allotments, to: 40, steps: [{danger: 1}]}

clues:
  - id: 18
    kind: item
    name: The seven-pound weight
    text: |
      Brass, beautifully kept, with a smear of brown on one edge. It is seven pounds to the
      grain, which is rare in a shop. Sprake labels it Exhibit {clue 18}, so as to seem
      busy.

  - id: 19
    kind: item
    name: Shard of the sugar bell
    text: |
      Bronze outside, amber within. Nobody who was shown this could go on saying that all
      was well. On the other hand, sugar is good for the brain.
    use: [{psychic: 2}]

  - id: 20
    kind: item
    name: Plock’s mould drawings
    text: |
      Forty sheets, traced from the founder’s own patterns. The last shows a thing like a
      giant drumstick. “I never made that,” says Plock. “She hasn’t got one. But I *could*.”

  - id: 21
    kind: premonition
    name: The bell goes boating
    art: art/bell-on-raft.svg
    text: Under the streets, by one lantern, something enormous is going for a row.
    steps: [{psychic: 1}]

  - id: 22
    kind: premonition
    name: The hat stand
    art: art/hat-stand.svg
    text: Two hats on one stand, and only one head between them.
    steps: [{psychic: 1}]

  - id: 23
    kind: story
    name: Sliding
    text: |
      You set off down the roof, gathering slates. Two things go by within reach: a rusty
      gutter full of pigeon, and a gilded weathercock on a nicely oiled pivot.
    choices:
      - {text: Grab the gutter, steps: [{danger: 2}]}
      - {text: Grab the weathercock, to: 50}

  - id: 24
    kind: story
    name: The filed stamp
    text: |
      The owner’s mark has been filed off, dead level. Then somebody has run in a bead of
      lead, to make up for the filings. What kind of criminal could not bear to leave it
      light?
    steps: [{psychic: 1}]

  - id: 25
    kind: story
    name: Handed in
    text: |
      *Tare Junction, 6.35 a.m.* That is one stop down the line, and before your own train
      was in. You had thought that he was in the capital. How like him to be first with the
      news.
    steps: [{psychic: 1}]

  - id: 26
    kind: item
    name: Sprake’s spare truncheon
    text: |
      “It was Constable Orrey’s, like the helmet,” he says. “It’s never been used, except
      for pastry.” He puts the notebook away over his heart.
    booster: {type: fighting, bonus: 2}

  - id: 27
    kind: item
    name: Brown honeycomb
    text: |
      It tastes of boiled sugar and best cocoa, with a faint finish of drainpipe. You have
      now eaten part of the evidence, and feel much the better for it.
    steps: [{psychic: 1}]
    use: [{danger: -2}]

  - id: 28
    kind: story
    name: The tether
    text: |
      Seven pounds, stamped *C. PLOCK*, with a month’s grass grown through the ring. So the
      weight on the roof was never the confectioner’s. Somebody brought it to town.
    steps: [{psychic: 2}]

  - id: 29
    kind: item
    name: Dot’s barley sugar
    text: |
      It was an egg, probably. You finish it. Nib studies the clean plate, then gives you a
      long thin stick from the jar. “Gran has one when she’s worried. It’s for her, if you
      see her.”

  - id: 30
    kind: story
    name: The basin
    text: |
      Round the washbasin runs a fine grey line of whiskers. Grief takes people in different
      ways, but it seldom makes them strop a razor.
    steps: [{psychic: 1}]

  - id: 31
    kind: item
    name: Toffee hook
    text: It has come away with your coat. Anything that will hold toffee will hold an inspector.
    booster: {type: climbing, bonus: 1}

  - id: 32
    kind: story
    name: The order book
    text: |
      *To the Corporation: one Centrepiece, life size. To be taken down Friday night, when
      the Original is returned.* They meant to put her back. Somebody spoiled it by a day.
    steps: [{psychic: 1}]

  - id: 33
    kind: story
    name: The laundry list
    text: |
      *Mayor Gudgeon, Mr. Umney, Mr. Plock, Mrs. Harbottle: lake weed, nightly, as usual.*
      Today there are only three bundles. The fourth name has been left on, in case.
    steps: [{psychic: 1}]
