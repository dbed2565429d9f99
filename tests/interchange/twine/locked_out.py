"""One story with a soft lock, in each story format."""

LOCKED_OUT = {
    "SugarCube": """\
:: StoryInit
<<set $key to false>>
:: Start
[[Take it|Hall][$key to true]] <<link "Leave it" "Hall">><</link>>
:: Hall
<<if $key>>[[Out]]<<else>>[[Wait->Hall]]<</if>>
:: Out
Free.""",
    "Harlowe": """\
:: Setup [startup]
(set: $key to false)
:: Start
(link: "Take it")[(set: $key to true)(Go_To: "Hall")] (link-goto: "Leave it", "Hall")
:: Hall
(if: $key is true)[[[Out]]](else:)[ [[Hall<-Wait]] ]
:: Out
Free.""",
    "Chapbook": """\
:: Start
key: false
--
[[Take it->Got]] {link to: 'Hall', label: 'Leave it'}
:: Got
key: true
--
{embed passage: 'Hall'}
:: Hall
[if key]
[[Out]]
[else]
[[Wait->Hall]]
:: Out
Free.""",
    "Snowman": """\
:: Start
<% s.key = false %>[[Take it|Got]] [[Leave it|Hall]]
:: Got
<% s.key = true; %>[[Hall]]
:: Hall
<% if (s.key) { %>[[Out]]<% } else { %>[[Wait|Hall]]<% } %>
:: Out
Free.""",
}
