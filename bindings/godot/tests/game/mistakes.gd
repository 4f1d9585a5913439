extends Node
## Prints what a bad argument and a wrongly typed one do, which depends on the kind of build.

var _rng := SameSeedRng.create(12345)


func _ready() -> void:
	print("A bad argument gives %d." % _rng.between(6, 1))
	_give_text_for_an_int()
	print("The generator is at %d." % _rng.position)


func _give_text_for_an_int() -> void:
	var loaded := {low = "one"}
	var result: Variant = _rng.between(loaded.low, 6)
	print("After a wrong type, the function goes on with %s." % [result])
