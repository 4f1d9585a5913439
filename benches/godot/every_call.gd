extends Node
## The clock and the inputs of benches/generated/calls.gd. xtask/src/bench/calls.rs has the method.

var count: int
var _start: int
var _spent: float
var _best: float


func _ready() -> void:
	var wanted := "".join(OS.get_cmdline_user_args().slice(1))
	var all: Dictionary = call("cases")
	for _pass in 5:
		for label: String in all:
			if wanted.is_empty() or wanted in label:
				count = 0
				_spent = 0
				_best = INF
				all[label].call()
				print("%s\t%.2f" % [label, _best])


## Ends a round, sets `count` for the next, and tells whether there is one.
func next_round() -> bool:
	var took := 1e3 * (Time.get_ticks_usec() - _start)
	if count > 0:
		_spent += took
		# The clock is too coarse for a short round.
		if took >= 2e5:
			_best = minf(_best, took / count)
	count = maxi(1, 2 * count if took < 2e5 else count)
	_start = Time.get_ticks_usec()
	return _spent < 5e6


func repeated(numbers: Array, length: int) -> Array:
	return range(length).map(func(i: int) -> Variant: return numbers[i % numbers.size()])


func entries(length: int) -> Dictionary:
	var table := {}
	for i in length:
		table["item %d" % i] = 1 + i % 7
	return table
