# What Open Policy Agent is given to decide: may this card be played? It trusts its input and knows one rulebook.
package referee

symbol(card) := substring(card, indexof(card, "-") + 1, -1)

has_color(table) if {
	some held in table.hand
	startswith(held, table.color)
}

judge(table, card) := {"verdict": "illegal", "allowed": false, "reason": "card-not-held"} if {
	not card in table.hand
} else := {"verdict": "challengeable", "allowed": true, "reason": "holds-color"} if {
	card == "wild-draw-four"
	has_color(table)
} else := {"verdict": "legal", "allowed": true, "reason": "wild"} if {
	startswith(card, "wild")
} else := {"verdict": "legal", "allowed": true, "reason": "color-match"} if {
	startswith(card, table.color)
} else := {"verdict": "legal", "allowed": true, "reason": "symbol-match"} if {
	symbol(card) == symbol(table.top)
} else := {"verdict": "illegal", "allowed": false, "reason": "no-match"}

check := object.union(judge(input.position, input.move), {
	"explanation": sprintf("The %s goes on the %s.", [input.move, input.position.top]),
	"rules": [{"id": "matching", "text": "A card must match the color in force or the top card's symbol, or be wild."}],
	"position": object.union(input.position, {
		"top": input.move,
		"turn": 1,
		"hand": [held | some held in input.position.hand; held != input.move],
	}),
})

batch := {"results": [judge(item.position, item.move) | some item in input.checks]}
