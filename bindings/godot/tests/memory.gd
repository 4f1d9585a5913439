extends "suite.gd"
## Running out of memory, with little address space to spare. It needs Linux.

const SPARE := 4_000_000


func test_a_lack_of_memory_is_an_error_that_draws_nothing() -> void:
	var weights := PackedFloat64Array()
	weights.resize(10_000_000)
	weights.fill(1)
	var table := SameSeedWeighted.create(weights.slice(0, 4_000_000))
	var saved := SameSeedWeighted.create(weights.slice(0, 1_000_000)).saved.to_utf8_buffer()
	var many := SameSeedDice.create("10000d2ro1!")
	var odds := SameSeedDice.create("d1000000")

	var status := FileAccess.open("/proc/self/statm", FileAccess.READ).get_line()
	_limit(str(status.get_slice(" ", 0).to_int() * 4096 + SPARE))
	refused("too large for memory", rng.weighted, [weights])
	refused("too large for memory", table.get_saved)
	refused("too large for memory", SameSeedWeighted.restore, [saved])
	refused("too large for memory", many.faces, [rng])
	refused("too large for memory", odds.pmf, [1])
	_limit("unlimited")
	same(many.faces(rng).dice.size() > 10000, true)


func _limit(bytes: String) -> void:
	same(OS.execute("prlimit", ["--pid", str(OS.get_process_id()), "--as=%s:" % bytes]), 0)
